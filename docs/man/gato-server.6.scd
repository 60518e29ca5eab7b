gato-server(6) "gato @VERSION@" "Games Manual"

# NAME

gato-server - host tic-tac-toe games for terminals, browsers and bots

# SYNOPSIS

*gato-server* [_OPTION_]...

# DESCRIPTION

*gato-server* is one program with one port and one SQLite database. The port
serves *gato*(6), bots and the browser page, which is built in. It sends nothing
before it is stored, so every move that anyone saw is there after a crash.

It stays in the foreground, prints the addresses that others can join by, and
logs one line an event on standard error. For one game among friends, *gato host*
runs it for you.

# OPTIONS

## Network

*--host* _ADDR_
	Listen on this address only, instead of every interface.

*--port* _N_
	The port, 4286 by default. 0 takes any free one.

*--tls-cert* _FILE_, *--tls-key* _FILE_
	A PEM certificate chain and its key. Plain connections are then taken only
	from loopback.

*--public-url* _URL_
	Where players reach this server. Invitations are made from it.

*--trusted-proxy* _ADDR_[/_BITS_]
	Believe X-Forwarded-For from these addresses. Repeatable.

*--allow-origin* _URL_
	Let that site's pages connect, or with \* any site's. Repeatable.

*--metrics-from* _ADDR_[/_BITS_]
	Let these addresses read _/metrics_, besides loopback. Repeatable.

## Storage

*--db* _FILE_
	The database; see *FILES*. *:memory:* keeps nothing.

*--sync* full|normal
	*full*, the default, survives a power cut. *normal* is faster, and survives a
	crash.

*--keep-days* _N_
	Delete finished games after this many days, 90 by default. To keep them for
	ever, give 0 here and to *--keep-mb*.

*--keep-mb* _N_
	Delete the oldest finished games once the database holds this many MiB,
	2048 by default. 0 is no limit. The file does not shrink.

*--backup* _FILE_
	Write a consistent copy of the database to the new file _FILE_, and exit. A
	server may be running meanwhile. To restore, start with the copy as *--db*.

## Play

*--think-ms* _N_
	The computer's longest think, 1000 milliseconds by default.

*--seed* _N_
	Make the computer's choices repeatable.

*--no-chat*
	Turn chat off.

*--grace* _SECONDS_
	How long a player may be offline before the opponent can claim the win, 60
	by default.

*--room-ttl* _SECONDS_
	Cap the life of a room with nobody connected, which is 24 hours, or 1 hour
	if no move was made.

## Limits

*--rate* _N_
	Requests a second from one connection, 50 by default. 0 is no limit.

*--per-address* _N_
	Connections from one IPv4 address or IPv6 /64, 512 by default. Its share
	of the rooms follows from this. 0 lifts every limit on an address.

*--max-connections* _N_
	Connections in all, by default just under the open-file limit.

*--max-rooms* _N_
	Rooms in all, 200000 by default.

## The process

*--log-level* error|warn|info|debug
	How much to log, *info* by default.

*--exit-with-stdin*
	Stop when standard input ends.

*-h*, *--help*
	Show the help.

*--version*
	Show the version.

# ENVIRONMENT

Each option is also a variable, such as *GATO_MAX_ROOMS=1000* or *GATO_NO_CHAT=1*.
Repeatable ones take a list with commas. A flag replaces its variable, or
adds to it if it is repeatable.

# SIGNALS

*SIGINT*, *SIGTERM*
	Stop cleanly. Clients reconnect by themselves when the server is back.

*SIGHUP*
	Load the certificate and key again, without disturbing any game. If they
	are bad, the old ones stay.

# EXIT STATUS

0 after a clean stop, 2 on a usage error, and 1 on any other failure, such as a
port in use or a database that is newer, damaged or in use.

# FILES

_~/.local/share/gato/gato.db_
	The default database. *XDG_DATA_HOME* stands in for _~/.local/share_.

_/etc/default/gato-server_
	Variables for the systemd unit, one a line. It need not exist.

_/var/lib/gato/gato.db_
	The database of the systemd unit.

# EXAMPLES

Serve now, and after every boot:

	systemctl enable --now gato-server

Serve behind a web proxy on this machine:

```
gato-server --host 127.0.0.1 --trusted-proxy 127.0.0.1 \\
    --public-url https://gato.example.org
```

# SEE ALSO

*gato*(6), and _share/doc/gato/docs/hosting.md_ under the prefix that gato is
installed in, usually _/usr_ or _/usr/local_.
