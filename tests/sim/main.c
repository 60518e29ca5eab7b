// sim SEED STEPS PLAY. With GATO_SIM_TRACE set, it prints every request, message and fault.

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tests/sim/cluster.h"
#include "tests/sim/contest.h"
#include "tests/support/disk.h"

// Each life has its own seed and database, so a failure late in a long run replays in a moment.
enum { STEPS_A_LIFE = 50000 };

typedef struct {
    const char *name;
    bool has_tournaments, has_cluster;
} Play;

static const Play PLAYS[] = {
    {"rooms", false, false},
    {"tournaments", true, false},
    {"cluster", false, true},
    {"cluster-tournaments", true, true},
};

void sim_trace(const Sim *sim, const char *format, ...) {
    if (!sim->is_traced)
        return;
    printf("%ld at %lld ms: ", sim->step, (long long)sim->uptime_ms);
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    putchar('\n');
}

void sim_fail(const Sim *sim, const char *format, ...) {
    fflush(stdout);
    fprintf(stderr, "sim: at step %ld, ", sim->step);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    if (!sim->cluster)
        fprintf(stderr, ".\nThe database is %s", sim->path);
    fprintf(stderr,
            ".\nTo replay:\n  GATO_SIM_TRACE=1 make sim SEED=%" PRIu64 " STEPS=%ld PLAY=%s\n",
            sim->seed, sim->step, sim->play);
    _exit(EXIT_FAILURE);
}

static void live_once(uint64_t seed, long steps, const Play *play, const char *path,
                      Totals *totals) {
    Sim *sim = must_alloc(sizeof *sim);
    sim->seed = sim->rng.state = seed;
    sim->totals = totals;
    sim->is_traced = getenv("GATO_SIM_TRACE");
    sim->play = play->name;
    sim->path = path;
    sim->date = 1800000000;
    sim->contest = play->has_tournaments ? must_alloc(sizeof(Contest)) : NULL;
    sim->engine = engine_new();
    for (int i = 0; i < CLIENTS; i++)
        sim->clients[i].sim = sim;
    for (int i = 0; i < MACHINES; i++)
        sim->machines[i].sim = sim;
    (play->has_cluster ? cluster_live : single_live)(sim, earlier(steps, STEPS_A_LIFE));
    totals->steps += sim->step;
    engine_free(sim->engine);
    free(sim->contest);
    free(sim);
    unlink(path);
}

static bool read_number(const char *text, uint64_t *number) {
    char *end;
    *number = strtoull(text, &end, 10);
    return *text >= '0' && *text <= '9' && !*end;
}

static const Play *find_play(const char *name) {
    for (const Play *play = PLAYS; play < PLAYS + COUNT_OF(PLAYS); play++)
        if (strcmp(play->name, name) == 0)
            return play;
    return NULL;
}

static void print_totals(const Totals *sum, const Play *play) {
    printf("sim: %ld steps held: %ld requests, %ld games, ", sum->steps, sum->requests, sum->games);
    if (play->has_tournaments)
        printf("%ld pairings, %ld whole tournaments, ", sum->pairings, sum->tournaments);
    else
        printf("%ld moves, %ld replays, %ld expiries, %ld rated games, %ld charges to a clock, ",
               sum->moves, sum->replays, sum->expiries, sum->rated_games, sum->charges);
    if (play->has_cluster)
        printf("%ld requests forwarded, %ld faults, %ld failed commits, %ld lapses, %ld fences, "
               "%ld rooms taken over, back within %lld ms of a death and %lld ms of a stop\n",
               sum->forwarded, sum->faults, sum->undone, sum->lapses, sum->fences,
               sum->rooms_taken_over, (long long)sum->longest_death_ms,
               (long long)sum->longest_stop_ms);
    else
        printf("%ld turns beside a batch, %ld stalls, %ld failed commits, %ld crashes, "
               "%ld restarts\n",
               sum->overlaps, sum->stalls, sum->undone, sum->crashes, sum->restarts);
}

// What a run of some length must have come across, or it shows less than it seems to.
static const char *find_gap(const Totals *sum, const Play *play) {
    if (play->has_tournaments && sum->tournaments == 0)
        return "no tournament was played to its end";
    if (play->has_cluster)
        return sum->forwarded && sum->fences && sum->rooms_taken_over
                   ? NULL
                   : "no request was forwarded, no server fenced, or no room taken over";
    return sum->undone ? NULL : "no commit failed, so this SQLite does not write through pwrite";
}

int main(int argc, char **argv) {
    uint64_t seed, steps;
    const Play *play = argc == 4 ? find_play(argv[3]) : NULL;
    if (!play || !read_number(argv[1], &seed) || !read_number(argv[2], &steps)) {
        fputs("Usage: sim SEED STEPS rooms|tournaments|cluster|cluster-tournaments\n", stderr);
        return 2;
    }
    disk_install();
    char folder[64], path[80];
    snprintf(folder, sizeof folder, "%s/gato-sim-XXXXXX",
             access("/dev/shm", W_OK) == 0 ? "/dev/shm" : "/tmp");
    snprintf(path, sizeof path, "%s/gato.db", (char *)must_exist(mkdtemp(folder)));
    Totals sum = {0};
    for (; sum.steps < (long)steps; seed = rng_next(&(Rng){seed}) >> 32 ^ seed << 32)
        live_once(seed, (long)steps - sum.steps, play, path, &sum);
    rmdir(folder);
    print_totals(&sum, play);
    const char *gap = sum.steps >= STEPS_A_LIFE / 2 ? find_gap(&sum, play) : NULL;
    if (gap)
        fprintf(stderr, "sim: %s.\n", gap);
    return gap ? EXIT_FAILURE : EXIT_SUCCESS;
}
