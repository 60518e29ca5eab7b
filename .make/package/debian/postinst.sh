#!/bin/sh
# Installing a game opens no port: only a server that was already running is restarted.
set -e
if [ "$1" = configure ] && [ -z "$DPKG_ROOT" ] && [ -d /run/systemd/system ]; then
    systemctl --system daemon-reload || true
    if systemctl --quiet is-active gato-server.service; then
        deb-systemd-invoke restart gato-server.service || true
    fi
fi
