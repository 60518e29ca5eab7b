#include "common/engine/lines/threats.h"

static const Choice NO_WIN = {NO_MOVE, 0};

typedef struct {
    Search *search;
    LineBoard *board;
    Attack attack;
} Hunt;

// How far an attack has come.
typedef struct {
    int threats_left, ply;
    int last_threat; // a cell, or NO_MOVE
} Stage;

static Choice press(const Hunt *hunt, Stage stage);

static int press_after(const Hunt *hunt, int defence, Stage stage) {
    line_board_play(hunt->board, defence);
    stage.ply++;
    int score = press(hunt, stage).score;
    line_board_undo(hunt->board);
    return score;
}

// The attacker's score against the longest defence to an open three, or 0 if one holds.
static int parry_three(const Hunt *hunt, Stage stage) {
    const LineBoard *board = hunt->board;
    Choice defences[MAX_CELLS];
    uint16_t cells[MAX_CELLS];
    int count = threats_list_parries(board, cells);
    for (int i = 0; i < count; i++)
        defences[i] = (Choice){cells[i], line_board_weigh(board, 0, cells[i]) +
                                             line_board_weigh(board, 1, cells[i])};
    choices_sort(defences, count);
    int score = score_win_in(stage.ply + 4);
    for (int i = 0; i < count && score; i++) {
        bool must_stop = budget_spend(&hunt->search->budget);
        score = must_stop ? 0 : min_of(score, press_after(hunt, defences[i].move, stage));
    }
    return score;
}

// The attacker's score with the defender to move, or 0 if there is a way out.
static int defend(const Hunt *hunt, Stage stage) {
    const LineBoard *board = hunt->board;
    int attacker = !board->side;
    int fives = line_board_count(board, attacker, THREAT_FIVE);
    if (fives > 1)
        return score_win_in(stage.ply + 2);
    if (fives == 1)
        return press_after(hunt, line_board_find(board, attacker, THREAT_FIVE), stage);
    if (hunt->attack.least == THREAT_FOUR || !line_board_count(board, attacker, THREAT_OPEN_FOUR) ||
        line_board_count(board, board->side, THREAT_OPEN_FOUR))
        return 0;
    return parry_three(hunt, stage);
}

static Choice try_move(const Hunt *hunt, int cell, Stage stage) {
    line_board_play(hunt->board, cell);
    stage.ply++;
    int score = defend(hunt, stage);
    line_board_undo(hunt->board);
    return score ? (Choice){cell, score} : NO_WIN;
}

static int list_cells(const LineBoard *board, Threat least, uint16_t *cells) {
    if (least == THREAT_FOUR)
        return line_board_list(board, board->fours[board->side], cells);
    int count = 0;
    for (int cell = 0; cell < board->cell_count; cell++)
        if (line_board_threat(board, board->side, cell) >= least)
            cells[count++] = cell;
    return count;
}

static int list_threats(const Hunt *hunt, Stage stage, Choice *threats) {
    const LineBoard *board = hunt->board;
    bool stays_close = hunt->attack.stays_close && stage.last_threat != NO_MOVE;
    bool is_quick = hunt->attack.stays_close && hunt->attack.least == THREAT_FOUR;
    int count = 0;
    uint16_t cells[MAX_CELLS];
    for (int i = 0, listed = list_cells(board, hunt->attack.least, cells); i < listed; i++) {
        int cell = cells[i];
        bool is_double = line_board_threat(board, board->side, cell) == THREAT_FOUR_THREE;
        if (is_quick && !line_board_leads_on(board, board->side, cell))
            continue;
        if (!stays_close || is_double || line_board_aligns(board, stage.last_threat, cell))
            threats[count++] = (Choice){cell, line_board_weigh(board, board->side, cell)};
    }
    choices_sort(threats, count);
    return count;
}

static Choice try_threats(const Hunt *hunt, Stage stage) {
    Choice threats[MAX_CELLS];
    int count = list_threats(hunt, stage, threats);
    Choice win = NO_WIN;
    for (int i = 0; i < count && !win.score && !budget_spend(&hunt->search->budget); i++) {
        int cell = threats[i].move;
        win = try_move(hunt, cell, (Stage){stage.threats_left - 1, stage.ply, cell});
    }
    return win;
}

// Threats can be made in many orders, so the table keeps the positions where all have failed.
static Choice try_threats_once(const Hunt *hunt, Stage stage) {
    Attack attack = hunt->attack;
    if (attack.stays_close && attack.least == THREAT_FOUR)
        return try_threats(hunt, stage);
    uint64_t key = key_of(hunt->board->key + attack.least + THREATS * attack.stays_close);
    Entry failure;
    if (table_find(hunt->search->table, key, &failure) && failure.depth >= stage.threats_left)
        return NO_WIN;
    Choice win = try_threats(hunt, stage);
    if (!win.score && !hunt->search->budget.is_spent)
        table_store(hunt->search->table, (Entry){.key = key, .depth = stage.threats_left});
    return win;
}

static bool has_threat(const LineBoard *board, Threat least) {
    for (Threat threat = least; threat < THREATS; threat++)
        if (line_board_count(board, board->side, threat))
            return true;
    return false;
}

// The attack goes on only if the forced move happens to leave a threat.
static Choice block(const Hunt *hunt, Stage stage) {
    const LineBoard *board = hunt->board;
    budget_spend(&hunt->search->budget);
    stage.threats_left -= hunt->attack.least == THREAT_FOUR;
    return try_move(hunt, line_board_find(board, !board->side, THREAT_FIVE), stage);
}

static Choice press(const Hunt *hunt, Stage stage) {
    const LineBoard *board = hunt->board;
    int side = board->side;
    if (line_board_count(board, side, THREAT_FIVE))
        return (Choice){line_board_find(board, side, THREAT_FIVE), score_win_in(stage.ply + 1)};
    int their_fives = line_board_count(board, !side, THREAT_FIVE);
    if (their_fives > 1 || stage.threats_left < 0)
        return NO_WIN;
    if (their_fives == 1)
        return block(hunt, stage);
    if (line_board_count(board, side, THREAT_OPEN_FOUR))
        return (Choice){line_board_find(board, side, THREAT_OPEN_FOUR),
                        score_win_in(stage.ply + 3)};
    if (stage.threats_left == 0 || !has_threat(board, hunt->attack.least))
        return NO_WIN;
    return try_threats_once(hunt, stage);
}

Choice threats_find_win(Search *search, LineBoard *board, Attack attack, int ply) {
    return press(&(Hunt){search, board, attack}, (Stage){attack.threats, ply, NO_MOVE});
}
