// Looking at open rooms from outside.

#include "server/hub/requests/handlers.h"
#include "server/hub/requests/tokens.h"
#include "server/hub/requests/views.h"
#include "server/hub/rooms/lobby.h"

enum { ROOMS_A_PAGE = 50 };

// A page's `next` is a serial, with the rank in the digits above it.
static const int64_t RANK_UNIT = 1000000000000000;

static bool read_place(Call *call, ListPlace *place) {
    const char *after = call->request.body.list.after;
    int64_t number;
    if (!call_read_after(call, after, &number))
        return false;
    number = after ? number : RANK_UNIT - 1;
    *place = (ListPlace){(Rank)earlier(number / RANK_UNIT, RANK_COUNT), number % RANK_UNIT};
    return true;
}

// Returns whether there is one, and moves `place` there.
static bool view_next(Call *call, int index, ListPlace *place, RoomView *view, Arena *arena) {
    bool is_ranked = call->request.body.list.ranked;
    if (!call->answer) {
        const LiveRoom *live = lobby_next_listed(&call->rooms->lobby, place, is_ranked);
        if (live && index < ROOMS_A_PAGE)
            *view = view_of_live(call, live);
        return live;
    }
    if (index == call->answer->found_count)
        return false;
    *view = view_of_found(call, index, arena);
    *place = (ListPlace){is_ranked ? call->answer->rooms[index].turnout.rank : 0,
                         view->room->setup.serial};
    return true;
}

bool handle_list(Call *call) {
    ListPlace place;
    if (!read_place(call, &place) || (call->answer && !call_was_answered(call)))
        return false;
    if (call_must_ask_store(call))
        return call_ask_store(call, (Query){QUERY_LISTED_ROOMS, .place = place,
                                            .is_ranked = call->request.body.list.ranked,
                                            .limit = ROOMS_A_PAGE + 1});
    Arena arena = {0};
    RoomSummary rooms[ROOMS_A_PAGE];
    RoomView view;
    int count = 0;
    for (; count < ROOMS_A_PAGE && view_next(call, count, &place, &view, &arena); count++)
        rooms[count] = view_summarise(view, &arena);
    const char *next = call_spell_next(place.rank * RANK_UNIT + place.serial, &arena);
    RoomPage page = {{rooms, count}, view_next(call, count, &place, &view, &arena) ? next : NULL};
    call_reply(call, (Message){.type = MESSAGE_ROOMS, .body.rooms = page});
    arena_free(&arena);
    return true;
}

// A wrong token and a missing room look the same, so this is no way to guess codes.
bool handle_peek(Call *call) {
    Peek peek = {0};
    Arena arena = {0};
    RoomSummary summary;
    peek.seat = call->live ? token_seat(call->live, call->request.body.peek.token) : SEAT_NONE;
    if (peek.seat) {
        const Room *room = &call->live->room;
        summary = view_summarise(view_of_live(call, call->live), &arena);
        peek.summary = &summary;
        peek.your_turn = summary.status == STATUS_PLAYING && seat_holds(peek.seat, room_turn(room));
    }
    call_reply(call, (Message){.type = MESSAGE_PEEK, .body.peek = peek});
    arena_free(&arena);
    return true;
}
