#include "client/values/plan.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/values/pasted.h"

// A number with perhaps a fraction, after a point or a comma, in milliseconds.
static bool read_duration(const char **text, int unit_ms, int max_ms, int *ms) {
    *text += strspn(*text, " ");
    const char *start = *text;
    double value = 0;
    while (isdigit((unsigned char)**text))
        value = value * 10 + (*(*text)++ - '0');
    if ((**text == '.' || **text == ',') && isdigit((unsigned char)(*text)[1]))
        for (long scale = 10; isdigit((unsigned char)*++*text) && scale < 1000000000; scale *= 10)
            value += (**text - '0') / (double)scale;
    bool is_sound = *text != start && value * unit_ms <= max_ms;
    *ms = is_sound ? (int)lround(value * unit_ms) : 0;
    *text += strspn(*text, " ");
    return is_sound;
}

bool plan_parse_clock(const char *text, TimeControl *clock) {
    TimeControl read = {.increment_ms = some_int(0)};
    if (!read_duration(&text, 60 * 1000, MAX_CLOCK_MS, &read.initial_ms))
        return false;
    if (*text == '+') {
        text++;
        if (!read_duration(&text, 1000, MAX_INCREMENT_MS, &read.increment_ms.value))
            return false;
    }
    if (*text || read.initial_ms < MIN_CLOCK_MS)
        return false;
    *clock = read;
    return true;
}

bool plan_parse_name(const char *text, char name[NAME_SIZE]) {
    char *clean = pasted_clean(text);
    bool is_sound = text_check(clean, MAX_NAME_LENGTH) == TEXT_OK;
    snprintf(name, NAME_SIZE, "%s", is_sound ? clean : "");
    free(clean);
    return is_sound;
}

bool plan_is_solitary(const Plan *plan) {
    return plan->goal == GOAL_PLAY || plan->goal == GOAL_HOTSEAT;
}

bool plan_is_about_players(const Plan *plan) {
    return plan->goal == GOAL_ME || plan->goal == GOAL_HISTORY || plan->goal == GOAL_LEADERS;
}

int plan_strength(const Plan *plan) {
    return plan->goal == GOAL_PLAY ? level_strength(level_on_board(plan->level, plan->rules)) : 0;
}

bool plan_is_listed(const Plan *plan) {
    bool is_invitation = plan->goal == GOAL_HOST || plan->goal == GOAL_CREATE;
    return !plan->is_private && (plan->is_public || !is_invitation);
}

Plan plan_for_listed(const RoomSummary *room, bool only_to_watch) {
    Plan plan = {.goal = only_to_watch || room->status != STATUS_WAITING ? GOAL_WATCH : GOAL_JOIN};
    snprintf(plan.target, sizeof plan.target, "%s", room->room);
    return plan;
}

Plan plan_for_kept(const KeptSeat *seat) {
    Plan plan = {.goal = *seat->token ? GOAL_RESUME : GOAL_JOIN, .is_mine = !*seat->token};
    snprintf(plan.target, sizeof plan.target, "%s", seat->room.text);
    memcpy(plan.token, seat->token, sizeof plan.token);
    return plan;
}

Request plan_request(const Plan *plan, const char *new_token) {
    CreateRequest fields = {.rules = plan->rules,
                            .new_token = new_token,
                            .rated = plan->is_rated && !plan_is_solitary(plan),
                            .clock = plan->clock.initial_ms ? &plan->clock : NULL};
    if (plan->goal == GOAL_QUICK)
        return (Request){REQUEST_SEEK, .body.seek = {.rules = fields.rules,
                                                     .clock = fields.clock,
                                                     .new_token = new_token,
                                                     .rated = fields.rated}};
    fields.days = plan->goal == GOAL_CREATE ? plan->days : 0;
    fields.clock = fields.days ? NULL : fields.clock;
    fields.mark = plan->mark;
    fields.first = plan->first;
    fields.private = !plan_is_listed(plan);
    fields.moves = (Cells){plan->opening_count ? plan->opening : NULL, plan->opening_count};
    fields.hotseat = plan->goal == GOAL_HOTSEAT;
    if (fields.hotseat && *plan->opponent)
        fields.opponent = plan->opponent;
    if (plan->goal == GOAL_PLAY) {
        fields.computer = plan->level ? level_named(plan->level) : DEFAULT_LEVEL;
        fields.strength = plan_strength(plan);
    }
    return (Request){REQUEST_CREATE, .body.create = fields};
}
