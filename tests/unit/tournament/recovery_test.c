// A tournament is struck at each of its batches in turn, and must end just as if it had not been.

#include "tests/unit/tournament/club.h"

RIG_SUITE(tournament_recovery);

enum { PLAYERS = 3, STEP_MS = 1000, MOST_STEPS = 400 };

typedef enum { CRASH_BEFORE_STORING, CRASH_BEFORE_TELLING, FULL_DISK, FAULTS } Fault;

static struct {
    Fault fault;
    int batches_left; // before it strikes
} plan;

static void strike(void) {
    if (plan.fault == CRASH_BEFORE_TELLING)
        store_run(rig.store, rig.batch);
    rig.is_disk_full = plan.fault == FULL_DISK;
    if (rig.is_disk_full)
        rig_finish_batch(&rig);
    else
        rig_crash(&rig, 3600 * 1000LL);
    rig.is_disk_full = false;
}

static void drain(void) {
    for (rig_flush(&rig); rig.batch;)
        if (batch_has_writes(rig.batch) && --plan.batches_left == 0)
            strike();
        else
            rig_finish_batch(&rig);
}

static bool is_connected(Guest *guest) {
    if (guest && guest->peer && guest->is_hung_up)
        guest_drop(guest);
    return guest && guest->peer;
}

// Whoever entered later resigns, after one move.
static void play(int number, Guest *guest) {
    const cJSON *paired = latest(guest, "paired"), *state = latest(guest, "state");
    if (paired && strcmp(json_text(paired, "room"), guest->room) != 0) {
        guest_send(guest, "{'type':'join','room':'%s','mine':true}", json_text(paired, "room"));
    } else if (state && json_holds(state, "{'moves':[],'status':'playing'}")) {
        guest_send(guest, "{'type':'move','room':'%s','cell':4}", guest->room);
    } else if (state && (strcmp(json_text(state, "players.x.name"), NAMES[number]) < 0 ||
                         strcmp(json_text(state, "players.o.name"), NAMES[number]) < 0)) {
        guest_send(guest, "{'type':'resign','room':'%s'}", guest->room);
    }
}

static void act(int number, Guest **guest) {
    if (!is_connected(*guest)) {
        *guest = rig_guest(&rig, NULL);
        guest_send(*guest, "{'type':'hello','name':'%s','key':'%032d'}", NAMES[number], number + 1);
    } else if (!latest(*guest, "standings")) {
        guest_send(*guest, "{'type':'follow','tournament':'%s'}", club.code);
    } else if (json_holds(latest(*guest, "standings"), "{'status':'open'}")) {
        guest_send(*guest, "{'type':'direct','tournament':'%s','token':'%s','action':'start'}",
                   club.code, club.token);
    } else {
        play(number, *guest);
    }
    drain();
}

static void describe_outcome(Buffer *out) {
    Guest *reader = rig_guest(&rig, NULL);
    buffer_append_text(out,
                       json_text(ask(reader, "sheet", "sheet", ",'sheet':'standings'"), "csv"));
    const cJSON *pairings = json_at(ask(reader, "pairings", "pairings", ""), "pairings");
    for (const cJSON *pairing = pairings->child; pairing; pairing = pairing->next) {
        buffer_printf(out, "%d %s %s %s", json_int(pairing, "round"), json_text(pairing, "x_name"),
                      json_text(pairing, "games"), json_text(pairing, "ending"));
        if (cJSON_HasObjectItem(pairing, "room"))
            buffer_printf(out, " with %d stored\n",
                          cJSON_GetArraySize(
                              json_at(guest_ask(reader, "games", "{'type':'games','room':'%s'}",
                                                json_text(pairing, "room")),
                                      "games")));
    }
}

static Buffer run(const char *settings, Fault fault, int batch) {
    tear_down();
    set_up();
    rig.config.grace_ms = 5000;
    reconfigure();
    organise(settings, PLAYERS);
    plan.fault = fault;
    plan.batches_left = batch;
    rig.is_disk_stuck = true;
    int step = 0;
    for (; step < MOST_STEPS &&
           !(latest(ANA.guest, "standings") &&
             json_holds(latest(ANA.guest, "standings"), "{'status':'finished'}"));
         step++) {
        for (int i = 0; i < PLAYERS; i++)
            act(i, &club.people[i].guest);
        rig_run_jobs(&rig);
        drain();
        rig_wait(&rig, STEP_MS);
        drain();
    }
    cr_assert_lt(step, MOST_STEPS, "fault %d at batch %d", fault, batch);
    rig.is_disk_stuck = false;
    reconfigure();
    Buffer outcome = {0};
    describe_outcome(&outcome);
    return outcome;
}

static void strike_every_batch(const char *settings) {
    Buffer sound = run(settings, FULL_DISK, 0);
    int batches = -plan.batches_left;
    cr_assert(batches > 10 && strstr(sound.bytes, "played") && !strstr(sound.bytes, "forfeit"),
              "%s", sound.bytes);
    int stride = database_is_postgres() ? batches / 3 : 1; // there each run takes far longer
    for (int batch = 1; batch <= batches; batch += stride)
        for (Fault fault = 0; fault < FAULTS; fault++) {
            Buffer outcome = run(settings, fault, batch);
            cr_assert_str_eq(outcome.bytes, sound.bytes, "fault %d at batch %d:\n%s\nand not\n%s",
                             fault, batch, outcome.bytes, sound.bytes);
            buffer_free(&outcome);
        }
    buffer_free(&sound);
}

Test(tournament_recovery, a_swiss_ends_the_same_wherever_it_is_struck) {
    strike_every_batch("'format':'swiss','games':1,'untimed':true");
}

Test(tournament_recovery, a_knockout_ends_the_same_wherever_it_is_struck) {
    strike_every_batch("'format':'knockout','untimed':true");
}

Test(tournament_recovery, after_a_restart_nobody_forfeits_before_they_could_be_back) {
    rig.config.grace_ms = 1000;
    reconfigure();
    organise("'format':'round-robin','games':1", 4);
    direct("ok", "start");
    play_round();
    rig_crash(&rig, 3600 * 1000LL);
    club.organiser = rig_guest(&rig, NULL);
    ask(club.organiser, "ok", "follow", "");
    rig_wait(&rig, 19000);
    standings("{'round':2,'playing':2}");
    rig_wait(&rig, 1000);
    standings("{'round':2,'playing':0}");
}

Test(tournament_recovery, a_tournament_that_could_not_be_stored_is_gone_and_was_never_told) {
    Guest *teacher = rig_guest(&rig, NULL);
    rig.is_disk_full = true;
    guest_ask(teacher, "bye", "{'type':'organise','name':'Cup','format':'arena'}");
    rig.is_disk_full = false;
    json_assert_holds(guest_ask(rig_guest(&rig, NULL), "tournaments", "{'type':'tournaments'}"),
                      "{'tournaments':[]}");
}
