// A room: two seats and a series of games. It knows no connection and no database.
// Anyone may read one; only room_apply, in command.h, changes it.
#pragma once

#include "common/digest.h"
#include "protocol/code.h"
#include "server/domain/clock.h"
#include "server/domain/player.h"
#include "server/domain/rate_limit.h"
#include "server/domain/rating.h"
#include "server/domain/verdict.h"

// Whoever holds a seat.
typedef struct {
    Identity who;
    PlayerId player;
    bool is_host;
    Digest token;         // its hash
    bool is_token_chosen; // by the client, which can then repeat a request or follow a moved seat
    Digest spare_token;   // the hash of the one that the player's key gives, once that is asked for
} Occupant;

typedef struct {
    bool is_taken;
    bool has_left;
    Occupant occupant;
} Chair;

// What a rematch may change.
typedef struct {
    Rules rules;
    ClockSetting clock;
    int days;
} GameTerms;

// What a room's maker chose.
typedef struct {
    Rules rules;
    Mark always_first; // or MARK_NONE, to alternate
    int opening;       // this many moves start every game
    ClockSetting clock;
    int days; // for each move of a slow game, which has no clock; otherwise 0
    bool is_rated;
    bool is_hotseat;
    bool is_private;
    bool is_seeking; // opened by `seek`
} RoomPolicy;

// The pairing of a tournament that a room plays. Zeroed in any other room.
typedef struct {
    RoomCode tournament;
    int round;
    int games;
    Mark draw_favours; // in a deciding game; MARK_NONE if there is never one
    bool has_chat;
    Verdict verdict;
    Millis excused_until; // nobody forfeits before then; not stored
} Fixture;

// The stored part that seldom changes.
typedef struct {
    int64_t serial; // orders rooms by age
    RoomCode code;
    RoomPolicy policy;
    Chair chairs[2];    // by side
    GameTerms proposal; // of the latest rematch that was offered on other terms
    Fixture fixture;
} RoomSetup;

typedef struct {
    int wins[2]; // by side
    int draws;
    int fastest[2]; // the fewest marks on the board at a win there, or 0
} Tally;

typedef struct {
    OfferKind kind;
    Mark by;
    int number;
    bool is_proposal; // a rematch on the terms in the setup's `proposal`
} StandingOffer;

// The stored part that playing changes, apart from the moves.
typedef struct {
    int game_number;
    int position;
    Status status;
    Mark first;
    Mark winner;
    Reason reason;
    StandingOffer offer;
    int offers_made;
    Tally tally;
    bool has_seen_a_move;
    bool is_unseen_by[2]; // that player was offline when this game began, and has not come since
    Millis empty_since;   // NEVER while anyone is connected
    GameClock clock;
    ShownRating ratings[2];
    int hundredths_before[2]; // once this game has been rated; until then 0
} RoomPlay;

// What is known of a seat while the server runs. A reconnection resets none of its limits.
typedef struct {
    bool is_online;
    bool reports_lag;     // its client sends `think_ms`, so its flag waits for a late move
    bool is_claimable;    // as the room was last told
    Millis awaited_until; // its clock waits for it until then: 0 for no wait
    Stopwatch absence;    // runs while it is offline and its opponent is there
    Millis forfeits_at;   // while it is offline in a pairing that is not over; otherwise 0
    Bucket offers;
} Attendance;

// The server's settings that bear on a room.
typedef struct {
    int grace_ms;
    int kept_ms, unplayed_kept_ms, slow_kept_ms; // how long it lasts with nobody in it
    bool limits_offers;
} RoomTerms;

typedef struct {
    RoomSetup setup;
    RoomPlay play;

    // Not stored.
    const RoomTerms *terms;
    Attendance attendance[2];
    int spectators;
    Millis recount_at;   // when a changed count of spectators is due to be told, or NEVER
    Millis next_game_at; // between the games of a pairing; otherwise 0
    DroppedOffer dropped_offer;
    bool is_turn_sent; // the mover has been sent this position, so their time may run
    bool is_closed;

    // The game is kept as its moves, since a whole Game is sized for the largest board.
    int move_count;
    uint16_t *moves; // as many as the board has cells; room_release frees them
} Room;

void room_release(Room *room);

// Plays the moves out.
void room_game(const Room *room, Game *game);

// Takes these moves, and makes space for the board of the policy.
void room_set_moves(Room *room, Cells moves);

// All that is stored of a room, at one moment. It does not own the moves.
typedef struct {
    RoomSetup setup;
    RoomPlay play;
    Cells moves;
    Millis time;
} RoomImage;

RoomImage room_image(const Room *room, Millis now);

// Moves every time in it, from one server's clock to another's.
void room_image_shift(RoomImage *image, Millis by);

// Where a room stands in the list. These are stored as numbers.
typedef enum { RANK_JOINABLE, RANK_ATTENDED, RANK_DESERTED, RANK_COUNT, RANK_UNLISTED } Rank;

// Where a page of the list ended. It holds while rooms open and close.
typedef struct {
    Rank rank;
    int64_t serial;
} ListPlace;

// Who is in a room, as far as a list shows it.
typedef struct {
    Rank rank;
    bool is_online[2];
    int spectators;
} Turnout;

Turnout room_turnout(const Room *room);

// Whether a server could have stored this. If so, `game` is its moves played out.
bool room_image_is_sound(const RoomImage *image, Game *game);

// The current game, with its players and any result.
void room_record(const Room *room, Record *record);

Mark room_free_mark(const Room *room);
Seat room_seat_of_token(const Room *room, const Digest *token);

// The seat that this player holds. Of two, it is one that is offline, or else to move.
Seat room_seat_of_player(const Room *room, const PlayerId *player);

// Whether that seat is a person's, who has not given it up.
bool room_seats_a_person(const Room *room, Mark mark);

// The computer's mark, or MARK_NONE.
Mark room_computer(const Room *room);
bool room_is_between_people(const Room *room);
Mark room_overall_winner(const Room *room);

// The mark that a seat acts for: in a hot-seat room, the side to move.
Mark room_acting_mark(const Room *room, Seat seat);

// Whose move is being timed by the game clock, or MARK_NONE.
Mark room_timed_mover(const Room *room);

static inline const Identity *room_player(const Room *room, Mark mark) {
    return &room->setup.chairs[side_of(mark)].occupant.who;
}

// Since the opening.
static inline int room_moves_played(const Room *room) {
    return room->move_count - room->setup.policy.opening;
}

static inline Mark room_turn(const Room *room) {
    return mark_of_move(room->play.first, room->move_count);
}

// Whoever has one seat of a hot-seat room has both.
static inline Seat room_whole_seat(const Room *room, Seat seat) {
    return room->setup.policy.is_hotseat ? SEAT_BOTH : seat;
}

static inline bool room_limits_turns(const Room *room) {
    return room->setup.policy.clock.initial_ms || room->setup.policy.days;
}

static inline bool room_plays_a_pairing(const Room *room) {
    return room->setup.fixture.games > 0;
}

static inline bool room_owes_a_result(const Room *room) {
    return room_plays_a_pairing(room) && !room->setup.fixture.verdict.result;
}

// Whether its players must do without hints just now, in every room.
static inline bool room_is_serious(const Room *room) {
    return room_owes_a_result(room) || (room->setup.policy.is_rated && !room->setup.policy.days &&
                                        room->play.status == STATUS_PLAYING);
}

static inline bool room_offer_stands(const Room *room, OfferKind kind, Mark by) {
    return room->play.offer.kind == kind && room->play.offer.by == by;
}
