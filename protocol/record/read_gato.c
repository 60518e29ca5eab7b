// gato's own record: headings, and moves as people type them. A bare list of moves is one too.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/rules/notation.h"
#include "protocol/record/reader.h"

typedef struct {
    Reader *reader;
    Record *record;
    bool has_rules;
    unsigned headings_seen;
    const char *note; // on the heading that is being read
    int result_line;
    bool says_draw;
    long last_number;       // that stood before a move
    int last_numbered_move; // the index of that move
} Sheet;

// Headings.

static bool read_version(Sheet *sheet, char *value, Mark mark) {
    (void)mark;
    char *end;
    long version = strtol(value, &end, 10);
    if (*end || version < 1)
        return reader_reject(sheet->reader, N_("This is not a version number."), value);
    return version <= RECORD_VERSION ||
           reader_reject(sheet->reader, N_("This record needs a newer gato."), NULL);
}

static bool restart(Sheet *sheet, Rules rules, Mark first) {
    Game *game = &sheet->record->game;
    if (game->move_count)
        return reader_reject(sheet->reader, N_("This line must come before the moves."), NULL);
    game_start(game, rules, first);
    return true;
}

static bool read_rules(Sheet *sheet, char *value, Mark mark) {
    (void)mark;
    Rules rules;
    if (!rules_parse(value, &rules))
        return reader_reject(sheet->reader,
                             N_("The rules are classic, misere, gomoku, gomoku-exact, ultimate, "
                                "ultimate-count or a board such as 4x4k4."),
                             value);
    if (sheet->reader->asked.kind && !rules_equivalent(rules, sheet->reader->asked))
        return reader_reject(sheet->reader, N_("This is not what --rules says."), value);
    sheet->has_rules = true;
    return restart(sheet, rules, sheet->record->game.first);
}

static bool read_first(Sheet *sheet, char *value, Mark mark) {
    (void)mark;
    Mark first = word_parse(&Mark_words, value);
    if (!first)
        return reader_reject(sheet->reader, N_("The first move is by X or O."), value);
    return restart(sheet, sheet->record->game.rules, first);
}

static bool read_name(Sheet *sheet, char *value, Mark mark) {
    if (!*value)
        return true;
    if (text_check(value, MAX_NAME_LENGTH) != TEXT_OK)
        return reader_reject(sheet->reader, N_("A name is visible text of up to 24 characters."),
                             NULL);
    record_name_player(sheet->record, mark, value);
    return true;
}

// 0 for any other note.
static int strength_noted(const char *note) {
    size_t length = strlen(RECORD_STRENGTH_NOTE);
    if (strncasecmp(note, RECORD_STRENGTH_NOTE, length) != 0)
        return 0;
    char *end;
    long strength = strtol(note + length, &end, 10);
    return !*end && strength >= 1 && strength <= STRENGTH_COUNT ? (int)strength : 0;
}

static bool read_kind(Sheet *sheet, char *value, Mark mark) {
    Identity *who = &sheet->record->players[side_of(mark)];
    who->computer = word_parse(&Level_words, value);
    if (who->computer)
        who->computer = level_of(who->computer, strength_noted(sheet->note));
    who->is_bot = strcasecmp(value, "bot") == 0;
    return who->computer || who->is_bot ||
           reader_reject(sheet->reader, N_("This is not bot, random, easy, medium or best."),
                         value);
}

static bool read_result(Sheet *sheet, char *value, Mark mark) {
    (void)mark;
    Record *record = sheet->record;
    sheet->result_line = sheet->reader->error->line;
    char *rest;
    for (char *word; (word = strtok_r(value, " \t,;.()", &rest)); value = NULL) {
        Mark winner = word_parse(&Mark_words, word);
        Reason reason = word_parse(&Reason_words, word);
        if (winner && !record->winner)
            record->winner = winner;
        else if (reason && !record->reason)
            record->reason = reason;
        else if (strcasecmp(word, "draw") == 0 || strcasecmp(word, "tie") == 0)
            sheet->says_draw = true;
        else if (strcasecmp(word, "won") != 0 && strcasecmp(word, "wins") != 0)
            return reader_reject(sheet->reader,
                                 N_("A result reads like \"X won, line\" or \"draw, agreed\"."),
                                 word);
    }
    return true;
}

static const struct {
    const char *name; // in lower case, with no spaces
    bool (*read)(Sheet *sheet, char *value, Mark mark);
    Mark mark;
} HEADINGS[] = {
    {"gatorecord", read_version, MARK_NONE},
    {"rules", read_rules, MARK_NONE},
    {"first", read_first, MARK_NONE},
    {"result", read_result, MARK_NONE},
    {"x", read_name, MARK_X},
    {"o", read_name, MARK_O},
    {"xis", read_kind, MARK_X},
    {"ois", read_kind, MARK_O},
};

static bool is_heading(const char *text, const char *name) {
    for (; *text; text++)
        if (isalnum((unsigned char)*text) && tolower((unsigned char)*text) != *name++)
            return false;
    return !*name;
}

static bool read_heading(Sheet *sheet, const char *name, char *value) {
    for (int i = 0; i < COUNT_OF(HEADINGS); i++) {
        if (!is_heading(name, HEADINGS[i].name))
            continue;
        if (sheet->headings_seen & 1U << i)
            return reader_reject(sheet->reader, N_("This is given twice. A record holds one game."),
                                 name);
        sheet->headings_seen |= 1U << i;
        char *hash =
            HEADINGS[i].read == read_name ? NULL : strchr(value, '#'); // a name may hold one
        sheet->note = hash ? text_trim(hash + 1) : "";
        if (hash)
            *hash = '\0';
        return HEADINGS[i].read(sheet, text_trim(value), HEADINGS[i].mark);
    }
    return reader_reject(sheet->reader,
                         N_("This is not a heading. Headings are Rules, X, O, First and Result."),
                         name);
}

// Moves.

// Passes a number such as "7." or "7)". It counts moves, or as in chess pairs of them.
static bool skip_number(Sheet *sheet, const char **text) {
    const char *start = *text;
    notation_skip_separators(&start);
    char *end;
    long number = strtol(start, &end, 10);
    end += strspn(end, " \t");
    if (!isdigit((unsigned char)*start) || (*end != '.' && *end != ')'))
        return true;
    int index = sheet->record->game.move_count;
    bool counts_pairs = number == index / 2 + 1 && number == sheet->last_number + 1 &&
                        index == sheet->last_numbered_move + 2;
    if (number != index + 1 && !counts_pairs)
        return reader_reject(sheet->reader,
                             N_("This number is out of order. Is a move missing, or repeated?"),
                             start);
    sheet->last_number = number;
    sheet->last_numbered_move = index;
    *text = end + 1;
    return true;
}

// Gomoku's move strings name no rules. A first move that is only just off a 3x3 board is more
// likely a slip, and is refused as one.
static void infer_rules(Sheet *sheet, const char *text) {
    enum { JUST_OFF = 4 };
    Game *game = &sheet->record->game;
    NotationWord word = notation_next_word(&text);
    int cell;
    NotationError error = notation_parse(word.text, JUST_OFF, JUST_OFF, &cell);
    if (!sheet->has_rules && game->move_count == 0 && isalpha((unsigned char)*word.text) &&
        (error == NOTATION_NO_SUCH_ROW || error == NOTATION_NO_SUCH_COLUMN))
        game_start(game, rules_of(RULES_GOMOKU), game->first);
}

static NotationError parse_move(const Sheet *sheet, const char *spelling, int *cell) {
    Rules rules = sheet->record->game.rules;
    *cell = -1;
    return notation_parse(spelling, rules.width, rules.height, cell);
}

static bool is_one_move(const Sheet *sheet, const char *text) {
    int cell;
    NotationError error = parse_move(sheet, text, &cell);
    return error != NOTATION_EMPTY && error != NOTATION_UNREADABLE;
}

static bool read_move(Sheet *sheet, const char *spelling) {
    if (!is_one_move(sheet, spelling))
        return reader_reject(sheet->reader, N_("This is not a move. Write one as b2, 5 or 2,2."),
                             spelling);
    int cell;
    parse_move(sheet, spelling, &cell);
    return reader_play(sheet->reader, cell, spelling);
}

static bool read_move_list(Sheet *sheet, const char *text) {
    while (skip_number(sheet, &text)) {
        infer_rules(sheet, text);
        NotationWord word = notation_next_word(&text);
        if (!*word.text)
            return true;
        if (!read_move(sheet, word.text))
            return false;
    }
    return false;
}

// A move that has a line to itself may hold spaces, as "2 2" does.
static bool read_moves(Sheet *sheet, const char *line) {
    if (!skip_number(sheet, &line))
        return false;
    infer_rules(sheet, line);
    bool is_one = is_one_move(sheet, line) || !*line;
    return is_one ? read_move(sheet, line + strspn(line, " \t")) : read_move_list(sheet, line);
}

// The whole.

static bool read_line(Sheet *sheet, char *line) {
    char *stop = line + strcspn(line, ":#");
    char found = *stop;
    *stop = '\0';
    line = text_trim(line);
    if (found == ':')
        return read_heading(sheet, line, stop + 1);
    Record *record = sheet->record;
    bool is_given = found == '#' && strcasecmp(text_trim(stop + 1), RECORD_OPENING_NOTE) == 0 &&
                    record->opening == record->game.move_count;
    bool is_read = !*line || read_moves(sheet, line);
    if (is_given)
        record->opening = record->game.move_count;
    return is_read;
}

static Sheet start_sheet(Reader *reader) {
    game_start(&reader->record->game, rules_or_classic(reader->asked), MARK_X);
    return (Sheet){reader, reader->record, .has_rules = reader->asked.kind};
}

bool read_gato_record(Reader *reader, char *text) {
    Sheet sheet = start_sheet(reader);
    for (char *line; (line = reader_next_line(reader, &text));)
        if (!read_line(&sheet, line))
            return false;
    reader->error->line = sheet.result_line ? sheet.result_line : 1;
    if (!sheet.result_line && sheet.record->game.move_count == 0)
        return reader_reject(reader, N_("There is no game here: no moves, and no result."), NULL);
    return reader_settle_result(reader, sheet.says_draw);
}

bool record_read_moves(const char *moves, Rules asked, Record *record, RecordError *error) {
    *record = (Record){.players = {{.name = "X"}, {.name = "O"}}};
    *error = (RecordError){.line = 1};
    Reader reader = {record, error, asked};
    Sheet sheet = start_sheet(&reader);
    return read_move_list(&sheet, moves) && reader_settle_result(&reader, false);
}
