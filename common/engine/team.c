#include "common/engine/team.h"

#include <pthread.h>
#include <stdatomic.h>

enum { STACK_BYTES = 8 << 20 };

typedef struct {
    TeamTask *task;
    void *context;
    atomic_bool is_over;
} Team;

typedef struct {
    Team *team;
    int member;
    Search search;
    pthread_t thread;
} Helper;

static bool is_over(void *context) {
    Team *team = context;
    return atomic_load_explicit(&team->is_over, memory_order_relaxed);
}

// The search counts on its own stack, since neighbours in an array would share a cache line.
static void *help(void *context) {
    Helper *helper = context;
    Search search = helper->search;
    helper->team->task(&search, helper->member, helper->team->context);
    helper->search = search;
    return NULL;
}

static bool start_helper(Helper *helper, Team *team, const Search *leader, int member) {
    *helper = (Helper){team, member, .search = *leader};
    helper->search.budget.limits = (SearchLimits){
        .should_stop = is_over, .context = team, .is_portable = leader->budget.limits.is_portable};
    helper->search.rng.state += key_of(member);
    helper->search.extra_depth = member % 2;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    bool has_started = pthread_create(&helper->thread, &attributes, help, helper) == 0;
    pthread_attr_destroy(&attributes);
    return has_started;
}

// Where the system refuses a thread, the team is simply smaller.
uint64_t team_search(Search *leader, int members, TeamTask *task, void *context) {
    Team team = {task, context, false};
    Helper helpers[MAX_THREADS - 1];
    int count = 0;
    while (count < members - 1 && start_helper(&helpers[count], &team, leader, count + 1))
        count++;
    task(leader, 0, context);
    team.is_over = true;
    uint64_t nodes = leader->budget.nodes;
    for (int i = 0; i < count; i++) {
        pthread_join(helpers[i].thread, NULL);
        nodes += helpers[i].search.budget.nodes;
    }
    return nodes;
}
