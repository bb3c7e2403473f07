# Bash completion for acetate-cli. It asks the program for its verbs, commands and fields, so it cannot fall behind.
# shellcheck shell=bash

_acetate_cli_ask() {
  LC_ALL=C.UTF-8 LANGUAGE='' "${program/#\~\//$HOME/}" "$@" 2>/dev/null
}

# Offers those of the words in $1 that begin with $cur.
_acetate_cli_offer() {
  mapfile -t COMPREPLY < <(compgen -W "$1" -- "$cur")
}

# $1 is an expression for the kind: command, ruling or both.
_acetate_cli_names() {
  _acetate_cli_ask describe | sed -nE "s/^([a-z][^ ]*)  .*\(($1)\)\$/\1/p" | sort -u
}

# The lines for the fields of the command or ruling $1, or with a $2 of "result", for those of its result.
_acetate_cli_fields() {
  _acetate_cli_ask describe "$1" | awk -v wanted="$2" '
    /^[a-z]/ { part = /\(ruling\)$/ ? "ruling" : "command" }
    /^  [A-Z].*:$/ { part = "result" }
    /^    [a-z]/ && part == wanted { sub(/\*$/, "", $1); $1 = $1; print }'
}

_acetate_cli_field() {
  local fields
  fields=$(_acetate_cli_fields "$1" "$2")
  if [[ $cur == *=* ]]; then
    local values
    values=$(sed -nE "/^${cur%%=*} /{s/\(boolean\)/(true, false)/; s/.*\(([a-z0-9-]+(, [a-z0-9-]+)+)\)(\. .*)?\$/\1/p}" \
      <<<"$fields" 2>/dev/null)
    cur=${cur#*=}
    _acetate_cli_offer "${values//,/}"
  else
    _acetate_cli_offer "$(sed -E 's/ .*/=/' <<<"$fields")"
    compopt -o nospace 2>/dev/null
  fi
}

_acetate_cli() {
  local cur prev words cword
  _init_completion -n = || return

  local program=${words[0]} help verb usage i given=()
  help=$(_acetate_cli_ask --help)
  for ((i = 1; i < cword; i++)); do
    if [[ ${words[i]} != -* ]]; then
      given+=("${words[i]}")
    elif [[ $help =~ "${words[i]} "[A-Za-z0-9] ]]; then
      ((i++)) # The option's value.
    fi
  done
  verb=${given[0]:-}
  if [[ -z $verb ]]; then
    _acetate_cli_offer "$(sed -nE 's/^  ([a-z]+) .*/\1/p' <<<"$help") --help --version"
    return
  fi
  usage=$(grep -F -- "  $verb " <<<"$help")

  if [[ $cur == -* ]]; then
    _acetate_cli_offer "$(grep -oE -- '--[a-z-]+' <<<"$usage") --json"
  elif [[ $prev == --system ]]; then
    _acetate_cli_offer "$(sed -n 's/^Systems://p' <<<"$help")"
  elif [[ $prev == --template ]]; then
    _filedir acetate-template
  elif [[ $prev == --* && $usage =~ "$prev "([a-z0-9]+(\|[a-z0-9]+)+) ]]; then
    _acetate_cli_offer "${BASH_REMATCH[1]//|/ }"
  elif [[ $prev != --* || ! $usage =~ "$prev "[A-Z0-9] ]]; then
    case $verb:${#given[@]} in
      describe:1) _acetate_cli_offer "$(_acetate_cli_names 'command|ruling')" ;;
      describe:*) ;;
      rule:1 | odds:1 | overrule:2) _acetate_cli_offer "$(_acetate_cli_names ruling)" ;;
      rule:* | odds:*) _acetate_cli_field "${given[1]}" ruling ;;
      *:1) _filedir acetate ;;
      do:2) _acetate_cli_offer "$(_acetate_cli_names command)" ;;
      do:*) _acetate_cli_field "${given[2]}" command ;;
      overrule:*) _acetate_cli_field "${given[2]}" result ;;
      import:2 | export:2) _acetate_cli_offer "$(awk '{ gsub(/\|/, " ", $3); print $3 }' <<<"$usage")" ;;
      *) _filedir ;;
    esac
  fi
}

complete -F _acetate_cli acetate-cli
