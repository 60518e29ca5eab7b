#include <string.h>

#include "client/bot/check/grade_report.h"
#include "client/line/drawing.h"
#include "client/output/print.h"
#include "client/words/language.h"
#include "client/words/names.h"
#include "client/words/verdicts.h"
#include "protocol/describe.h"

enum { BOARDS_A_ROW = 5, COLUMN_WIDTH = 15 };

static Board board_after(const Game *whole, int move_count) {
    Game game = *whole;
    game_rewind(&game, move_count);
    return board_of_game(&game);
}

Phrase blunder_explain(const Blunder *blunder) {
    const MoveVerdict *verdict = &blunder->verdict;
    Board before = board_after(&blunder->game, blunder->index);
    ReviewedMove move = describe_verdict(verdict, true);
    return phrase_reviewed_move(&before, &move, true);
}

const char *grade_warning(const Grade *grade) {
    return grade->tally.conduct.had_blank_line
               ? _("It prints a blank line, which gato passes over but CodinGame would refuse.")
               : "";
}

static void draw_position(const Game *game, int move_count, Buffer *out) {
    Board board = board_after(game, move_count);
    draw_board(&board, out);
}

static void show_position(const Game *game, int move_count, Buffer *out) {
    buffer_append_text(out, "\n");
    draw_position(game, move_count, out);
    buffer_append_text(out, "\n");
}

// Each panel has the same number of lines.
static void join_panels(const Buffer *panels, int count, Buffer *out) {
    const char *lines[BOARDS_A_ROW] = {""};
    for (int i = 0; i < count; i++)
        lines[i] = panels[i].bytes;
    while (*lines[0]) {
        for (int i = 0; i < count; i++) {
            int length = (int)strcspn(lines[i], "\n");
            buffer_printf(out, "%-*.*s", i + 1 < count ? COLUMN_WIDTH : 0, length, lines[i]);
            lines[i] += length + 1;
        }
        buffer_append_text(out, "\n");
    }
}

static void draw_game(const Blunder *loss, Buffer *out) {
    const Game *game = &loss->game;
    for (int start = 0; start < game->move_count; start += BOARDS_A_ROW) {
        Buffer panels[BOARDS_A_ROW] = {0};
        int count = 0;
        for (int i = start; i < game->move_count && count < BOARDS_A_ROW; i++, count++) {
            buffer_printf(&panels[count], "%d. %s %d%s\n", i + 1,
                          phrase_mark(mark_of_move(game->first, i)), game->moves[i] + 1,
                          i == loss->index ? " ??" : "");
            draw_position(game, i + 1, &panels[count]);
        }
        buffer_append_text(out, "\n");
        join_panels(panels, count, out);
        while (count > 0)
            buffer_free(&panels[--count]);
    }
    buffer_append_text(out, "\n");
}

static void report_fault(const Tally *tally, Buffer *out) {
    const Game *position = &tally->fault_position;
    if (tally->first_fault.kind != FAULT_CANNOT_START) {
        append_line(out, phrase_of(_("The bot misbehaved when it was to move here, as %s:"),
                                   phrase_mark(position->turn)));
        show_position(position, position->move_count, out);
    }
    fault_write(&tally->first_fault, out);
}

static void report_slips(const Findings *findings, Buffer *out) {
    const Blunder *slip = &findings->first_slip;
    if (!findings->slip_count) {
        append_line(out, phrase_of("%s", _("It let no win slip.")));
        return;
    }
    append_line(out,
                phrase_of(_("Wins that it let slip: %d. In the earliest, it played %d here as %s:"),
                          findings->slip_count, slip->verdict.cell + 1, phrase_mark(slip->bot)));
    show_position(&slip->game, slip->index, out);
    append_line(out, blunder_explain(slip));
}

static void report_variation(const Findings *findings, Buffer *out) {
    buffer_append_text(out, "\n");
    append_line(out,
                phrase_of(_("This result is a sample and not a proof, because the bot answered one "
                            "position in two ways, with %d and with %d:"),
                          findings->fickle_cells[0] + 1, findings->fickle_cells[1] + 1));
    buffer_append_text(out, "\n");
    draw_position(&findings->fickle_position, findings->fickle_position.move_count, out);
}

static void report_proof(const Findings *findings, const Tally *tally, Buffer *out) {
    const char *verdict = findings->has_loss    ? _("The bot can be beaten.")
                          : findings->is_sample ? _("The bot lost no game.")
                                                : _("The bot cannot lose.");
    append_line(
        out, phrase_of(_("%s Games tried, starting and replying: %d (%d won, %d drawn, %d lost)."),
                       verdict, tally->games, tally->wins, tally->draws, tally->losses));
    const Blunder *loss = &findings->shortest_loss;
    if (findings->has_loss) {
        append_line(out,
                    phrase_of(_("The shortest game that beats it has %d moves. The bot is %s."),
                              loss->game.move_count, phrase_mark(loss->bot)));
        draw_game(loss, out);
        append_line(out, blunder_explain(loss));
    } else {
        report_slips(findings, out);
    }
    if (findings->is_sample)
        report_variation(findings, out);
}

static void report_sample(const Grade *grade, Buffer *out) {
    const Tally *tally = &grade->tally;
    append_line(out, phrase_of(_("%s has too many lines to try, so this is a sample of %d games, "
                                 "with the seed %d."),
                               phrase_rules_title(grade->rules).text, tally->games, grade->seed));
    TextGrid grid = {0};
    for (Level level = LEVEL_RANDOM; level <= LEVEL_BEST; level++) {
        grid_add(&grid, _("Against %s:"), word_spell(&Level_words, level));
        grid_add(&grid, "%.0f%%", tally_percent(&grade->by_level[level]));
        grid_add(&grid, "%s", tally_phrase_results(&grade->by_level[level]).text);
        grid_end_row(&grid);
    }
    grid_write(&grid, 1U << 0 | 1U << 2, out);
    append_line(out, phrase_of(_("It scored %.0f%% of the points."), tally_percent(tally)));
    append_line(out, tally_phrase_times(tally));
    append_line(out, tally->forfeits ? phrase_of(_("Forfeits: %d (%s)."), tally->forfeits,
                                                 tally_phrase_forfeits(tally).text)
                                     : phrase_of("%s", _("Every move was legal and in time.")));
}

void grade_write_text(const Grade *grade, Buffer *out) {
    const Tally *tally = &grade->tally;
    if (!can_try_every_line(grade->rules) && tally->conduct.moves)
        report_sample(grade, out);
    else if (!tally->forfeits)
        report_proof(&grade->findings, tally, out);
    if (tally->forfeits)
        report_fault(tally, out);
    if (*grade_warning(grade))
        append_line(out, phrase_of("%s", grade_warning(grade)));
}
