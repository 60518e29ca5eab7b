#compdef gato

local -a verbs=(
    'play:play the computer'
    'hotseat:two people at one keyboard'
    'host:start a server and a room, and show its link'
    'create:open a room on a server'
    'quick:play whoever else is looking'
    "list:list a server's rooms"
    'join:take a seat in a room'
    'watch:watch a room'
    'resume:go back to an unfinished game'
    'replay:review a finished game'
    'bot:seat your own program'
    'check:find the game that beats your 3x3 bot'
    "engine:gato's computer as a bot, for other arenas"
)

local server='--server=[the server, or a link]:server:_hosts'
local rules='--rules=[the board and its rules]:rules:(classic misere gomoku ultimate ultimate-count)'
local level="--level=[the computer's strength]:level:(random easy medium best)"
local clock='--clock=[minutes each, and the seconds added for each move]:MIN+SEC: '
local opponent='--opponent=[the second player at this keyboard]:name: '
local port='--port=[the port of a server on this machine]:port: '
local seed="--seed=[make the computer's choices repeatable]:number: "
local -a always=('--lang=[the language]:language:(en es)' '--help[show the help]')
local -a session=(
    $seed
    '--name=[your name]:name: '
    '--ca=[use TLS, and trust only this certificate]:certificate:_files'
    '--plain[line mode, for screen readers]'
)
local -a view=($session '--theme=[the marks]:theme:(classic guajolotero)' '--version[show the version]')
local -a room=(
    $rules $clock
    '--mark=[the mark that you play]:mark:(x o)'
    '--first=[who starts every game]:mark:(x o)'
    '--private[keep the room off the list]'
)
local -a dialogue=(
    '--dialect=[how the bot talks]:dialect:(codingame gomocup)'
    '--ms=[the time for each move]:milliseconds: '
)

local dashes=${words[(i)--]}
if ((dashes < CURRENT)); then
    shift $dashes words
    ((CURRENT -= dashes))
    _normal
    return
fi

local -a specs names=(${verbs%%:*}) before=(${words[2,CURRENT-1]})
case ${${before:*names}[1]} in
'') specs=($view $room $server $level $opponent $port) ;;
play) specs=($view $room $server $level) ;;
hotseat) specs=($view $room $server $opponent) ;;
host) specs=($view $room $port) ;;
create) specs=($view $room $server) ;;
quick) specs=($view $rules $clock $server $port) ;;
list) specs=($view $server) ;;
replay) specs=($view $server $level '2:code, link or file:_files' '3:game number: ') ;;
bot)
    specs=(
        $session $room $server $level $dialogue
        '--room=[join this room]:code or link: '
        '--games=[how many games]:number: '
        '--verbose[show everything that the program is told and says]'
    )
    ;;
check) specs=($rules $dialogue '--json[write the report as JSON]') ;;
engine) specs=($rules $level $seed $dialogue) ;;
*) specs=($view $server '2:code or link: ') ;;
esac

_arguments $always $specs '1:command:{_describe command verbs}'
