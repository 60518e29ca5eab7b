// What the server remembers of players.

#include "protocol/csv.h"
#include "server/hub/requests/gate.h"
#include "server/hub/requests/handlers.h"
#include "server/hub/requests/orders.h"
#include "server/hub/requests/views.h"
#include "server/hub/rooms/seats.h"
#include "server/hub/trunks/forwarding.h"

enum { SEATS_A_PAGE = 50 };

typedef enum { OWN_TURN, OTHERS_TURN, WAITING, OVER, GIVEN_UP } Urgency;

static Urgency urgency_of(const SeatView *seat) {
    const Room *room = seat->view.room;
    if (!room_seats_a_person(room, seat->mark))
        return GIVEN_UP;
    if (room->play.status != STATUS_PLAYING)
        return room->play.status == STATUS_WAITING ? WAITING : OVER;
    return seat_holds(room_whole_seat(room, seat_of(seat->mark)), room_turn(room)) ? OWN_TURN
                                                                                   : OTHERS_TURN;
}

static HeldSeat describe_seat(const SeatView *seat, Arena *arena) {
    const Room *room = seat->view.room;
    RoomSummary summary = view_summarise(seat->view, arena);
    Countdown countdown = view_countdown(seat->view);
    return (HeldSeat){summary.room,
                      summary.rules,
                      summary.status,
                      urgency_of(seat) == OWN_TURN,
                      room_whole_seat(room, seat_of(seat->mark)),
                      arena_copy(arena, &summary, sizeof summary),
                      countdown.kind ? arena_copy(arena, &countdown, sizeof countdown) : NULL};
}

bool handle_seats(Call *call) {
    int64_t skipped;
    if (!gate_requires_player(call) ||
        !call_read_after(call, call->request.body.seats.after, &skipped) ||
        (call->answer && !call_was_answered(call)))
        return false;
    if (views_lack_seats(call))
        return views_ask_for_seats(call);
    Arena arena = {0};
    SeatView *all;
    int count = views_find_seats(call, &arena, &all);
    HeldSeat seats[SEATS_A_PAGE];
    SeatPage page = {.seats.items = seats};
    int64_t place = 0;
    for (Urgency urgency = OWN_TURN; urgency < GIVEN_UP; urgency++)
        for (const SeatView *seat = all; seat < all + count; seat++)
            if (urgency_of(seat) == urgency && place++ >= skipped &&
                page.seats.count < SEATS_A_PAGE)
                seats[page.seats.count++] = describe_seat(seat, &arena);
    int64_t shown = skipped + page.seats.count;
    page.next = call_spell_next(place > shown ? shown : 0, &arena);
    call_reply(call, (Message){.type = MESSAGE_SEATS, .body.seats = page});
    arena_free(&arena);
    return true;
}

static bool ask_about(Call *call, QueryKind kind, const char *player, const char *after) {
    const PlayerId *own = &call->peer->credentials.id;
    Query query = {.kind = kind, .player = *own, .reader = *own};
    if (player && !player_id_parse(player, &query.player))
        return refuse_because(&call->problem, CAUSE_UNKNOWN_PLAYER);
    return (player || gate_requires_player(call)) && call_read_after(call, after, &query.after) &&
           call_ask_store(call, query);
}

// Someone who has yet to take a seat is known only to themselves.
static bool knows_player(Call *call) {
    const Query *found = call->answer;
    return call_was_answered(call) &&
           (found->stored_player.is_stored || player_id_is_same(&found->player, &found->reader) ||
            refuse_because(&call->problem, CAUSE_UNKNOWN_PLAYER));
}

bool handle_history(Call *call) {
    const HistoryRequest *request = &call->request.body.history;
    if (!call->answer)
        return ask_about(call, QUERY_HISTORY, request->player, request->after);
    if (!knows_player(call))
        return false;
    HistoryPage page = call->answer->report.history;
    Arena arena = {0};
    Buffer csv = {0};
    if (request->csv && !request->after)
        csv_add_header(&csv, "\n");
    for (int i = 0; request->csv && i < page.games.count; i++)
        csv_add_game(&csv, &page.games.items[i], "\n");
    page.csv = request->csv ? buffer_text(&csv) : NULL;
    page.next = call_spell_next(call->answer->next_after, &arena);
    call_reply(call, (Message){.type = MESSAGE_HISTORY, .body.history = page});
    buffer_free(&csv);
    arena_free(&arena);
    return true;
}

bool handle_profile(Call *call) {
    if (!call->answer)
        return ask_about(call, QUERY_PROFILE, call->request.body.profile.player, NULL);
    if (!knows_player(call))
        return false;
    Profile profile = call->answer->report.profile;
    profile.name = call->answer->stored_player.is_stored ? profile.name : call->peer->who.name;
    return call_reply(call, (Message){.type = MESSAGE_PROFILE, .body.profile = profile});
}

bool handle_leaders(Call *call) {
    const LeadersRequest *request = &call->request.body.leaders;
    Query query = {.kind = QUERY_LEADERS, .rules = request->rules, .is_for_bots = request->bots};
    if (!call->answer)
        return call_read_after(call, request->after, &query.after) && call_ask_store(call, query);
    if (!call_was_answered(call))
        return false;
    Arena arena = {0};
    LeaderPage page = call->answer->report.leaders;
    page.next = call_spell_next(call->answer->next_after, &arena);
    call_reply(call, (Message){.type = MESSAGE_LEADERS, .body.leaders = page});
    arena_free(&arena);
    return true;
}

// The seats go first, so that the games which that ends are stored in time to be forgotten too.
// Emptying the store's log is dear, so it counts as a new player does.
bool handle_forget(Call *call) {
    if (call->answer)
        return call_was_answered(call) && call_ok(call);
    call->peer->is_stored = false;
    if (!gate_requires_player(call) || !gate_stores_player(call))
        return false;
    Query query = {QUERY_FORGET, .player = call->peer->credentials.id, .name = GUEST_NAME};
    rooms_exit_all(call->rooms, call->peer, false); // or it would hear from them before the reply
    forwarding_leave_rooms(call->peer);
    orders_give(call->requests, &(Order){ORDER_FORGET, .player = query.player}, NULL);
    peer_await(call->requests->peers, call->peer, call->requests->commit->promised);
    return call_ask_store(call, query);
}
