// What a person has asked for, by the command line or the menu. A plain value.
#pragma once

#include "client/values/kept_seat.h"

enum { TARGET_SIZE = 1024 };

// The level of a plan that names none.
#define DEFAULT_LEVEL LEVEL_MEDIUM

typedef enum {
    GOAL_MENU,
    GOAL_PLAY,
    GOAL_HOTSEAT,
    GOAL_HOST,
    GOAL_CREATE,
    GOAL_JOIN,
    GOAL_QUICK,
    GOAL_WATCH,
    GOAL_LIST,
    GOAL_RESUME,
    GOAL_REPLAY,
    GOAL_GAMES, // the seats to choose from, however few
    GOAL_ME,
    GOAL_HISTORY,
    GOAL_LEADERS,
} Goal;

// Whatever is zeroed takes its default.
typedef struct {
    Goal goal;
    Rules rules;
    Level level;
    Mark mark, first;
    TimeControl clock; // untimed while initial_ms is 0
    int days;          // for each move of a slow game, in place of a clock
    bool is_rated;
    bool is_private, is_public; // with neither, only an invitation is kept off the list of rooms
    char opponent[NAME_SIZE];   // hot-seat: the second player
    // As typed. Join and watch: a code or a link. Replay: those, or a file. Resume: a code, or ""
    // for the newest seat. Me: a private link, or "".
    char target[TARGET_SIZE];
    char token[MAX_TOKEN_BYTES + 1]; // resume: which seat, where one room has two
    int game;                        // replay: which one, or 0 for the first
    bool is_mine;                    // join: the seat that our player holds, and no other
    bool starts_anew, forgets, takes_profile_name; // me: what to do once the server has answered
    int opening_count;
    uint16_t opening[MAX_CELLS];
} Plan;

// Reads MIN+SEC or MIN, such as "3+2" or "0.5". False leaves `clock` as it was.
bool plan_parse_clock(const char *text, TimeControl *clock);

// Cleans a player's name. False, and "", if the server would refuse it.
bool plan_parse_name(const char *text, char name[NAME_SIZE]);

// Whether nobody plays from elsewhere.
bool plan_is_solitary(const Plan *plan);

// Whether it leads to the pages about players.
bool plan_is_about_players(const Plan *plan);

// What the server is to be asked for: 0 with a named level, and on a board that has no others.
int plan_strength(const Plan *plan);

bool plan_is_listed(const Plan *plan);

// For a room of a list: to take its free seat, or else to watch.
Plan plan_for_listed(const RoomSummary *room, bool only_to_watch);

Plan plan_for_kept(const KeptSeat *seat);

// The `create` or `seek` request that opens its room, which points into the plan. It proposes the
// seat's token, so that it can be repeated.
Request plan_request(const Plan *plan, const char *new_token);
