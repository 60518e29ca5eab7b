#include <stdio.h>
#include <string.h>

#include "common/engine/motif.h"
#include "common/memory.h"
#include "tests/support/suite.h"
#include "tests/unit/engine/sketch.h"

SUITE(engine_motif);

typedef struct {
    Motif motif;
    const char *before, *played, *better;
    const char *replies, *instead; // the variation is one or the other
} Case;

// A variation that ends the game counts as a proof.
static void check(const char *rules, Case given) {
    Game before = game_after(rules, given.before);
    char moves[512];
    snprintf(moves, sizeof moves, "%s %s %s", given.before, given.instead ? "" : given.played,
             given.instead ? given.instead : given.replies);
    Game end = game_after(rules, moves);
    int start = before.move_count + !given.instead;
    Variation variation = {given.instead != NULL, game_is_over(&end), end.move_count - start, {0}};
    memcpy(variation.moves, end.moves + start, variation.length * sizeof *end.moves);
    Motif motif = motif_of((Mistake){&before, cell_named(&before, given.played),
                                     cell_named(&before, given.better), &variation});
    cr_expect_eq(motif, given.motif, "%s: motif %d, not %d", moves, motif, given.motif);
}

// X's attacks, with O's marks out of the way. Each is checked as one that O allowed, by playing a13
// last, and as one that X then missed.
Test(engine_motif, attacks_in_five_in_a_row_are_named_by_their_threats) {
    static const struct {
        Motif allowed, missed;
        const char *before, *first, *attack;
    } ATTACKS[] = {
        {MOTIF_FOUR_UNBLOCKED, MOTIF_FOUR_UNFINISHED, "h8 g8 i8 a1 j8 a3 k8", "l8", "l8"},
        {MOTIF_THREE_UNANSWERED, MOTIF_THREE_UNUSED, "h8 a1 i9 a3 k11", "j10", "j10 g7 l12"},
        {MOTIF_ALLOWED_DOUBLE_FOUR, MOTIF_MISSED_DOUBLE_FOUR, "e8 d8 f8 h4 g8 a1 h5 a3 h6 a7 h7",
         "h8", "h8 i8 h9"},
        {MOTIF_ALLOWED_FOUR_THREE, MOTIF_MISSED_FOUR_THREE, "e8 d8 f8 a1 g8 a3 h6 a7 h7", "h8",
         "h8 i8 h9 h10 h5"},
        {MOTIF_ALLOWED_DOUBLE_THREE, MOTIF_MISSED_DOUBLE_THREE, "f8 a1 g8 a3 h6 a7 h7", "h8",
         "h8 i8 h9 h10 h5"},
        {MOTIF_ALLOWED_FOURS, MOTIF_MISSED_FOURS, "e8 d8 f8 a1 g8 a3 h9 a7 e11 d11 f11 o1 g11",
         "h11", "h11 i11 h8 i8 h10 h7 h12"},
    };
    for (int i = 0; i < COUNT_OF(ATTACKS); i++) {
        char after[128];
        snprintf(after, sizeof after, "%s a13", ATTACKS[i].before);
        check("gomoku", (Case){ATTACKS[i].allowed, ATTACKS[i].before, "a13", ATTACKS[i].first,
                               .replies = ATTACKS[i].attack});
        check("gomoku", (Case){ATTACKS[i].missed, after, "o15", ATTACKS[i].first,
                               .instead = ATTACKS[i].attack});
    }
}

Test(engine_motif, weak_moves_in_five_in_a_row_are_named_without_a_proof) {
    check("gomoku", (Case){MOTIF_WRONG_BLOCK, "h8 h9 i8 i10 j8", "g8", "k8", .replies = "k9"});
    check("gomoku", (Case){MOTIF_IDLE_THREAT, "h8 h9 i8 i10", "j8", "g9", .replies = "g8"});
    check("gomoku", (Case){MOTIF_FAR_FROM_PLAY, "h8", "a1", "h9", .replies = "i9"});
    check("gomoku", (Case){MOTIF_GAVE_INITIATIVE, "h8 h9 i8", "f10", "j8", .replies = "j8"});
    check("9x9k4", (Case){MOTIF_NONE, "e5", "a1", "e6", .replies = "f6"});
}

Test(engine_motif, mistakes_in_ultimate_are_named_by_boards_and_sending) {
    // X holds d4 and e4 of the middle board, and is sent back there by e2.
    check("ultimate", (Case){MOTIF_GAVE_BOARD, "d4 b2 e4", "e2", "d1", .replies = "f4"});
    check("ultimate", (Case){MOTIF_MISSED_BOARD, "d4 b2 e4 e2", "d6", "f4", .replies = "a7"});
    check("ultimate", (Case){MOTIF_COSTLY_BOARD, "d4 b2 e4 e2", "f4", "d6", .replies = "g1"});
    check("ultimate", (Case){MOTIF_GAVE_FREE_MOVE, "d4 b2 e4 e2 f4", "h2", "g1", .replies = "a9"});
    check("ultimate", (Case){MOTIF_LEFT_BOARD_OPEN, "d4 b2 e4 f3 h8", "d6", "f4", .replies = "a7"});
    check("ultimate",
          (Case){MOTIF_BOARD_FALLS_LATER, "d4 b2 e4", "f3", "d1", .replies = "i9 h8 f4"});
    check("ultimate",
          (Case){MOTIF_FREE_MOVE_LATER, "d4 b2 e4 e2 f4", "i3", "g1", .replies = "i9 h8 a9"});
}
