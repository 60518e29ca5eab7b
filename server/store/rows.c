#include "server/store/rows.h"

#include <string.h>

// Rooms.

#define Row RoomRow
#define SIDE_PLAY(mark, side)                                                       \
    PLAIN_COLUMN(mark "_wins", INT, play.tally.wins[side]),                         \
        PLAIN_COLUMN(mark "_fastest", INT, play.tally.fastest[side]),               \
        PLAIN_COLUMN(mark "_ms", INT, play.clock.left_ms[side]),                    \
        PLAIN_COLUMN(mark "_lag_quota", INT, play.clock.lag_quota_ms[side]),        \
        PLAIN_COLUMN(mark "_rating", INT, play.ratings[side].hundredths),           \
        PLAIN_COLUMN(mark "_provisional", BOOL, play.ratings[side].is_provisional), \
        PLAIN_COLUMN(mark "_rating_before", INT, play.hundredths_before[side])
#define CHAIR(mark, side)                                                                  \
    PLAIN_COLUMN(mark "_taken", BOOL, setup.chairs[side].is_taken),                        \
        PLAIN_COLUMN(mark "_left", BOOL, setup.chairs[side].has_left),                     \
        PLAIN_COLUMN(mark "_name", NAME, setup.chairs[side].occupant.who.name),            \
        WORD_COLUMN(mark "_computer", AnyLevel, setup.chairs[side].occupant.who.computer), \
        PLAIN_COLUMN(mark "_bot", BOOL, setup.chairs[side].occupant.who.is_bot),           \
        BYTES_COLUMN(mark "_player", setup.chairs[side].occupant.player),                  \
        PLAIN_COLUMN(mark "_host", BOOL, setup.chairs[side].occupant.is_host),             \
        BYTES_COLUMN(mark "_token", setup.chairs[side].occupant.token),                    \
        BYTES_COLUMN(mark "_spare_token", setup.chairs[side].occupant.spare_token),        \
        PLAIN_COLUMN(mark "_chose_token", BOOL, setup.chairs[side].occupant.is_token_chosen)

// Those before "code" are its play.
static const Column ROOM[] = {
    PLAIN_COLUMN("serial", INT64, setup.serial),
    PLAIN_COLUMN("game", INT, play.game_number),
    PLAIN_COLUMN("position", INT, play.position),
    WORD_COLUMN("status", Status, play.status),
    WORD_COLUMN("first", Mark, play.first),
    LIST_COLUMN("moves", moves, move_count, MAX_CELLS, uint16_t),
    WORD_COLUMN("winner", Mark, play.winner),
    WORD_COLUMN("reason", Reason, play.reason),
    WORD_COLUMN("offer", OfferKind, play.offer.kind),
    WORD_COLUMN("offer_by", Mark, play.offer.by),
    PLAIN_COLUMN("offer_proposes", BOOL, play.offer.is_proposal),
    PLAIN_COLUMN("offers_made", INT, play.offers_made),
    PLAIN_COLUMN("draws", INT, play.tally.draws),
    SIDE_PLAY("x", 0),
    SIDE_PLAY("o", 1),
    PLAIN_COLUMN("turn_ms", INT64, play.clock.turn.counted),
    PLAIN_COLUMN("turn_started", INT64, play.clock.turn.started),
    LIST_COLUMN("clock_history", play.clock.history, play.clock.history_count, CLOCK_HISTORY, int),
    PLAIN_COLUMN("played", BOOL, play.has_seen_a_move),
    PLAIN_COLUMN("x_unseen", BOOL, play.is_unseen_by[0]),
    PLAIN_COLUMN("o_unseen", BOOL, play.is_unseen_by[1]),
    PLAIN_COLUMN("empty_since", INT64, play.empty_since),

    PLAIN_COLUMN("code", CODE, setup.code),
    PLAIN_COLUMN("rules", RULES, setup.policy.rules),
    WORD_COLUMN("always_first", Mark, setup.policy.always_first),
    PLAIN_COLUMN("opening", INT, setup.policy.opening),
    PLAIN_COLUMN("initial_ms", INT, setup.policy.clock.initial_ms),
    PLAIN_COLUMN("increment_ms", INT, setup.policy.clock.increment_ms),
    PLAIN_COLUMN("days", INT, setup.policy.days),
    PLAIN_COLUMN("rated", BOOL, setup.policy.is_rated),
    PLAIN_COLUMN("proposed_rules", RULES, setup.proposal.rules),
    PLAIN_COLUMN("proposed_initial_ms", INT, setup.proposal.clock.initial_ms),
    PLAIN_COLUMN("proposed_increment_ms", INT, setup.proposal.clock.increment_ms),
    PLAIN_COLUMN("proposed_days", INT, setup.proposal.days),
    PLAIN_COLUMN("hotseat", BOOL, setup.policy.is_hotseat),
    PLAIN_COLUMN("private", BOOL, setup.policy.is_private),
    PLAIN_COLUMN("seeking", BOOL, setup.policy.is_seeking),
    PLAIN_COLUMN("tournament", CODE, setup.fixture.tournament),
    PLAIN_COLUMN("round", INT, setup.fixture.round),
    PLAIN_COLUMN("pairing_games", INT, setup.fixture.games),
    WORD_COLUMN("draw_favours", Mark, setup.fixture.draw_favours),
    PLAIN_COLUMN("pairing_chat", BOOL, setup.fixture.has_chat),
    WORD_COLUMN("pairing_result", PairingResult, setup.fixture.verdict.result),
    WORD_COLUMN("pairing_ending", PairingEnd, setup.fixture.verdict.ending),
    WORD_COLUMN("missing", Seat, setup.fixture.verdict.missing),
    CHAIR("x", 0),
    CHAIR("o", 1),
};
#undef Row

enum { PLAY_COUNT = 34 };
const Columns ROOM_COLUMNS = {ROOM, COUNT_OF(ROOM)};
const Columns PLAY_COLUMNS = {ROOM, PLAY_COUNT};
const Columns SETUP_COLUMNS = {ROOM + PLAY_COUNT, COUNT_OF(ROOM) - PLAY_COUNT};

void room_row_fill(RoomRow *row, const RoomImage *image) {
    row->setup = image->setup;
    row->play = image->play;
    row->move_count = image->moves.count;
    memcpy(row->moves, image->moves.items, row->move_count * sizeof *row->moves);
}

bool room_row_image(const RoomRow *row, Millis time, RoomImage *image) {
    *image = (RoomImage){row->setup, row->play, {row->moves, row->move_count}, time};
    image->play.offer.number = row->play.offer.kind ? row->play.offers_made : 0;
    Game game;
    return room_image_is_sound(image, &game);
}

// Finished games.

#define Row FinishedGame
static const Column GAME[] = {
    PLAIN_COLUMN("code", CODE, code),
    PLAIN_COLUMN("game", INT, number),
    PLAIN_COLUMN("finished_at", INT64, date),
    PLAIN_COLUMN("x_name", NAME, record.players[0].name),
    PLAIN_COLUMN("o_name", NAME, record.players[1].name),

    PLAIN_COLUMN("rules", RULES, record.game.rules),
    WORD_COLUMN("x_computer", AnyLevel, record.players[0].computer),
    WORD_COLUMN("o_computer", AnyLevel, record.players[1].computer),
    PLAIN_COLUMN("x_bot", BOOL, record.players[0].is_bot),
    PLAIN_COLUMN("o_bot", BOOL, record.players[1].is_bot),
    WORD_COLUMN("first", Mark, record.game.first),
    LIST_COLUMN("moves", record.game.moves, record.game.move_count, MAX_CELLS, uint16_t),
    PLAIN_COLUMN("opening", INT, record.opening),
    WORD_COLUMN("winner", Mark, record.winner),
    WORD_COLUMN("reason", Reason, record.reason),
};
#undef Row

enum { HEADING_COUNT = 5 };
const Columns GAME_COLUMNS = {GAME, COUNT_OF(GAME)};
const Columns GAME_HEADING_COLUMNS = {GAME, HEADING_COUNT};
const Columns GAME_RECORD_COLUMNS = {GAME + HEADING_COUNT, COUNT_OF(GAME) - HEADING_COUNT};

bool game_row_replay(const FinishedGame *row, StoredGame *stored) {
    const Game *read = &row->record.game;
    if (!read->first || !row->record.reason || row->record.opening > read->move_count)
        return false;
    *stored = (StoredGame){row->code, row->number, row->date, row->record};
    game_start(&stored->record.game, read->rules, read->first);
    return game_play_all(&stored->record.game, read->moves, read->move_count) == read->move_count;
}

// Tournaments.

#define Row TournamentRow
static const Column TOURNAMENT[] = {
    PLAIN_COLUMN("serial", INT64, setup.serial),
    PLAIN_COLUMN("code", CODE, setup.code),
    TEXT_COLUMN("name", setup.title),
    WORD_COLUMN("format", Format, setup.format),
    PLAIN_COLUMN("rules", RULES, setup.rules),
    PLAIN_COLUMN("initial_ms", INT, setup.clock.initial_ms),
    PLAIN_COLUMN("increment_ms", INT, setup.clock.increment_ms),
    PLAIN_COLUMN("games", INT, setup.games),
    PLAIN_COLUMN("asked_rounds", INT, setup.rounds),
    PLAIN_COLUMN("minutes", INT, setup.minutes),
    LIST_COLUMN("opening", setup.opening, setup.opening_count, MAX_CELLS, uint16_t),
    PLAIN_COLUMN("rated", BOOL, setup.is_rated),
    PLAIN_COLUMN("private", BOOL, setup.is_private),
    PLAIN_COLUMN("has_password", BOOL, setup.has_password),
    BYTES_COLUMN("token", setup.token),
    BYTES_COLUMN("password", setup.password),
    WORD_COLUMN("status", TournamentStatus, state.status),
    WORD_COLUMN("why", StopReason, state.why),
    PLAIN_COLUMN("round", INT, state.round),
    PLAIN_COLUMN("rounds", INT, state.rounds),
    PLAIN_COLUMN("manual", BOOL, state.is_manual),
    PLAIN_COLUMN("chat", BOOL, state.has_chat),
    PLAIN_COLUMN("being_paired", BOOL, state.is_being_paired),
    PLAIN_COLUMN("overtime", BOOL, state.is_in_overtime),
    PLAIN_COLUMN("next_round_at", INT64, state.next_round_at),
    PLAIN_COLUMN("arena_ms", INT64, state.arena_time.counted),
    PLAIN_COLUMN("arena_started", INT64, state.arena_time.started),
    PLAIN_COLUMN("changed_at", INT64, state.changed_at),
    PLAIN_COLUMN("finished_at", INT64, state.finished_date),
};
#undef Row

#define Row TournamentPart
static const Column ENTRANT[] = {
    PLAIN_COLUMN("serial", INT64, serial),
    PLAIN_COLUMN("number", INT, number),
    BYTES_COLUMN("player", entrant.player),
    PLAIN_COLUMN("name", NAME, entrant.who.name),
    PLAIN_COLUMN("bot", BOOL, entrant.who.is_bot),
    WORD_COLUMN("status", EntrantStatus, entrant.status),
    PLAIN_COLUMN("seed", INT, entrant.seed),
    PLAIN_COLUMN("rating", INT, entrant.rating),
    PLAIN_COLUMN("renamed", BOOL, entrant.is_renamed),
};

static const Column PAIRING[] = {
    PLAIN_COLUMN("serial", INT64, serial),
    PLAIN_COLUMN("number", INT, number),
    PLAIN_COLUMN("round", INT, pairing.round),
    PLAIN_COLUMN("board", INT, pairing.board),
    PLAIN_COLUMN("x", INT, pairing.entrants[0]),
    PLAIN_COLUMN("o", INT, pairing.entrants[1]),
    PLAIN_COLUMN("has_room", BOOL, pairing.has_room),
    PLAIN_COLUMN("room", CODE, pairing.room),
    TEXT_COLUMN("games", pairing.games),
    WORD_COLUMN("result", PairingResult, pairing.verdict.result),
    WORD_COLUMN("ending", PairingEnd, pairing.verdict.ending),
    WORD_COLUMN("missing", Seat, pairing.verdict.missing),
};
#undef Row

const Columns TOURNAMENT_COLUMNS[ROW_KIND_COUNT] = {
    [ROW_STATE] = {TOURNAMENT, COUNT_OF(TOURNAMENT)},
    [ROW_ENTRANT] = {ENTRANT, COUNT_OF(ENTRANT)},
    [ROW_PAIRING] = {PAIRING, COUNT_OF(PAIRING)},
};

bool tournament_add_part(Tournament *tournament, const TournamentPart *part) {
    if (part->kind == ROW_ENTRANT) {
        *tournament_add_entrant(tournament) = part->entrant;
        return part->number == tournament->entrant_count - 1;
    }
    *tournament_add_pairing(tournament) = part->pairing;
    return part->number == tournament->pairing_count - 1;
}
