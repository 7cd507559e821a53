# shellcheck shell=bash
# Completes the commands, options and choices of `surety`, which it reads from its `--help`.

# Prints the first column of the part of the help that has the heading $1.
_surety_terms() {
  sed -n "/^$1:\$/,/^\$/s/^  \(-., \)\{0,1\}\([^ ]\{1,\}\( [^ ]\{1,\}\)\{0,1\}\).*/\2/p"
}

_surety() {
  local program=$1 current=$2 option=$3 words value
  # Bash splits `--format=json` into three words.
  [[ $current == = ]] && current=
  [[ $option == = ]] && option=${COMP_WORDS[COMP_CWORD - 2]}

  if ((COMP_CWORD == 1)) && [[ $current != -* ]]; then
    words=$("$program" --help | _surety_terms Commands | cut -d ' ' -f 1)
  else
    local options
    options=$("$program" "${COMP_WORDS[@]:1:COMP_CWORD > 1}" --help 2>/dev/null | _surety_terms Options)
    value=$(awk -v option="$option" '$1 == option { print $2 }' <<<"$options")
    if [[ $value == LEVEL ]]; then
      words="noleak basic relaxed strong nothrow"
    elif [[ $value == FORMAT ]]; then
      words="text json sarif junit"
    elif [[ $value == *'|'* ]]; then
      words=${value//|/ }
    elif [[ -z $value && $current == -* ]]; then
      words=$(cut -d ' ' -f 1 <<<"$options")
    fi
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _surety surety
