// Finished games, their reviews, hints, and the computer's strengths.

#include "protocol/describe.h"
#include "server/domain/permission.h"
#include "server/hub/requests/handlers.h"
#include "server/hub/requests/views.h"

static bool refuse_game(Call *call) {
    return refuse(&call->problem, ERROR_NO_SUCH_GAME,
                  "Room \"%s\" has no finished game %d, or it is no longer kept.", call->room,
                  call->request.body.replay.game);
}

static bool ask_for_game(Call *call) {
    Query query = {.kind = QUERY_GAME, .number = call->request.body.replay.game};
    return room_code_parse(call->room, &query.code) ? call_ask_store(call, query)
                                                    : refuse_game(call);
}

static bool has_game(Call *call) {
    return call_was_answered(call) && (call->answer->game_count || refuse_game(call)) &&
           call_may_show(call, call->answer->games->record.game.rules);
}

bool handle_replay(Call *call) {
    if (!call->answer)
        return ask_for_game(call);
    if (!has_game(call))
        return false;
    Arena arena = {0};
    Replay replay = describe_record(&call->answer->games->record, &arena);
    replay.room = arena_strdup(&arena, room_code_text(call->answer->code).text);
    replay.game = call->answer->number;
    call_reply(call, (Message){.type = MESSAGE_REPLAY, .body.replay = replay});
    arena_free(&arena);
    return true;
}

static GameSummary summarise(const StoredGame *stored, Arena *arena) {
    const Record *record = &stored->record;
    return (GameSummary){stored->number, arena_strdup(arena, rules_name(record->game.rules).text),
                         describe_players(record, arena),
                         describe_result(&record->game, record->winner, record->reason, arena)};
}

bool handle_games(Call *call) {
    Query query = {.kind = QUERY_GAMES};
    const Query *found = call->answer;
    if (!found && room_code_parse(call->room, &query.code))
        return call_ask_store(call, query);
    if (found && !call_was_answered(call))
        return false;
    if (!found || (!found->game_count && !call->live))
        return refuse(&call->problem, ERROR_NO_SUCH_ROOM, "There is no room \"%s\".", call->room);
    Arena arena = {0};
    GameSummary games[GAMES_A_LIST];
    for (int i = 0; i < found->game_count; i++)
        games[i] = summarise(&found->games[i], &arena);
    RoomCodeText code = room_code_text(found->code);
    GameList list = {code.text, {games, found->game_count}};
    call_reply(call, (Message){.type = MESSAGE_GAMES, .body.games = list});
    arena_free(&arena);
    return true;
}

static bool has_id(Call *call) {
    return call->request.id.kind != ID_NONE ||
           refuse(&call->problem, ERROR_BAD_REQUEST,
                  "The field \"id\" is missing. This reply may come late, so it needs one.");
}

bool handle_review(Call *call) {
    if (!call->answer)
        return has_id(call) && ask_for_game(call);
    return has_game(call) &&
           study_review(call->requests->study, (Asker){call->peer, &call->request.id}, call->answer,
                        &call->problem);
}

// Whether they are in the middle of a game in which a hint would be cheating.
static bool has_serious_game(Call *call) {
    Arena arena = {0};
    SeatView *seats;
    int count = views_find_seats(call, &arena, &seats);
    while (count > 0 && !room_is_serious(seats[count - 1].view.room))
        count--;
    arena_free(&arena);
    return count > 0;
}

bool handle_hint(Call *call) {
    const Room *room = &call->live->room;
    Cause objection = room_objection(room, room_acting_mark(room, call->member->seat), MAY_HINT);
    if (!objection && views_lack_seats(call))
        return views_ask_for_seats(call);
    if (call->answer && !call_was_answered(call))
        return false;
    if (!objection && has_serious_game(call))
        objection = CAUSE_SERIOUS_GAME_RUNNING;
    if (objection)
        return refuse_because(&call->problem, objection);
    Game game;
    room_game(room, &game);
    return has_id(call) && study_hint(call->requests->study, (Asker){call->peer, &call->request.id},
                                      &game, room->play.position, &call->problem);
}

bool handle_strengths(Call *call) {
    Rules rules = rules_or_classic(call->request.body.strengths.rules);
    RulesName name = rules_name(rules);
    LevelStrengths levels = {level_rung(LEVEL_EASY), level_rung(LEVEL_MEDIUM),
                             level_rung(LEVEL_BEST)};
    Strengths strengths = rules_have_strengths(rules)
                              ? (Strengths){name.text, STRENGTH_COUNT, &levels}
                              : (Strengths){.rules = name.text};
    call_reply(call, (Message){.type = MESSAGE_STRENGTHS, .body.strengths = strengths});
    return true;
}
