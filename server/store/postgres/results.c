#include "server/store/postgres/results.h"

#include "server/store/outcome.h"

// Rating.

static void add_key(Params *params, const PlayerId *player, Rules rules) {
    params_open_row(params);
    params_player(params, player);
    params_text(params, rules_name(rules).text);
    params_close(params);
}

// A row for each key. Its count of games is 0 if that player has no rating there.
static Reply *read_ratings(Session *session) {
    params_close(&session->params);
    return session_read(
        session, "SELECT games, rating, deviation, volatility"
                 " FROM unnest($1::rating_key[]) WITH ORDINALITY k LEFT JOIN LATERAL"
                 " (SELECT * FROM ratings WHERE player = k.player AND rules = k.rules OFFSET 0) r"
                 " ON true ORDER BY ordinality");
}

static Rating rating_in(const Reply *reply) {
    return reply_int(reply, 0)
               ? (Rating){reply_real(reply, 1), reply_real(reply, 2), reply_real(reply, 3)}
               : FIRST_RATING;
}

void results_find_ratings(Session *session, Query **queries, int count) {
    params_open_list(session_params(session));
    for (int i = 0; i < count; i++)
        add_key(&session->params, &queries[i]->player, queries[i]->rules);
    for (Reply *reply = read_ratings(session); reply_next(reply);)
        queries[reply->row]->rating = rating_in(reply);
}

// The player may have finished other games in this batch, which the database has yet to see.
static void catch_up(const Batch *batch, FinishedGame *game, int side, int64_t *count) {
    for (const FinishedGame *other = batch->games; other != game; other = other->next)
        for (int its_side = 0; its_side < 2 && other->is_rated; its_side++)
            if (player_id_is_same(&other->players[its_side], &game->players[side]) &&
                other->record.game.rules.kind == game->record.game.rules.kind) {
                game->ratings_before[side] = other->ratings[its_side];
                ++*count;
            }
}

const int64_t *results_rate(Session *session, Batch *batch) {
    int sides = 0;
    params_open_list(session_params(session));
    for (const FinishedGame *game = batch->games; game; game = game->next)
        for (int side = 0; side < 2 && game->is_rated; side++, sides++)
            add_key(&session->params, &game->players[side], game->record.game.rules);
    if (sides == 0)
        return NULL;
    int64_t *counts = arena_alloc(&batch->arena, sides * sizeof *counts), *count = counts;
    Reply *reply = read_ratings(session);
    for (FinishedGame *game = batch->games; game && !session->failure; game = game->next) {
        if (!game->is_rated)
            continue;
        for (int side = 0; side < 2 && reply_next(reply); side++, count++) {
            game->ratings_before[side] = rating_in(reply);
            *count = reply_int(reply, 0) + 1;
            catch_up(batch, game, side, count);
        }
        *(count - 1) += player_id_is_same(&game->players[0], &game->players[1]);
        outcome_rate(game);
    }
    return counts;
}

// Players who were seen.

typedef struct {
    const PlayerId *player;
    const Identity *who;
    int64_t date;
    bool is_latest_name, has_played;
} Sighting;

static void add_sighting(Params *params, Sighting sighting) {
    if (!player_id_is_set(sighting.player))
        return;
    params_open_row(params);
    params_player(params, sighting.player);
    params_text(params, sighting.who->name);
    params_bool(params, sighting.who->is_bot);
    params_bool(params, sighting.is_latest_name);
    params_bool(params, sighting.has_played);
    params_int(params, sighting.date);
    params_close(params);
}

static void add_sightings(Params *params, const Batch *batch) {
    for (const RoomWrite *write = batch->rooms; write; write = write->next)
        for (int side = 0; side < 2 && write->change == ROOM_RESEATED; side++) {
            const Occupant *occupant = &write->image.setup.chairs[side].occupant;
            add_sighting(params, (Sighting){&occupant->player, &occupant->who, batch->date,
                                            .is_latest_name = write->is_newly_seated[side]});
        }
    for (const TournamentRow *row = batch->tournaments; row; row = row->next)
        for (const TournamentPart *part = row->parts; part && !row->is_deleted; part = part->next)
            if (part->kind == ROW_ENTRANT && part->has_new_player)
                add_sighting(params, (Sighting){&part->entrant.player, &part->entrant.who,
                                                .date = batch->date});
    for (const FinishedGame *game = batch->games; game; game = game->next)
        for (int side = 0; side < 2; side++)
            add_sighting(params, (Sighting){&game->players[side], &game->record.players[side],
                                            game->date, .has_played = true});
}

// Results.

static void add_side(Params *params, const FinishedGame *game, int side) {
    const Identity *who = &game->record.players[side];
    double rating = game->ratings[side].rating;
    params_player(params, &game->players[side]);
    params_text(params, who->name);
    params_text(params, word_spell(&AnyLevel_words, who->computer));
    params_bool(params, who->is_bot);
    params_real(params, (MaybeNumber){game->is_rated, rating});
    params_real(params, (MaybeNumber){game->is_rated, rating - game->ratings_before[side].rating});
}

static void add_result(Params *params, const FinishedGame *game) {
    const Record *record = &game->record;
    params_open_row(params);
    params_code(params, game->code);
    params_int(params, game->number);
    params_text(params, rules_name(record->game.rules).text);
    params_int(params, game->date);
    params_bool(params, game->is_private);
    params_bool(params, game->is_hotseat);
    params_text(params, word_spell(&Mark_words, record->winner));
    params_text(params, word_spell(&Reason_words, record->reason));
    params_int(params, record->game.move_count);
    add_side(params, game, 0);
    add_side(params, game, 1);
    params_close(params);
}

static void add_rating(Params *params, const FinishedGame *game, int side, int result,
                       int64_t count) {
    Rating rating = game->ratings[side];
    if (!player_id_is_set(&game->players[side]))
        return;
    params_open_row(params);
    params_int(params, result);
    params_player(params, &game->players[side]);
    params_real(params, (MaybeNumber){true, rating.rating});
    params_real(params, (MaybeNumber){true, rating.deviation});
    params_real(params, (MaybeNumber){true, rating.volatility});
    params_bool(params, rating_is_provisional(rating));
    params_int(params, count);
    params_close(params);
}

static void add_rivalry(Params *params, const FinishedGame *game, int side, int result) {
    Rivalry rival;
    if (!player_id_is_set(&game->players[side]) || !outcome_rivalry(game, side, &rival))
        return;
    params_open_row(params);
    params_int(params, result);
    params_player(params, &game->players[side]);
    if (rival.player)
        params_player(params, rival.player);
    else
        params_bytes(params, rival.computer, strlen(rival.computer));
    params_text(params, rival.name);
    params_real(params, (MaybeNumber){true, rival.score});
    params_int(params, rival.fastest);
    params_close(params);
}

void results_add_writes(Params *params, const Batch *batch, const int64_t *counts) {
    params_open_list(params);
    add_sightings(params, batch);
    params_next_list(params);
    for (const FinishedGame *game = batch->games; game; game = game->next)
        if (outcome_has_players(game))
            add_result(params, game);
    params_next_list(params);
    int result = 0;
    for (const FinishedGame *game = batch->games; game; game = game->next) {
        result += outcome_has_players(game);
        for (int side = 0; side < 2 && game->is_rated; side++)
            add_rating(params, game, side, result, *counts++);
    }
    params_next_list(params);
    result = 0;
    for (const FinishedGame *game = batch->games; game; game = game->next) {
        result += outcome_has_players(game);
        for (int side = 0; side < 2; side++)
            add_rivalry(params, game, side, result);
    }
    params_close(params);
}
