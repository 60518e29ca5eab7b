#include "client/bot/match/standings.h"

#include <stdlib.h>
#include <string.h>

#include "client/bot/output/json.h"
#include "client/output/csv_file.h"
#include "client/output/grid.h"
#include "client/output/print.h"
#include "client/words/language.h"
#include "client/words/names.h"
#include "common/engine/score.h"

Standings standings_new(int count, Rules rules, int seed) {
    Standings standings = {must_alloc(count * sizeof(Standing)), count, rules, .seed = seed};
    for (int i = 0; i < count; i++)
        standings.rows[i].half_points =
            memset(must_alloc(count * sizeof(int)), -1, count * sizeof(int));
    return standings;
}

void standings_free(Standings *standings) {
    for (int i = 0; i < standings->count; i++)
        free(standings->rows[i].half_points);
    free(standings->rows);
}

void standings_credit(Standings *standings, int entry, int opponent, int half_points) {
    int *total = &standings->rows[entry].half_points[opponent];
    *total = max_of(*total, 0) + half_points;
}

void standings_add_game(Standings *standings, const int entries[2], const Outcome *outcome) {
    for (int side = 0; side < 2; side++) {
        Mark mark = mark_of_move(MARK_X, side);
        tally_add(&standings->rows[entries[side]].tally, outcome, mark);
        standings_credit(standings, entries[side], entries[!side],
                         outcome->winner ? 2 * (outcome->winner == mark) : 1);
    }
}

static double points_of(const Standings *standings, const Standing *row) {
    return standings->is_by_pairings ? row->points : tally_points(&row->tally);
}

static bool is_above(const Standings *standings, const Standing *one, const Standing *other) {
    return standings->is_by_pairings ? one->rank && (!other->rank || one->rank < other->rank)
                                     : points_of(standings, one) > points_of(standings, other);
}

// Entries that are level share a rank.
static int rank_of(const Standings *standings, int entry) {
    int rank = 1;
    for (int i = 0; i < standings->count; i++)
        rank += is_above(standings, &standings->rows[i], &standings->rows[entry]);
    return rank;
}

// The entries' indexes by rank, for the caller to free.
static int *order_by_rank(const Standings *standings) {
    int *order = must_alloc(standings->count * sizeof *order);
    int *placed = must_alloc(standings->count * sizeof *placed); // by rank
    for (int i = 0; i < standings->count; i++) {
        int above = rank_of(standings, i) - 1;
        order[above + placed[above]++] = i;
    }
    free(placed);
    return order;
}

static void add_points(TextGrid *grid, double points) {
    grid_add(grid, "%.10g", points);
}

static void add_crosstable_row(TextGrid *grid, const Standings *standings, const int *order,
                               int place) {
    const Standing *row = &standings->rows[order[place]];
    grid_add(grid, "%d", rank_of(standings, order[place]));
    grid_add(grid, "%s", row->name);
    add_points(grid, points_of(standings, row));
    grid_add(grid, "%d", row->tally.forfeits);
    grid_add(grid, "#%d", place + 1);
    for (int i = 0; i < standings->count; i++) {
        int half_points = row->half_points[order[i]];
        if (half_points < 0)
            grid_add(grid, "-");
        else
            add_points(grid, half_points / 2.0);
    }
    grid_end_row(grid);
}

void standings_write_text(const Standings *standings, Buffer *out) {
    static const char *const HEADINGS[] = {N_("Rank"), N_("Entry"), N_("Points"), N_("Forfeits"),
                                           N_("Against")};
    append_line(out,
                phrase_of(standings->is_by_pairings
                              ? _("%s, seed %d. A pairing is worth 1 point. The table shows games.")
                              : _("%s, seed %d. A win is 1 point, and a draw a half."),
                          phrase_rules_title(standings->rules).text, standings->seed));
    int *order = order_by_rank(standings);
    TextGrid grid = {0};
    for (int i = 0; i < COUNT_OF(HEADINGS); i++)
        grid_add(&grid, "%s", _(HEADINGS[i]));
    for (int i = 0; i < standings->count; i++)
        grid_add(&grid, "#%d", i + 1);
    grid_end_row(&grid);
    for (int place = 0; place < standings->count; place++)
        add_crosstable_row(&grid, standings, order, place);
    grid_write(&grid, 1U << 1, out);
    for (int place = 0; place < standings->count; place++) {
        const Standing *row = &standings->rows[order[place]];
        if (row->tally.forfeits) {
            buffer_printf(out, "\n%s (%s): ", row->name, tally_phrase_forfeits(&row->tally).text);
            fault_write(&row->tally.first_fault, out);
        }
    }
    free(order);
}

void standings_write_json(const Standings *standings, Buffer *out) {
    cJSON *report = cJSON_CreateObject();
    cJSON_AddStringToObject(report, "rules", rules_name(standings->rules).text);
    cJSON_AddNumberToObject(report, "seed", standings->seed);
    cJSON *rows = cJSON_AddArrayToObject(report, "standings");
    int *order = order_by_rank(standings);
    for (int place = 0; place < standings->count; place++) {
        const Standing *row = &standings->rows[order[place]];
        cJSON *object = json_append_object(rows);
        cJSON_AddNumberToObject(object, "rank", rank_of(standings, order[place]));
        cJSON_AddStringToObject(object, "name", row->name);
        cJSON_AddNumberToObject(object, "points", points_of(standings, row));
        json_add_results(object, &row->tally);
        json_add_conduct(object, &row->tally);
        json_add_times(object, &row->tally);
        cJSON *against = cJSON_AddObjectToObject(object, "against");
        for (int i = 0; i < standings->count; i++)
            if (row->half_points[i] >= 0)
                cJSON_AddNumberToObject(against, standings->rows[i].name,
                                        row->half_points[i] / 2.0);
    }
    free(order);
    json_write(report, out);
}

static void add_csv_row(TextGrid *grid, const Standings *standings, int entry) {
    const Tally *tally = &standings->rows[entry].tally;
    const int numbers[] = {tally->games,  tally->wins,     tally->draws,
                           tally->losses, tally->forfeits, tally->conduct.slowest_move_ms};
    grid_add(grid, "%d", rank_of(standings, entry));
    grid_add(grid, "%s", standings->rows[entry].name);
    add_points(grid, points_of(standings, &standings->rows[entry]));
    for (int i = 0; i < COUNT_OF(numbers); i++)
        grid_add(grid, "%d", numbers[i]);
    grid_add(grid, "%s", fault_word(tally->first_fault.kind));
    grid_add(grid, "%s", tally->first_fault.explanation.text);
    grid_add(grid, "%s", fault_errors_in_line(&tally->first_fault).text);
    grid_end_row(grid);
}

bool standings_save_csv(const Standings *standings, const char *path) {
    TextGrid grid = {0};
    grid_add_headings(&grid, "rank name points games wins draws losses forfeits slowest_ms fault "
                             "message stderr");
    int *order = order_by_rank(standings);
    for (int place = 0; place < standings->count; place++)
        add_csv_row(&grid, standings, order[place]);
    free(order);
    return csv_save_grid(&grid, path);
}
