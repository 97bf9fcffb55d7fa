library: git
note: Git, driven from a library.
system: source_control
python: [dulwich, git, pygit2]
javascript: [isomorphic-git, simple-git]
ruby: [git, rugged]
calls:
  - does: force_pushes
    names: [git.push, origin.push, remote.push, simple_git.push]
    with: [force, --force, -f, --force-with-lease]
  - does: pushes
    names: [git.push, origin.push, remote.push, simple_git.push, porcelain.push, commit.push, push_tags]
  - {does: stays_local}
