function __savelens_options
    savelens-cli (commandline -opc)[2] --help | awk '/^ *-/ { print $1; if ($2 ~ /^--/) print $2 }' | string split ,
end

complete -c savelens-cli -n __fish_use_subcommand -f -a '(savelens-cli --help | awk \'/^  [a-z]/ { print $1 }\')'
complete -c savelens-cli -n 'string match -q -- "-*" (commandline -ct)' -f -a '(__savelens_options)'
complete -c savelens-cli -l to -x -a 'keras saved_model frozen'
complete -c savelens-cli -l fail-on -x -a 'error warning note'
complete -c savelens-cli -l device -x -a 'auto cpu cuda'
complete -c savelens-cli -l colour -l color -x -a 'family device placement bytes arithmetic activations finding'
complete -c savelens-cli -l only -l ignore -x -a '(savelens-cli rules | awk \'$1 ~ /\// { print $1 }\')'
