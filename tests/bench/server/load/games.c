#include "tests/bench/server/load/games.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>

enum { MOVES = 9, STEPS = MOVES + 2, DIALS_AT_ONCE = 100 };

static const int CELLS[MOVES] = {0, 1, 2, 4, 3, 5, 7, 6, 8};

typedef struct {
    Caller caller;
    Games *games;
    Pair *pair; // NULL for a spectator
    long states;
} Person;

struct Pair {
    Person sides[2];
    Caller opener; // on the owner
    char room[8];
    long sent; // requests since the game began, over all its rematches
    uint64_t sent_at;
    bool awaits_reply;
};

static int side_of_step(long step) {
    step %= STEPS;
    return (int)(step < MOVES ? step : step - MOVES) % 2;
}

static void send_next(Games *games, Pair *pair) {
    char line[96];
    long step = pair->sent % STEPS;
    if (step < MOVES)
        snprintf(line, sizeof line,
                 "{\"type\":\"move\",\"room\":\"%s\",\"cell\":%d,\"position\":%ld}\n", pair->room,
                 CELLS[step], pair->sent / STEPS * (MOVES + 1) + step);
    else
        snprintf(line, sizeof line, "{\"type\":\"rematch\",\"room\":\"%s\"}\n", pair->room);
    games->moves += step < MOVES;
    games->in_flight++;
    pair->awaits_reply = true;
    pair->sent_at = games->is_flat_out ? 0 : uv_hrtime();
    caller_say(&pair->sides[side_of_step(pair->sent++)].caller, line);
}

static void take_reply(Games *games, Pair *pair) {
    games->in_flight--;
    pair->awaits_reply = false;
    uint32_t micros = pair->sent_at ? (uv_hrtime() - pair->sent_at) / 1000 : 0;
    if (pair->sent_at)
        buffer_append(&games->reply_times, &micros, sizeof micros);
}

static void hear_playing(Caller *caller, const char *line, size_t length) {
    (void)length;
    Person *person = CONTAINER_OF(caller, Person, caller);
    Pair *pair = person->pair;
    if (is_type(line, "ok"))
        take_reply(person->games, pair);
    else if (++person->states == pair->sent && person->games->is_flat_out &&
             person == &pair->sides[side_of_step(pair->sent)])
        send_next(person->games, pair);
}

static const char *value_of(const char *line, const char *opening) {
    return strstr(line, opening) + strlen(opening);
}

// X hears two states before the first move, and O one.
static void hear_seating(Caller *caller, const char *line, size_t length) {
    (void)length;
    Person *person = CONTAINER_OF(caller, Person, caller);
    Pair *pair = person->pair;
    if (is_type(line, "joined") && person == &pair->sides[0]) {
        memcpy(pair->room, value_of(line, "\"room\":\""), 6);
        char join[64];
        snprintf(join, sizeof join, "{\"type\":\"join\",\"room\":\"%s\"}\n", pair->room);
        caller_dial(&pair->sides[1].caller, &person->games->target, join);
    } else if (is_type(line, "state") && ++person->states == 0) {
        caller->on_line = hear_playing;
        person->games->seated++;
    }
}

static void hear_opening(Caller *opener, const char *line, size_t length) {
    (void)length;
    if (!is_type(line, "joined"))
        return;
    Person *x = &CONTAINER_OF(opener, Pair, opener)->sides[0];
    const char *token = value_of(line, "\"token\":\"");
    char join[160];
    snprintf(join, sizeof join, "{\"type\":\"join\",\"room\":\"%.6s\",\"token\":\"%.*s\"}\n",
             value_of(line, "\"room\":\""), (int)strcspn(token, "\""), token);
    caller_dial(&x->caller, &x->games->target, join);
}

static void open_room(Games *games, Pair *pair) {
    static const char CREATE[] = "{\"type\":\"create\",\"first\":\"x\"}\n";
    pair->opener.on_line = hear_opening;
    if (games->owner.port)
        caller_dial(&pair->opener, &games->owner, CREATE);
    else
        caller_dial(&pair->sides[0].caller, &games->target, CREATE);
}

void games_seat(Games *games, int count) {
    games->pairs = must_alloc(count * sizeof(Pair));
    while (games->seated < 2 * count) {
        while (games->count < count && games->count - games->seated / 2 < DIALS_AT_ONCE) {
            Pair *pair = &games->pairs[games->count++];
            for (int side = 0; side < 2; side++)
                pair->sides[side] = (Person){{.on_line = hear_seating}, games, pair, side - 2};
            open_room(games, pair);
        }
        uv_run(games->target.loop, UV_RUN_ONCE);
    }
}

static void hear_watching(Caller *caller, const char *line, size_t length) {
    (void)length;
    Games *games = CONTAINER_OF(caller, Person, caller)->games;
    games->watching += is_type(line, "joined");
    games->heard_by_spectators++;
}

void games_watch(Games *games, int count) {
    char watch[64];
    snprintf(watch, sizeof watch, "{\"type\":\"watch\",\"room\":\"%s\"}\n", games->pairs->room);
    int dialled = games->watching;
    for (count += games->watching; games->watching < count;) {
        for (; dialled < count && dialled - games->watching < DIALS_AT_ONCE; dialled++) {
            Person *fan = must_alloc(sizeof *fan);
            *fan = (Person){.caller.on_line = hear_watching, .games = games};
            caller_dial(&fan->caller, &games->target, watch);
        }
        uv_run(games->target.loop, UV_RUN_ONCE);
    }
}

static void wait_for_replies(Games *games) {
    while (games->in_flight)
        uv_run(games->target.loop, UV_RUN_ONCE);
}

void games_play_flat_out(Games *games, double seconds) {
    uint64_t end = uv_hrtime() + (uint64_t)(seconds * 1e9);
    games->is_flat_out = true;
    for (int i = 0; i < games->count; i++)
        send_next(games, &games->pairs[i]);
    while (uv_hrtime() < end)
        uv_run(games->target.loop, UV_RUN_ONCE);
    games->is_flat_out = false;
    wait_for_replies(games);
}

// Under a millisecond it spins, so that its own sleep is in no figure.
static void wait_a_little(uv_loop_t *loop, int64_t ns) {
    uv_run(loop, UV_RUN_NOWAIT);
    if (ns > 0)
        poll(&(struct pollfd){uv_backend_fd(loop), POLLIN, 0}, 1, (int)(ns / 1000000));
}

void games_play_paced(Games *games, double seconds, double requests_a_second) {
    double interval_ns = 1e9 / requests_a_second / games->count;
    uint64_t start = uv_hrtime();
    for (long turn = 0; (double)turn * interval_ns < seconds * 1e9;) {
        Pair *pair = &games->pairs[turn % games->count];
        uint64_t due = start + (uint64_t)((double)turn * interval_ns);
        if (pair->awaits_reply) {
            uv_run(games->target.loop, UV_RUN_ONCE);
        } else if (uv_hrtime() < due) {
            wait_a_little(games->target.loop, (int64_t)(due - uv_hrtime()));
        } else {
            send_next(games, pair);
            turn++;
        }
    }
    wait_for_replies(games);
}

static int compare_times(const void *a, const void *b) {
    uint32_t first = *(const uint32_t *)a, second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

static uint32_t quantile_of(uint32_t *times, size_t count, double quantile) {
    if (count == 0)
        return 0;
    qsort(times, count, sizeof *times, compare_times);
    return times[(size_t)((double)(count - 1) * quantile)];
}

int games_reply_time(const Games *games, double quantile, int spans) {
    Buffer copy = {0};
    buffer_append(&copy, games->reply_times.bytes, games->reply_times.length);
    uint32_t *times = (uint32_t *)(void *)copy.bytes;
    size_t each = copy.length / sizeof *times / spans;
    uint32_t *figures = must_alloc(spans * sizeof *figures);
    for (int i = 0; i < spans && each > 0; i++)
        figures[i] = quantile_of(times + i * each, each, quantile);
    int median = (int)quantile_of(figures, spans, 0.5);
    free(figures);
    buffer_free(&copy);
    return median;
}
