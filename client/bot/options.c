#include "client/bot/options.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "client/bot/process/word_list.h"
#include "client/bot/referee/referee.h"
#include "client/bot/settings.h"
#include "common/translate.h"

enum {
    MAX_MS = 600000,
    MAX_GAMES = 1000000,
    MAX_GAMES_EACH = 1000,
    MAX_SPRT_ELO = 1000,
    MAX_PACE_MS = 10000
};

_Static_assert(offsetof(BotSettings, common) == 0, "the shared options are read into it");

static bool read_room(const CliOption *option, const char *text, void *room) {
    (void)option;
    return destination_parse(text, room);
}

static bool read_server(const CliOption *option, const char *text, void *address) {
    (void)option;
    return address_parse(text, address);
}

// Of more than two, the last stands for the second.
static bool read_dialect(const CliOption *option, const char *text, void *field) {
    Dialects *dialects = field;
    int choice;
    if (!cli_read_choice(option, text, &choice))
        return false;
    dialects->count += dialects->count < COUNT_OF(dialects->items);
    dialects->items[dialects->count - 1] = choice;
    return true;
}

static bool read_command(const CliOption *option, const char *text, void *field) {
    (void)option;
    BotCommands *commands = field;
    WordList line = {0};
    bool is_sound = word_list_split(text, &line) && commands->count < COUNT_OF(commands->items);
    word_list_free(&line);
    if (is_sound)
        commands->items[commands->count++] = text;
    return is_sound;
}

static bool read_openings(const CliOption *option, const char *text, void *field) {
    (void)option;
    OpeningsChoice *choice = field;
    *choice = (OpeningsChoice){0};
    if (strncasecmp(text, "random:", strlen("random:")) == 0)
        return choice->length.set =
                   cli_parse_int(text + strlen("random:"), 0, MAX_CELLS, &choice->length.value);
    choice->file = strcasecmp(text, "random") == 0 ? NULL : text;
    return *text;
}

static bool read_elo(const char **text, char after, double *elo) {
    char *end;
    *elo = strtod(*text, &end);
    bool is_read = end != *text && fabs(*elo) <= MAX_SPRT_ELO;
    *text = end + strspn(end, " ");
    return is_read && *(*text)++ == after;
}

static bool read_sprt(const CliOption *option, const char *text, void *field) {
    (void)option;
    SequentialTest *test = field;
    Hypotheses *leads = &test->hypotheses;
    return test->is_given = read_elo(&text, ',', &leads->elo0) &&
                            read_elo(&text, '\0', &leads->elo1) && leads->elo0 < leads->elo1;
}

static bool read_maybe_int(const CliOption *option, const char *text, void *field) {
    MaybeInt *number = field;
    return number->set = cli_read_int(option, text, &number->value);
}

// No moves at all are a position too.
static bool read_moves(const CliOption *option, const char *text, void *field) {
    (void)option;
    *(const char **)field = text;
    return true;
}

#define FOR_BOTS .topic = N_("For bots")

const CliOption BOT_DIALECT = {
    "dialect",
    "DIALECT",
    N_("how the bot talks: codingame (the default) or gomocup"),
    .more = "In codingame it reads the opponent's last move as a row and a column from 0 (-1 -1 if "
            "it starts), a count, and that many legal moves, and prints one. With gomocup the "
            "rules are gomoku unless they are given. In a match it may be given once for each bot.",
    FOR_BOTS,
    CLI_FIELD(BotSettings, dialects, read_dialect),
    .choices = "codingame gomocup",
    .is_repeatable = true,
};

const CliOption BOT_MS = {
    "ms",
    "N",
    N_("milliseconds for each move (5000 by default)"),
    FOR_BOTS,
    CLI_INT(BotSettings, move_ms, 1, MAX_MS),
};

const CliOption BOT_START_MS = {
    "start-ms",
    "N",
    N_("milliseconds more for the first answer of a game"),
    FOR_BOTS,
    .preset = "10000",
    CLI_INT(BotSettings, start_ms, 0, MAX_MS),
};

const CliOption BOT_VERBOSE = {
    "verbose",
    .help = N_("show everything that the program is told and says"),
    FOR_BOTS,
    CLI_SWITCH(BotSettings, is_verbose),
};

const CliOption BOT_JSON = {
    "json",
    .help = N_("write the report as JSON"),
    FOR_BOTS,
    CLI_SWITCH(BotSettings, is_json),
};

const CliOption BOT_JOBS = {
    "jobs",
    "N",
    N_("games at once (by default, one for each processor)"),
    FOR_BOTS,
    CLI_INT(BotSettings, jobs, 1, MAX_JOBS),
};

const CliOption BOT_ROOM = {
    "room",
    "CODE|LINK",
    N_("join this room"),
    FOR_BOTS,
    CLI_FIELD(BotSettings, room, read_room),
    .takes = N_("a room's code, such as K7QM2P, or its link"),
};

const CliOption BOT_TOURNAMENT = {
    "tournament",
    "CODE|LINK",
    N_("enter this tournament, and play until it ends"),
    FOR_BOTS,
    CLI_FIELD(BotSettings, tournament, read_room),
    .takes = N_("a tournament's code, such as K7QM2P, or its link"),
};

const CliOption BOT_OPPONENT_LEVEL = {
    "level", "LEVEL", N_("play the computer: random, easy, medium or best"), FOR_BOTS, READS_LEVEL,
};

const CliOption BOT_GAMES = {
    "games",  "N",           N_("how many games"),
    FOR_BOTS, .preset = "1", CLI_INT(BotSettings, games, 1, MAX_GAMES),
};

const CliOption BOT_FORGET = {
    "forget",
    .help = N_("play no game, but have the server delete this bot's name and ratings"),
    FOR_BOTS,
    CLI_SWITCH(BotSettings, forgets),
};

const CliOption BOT_COMMAND = {
    "bot",
    "'COMMAND'",
    N_("a bot's command; give it twice, or once with --level"),
    .more = "It is split into words as a shell would, and no shell runs it.",
    FOR_BOTS,
    CLI_FIELD(BotSettings, bots, read_command),
    .takes = N_("a command with its quotes closed, for each of two bots at most"),
    .is_repeatable = true,
};

const CliOption BOT_MATCH_GAMES = {
    "games",
    "N",
    N_("how many games (100, or with --sprt as many as it takes)"),
    FOR_BOTS,
    CLI_INT(BotSettings, games, 1, MAX_GAMES),
};

const CliOption BOT_OPENINGS = {
    "openings",
    "random:N|FILE",
    N_("N random moves, or a file with an opening on each line"),
    .more = "By default they are a few random moves, all different, with no win in sight. "
            "random:0 is the empty board.",
    FOR_BOTS,
    CLI_FIELD(BotSettings, openings, read_openings),
    .takes = N_("a file, or random:N with a number of moves"),
    .completes = CLI_FILES,
};

const CliOption BOT_SPRT = {
    "sprt",
    "ELO0,ELO1",
    N_("stop once it is known which of these the first bot's lead is"),
    FOR_BOTS,
    CLI_FIELD(BotSettings, sprt, read_sprt),
    .takes = N_("two leads in Elo, the smaller first, such as 0,10"),
};

const CliOption BOT_RECORDS = {
    "records",
    "DIR",
    N_("keep a record of every game in this folder"),
    FOR_BOTS,
    CLI_TEXT(BotSettings, records),
    .completes = CLI_FOLDERS,
};

const CliOption BOT_CHECK_GAMES = {
    "games",
    "N",
    N_("on larger boards, games against each level (10 by default)"),
    FOR_BOTS,
    CLI_INT(BotSettings, games, 1, MAX_GAMES_EACH),
};

const CliOption BOT_CONTEST_GAMES = {
    "games",
    "N",
    N_("games between each two entries (2 by default)"),
    FOR_BOTS,
    CLI_INT(BotSettings, games, 1, MAX_GAMES_EACH),
};

const CliOption BOT_CSV = {
    "csv",
    "FILE",
    N_("write a row for each entry to this file, or for - print it"),
    FOR_BOTS,
    CLI_FILE(BotSettings, csv),
};

const CliOption BOT_TRUST = {
    "trust",
    .help = N_("run the folders' programs unconfined, with all your rights"),
    FOR_BOTS,
    CLI_SWITCH(BotSettings, is_trusted),
};

// Not OPTION_SERVER, since GATO_SERVER alone must not put a contest on show.
const CliOption BOT_CONTEST_SERVER = {
    "server",
    "HOST[:PORT]",
    N_("play it as a tournament on this server, for people to watch"),
    FOR_BOTS,
    CLI_FIELD(BotSettings, common.server, read_server),
    .takes = N_("HOST, HOST:PORT or a link"),
    .completes = CLI_HOSTS,
};

const CliOption BOT_PACE = {
    "pace",
    "MS",
    N_("with --server, the least time for a move (700, or 300 on large boards)"),
    FOR_BOTS,
    CLI_FIELD(BotSettings, pace_ms, read_maybe_int),
    .max = MAX_PACE_MS,
};

const CliOption BOT_MOVES = {
    "moves",
    "'MOVES'",
    N_("the moves so far, such as 'b2 a1' or h8i9"),
    FOR_BOTS,
    CLI_FIELD(BotSettings, moves, read_moves),
};

const CliOption BOT_AFTER = {
    "after",
    "N",
    N_("the position after so many of the moves"),
    FOR_BOTS,
    CLI_FIELD(BotSettings, after, read_maybe_int),
    .max = MAX_CELLS,
};

const CliOption BOT_ANALYSE_MS = {
    "ms",
    "N",
    N_("milliseconds to think (1000 by default)"),
    FOR_BOTS,
    CLI_INT(BotSettings, move_ms, 1, MAX_MS),
};

const CliOption BOT_THREADS = {
    "threads",
    "N",
    N_("search on so many threads"),
    .more = "With more than one, the same position may get another answer. Small boards and the "
            "strengths below 10 use one.",
    FOR_BOTS,
    .preset = "1",
    CLI_INT(BotSettings, threads, 1, MAX_THREADS),
};

const CliOption BOT_ENGINE_LEVEL = {
    "level", "LEVEL", N_("random, easy, medium or best (the default)"), FOR_BOTS, READS_LEVEL,
};

const CliOption BOT_ENGINE_MS = {
    "ms",
    "N",
    N_("answer within this many milliseconds"),
    FOR_BOTS,
    CLI_INT(BotSettings, move_ms, 1, MAX_MS),
};
