#include "client/bot/analyse/analyse.h"

#include <stdlib.h>

#include "client/bot/output/json.h"
#include "client/line/drawing.h"
#include "client/output/grid.h"
#include "client/output/print.h"
#include "client/records/file.h"
#include "client/words/language.h"
#include "client/words/names.h"
#include "common/engine/chance.h"
#include "common/engine/ranking.h"
#include "common/rules/notation.h"

enum { USUAL_MS = 1000, SHOWN_MOVES = 10, NS_A_MS = 1000000 };

// The position.

static bool read_record(const BotSettings *settings, Record *record) {
    const char *path = settings->operands[0];
    bool means_gomoku = !path && settings_dialect(settings, 0) == DIALECT_GOMOCUP;
    Rules asked = means_gomoku ? settings_rules(settings) : settings->common.plan.rules;
    Phrase why;
    RecordError error;
    if (path)
        return record_file_read(path, asked, record, &why) || print_problem(why);
    return record_read_moves(settings->moves ? settings->moves : "", asked, record, &error) ||
           print_problem(phrase_of("--moves: %s", record_error_phrase(&error).text));
}

static bool find_position(const BotSettings *settings, Game *game) {
    Record record;
    if (!read_record(settings, &record))
        return false;
    *game = record.game;
    if (settings->after.set && settings->after.value > game->move_count)
        return print_problem(phrase_of(_("This game ends after move %d."), game->move_count));
    if (settings->after.set)
        game_rewind(game, settings->after.value);
    return true;
}

static bool is_late(void *deadline_ns) {
    return uv_hrtime() >= *(const uint64_t *)deadline_ns;
}

// A small board takes milliseconds to solve, so it is solved whatever the time.
static void rank(const BotSettings *settings, const Game *game, Ranking *ranking) {
    int ms = settings->move_ms ? settings->move_ms : USUAL_MS;
    Engine *engine = engine_new();
    settings_fit_engine(settings, engine, ms, 0);
    uint64_t deadline_ns = uv_hrtime() + (uint64_t)ms * NS_A_MS;
    SearchLimits limits = {.should_stop = is_late, .context = &deadline_ns};
    engine_rank(engine, game, engine_can_solve(game->rules) ? NULL : &limits, ranking);
    engine_free(engine);
}

// The reports.

static int moves_to_end(const RankedMove *move) {
    return SCORE_WIN - abs(move->score);
}

static Phrase word_outcome(const RankedMove *move) {
    if (score_is_proved(move->score))
        return phrase_of(move->score > 0 ? _("wins in %d") : _("loses in %d"), moves_to_end(move));
    return phrase_of("%s", move->is_exact ? _("draws") : "");
}

static void add_row(TextGrid *grid, const Game *game, const RankedMove *move) {
    Phrase line = {""};
    for (int i = 0; i < move->line_length; i++)
        phrase_add(&line, "%s", notation_name(move->line[i], game->rules.width).text);
    grid_add(grid, "%s", notation_name(move->cell, game->rules.width).text);
    grid_add(grid, "%.0f%%", 100 * chance_of(move->score));
    grid_add(grid, "%s", word_outcome(move).text);
    grid_add(grid, "%s", line.text);
    grid_end_row(grid);
}

static void write_moves(const Game *game, const Ranking *ranking, Buffer *out) {
    static const char *const HEADINGS[] = {N_("Move"), N_("Chance"), N_("Proved"),
                                           N_("Expected line")};
    int shown =
        engine_can_solve(game->rules) ? ranking->count : min_of(ranking->count, SHOWN_MOVES);
    TextGrid grid = {0};
    for (int i = 0; i < COUNT_OF(HEADINGS); i++)
        grid_add(&grid, "%s", _(HEADINGS[i]));
    grid_end_row(&grid);
    for (int i = 0; i < shown; i++)
        add_row(&grid, game, &ranking->moves[i]);
    grid_write(&grid, ~(1U << 1), out);
    if (shown < ranking->count)
        append_line(out, phrase_of(_("These are the best %d of %d moves. --json lists them all."),
                                   shown, ranking->count));
}

static void write_text(const Game *game, const Ranking *ranking, Buffer *out) {
    Board board = board_of_game(game);
    append_line(out, phrase_of(_("%s. Moves played: %d."), phrase_rules_title(game->rules).text,
                               game->move_count));
    draw_board(&board, out);
    if (game_is_over(game)) {
        append_line(out, phrase_of(_("The game is over. To study an earlier position, add --after "
                                     "N, with N up to %d."),
                                   game->move_count - 1));
        return;
    }
    append_line(out, phrase_of(ranking_is_exact(ranking)
                                   ? _("%c to move. This is exact. A draw is a chance of 50%%.")
                                   : _("%c to move. Chances are estimates, unless proved."),
                               mark_letter(game->turn)));
    write_moves(game, ranking, out);
}

static void write_json(const Game *game, const Ranking *ranking, Buffer *out) {
    cJSON *report = cJSON_CreateObject();
    cJSON_AddStringToObject(report, "rules", rules_name(game->rules).text);
    json_add_cells(report, "played", game->moves, game->move_count);
    if (!game_is_over(game))
        cJSON_AddStringToObject(report, "turn", word_spell(&Mark_words, game->turn));
    cJSON_AddBoolToObject(report, "exact", ranking_is_exact(ranking));
    cJSON *moves = cJSON_AddArrayToObject(report, "moves");
    for (const RankedMove *move = ranking->moves; move < ranking->moves + ranking->count; move++) {
        cJSON *object = json_append_object(moves);
        cJSON_AddNumberToObject(object, "cell", move->cell);
        cJSON_AddStringToObject(object, "name", notation_name(move->cell, game->rules.width).text);
        json_add_rounded(object, "chance", chance_of(move->score), 3);
        cJSON_AddBoolToObject(object, "exact", move->is_exact);
        if (score_is_proved(move->score))
            cJSON_AddNumberToObject(object, "ends_in", moves_to_end(move));
        json_add_cells(object, "line", move->line, move->line_length);
    }
    json_write(report, out);
}

int analyse_run(const BotSettings *settings) {
    Game game;
    if (!find_position(settings, &game))
        return EXIT_FAILURE;
    Ranking ranking = {0};
    if (!game_is_over(&game))
        rank(settings, &game, &ranking);
    Buffer report = {0};
    (settings->is_json ? write_json : write_text)(&game, &ranking, &report);
    return print_report(&report, settings->is_json) ? EXIT_SUCCESS : EXIT_FAILURE;
}
