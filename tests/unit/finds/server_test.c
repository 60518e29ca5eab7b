// Faults of the server that the simulation and the fuzzers found.

#include <signal.h>
#include <sys/resource.h>

#include "tests/unit/server/fixture.h"

RIG_SUITE(server_finds);

Test(server_finds, one_who_times_out_in_a_turn_that_is_undone_still_hears_bye) {
    Guest *silent = rig_guest(&rig, NULL);
    guest_ask(silent, "welcome", "{'type':'hello','heartbeat':true}");
    rig.now.monotonic_ms += SILENCE_MS;
    hub_advance(rig.hub, rig.now);
    guest_send(rig_guest(&rig, NULL), "{'type':'create'}");

    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, usual.rlim_max});
    rig_flush(&rig);
    setrlimit(RLIMIT_FSIZE, &usual);

    cr_assert(rig.last_flush == FLUSH_UNDONE && silent->is_hung_up);
    cr_assert_eq(guest_count(silent, "{'type':'bye'}"), 1);
}
