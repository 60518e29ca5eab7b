// What a server makes of frames that no server of its own version sends.

#include <string.h>

#include "server/hub/trunks/frame.h"
#include "tests/unit/cluster/fleet.h"

enum { BETOS_CIRCUIT = 1, UNUSED_CIRCUIT = 77, UNKNOWN_KIND = 200 };

static Guest *ana, *beto;
static void *to_owner, *from_owner; // the two ends of the wire that B has dialled to A

static void set_up(void) {
    fleet_set_up();
    ana = guest_on(A, "Ana");
    beto = guest_on(B, "Beto");
    seat_pair(ana, beto, "");
    guest_count(beto, "{}");
    to_owner = node_find_dialled(&fleet.mesh.nodes[B], &fleet.mesh.nodes[A]);
    from_owner = wire_far_end(to_owner);
}

SUITE(cluster_trunks, .init = set_up, .fini = fleet_tear_down);

// A byte at a time.
static void inject(void *wire, int kind, uint32_t circuit, const char *body) {
    Buffer bytes = {0};
    frame_append(&bytes, (Frame){kind, circuit, body, strlen(body)});
    for (size_t i = 0; i < bytes.length; i++) {
        wire_transmit(wire, &bytes.bytes[i], 1);
        node_serve(&fleet.mesh.nodes[wire == to_owner ? A : B]);
    }
    buffer_free(&bytes);
    fleet_settle();
}

static void assert_nothing_happened(void) {
    cr_assert_not(guest_next(beto));
    guests_play(ana, beto, "0 3");
}

Test(cluster_trunks, unknown_kinds_and_circuits_are_skipped) {
    void *wires[] = {to_owner, from_owner};
    for (int i = 0; i < COUNT_OF(wires); i++) {
        inject(wires[i], UNKNOWN_KIND, BETOS_CIRCUIT, "from a later version");
        inject(wires[i], 0, BETOS_CIRCUIT, "");
        for (int kind = FRAME_BEAT; kind <= FRAME_SAME_OUTPUT; kind++)
            inject(wires[i], kind, UNUSED_CIRCUIT + kind, "{}\n");
    }
    assert_nothing_happened();
}

Test(cluster_trunks, a_frame_that_goes_the_wrong_way_is_skipped) {
    inject(from_owner, FRAME_OPEN, UNUSED_CIRCUIT, "");
    inject(from_owner, FRAME_REQUEST, BETOS_CIRCUIT, "{\"type\":\"ping\"}");
    inject(to_owner, FRAME_OUTPUT, BETOS_CIRCUIT, "{\"type\":\"pong\"}\n");
    inject(to_owner, FRAME_OPEN, BETOS_CIRCUIT, "");
    cr_assert(hub_counts(fleet.rigs[A].hub).peers == 2 && hub_counts(fleet.rigs[B].hub).peers == 1);
    assert_nothing_happened();
}

Test(cluster_trunks, only_whole_lines_that_are_messages_reach_a_client) {
    inject(from_owner, FRAME_OUTPUT, BETOS_CIRCUIT, "\n.\n.\n?a later note\n+OOPS\n+??????\n{\"ty");
    assert_nothing_happened();
}

Test(cluster_trunks, a_stand_in_with_a_short_persona_has_no_rights) {
    inject(to_owner, FRAME_OPEN, UNUSED_CIRCUIT, "x");
    inject(to_owner, FRAME_ORDER, UNUSED_CIRCUIT, "");
    inject(to_owner, FRAME_REQUEST, UNUSED_CIRCUIT, "");
    inject(to_owner, FRAME_REQUEST, UNUSED_CIRCUIT, "{\"type\":\"seats\"}");
    HubTotals totals = hub_totals(fleet.rigs[A].hub);
    cr_assert(totals.refused[ERROR_BAD_JSON] == 1 && totals.refused[ERROR_KEY_REQUIRED] == 1);
    inject(to_owner, FRAME_CLOSE, UNUSED_CIRCUIT, "");
    cr_assert_eq(hub_counts(fleet.rigs[A].hub).peers, 2);
    assert_nothing_happened();
}

Test(cluster_trunks, a_circuit_that_is_closed_for_an_unknown_reason_ends_in_one_bye) {
    inject(from_owner, FRAME_CLOSE, BETOS_CIRCUIT, "\xff");
    json_assert_holds(guest_next(beto), "{'type':'bye','reason':'shutdown'}");
    cr_assert(beto->is_hung_up && !guest_next(beto));
}

Test(cluster_trunks, a_frame_that_is_too_long_costs_the_trunk_and_another_is_dialled) {
    wire_transmit(to_owner, "\x05\0\0\0\x01\xff\xff\xff\xff", FRAME_HEAD_BYTES);
    fleet_settle();
    json_assert_holds(guest_next(beto), "{'type':'bye'}");
    guest_state(ana, "{'players':{'o':{'online':false}}}");
    Guest *back = guest_return_on(B, beto);
    fleet_wait(SURVEY_MS);
    guests_play(ana, back, "0 3");
}
