# Types a line and Tab into an interactive zsh that has Blastmark's completion, and prints the result.
zmodload zsh/zpty
zpty shell "ZDOTDIR=${(q)PWD} TERM=dumb zsh -fi"
zpty -w shell 'autoload -U compinit && compinit -u; source <(blastmark completion zsh)'
zpty -w shell 'show() { print -r -- "<<$BUFFER>>" }; zle -N show; bindkey "^X" show; echo READY$((1 + 1))'
zpty -r shell seen '*READY2*'
zpty -wn shell "$1"$'\t\C-x'
zpty -r shell seen '*<<*>>*'
print -r -- "${${seen##*<<}%%>>*}"
zpty -d shell
