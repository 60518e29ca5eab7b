#include "client/usage.h"

#include <stdio.h>

#include "client/words/language.h"

enum { MEANING_COLUMN = 26 };

typedef struct {
    const char *form, *meaning;
} Row;

static const Row COMMANDS[] = {
    {"gato", N_("open the menu")},
    {"gato play", N_("play the computer")},
    {"gato hotseat", N_("two people at one keyboard")},
    {"gato host", N_("start a server and a room, and show its link")},
    {"gato create", N_("open a room on a server")},
    {"gato quick", N_("play whoever else is looking")},
    {"gato list", N_("list a server's rooms")},
    {"gato join CODE|LINK", N_("take a seat in a room")},
    {"gato watch CODE|LINK", N_("watch a room")},
    {"gato resume [CODE]", N_("go back to an unfinished game")},
    {"gato replay CODE [GAME]", N_("review a finished game; also by LINK or FILE")},
    {"gato bot -- COMMAND", N_("seat your own program; see gato bot --help")},
    {"gato check -- COMMAND", N_("find the game that beats your 3x3 bot")},
    {"gato engine", N_("gato's computer as a bot, for other arenas")},
};

static const Row OPTIONS[] = {
    {"--server HOST[:PORT]", N_("or a link; also read from GATO_SERVER")},
    {"--name NAME", N_("your name, which is remembered")},
    {"--rules RULES", N_("classic, misere, gomoku, ultimate, ultimate-count,")},
    {"", N_("or a size and a run such as 5x5k4")},
    {"--level LEVEL", N_("random, easy, medium (the default) or best")},
    {"--mark x|o", N_("the mark that you play")},
    {"--first x|o", N_("who starts every game; otherwise they take turns")},
    {"--clock MIN+SEC", N_("minutes each, and the seconds added for each move")},
    {"--opponent NAME", N_("the second player at this keyboard")},
    {"--private", N_("keep the room off the list")},
    {"--port N", N_("where gato host listens; 4286 if that is free")},
    {"--ca FILE", N_("use TLS, and trust only this certificate")},
    {"--plain", N_("line mode, for screen readers; automatic in a pipe")},
    {"--theme THEME", N_("classic or guajolotero, which is remembered")},
    {"--lang en|es", N_("English or Spanish, whatever the locale")},
    {"--seed N", N_("make the computer's choices repeatable")},
    {"--help, --version", N_("show this help, or the version")},
};

static void print_rows(const char *heading, const Row *rows, int count) {
    printf("\n%s\n", heading);
    for (int i = 0; i < count; i++)
        printf("  %-*s%s\n", MEANING_COLUMN - 1, rows[i].form, _(rows[i].meaning));
}

void usage_print(void) {
    printf("%s\n\n%s\n", _("gato: tic-tac-toe with friends, near or far"),
           _("Usage: gato [COMMAND] [OPTION]..."));
    print_rows(_("Commands:"), COMMANDS, COUNT_OF(COMMANDS));
    print_rows(_("Options:"), OPTIONS, COUNT_OF(OPTIONS));
}
