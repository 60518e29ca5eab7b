#!/bin/sh
# The games in /var/lib/gato stay, also after a purge.
set -e
if [ "$1" = purge ]; then
    rm -f "$DPKG_ROOT/etc/systemd/system/multi-user.target.wants/gato-server.service"
fi
if [ "$1" = remove ] && [ -z "$DPKG_ROOT" ] && [ -d /run/systemd/system ]; then
    systemctl --system daemon-reload || true
fi
