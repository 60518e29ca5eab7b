gato-server(6) "gato @VERSION@" "Games Manual"

# NAME

gato-server - host tic-tac-toe games for terminals, browsers and bots

# SYNOPSIS

*gato-server* [_OPTION_]...

# DESCRIPTION

*gato-server* is one program with one port and one SQLite database. The port
serves *gato*(6), bots and the browser page, which is built in. It sends nothing
before it is stored, so every move that anyone saw is there after a crash.

With *--db postgresql://...*, any number of them are one service behind a TCP
balancer, and the games of one that dies or stops go on on another.

It stays in the foreground, prints the addresses that others can join by, and
logs one line an event on standard error. For one game among friends, *gato host*
runs it for you.

# OPTIONS

@OPTIONS@
# ENVIRONMENT

Each option is also a variable, such as *GATO_MAX_ROOMS=1000* or *GATO_NO_CHAT=1*.
Repeatable ones take a list with commas. A flag replaces its variable, which is
then not read at all, or adds to it if it is repeatable.

# SIGNALS

*SIGINT*, *SIGTERM*
	Stop cleanly. Clients reconnect by themselves when the server is back. One of
	several hands its rooms over, and waits 3 s at most for a database that is away.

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

Be one of several, behind a balancer at 10.0.0.1:

```
gato-server --db postgresql://gato@10.0.0.21/gato \\
    --trusted-proxy 10.0.0.1 --admin-key-file admin-key
```

# SEE ALSO

*gato*(6), and _hosting.md_ and _cluster.md_ in _share/doc/gato/docs_ under the
prefix that gato is installed in, usually _/usr_ or _/usr/local_.
