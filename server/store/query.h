// A question for the store, or a chore. Each runs by itself after its batch's writes, so it sees
// them, and its failure undoes nobody's move.
#pragma once

#include "common/buffer.h"
#include "protocol/code.h"
#include "protocol/record.h"
#include "server/domain/ban.h"
#include "server/domain/rating.h"
#include "server/store/survey.h"

enum { STORE_ERROR_SIZE = 400, GAMES_A_LIST = 50, MOST_SEATS_FOUND = 1024 };

typedef enum {
    QUERY_NOTHING,      // only to wait for those before it
    QUERY_GAME,         // `code` and `number` give one game, and any `review`
    QUERY_GAMES,        // `code` gives its newest games
    QUERY_UNUSED_CODES, // takes from `codes` those that a stored game or another server has
    QUERY_KEEP_REVIEW,  // stores `review` with the game of `code` and `number`
    QUERY_PRUNE,
    QUERY_EXPORT, // gives the games stored after `after`

    // About `player`.
    QUERY_PLAYER,  // gives `stored_player`
    QUERY_RATING,  // with `rules`, gives `rating`
    QUERY_HISTORY, // as `reader` may see it
    QUERY_PROFILE,
    QUERY_FORGET, // `name` takes the place of theirs
    QUERY_RENAME,
    QUERY_MUTE,
    QUERY_UNMUTE,

    QUERY_LEADERS,
    QUERY_BAN,
    QUERY_UNBAN,

    // Only of a shared store, about what all its servers have.
    QUERY_OWNER,        // `sought` gives `owner`
    QUERY_LISTED_ROOMS, // `limit` of those that follow `place`, newest first, and by rank if asked
    QUERY_ALL_ROOMS,    // `limit` of those whose serial is above `after`, oldest first
    QUERY_SEATS,        // the rooms with a chair of `player`'s, oldest first, up to `limit`
    // `limit` outlines whose tournament_list_place is below `after`, highest first: of those that
    // list `player`, or with no player of those that are not private.
    QUERY_TOURNAMENTS,
    QUERY_TOURNAMENT, // `code` gives `tournament`, whole, if there is one
    QUERY_KIND_COUNT
} QueryKind;

typedef struct {
    RoomCode code;
    int number;
    int64_t date;
    Record record;
} StoredGame;

typedef struct {
    bool is_stored, has_given_name, is_muted, is_bot;
    char name[NAME_SIZE];
} StoredPlayer;

typedef struct {
    int64_t before;       // games that finished before this date go; 0 for none
    int64_t bytes;        // past this size the oldest go too; 0 for any size
    int spared;           // but never this many of the newest
    int limit;            // the most to delete now
    int expired, trimmed; // the answer
} Pruning;

// The first of these that anyone has gives the owner.
typedef struct {
    bool has_code, has_token, has_queue;
    RoomCode code; // of an open room, or of a tournament
    // Of a tournament; or the token or spare token of a chair whose `is_token_chosen` is set, and
    // which has not been left.
    Digest token;
    int queue; // below SEEK_QUEUES. One that nobody has becomes the asker's
} Sought;

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): this order reads best
typedef struct Query {
    QueryKind kind;
    RoomCode code;
    int number;
    RoomCode *codes; // the asker's
    int code_count;
    Pruning pruning;
    PlayerId player, reader;
    Rules rules;
    bool is_for_bots;
    int64_t after; // where a page starts; 0 for the first
    char name[NAME_SIZE];
    Ban ban;
    Sought sought;
    ListPlace place;
    bool is_ranked;
    int limit;
    bool is_void;  // the writes that it follows from were undone, so it must fail too
    Buffer review; // the `review` message, as sent

    // The answer, which query_clear frees.
    StoredGame *games;
    int game_count;
    StoredPlayer stored_player;
    Rating rating;
    union {
        HistoryPage history;
        Profile profile;
        LeaderPage leaders;
    } report;
    ServerId owner; // 0 for none. Its lease may have run out
    StoredRoom *rooms;
    TournamentOutline *outlines;
    int found_count;        // of either
    Tournament *tournament; // or NULL
    Arena arena;            // holds the report, and those three
    int64_t next_after;     // 0 after the last page
    bool has_failed;
    char error[STORE_ERROR_SIZE];

    struct Query *prev, *next;
} Query;

bool query_writes(const Query *query);

// Whether it is the second half of a change whose first half is in the batch's writes.
bool query_follows_writes(const Query *query);

// What it costs, roughly, in look-ups of one row.
int query_weight(const Query *query);

void query_fail(Query *query, const char *cause);
void query_clear(Query *query);
