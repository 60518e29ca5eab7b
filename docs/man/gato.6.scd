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

@COMMANDS@
# OPTIONS

An option is written *--name Ana* or *--name=Ana*, before or after the command. One
that the command cannot use is a usage error.

@OPTIONS@
# EXIT STATUS

0 on success, which losing a game is; 2 on a usage error; 1 on any other
failure, and when *check* finds that the bot loses or misbehaves. A *match* or a
*contest* that ran to its end gives 0, whoever won.

# ENVIRONMENT

*GATO_SERVER*
	Stands in for *--server*.

*GATO_ADMIN_KEY_FILE*
	Stands in for *--admin-key-file*.

*LANGUAGE*, *LC_ALL*, *LC_MESSAGES*, *LANG*
	Choose English or Spanish. No Spanish locale needs to be installed.

*NO_COLOR*
	Turns colour off.

*XDG_STATE_HOME*
	Stands in for _~/.local/state_.

# FILES

_~/.local/state/gato/_
	Your preferences, the keys that are your players, the seats that *resume* goes
	back to, the tournaments that you organise, and the databases, admin key and
	finished games of the servers that *gato* starts.

# EXAMPLES

Play Ultimate against the computer at its best:

	gato play --rules ultimate --level best

Play gomoku a little above medium:

	gato play --rules gomoku --strength 4

Invite a friend on your network, with three minutes each:

	gato host --clock 3+2

Find the game that beats your bot:

	gato check -- python3 mybot.py

Compare two bots, and grade a folder for each student:

	gato match --bot 'python3 new.py' --bot 'python3 old.py'++
	gato check class/\* --csv grades.csv

# SEE ALSO

*gato-server*(6), and the full manual in _share/doc/gato/_ under the prefix that
gato is installed in, usually _/usr_ or _/usr/local_.
