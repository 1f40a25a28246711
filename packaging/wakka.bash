# shellcheck shell=bash

_wakka() {
  local word
  COMPREPLY=()
  while IFS= read -r word; do
    if [[ $word == :files ]]; then
      compopt -o filenames 2>/dev/null
      mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$2")
    else
      [[ $word != *= ]] || compopt -o nospace 2>/dev/null
      COMPREPLY+=("$word")
    fi
  done < <("$1" __complete "${COMP_WORDS[@]:1:COMP_CWORD}")
}
complete -F _wakka wakka
