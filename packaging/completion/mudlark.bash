# shellcheck shell=bash
# Bash completion. The program itself says what may come next.
_mudlark() {
  local words
  mapfile -t words < <("${COMP_WORDS[0]}" --complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
  COMPREPLY=()
  case ${words[0]-} in
    :folders) compopt -o dirnames ;;
    :files) compopt -o default ;;
    *) COMPREPLY=("${words[@]%%$'\t'*}") ;;
  esac
}
complete -F _mudlark mudlark
