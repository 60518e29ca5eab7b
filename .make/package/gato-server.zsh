#compdef gato-server

_arguments \
    '--host=[listen on this address only]:address:_hosts' \
    '--port=[the port, or 0 for any free one]:port: ' \
    '--db=[the database]:database:_files' \
    '--sync=[full survives a power cut, normal a crash]:mode:(full normal)' \
    '--backup=[copy the database to this file, and exit]:copy:_files' \
    '--tls-cert=[a PEM certificate chain]:certificate:_files' \
    '--tls-key=[its PEM key]:key:_files' \
    '--public-url=[where players reach this server]:URL: ' \
    "*--trusted-proxy=[believe this address's X-Forwarded-For]:address or range: " \
    "*--allow-origin=[let that site's pages connect]:URL: " \
    '*--metrics-from=[let this address read /metrics]:address or range: ' \
    "--think-ms=[the computer's longest think]:milliseconds: " \
    "--seed=[make the computer's choices repeatable]:number: " \
    '--no-chat[turn chat off]' \
    '--rate=[requests a second a connection]:number: ' \
    '--per-address=[connections an address]:number: ' \
    '--max-connections=[connections in all]:number: ' \
    '--max-rooms=[rooms in all]:number: ' \
    '--grace=[offline time before a win can be claimed]:seconds: ' \
    "--room-ttl=[cap an empty room's life]:seconds: " \
    '--keep-days=[keep finished games this long]:days: ' \
    '--keep-mb=[delete the oldest games past this size]:MiB: ' \
    '--log-level=[how much to log]:level:(error warn info debug)' \
    '--exit-with-stdin[stop when standard input ends]' \
    '(-)--help[show the help]' \
    '(-)--version[show the version]'
