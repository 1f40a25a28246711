function __wakka_complete
    set -l words (commandline --current-process --tokenize --cut-at-cursor)
    set -l partial (commandline --current-token)
    for word in (wakka __complete $words[2..] "$partial")
        if test "$word" = :files
            __fish_complete_path "$partial"
        else
            echo $word
        end
    end
end
complete --command wakka --no-files --arguments '(__wakka_complete)'
