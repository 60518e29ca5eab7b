// Opening, finding and entering rooms.

#include <stdio.h>

#include "server/hub/requests/gate.h"
#include "server/hub/requests/handlers.h"
#include "server/hub/requests/tokens.h"
#include "server/hub/rooms/chat.h"
#include "server/hub/rooms/codes.h"
#include "server/hub/rooms/members.h"
#include "server/hub/rooms/seats.h"
#include "server/hub/rooms/seekers.h"

// A `joined`, with what it points to.
typedef struct {
    RoomCodeText code;
    Chat chat[CHAT_LINES_KEPT];
    Message message;
    Reply reply;
} Admission;

static const Reply *admit(Admission *admission, const Call *call, RoomCode code, Seat seat,
                          const char *token) {
    admission->code = room_code_text(code);
    int lines = call->live ? chat_recall(call->live, seat, admission->chat) : 0;
    for (int i = 0; i < lines; i++)
        admission->chat[i].room = admission->code.text;
    Joined joined = {admission->code.text, seat, token, {admission->chat, lines}};
    admission->message =
        (Message){.type = MESSAGE_JOINED, .id = call->request.id, .body.joined = joined};
    admission->reply = (Reply){call->peer, &admission->message};
    return &admission->reply;
}

static bool has_space(Call *call) {
    return (call->live && member_find(call->live, call->peer)) ||
           call->peer->room_count < MAX_ROOMS_A_PEER ||
           refuse_because(&call->problem, CAUSE_CONNECTION_ROOMS);
}

static bool may_enter(Call *call) {
    const Room *room = &call->live->room;
    return call_may_show(call, room->setup.policy.rules) &&
           (!room->play.offer.is_proposal || call_may_show(call, room->setup.proposal.rules)) &&
           has_space(call);
}

static bool is_unseated(Call *call) {
    return !call->member || call->member->seat == SEAT_SPECTATOR ||
           refuse_because(&call->problem, CAUSE_ALREADY_SEATED);
}

// A seat in a rated room needs its player's rating, so that is asked for first.
static bool lacks_rating(const Call *call, const RoomPolicy *policy) {
    return policy->is_rated && (!call->answer || call->answer->kind != QUERY_RATING);
}

static bool ask_for_rating(Call *call, const RoomPolicy *policy) {
    Query query = {QUERY_RATING, .player = call->peer->credentials.id, .rules = policy->rules};
    return gate_requires_player(call) && call_ask_store(call, query);
}

static ShownRating own_rating(const Call *call) {
    const Query *found = call->answer;
    return found && found->kind == QUERY_RATING && !found->has_failed ? rating_shown(found->rating)
                                                                      : (ShownRating){0};
}

// Entering.

static void sit(Call *call, const Occupant *occupant, ShownRating rating, const char *token) {
    const Room *room = &call->live->room;
    Admission admission;
    rooms_sit(call->rooms, call->live, occupant, rating,
              admit(&admission, call, room->setup.code, seat_of(room_free_mark(room)), token));
}

static bool take_free_seat(Call *call, const char *chosen) {
    if (!room_free_mark(&call->live->room))
        return refuse(&call->problem, ERROR_ROOM_FULL, "Both seats are taken. You can watch.");
    const Room *room = &call->live->room;
    if (room->setup.policy.is_rated && room_seat_of_player(room, &call->peer->credentials.id))
        return refuse_because(&call->problem, CAUSE_OWN_RATED_GAME);
    if (lacks_rating(call, &room->setup.policy))
        return ask_for_rating(call, &room->setup.policy);
    if (!may_enter(call) || !gate_stores_player(call))
        return false;
    TokenText token;
    Occupant occupant = token_issue(call, chosen, &token);
    sit(call, &occupant, own_rating(call), token.text);
    return true;
}

static const Occupant *seeker_of(const LiveRoom *live) {
    return &live->room.setup.chairs[side_of(MARK_X)].occupant;
}

static bool is_newer(const Peer *a, const Peer *b) {
    return a->is_stand_in || b->is_stand_in ? a->connected_at > b->connected_at
                                            : a->serial > b->serial;
}

// A request can arrive after its client has given that connection up and come back on another.
static bool is_current(Call *call, Seat seat) {
    const Member *holder = call->live->sides[seat == SEAT_O].holder;
    const Peer *peer = call->peer;
    return !holder || !peer->instance || holder->peer->instance != peer->instance ||
           !is_newer(holder->peer, peer) ||
           refuse(&call->problem, ERROR_STALE, "A newer connection of yours holds that seat.");
}

// An offer that was made while an old client was offline must not keep it from its seat.
static void decline_unreadable_board(Call *call, Seat seat) {
    const Room *room = &call->live->room;
    Problem problem;
    if (room->play.offer.is_proposal && rules_are_large(room->setup.proposal.rules) &&
        !call->peer->reads_large_boards)
        rooms_apply(call->rooms, call->live, &(Command){COMMAND_DECLINE, .seat = seat}, NULL,
                    &problem);
}

// Two seekers can each have a room, if one sought while the other was offline. When that one comes
// back, whichever of them can follow its seat goes to the other's room.
static bool return_to_seat(Call *call, const char *token) {
    LiveRoom *live = call->live;
    const Room *room = &live->room;
    decline_unreadable_board(call, token_seat(live, token));
    if (!may_enter(call) || !is_current(call, token_seat(live, token)))
        return false;
    bool is_seeking = room->setup.policy.is_seeking && room->play.status == STATUS_WAITING;
    Seeker seeker = seeker_in(live, call->peer);
    LiveRoom *partner =
        is_seeking ? seekers_find(&call->rooms->lobby, &seeker, call->requests->time->now) : NULL;
    if (partner && seeker_of(live)->is_token_chosen) {
        rooms_close_moved(call->rooms, live, call->peer);
        call->live = partner;
        sit(call, seeker_of(live), room->play.ratings[side_of(MARK_X)], token);
        return true;
    }
    Seat seat = token_seat(live, token);
    Admission admission;
    rooms_enter(call->rooms, live, seat, admit(&admission, call, room->setup.code, seat, token));
    if (partner && seeker_of(partner)->is_token_chosen)
        rooms_move_seeker(call->rooms, partner, live);
    return true;
}

static bool has_moved_away(const Call *call, Seat seat) {
    const LiveSide *side = &call->live->sides[seat == SEAT_O];
    return (side->holder || side->instance) && side->instance != call->peer->instance;
}

static bool take_own_seat(Call *call, bool unless_moved) {
    if (!gate_requires_player(call))
        return false;
    Seat seat = room_seat_of_player(&call->live->room, &call->peer->credentials.id);
    if (!seat && room_plays_a_pairing(&call->live->room))
        return take_free_seat(call, NULL); // which says that there is none
    if (!seat)
        return refuse_because(&call->problem, CAUSE_NO_SEAT_OF_YOURS);
    if (call->member && call->member->seat != SEAT_SPECTATOR && call->member->seat != seat &&
        player_id_is_same(
            &call->live->room.setup.chairs[call->member->seat == SEAT_O].occupant.player,
            &call->peer->credentials.id))
        seat = call->member->seat; // of two that are the player's, it keeps the one that it has
    if (unless_moved && has_moved_away(call, seat))
        return refuse_because(&call->problem, CAUSE_SEAT_MOVED);
    return may_enter(call) && is_current(call, seat) &&
           return_to_seat(call, token_for_player(call, seat).text);
}

bool handle_join(Call *call) {
    const JoinRequest *join = &call->request.body.join;
    if (!token_check_chosen(call, join->new_token))
        return false;
    const char *token = join->token ? join->token : join->new_token;
    Seat seat = token ? token_seat(call->live, token) : SEAT_NONE;
    if (!seat && join->mine)
        return take_own_seat(call, join->unless_moved);
    if (!seat && join->token)
        return refuse(&call->problem, ERROR_BAD_TOKEN, "That token holds no seat in this room.");
    if (!seat)
        return is_unseated(call) && take_free_seat(call, join->new_token);
    if (join->unless_moved && has_moved_away(call, seat))
        return refuse_because(&call->problem, CAUSE_SEAT_MOVED);
    return return_to_seat(call, token);
}

bool handle_watch(Call *call) {
    if (!is_unseated(call) || !may_enter(call))
        return false;
    Admission admission;
    rooms_enter(call->rooms, call->live, SEAT_SPECTATOR,
                admit(&admission, call, call->live->room.setup.code, SEAT_SPECTATOR, NULL));
    return true;
}

// Opening.

static Occupant opponent_for(const CreateRequest *create, const Occupant *creator) {
    Level level = level_of(create->computer, create->strength);
    if (level)
        return (Occupant){
            .who = {.name = "Computer",
                    .computer = level_on_board(level, rules_or_classic(create->rules))}};
    Occupant friend = {.token = creator->token};
    snprintf(friend.who.name, sizeof friend.who.name, "%s",
             create->opponent ? create->opponent : "Friend");
    return friend;
}

static bool open_room(Call *call, const CreateRequest *create, RoomSpec spec) {
    Rooms *rooms = call->rooms;
    ClientAddress *address = call->peer->address;
    if (!has_space(call) ||
        !call_may_spend(call, &address->games, GAME_LIMIT, CAUSE_TOO_MANY_GAMES) ||
        !gate_stores_player(call) || !rooms_make_way(rooms, address, &call->problem))
        return false;
    RoomCode code;
    if (!codes_take(rooms, &code))
        return call_wait_for_code(call);
    TokenText token;
    Occupant creator = token_issue(call, create->new_token, &token);
    Occupant opponent = opponent_for(create, &creator);
    Mark mark = create->mark ? create->mark : MARK_X;
    spec.reserved[side_of(mark)] = &creator;
    spec.reserved[side_of(mark_other(mark))] =
        create->hotseat || create->computer ? &opponent : NULL;
    Seat seat = create->hotseat ? SEAT_BOTH : seat_of(mark);
    Admission admission;
    rooms_open(rooms, &spec, code, seat, own_rating(call),
               admit(&admission, call, code, seat, token.text));
    return true;
}

static RoomSpec spec_of(const CreateRequest *create) {
    RoomPolicy policy = {.rules = rules_or_classic(create->rules),
                         .always_first = create->first,
                         .opening = create->moves.count,
                         .days = create->days,
                         .is_rated = create->rated,
                         .is_hotseat = create->hotseat,
                         .is_private = create->private};
    if (create->clock)
        policy.clock = (ClockSetting){create->clock->initial_ms, create->clock->increment_ms.value};
    return (RoomSpec){.policy = policy, .opening = create->moves.items};
}

static bool check_opponent(const CreateRequest *create, Problem *problem) {
    if (create->hotseat && create->computer)
        return refuse(problem, ERROR_BAD_REQUEST,
                      "The fields \"hotseat\" and \"computer\" cannot both fill the other seat.");
    if (!room_strength_check(create->computer, create->strength, problem))
        return false;
    if (create->rated && create->computer)
        return refuse_because(problem, CAUSE_NOT_RATABLE);
    return !create->opponent || create->hotseat ||
           refuse(problem, ERROR_BAD_REQUEST,
                  "The field \"opponent\" is only for a room with \"hotseat\".");
}

// A request that repeats its token gets the seat that it took before.
static bool create_or_seek(Call *call, const CreateRequest *create, bool is_seek) {
    RoomSpec spec = spec_of(create);
    spec.policy.is_seeking = is_seek;
    if (!check_opponent(create, &call->problem) || !room_spec_check(&spec, &call->problem) ||
        !token_check_chosen(call, create->new_token))
        return false;
    call->peer->reads_large_boards |= rules_are_large(spec.policy.rules); // it asked for one
    call->live = create->new_token ? token_find_room(call, create->new_token) : NULL;
    if (call->live)
        return return_to_seat(call, create->new_token);
    if (lacks_rating(call, &spec.policy))
        return ask_for_rating(call, &spec.policy);
    Seeker seeker = {&spec.policy,
                     call->peer,
                     NULL,
                     &call->peer->credentials.id,
                     own_rating(call).hundredths,
                     create->new_token != NULL};
    call->live =
        is_seek ? seekers_find(&call->rooms->lobby, &seeker, call->requests->time->now) : NULL;
    return call->live ? take_free_seat(call, create->new_token) : open_room(call, create, spec);
}

bool handle_create(Call *call) {
    return create_or_seek(call, &call->request.body.create, false);
}

bool handle_seek(Call *call) {
    const SeekRequest *seek = &call->request.body.seek;
    CreateRequest create = {.rules = seek->rules,
                            .clock = seek->clock,
                            .new_token = seek->new_token,
                            .rated = seek->rated};
    return create_or_seek(call, &create, true);
}
