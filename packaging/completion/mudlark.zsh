#compdef mudlark
# Zsh completion. The program itself says what may come next.
local -a offers
offers=(${(f)"$($words[1] --complete "${(@)words[2,CURRENT]}" 2>/dev/null)"})
case $offers[1] in
  :folders) _files -/ ;;
  :files) _files ;;
  *)
    offers=(${offers/$'\t'/:})
    _describe mudlark offers
    ;;
esac
