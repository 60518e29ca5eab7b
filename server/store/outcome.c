#include "server/store/outcome.h"

static double score_of(const Record *record, int side) {
    return !record->winner ? 0.5 : side_of(record->winner) == side;
}

bool outcome_has_players(const FinishedGame *game) {
    return player_id_is_set(&game->players[0]) || player_id_is_set(&game->players[1]);
}

void outcome_rate(FinishedGame *game) {
    for (int side = 0; side < 2; side++) {
        RatedResult result = {game->ratings_before[!side], score_of(&game->record, side)};
        game->ratings[side] = rating_after(game->ratings_before[side], &result, 1);
    }
}

bool outcome_rivalry(const FinishedGame *game, int side, Rivalry *rivalry) {
    const Record *record = &game->record;
    const Identity *rival = &record->players[!side];
    bool is_known = player_id_is_set(&game->players[!side]);
    double score = score_of(record, side);
    *rivalry = (Rivalry){
        .player = is_known ? &game->players[!side] : NULL,
        .computer = word_spell(&AnyLevel_words, rival->computer),
        .name = is_known || rival->computer ? rival->name : GUEST_NAME,
        .score = score,
        .fastest = score == 1 && game_is_over(&record->game) ? record->game.move_count : 0,
    };
    return record->reason != REASON_ABORTED && !game->is_hotseat &&
           !player_id_is_same(&game->players[0], &game->players[1]);
}
