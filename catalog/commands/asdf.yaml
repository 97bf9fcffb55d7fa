program: asdf
other_names: [rbenv, pyenv, nodenv, fnm, nvm, volta]
source: https://asdf-vm.com/manage/commands.html
checked: "2026-12-31"
note: Version managers, which install a language's tools and run commands with them.
lacks: [asdf run, rbenv run, pyenv run, nodenv run, fnm run, volta exec]
commands:
  - {words: exec|run, does: runs_code}
  - {words: install|plugin, does: can_run_code}
  - {does: stays_local}
