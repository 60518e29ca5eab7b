# bash completion for gato(6)

_gato_options() {
    local session='--name --ca --seed --lang --plain --help'
    local view="$session --theme --version"
    local board='--rules --clock'
    local room="$board --mark --first --private"
    case $1 in
    '') echo "$view $room --server --level --opponent --port" ;;
    play) echo "$view $room --server --level" ;;
    hotseat) echo "$view $room --server --opponent" ;;
    host) echo "$view $room --port" ;;
    create) echo "$view $room --server" ;;
    quick) echo "$view $board --server --port" ;;
    replay) echo "$view --server --level" ;;
    bot) echo "$session $room --server --room --level --games --dialect --ms --verbose" ;;
    check) echo '--rules --json --dialect --ms --lang --help' ;;
    engine) echo '--rules --level --dialect --ms --seed --lang --help' ;;
    *) echo "$view --server" ;;
    esac
}

_gato_offer() {
    mapfile -t COMPREPLY < <(compgen "$@" -- "$current")
}

# Readline's own completion of file names knows how to quote them.
_gato_offer_files() {
    compopt -o default 2>/dev/null
}

_gato() {
    local commands='play hotseat host create quick list join watch resume replay bot check engine'
    local current=$2 previous=$3 command='' word
    COMPREPLY=()
    # bash splits --level=best into three words.
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $current == = ]] && current=

    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ $word == -- ]]; then
            [[ $previous == -- && $current != */* ]] && _gato_offer -c
            _gato_offer_files
            return
        fi
        [[ -z $command && " $commands " == *" $word "* ]] && command=$word
    done

    case $previous in
    --rules) _gato_offer -W 'classic misere gomoku ultimate ultimate-count' ;;
    --level) _gato_offer -W 'random easy medium best' ;;
    --mark | --first) _gato_offer -W 'x o' ;;
    --theme) _gato_offer -W 'classic guajolotero' ;;
    --lang) _gato_offer -W 'en es' ;;
    --dialect) _gato_offer -W 'codingame gomocup' ;;
    --server) _gato_offer -A hostname ;;
    --ca) _gato_offer_files ;;
    --name | --opponent | --clock | --port | --seed | --room | --games | --ms) ;;
    *)
        if [[ $current == -* ]]; then
            _gato_offer -W "$(_gato_options "$command")"
        elif [[ -z $command ]]; then
            _gato_offer -W "$commands"
        elif [[ $command == replay ]]; then
            _gato_offer_files
        fi
        ;;
    esac
}

complete -F _gato gato
