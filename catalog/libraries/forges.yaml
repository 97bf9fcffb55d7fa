library: forges
note: The APIs of GitHub and GitLab.
system: source_control
python: [ghapi, github, githubkit, gitlab]
javascript: ["@actions/github", "@gitbeaker", "@octokit", octokit]
ruby: [gitlab, octokit]
calls:
  - does: merges
    names: [merge, merge_pull_request]
  - does: destroys
    names: [repos.delete, repo.delete, delete_repository, delete_release]
  - does: publishes
    names: [create_release, create_git_release, upload_release_asset]
  - does: runs_remotely
    names: [create_workflow_dispatch, create_dispatch]
  - does: changes
    names:
      [create, "create_*", edit, "update_*", issues.update, pulls.update, add_labels, "add_to_*", add_assignees,
       add_comment, remove_label, "delete_*", set_labels, request_reviewers]
  - {does: reads}
