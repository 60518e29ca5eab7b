# bash completion for gato-server(6)

_gato_server() {
    local files='--db --backup --tls-cert --tls-key'
    local values='--host --port --sync --public-url --trusted-proxy --allow-origin --metrics-from
        --think-ms --seed --rate --per-address --max-connections --max-rooms
        --grace --room-ttl --keep-days --keep-mb --log-level'
    local switches='--no-chat --exit-with-stdin --help --version'
    local current=$2 previous=$3 words=''
    # bash splits --sync=full into three words.
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $current == = ]] && current=

    if [[ $previous == --sync ]]; then
        words='full normal'
    elif [[ $previous == --log-level ]]; then
        words='error warn info debug'
    elif [[ " $files " == *" $previous "* ]]; then
        compopt -o default 2>/dev/null
    elif [[ " $values " != *" $previous"[[:space:]]* ]]; then
        words="$files $values $switches"
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -F _gato_server gato-server
