# shellcheck shell=bash

_wakka() {
  local word words=() joins='' before=''
  # Bash splits "faithful=t" into three words, and replaces only what follows the last "=".
  for word in "${COMP_WORDS[@]:1:COMP_CWORD}"; do
    if ((${#words[@]})) && [[ $word == = || $joins ]]; then
      words[-1]+=$word
      before=${words[-1]%=*}=
    else
      words+=("$word")
      before=''
    fi
    [[ $word == = ]] && joins=yes || joins=''
  done

  COMPREPLY=()
  while IFS= read -r word; do
    if [[ $word == :files ]]; then
      compopt -o filenames 2>/dev/null
      mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "${2#=}")
    else
      [[ $word != *= ]] || compopt -o nospace 2>/dev/null
      COMPREPLY+=("${word#"$before"}")
    fi
  done < <("$1" __complete "${words[@]}")
}
complete -F _wakka wakka
