// A room as it is shown to one person. A plain value, whose pointers lead into the server's state.
#pragma once

#include "client/values/board.h"
#include "client/values/share_link.h"

// What a player can ask for, beside a move.
typedef enum {
    ACTION_REMATCH, // these two make an offer, or accept the same one
    ACTION_DRAW,
    ACTION_TAKEBACK, // of one's own move
    ACTION_ACCEPT,
    ACTION_DECLINE, // the opponent's offer, or one's own
    ACTION_CLAIM,
    ACTION_RESIGN,
    ACTION_HINT,
    ACTION_COUNT
} Action;

// Times that end in `_at` are the loop's, in milliseconds.
typedef struct {
    State state; // `players` is NULL until there is one
    Board board;
    WordSet may;         // our Permissions, as the server lists them
    Offer offer;         // `by` is MARK_NONE unless one stands
    Countdown countdown; // `kind` is COUNTDOWN_NONE unless one runs
    uint64_t heard_at;   // of the state, from which its clocks and its countdown run
    uint64_t shown_at;   // when this position first appeared

    Seat seat;      // ours
    ShareLink link; // the invitation, or "" where nobody else can come
    bool is_hosted; // by this gato, whose server stops when we leave
    bool is_gone;   // it has closed, or its server has for good
    Limits limits;  // of a server that others run, and otherwise zeroed

    // Of its tournament, once the standings have told them.
    Format format;
    bool is_paused;

    bool is_in_doubt;      // the connection is lost or quiet, so all this may be out of date
    MaybeInt pending_move; // a cell that we chose, and the server has not confirmed
    bool awaits_hint;
    bool may_change_terms; // the next game may be offered on another board or clock
} ShownRoom;

// Takes over a state that board_of_state accepts.
void room_take_state(ShownRoom *room, const State *state, uint64_t heard_at);

bool room_allows(const ShownRoom *room, Action action);

// Whether we are a player, and not a spectator.
bool room_is_seated(const ShownRoom *room);

// MARK_NONE and NULL for a spectator, and in a hot-seat room.
Mark room_our_mark(const ShownRoom *room);
const Player *room_opponent(const ShownRoom *room);

// Whether nobody plays from elsewhere: it is hot-seat, or against the computer.
bool room_is_solitary(const ShownRoom *room);

// Whether a player has left for good, so that there will be no other game.
bool room_is_deserted(const ShownRoom *room);

bool room_is_our_turn(const ShownRoom *room);

// Whether we hold a seat in a running game.
bool room_is_mid_game(const ShownRoom *room);

bool room_has_finished_game(const ShownRoom *room);

// Whether we hold a seat in a tournament's pairing that is not over, in a game or between two.
bool room_is_mid_pairing(const ShownRoom *room);

// Whether leaving would lose something, so that the seat is kept. A first
// game with nobody else in it counts only once we have moved.
bool room_has_stake(const ShownRoom *room);

// Whether the server waits days for us, so that leaving needs no question and keeps the seat.
bool room_waits_for_days(const ShownRoom *room);

// Whether leaving should first ask: resign, or keep the seat?
static inline bool room_needs_farewell(const ShownRoom *room) {
    return room_has_stake(room) && !room_waits_for_days(room);
}

// The step up or down that the server suggests, if we may take it now; or NULL.
const NextLevel *room_next_level(const ShownRoom *room);

// The finished game, as far as a state tells it.
Replay room_replay(const ShownRoom *room);

// The offer that we have made, or OFFER_NONE.
OfferKind room_our_offer(const ShownRoom *room);

// Times left at the loop's `now`, never below 0; or -1 where there is no such time.
int room_clock_ms(const ShownRoom *room, Mark mark, uint64_t now);
int room_countdown_ms(const ShownRoom *room, uint64_t now);

// Whether both are of one game, which had begun at the first.
bool state_is_same_game(const State *before, const State *now);

// How many moves they begin with alike.
int state_moves_in_common(const State *a, const State *b);
