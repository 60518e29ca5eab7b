gato(6) "gato @VERSION@" "Games Manual"

# NAME

gato - tic-tac-toe with friends, near or far

# SYNOPSIS

*gato* [_COMMAND_] [_OPTION_]...

*gato* *bot*|*check* [_OPTION_]... *--* _PROGRAM_ [_ARGUMENT_]...

# DESCRIPTION

*gato* plays tic-tac-toe and its larger kin against the computer, a friend or a
bot. Without a command it opens a menu. No server needs to be running: where a
game needs one, it starts *gato-server*(6) and stops it afterwards.

On a terminal it fills the screen and takes keys and clicks; *?* lists the keys.
With *--plain*, in a pipe, or with *TERM=dumb*, it runs in line mode, where every
event is a sentence and *help* lists what can be typed. There a move is a cell's
number (*5*), a row and a column (*2 2*), or a column's letter and a row's number
(*b2*).

After a lost connection it reconnects by itself. After a crash, *gato resume*
goes back to the game.

# COMMANDS

*play*
	Play the computer.

*hotseat*
	Two people play at one keyboard.

*host*
	Start a server on every interface, open a room on it, and show the link
	that a friend opens in a browser or gives to *gato join*.

*create*
	Open a room on a server.

*quick*
	Play whoever else asks for the same rules and clock.

*list*
	Print a server's rooms.

*join* _CODE_|_LINK_
	Take the free seat in a room.

*watch* _CODE_|_LINK_
	Watch a room.

*resume* [_CODE_]
	Go back to the newest unfinished game, or to that one.

*replay* _CODE_ [_GAME_] | _LINK_ | _FILE_
	Review a finished game, with the moves that changed its outcome. _GAME_ is
	1 if left out.

*bot* *--* _PROGRAM_
	Seat your own program. With neither *--room* nor *--level* it takes a quick
	match.

*check* *--* _PROGRAM_
	Play every line against a 3x3 bot, and show the shortest game that beats it.

*engine*
	Be a bot on standard input and output, for other people's arenas.

# OPTIONS

An option is written *--name Ana* or *--name=Ana*. One that the command cannot use
is a usage error.

*--server* _HOST_[:_PORT_]
	The server, or a link to it. The port is 4286 if left out.

*--name* _NAME_
	Your name, of up to 24 characters. It is remembered.

*--rules* _RULES_
	*classic* (the default), *misere*, *gomoku*, *ultimate*, *ultimate-count*, or a
	size and a run such as *5x5k4*.

*--level* _LEVEL_
	The computer's strength: *random*, *easy*, *medium* or *best*. The default is
	*medium*, but *best* for *engine* and for a retry from a review.

*--mark* x|o
	The mark that you play, X by default.

*--first* x|o
	Who starts every game. By default X starts, and then they take turns.

*--clock* _MIN_+_SEC_
	Minutes for each side, and the seconds added for each move.

*--opponent* _NAME_
	The second player of *hotseat*.

*--private*
	Keep the room off the list.

*--port* _N_
	For *host*, *quick* and the menu: the port of the server on this machine.
	Without it *host* takes 4286, or any free port if that is taken.

*--ca* _FILE_
	Use TLS, and trust only this PEM certificate.

*--plain*
	Use line mode, which suits screen readers.

*--theme* classic|guajolotero
	The marks of the full-screen view. It is remembered.

*--lang* en|es
	English or Spanish, whatever the locale.

*--seed* _N_
	Make the computer's choices repeatable, on a server that *gato* starts.

*-h*, *--help*
	Show the help. *bot*, *check* and *engine* each have their own.

*--version*
	Show the version.

## For bots

*--room* _CODE_|_LINK_
	Seat the bot in this room.

*--games* _N_
	How many games *bot* plays, 1 by default.

*--dialect* codingame|gomocup
	How the program is told of moves and gives its own. The default is
	*codingame*: it reads the opponent's last move as a row and a column from 0
	(-1 -1 if it starts), a count, and that many legal moves, and prints one.

*--ms* _N_
	Milliseconds for each move: 5000 by default for *bot* and *check*.

*--verbose*
	Show everything that the program of *bot* is told and says.

*--json*
	Write the report of *check* as JSON.

# EXIT STATUS

0 on success, which losing a game is; 2 on a usage error; 1 on any other
failure, and when *check* finds that the bot loses or misbehaves.

# ENVIRONMENT

*GATO_SERVER*
	Stands in for *--server*.

*LANGUAGE*, *LC_ALL*, *LC_MESSAGES*, *LANG*
	Choose English or Spanish. No Spanish locale needs to be installed.

*NO_COLOR*
	Turns colour off.

*XDG_STATE_HOME*
	Stands in for _~/.local/state_.

# FILES

_~/.local/state/gato/_
	Your preferences, the seats that *resume* goes back to, and the databases of
	the servers that *gato* starts.

# EXAMPLES

Play Ultimate against the computer at its best:

	gato play --rules ultimate --level best

Invite a friend on your network, with three minutes each:

	gato host --clock 3+2

Find the game that beats your bot:

	gato check -- python3 mybot.py

# SEE ALSO

*gato-server*(6), and the full manual in _share/doc/gato/_ under the prefix that
gato is installed in, usually _/usr_ or _/usr/local_.
