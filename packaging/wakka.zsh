#compdef wakka

local -a found
found=(${(f)"$($words[1] __complete "${(@)words[2,CURRENT]}")"})
compadd -S '' -- ${(M)found:#*=}
compadd -- ${found:#(*=|:files)}
(( ${found[(I):files]} )) && _files
