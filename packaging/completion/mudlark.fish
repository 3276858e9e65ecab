# Fish completion. The program itself says what may come next.
function __mudlark_complete
    set -l words (commandline -opc)
    set -l typed (commandline -ct)
    set -l offers ($words[1] --complete $words[2..] "$typed" 2>/dev/null)
    switch "$offers[1]"
        case :folders
            __fish_complete_directories "$typed"
        case :files
            __fish_complete_path "$typed"
        case '*'
            string join \n -- $offers
    end
end
complete -c mudlark -f -a '(__mudlark_complete)'
