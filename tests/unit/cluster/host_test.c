// What the host does, and a player's wish to be forgotten, reach every server.

#include <string.h>

#include "tests/unit/cluster/fleet.h"

static Guest *host;
static Account ana, beto;

// The host is on A, Ana on B, and Beto on C, which has their room.
static void set_up(void) {
    fleet_set_up();
    host = guest_on(A, "Teacher");
    ana = account_on(B, 1, "Ana");
    beto = account_on(C, 2, "Beto");
    seat_pair(beto.guest, ana.guest, "");
}

SUITE(cluster_host, .init = set_up, .fini = fleet_tear_down);

static const cJSON *ask(const char *wanted, const char *action, const char *field,
                        const char *value, const char *more) {
    return guest_ask(host, wanted, "{'type':'admin','key':'secret','action':'%s','%s':'%s'%s}",
                     action, field, value, more);
}

static void act(const char *action, const char *target, const char *more) {
    ask("admin", action, "target", target, more);
    fleet_wait(2 * SURVEY_MS);
}

static const cJSON *list(const char *action) {
    return guest_ask(host, "admin", "{'type':'admin','key':'secret','action':'%s'}", action);
}

// Goes through all the pages. Returns the entry with this name, and counts them all.
static const cJSON *find_person(const char *name, int *count) {
    const cJSON *found = NULL;
    *count = 0;
    for (const cJSON *page = list("who");;
         page = ask("admin", "who", "after", json_text(page, "next"), "")) {
        const cJSON *people = cJSON_GetObjectItem(page, "people");
        for (const cJSON *one = people ? people->child : NULL; one; one = one->next, ++*count)
            found = strcmp(json_text(one, "name"), name) == 0 ? one : found;
        if (!cJSON_HasObjectItem(page, "next"))
            return found;
    }
}

static const char *connection_of(const char *name) {
    return json_text(find_person(name, &(int){0}), "id");
}

static void chat(Guest *guest, const char *wanted) {
    guest_ask(guest, wanted, "{'type':'chat','room':'%s','text':'hi'}", guest->room);
}

static const char *enter_tournament(int owner, Guest *entrant) {
    const char *code = json_text(guest_ask(guest_on(owner, NULL), "organised",
                                           "{'type':'organise','name':'Cup','format':'swiss'}"),
                                 "tournament");
    guest_ask(entrant, "entered", "{'type':'enter','tournament':'%s'}", code);
    return code;
}

static void expect_standings(const char *code, const char *pattern) {
    Guest *fan = guest_on(A, NULL);
    guest_ask(fan, "ok", "{'type':'follow','tournament':'%s'}", code);
    guest_expect(fan, "standings", pattern);
}

Test(cluster_host, nothing_is_passed_on_without_the_key) {
    guest_ask(host, "bad_token", "{'type':'admin','key':'wrong','action':'close','code':'%s'}",
              ana.guest->room);
    guest_ask(host, "bad_token", "{'type':'admin','key':'wrong','action':'kick','target':'%s'}",
              ana.id);
    cr_assert_eq(hub_totals(fleet.rigs[A].hub).forwarded, 0);
}

Test(cluster_host, everyone_is_listed_once_with_their_rooms) {
    for (int i = 0; i < 150; i++)
        guest_on(B, "Crowd");
    int count;
    cr_assert_str_eq(json_text(find_person("Ana", &count), "rooms.0"), ana.guest->room);
    cr_assert_eq(count, 153);
    guest_ask(ana.guest, "joined", "{'type':'create','private':true}");
    json_assert_holds(list("rooms"), "{'rooms':[{},{}]}");
}

Test(cluster_host, an_announcement_reaches_everyone_once) {
    ask("admin", "announce", "text", "Quiet, please", "");
    fleet_wait(1000);
    Guest *all[] = {host, ana.guest, beto.guest};
    for (int i = 0; i < COUNT_OF(all); i++)
        cr_assert_eq(guest_count(all[i], "{'type':'announcement','text':'Quiet, please'}"), 1);
}

Test(cluster_host, a_kick_reaches_all_of_a_players_connections_seats_and_tournaments) {
    Guest *phone = account_on(C, 1, "Ana").guest;
    const char *code = enter_tournament(A, phone);
    act("kick", ana.id, "");
    guest_expect(ana.guest, "error", "{'cause':'kicked'}");
    cr_assert(guest_count(ana.guest, "{'type':'bye'}") == 1 && phone->is_hung_up);
    guest_state(beto.guest, "{'result':{'winner':'x'},'players':{'o':{'left':true}}}");
    expect_standings(code, "{'entrants':0}");
}

Test(cluster_host, a_guest_is_found_by_their_connection) {
    Guest *guest = guest_on(B, "Rude");
    seat_pair(beto.guest, guest, "");
    const char *id = connection_of("Rude");
    act("rename", id, ",'name':'Polite'");
    guest_state(beto.guest, "{'players':{'o':{'name':'Polite'}}}");
    act("mute", id, "");
    chat(guest, "not_allowed");
    act("kick", id, "");
    guest_state(beto.guest, "{'players':{'o':{'left':true}}}");
    cr_assert(guest->is_hung_up && !ana.guest->is_hung_up);
    ask("no_such_player", "kick", "target", id, "");
    ask("no_such_player", "kick", "target", "1999", "");
    ask("no_such_player", "kick", "target", "0123456789abcdef0123456789abcdef", "");
}

Test(cluster_host, a_mute_holds_on_every_server_until_it_is_lifted) {
    act("mute", ana.id, "");
    chat(ana.guest, "not_allowed");
    Guest *again = account_on(A, 1, "Ana").guest;
    guest_ask(again, "joined", "{'type':'join','room':'%s','mine':true}", ana.guest->room);
    chat(again, "not_allowed");
    act("unmute", ana.id, "");
    chat(again, "ok");
}

Test(cluster_host, a_new_name_reaches_rooms_tournaments_and_the_export) {
    const char *code = enter_tournament(C, ana.guest);
    guests_play(beto.guest, ana.guest, "0 3 1 4 2");
    guest_drop(ana.guest);
    act("rename", ana.id, ",'name':'Anita'");
    guest_state(beto.guest, "{'players':{'o':{'name':'Anita'}}}");
    expect_standings(code, "{'players':[{'name':'Anita'}]}");
    cr_assert(strstr(json_text(list("export"), "csv"), ",Beto,Anita,"));
}

Test(cluster_host, a_ban_holds_on_every_server_and_on_one_that_starts_later) {
    static const char HELLO[] = "{'type':'hello','key':'%032d'}";
    act("ban", ana.id, "");
    guest_expect(ana.guest, "error", "{'code':'banned'}");
    guest_state(beto.guest, "{'result':{'winner':'x'}}");
    fleet_stop(C);
    fleet_start(C);
    json_assert_holds(list("bans"), "{'bans':[{'name':'Ana'}]}");
    for (int server = A; server < SERVERS; server++)
        guest_ask(guest_on(server, NULL), "banned", HELLO, 1);
    act("unban", ana.id, "");
    for (int server = A; server < SERVERS; server++)
        guest_ask(guest_on(server, NULL), "welcome", HELLO, 1);
}

Test(cluster_host, a_ban_of_an_address_is_of_the_clients_and_not_of_their_servers) {
    fleet.rigs[B].address = fleet.rigs[C].address = 5;
    Account rude = account_on(B, 3, "Rude");
    Guest *friend = guest_on(C, "Friend");
    act("ban", rude.id, ",'address':true");
    cr_assert(rude.guest->is_hung_up && friend->is_hung_up);
    guest_ask(guest_on(C, NULL), "banned", "{'type':'list'}");
    guests_play(beto.guest, ana.guest, "0 3");
}

Test(cluster_host, a_room_and_a_tournament_are_closed_from_another_server) {
    ask("admin", "close", "code", ana.guest->room, "");
    guest_expect(ana.guest, "closed", "{}");
    ask("no_such_room", "close", "code", ana.guest->room, "");
    ask("admin", "close", "code", enter_tournament(C, ana.guest), "");
    guest_expect(ana.guest, "cancelled", "{}");
}

static void assert_ana_is_forgotten(const Guest *opponent) {
    guest_state(opponent,
                "{'result':{'winner':'x'},'players':{'o':{'name':'Guest','player':'-'}}}");
    cr_assert(strstr(json_text(list("export"), "csv"), ",Beto,Guest,"));
    guest_ask(host, "no_such_player", "{'type':'profile','player':'%s'}", ana.id);
}

Test(cluster_host, a_player_is_forgotten_everywhere) {
    Guest *phone = account_on(A, 1, "Ana").guest;
    const char *code = enter_tournament(C, phone);
    guest_ask(ana.guest, "ok", "{'type':'forget'}");
    fleet_wait(2 * SURVEY_MS);
    assert_ana_is_forgotten(beto.guest);
    expect_standings(code, "{'entrants':0}");
    guest_ask(phone, "key_required", "{'type':'seats'}");
}

// The room's owner cannot act on the order just then.

Test(cluster_host, a_player_is_forgotten_in_the_rooms_of_a_dead_server) {
    fleet_kill(C);
    guest_ask(account_on(B, 1, "Ana").guest, "ok", "{'type':'forget'}");
    fleet_wait(TAKEOVER_MS);
    assert_ana_is_forgotten(guest_return_on(A, beto.guest));
}

Test(cluster_host, and_in_those_that_their_own_server_is_just_taking_over) {
    fleet_stop(C);
    fleet_pause(A, true);
    Guest *again = account_on(B, 1, "Ana").guest;
    fleet.rigs[B].is_disk_stuck = true;
    fleet_wait(SURVEY_MS);
    guest_send(again, "{'type':'forget'}");
    fleet.rigs[B].is_disk_stuck = false;
    fleet_settle();
    fleet_pause(A, false);
    fleet_wait(2 * SURVEY_MS);
    assert_ana_is_forgotten(guest_return_on(A, beto.guest));
}

Test(cluster_host, and_by_an_owner_whose_first_try_fails) {
    guest_ask(ana.guest, "ok", "{'type':'forget'}");
    Rig *owner = &fleet.rigs[C];
    owner->is_disk_stuck = true;
    fleet_wait(SURVEY_MS);
    rig_finish_batch(owner);
    model_set_failing(owner->store, true, false);
    rig_finish_batch(owner);
    model_set_failing(owner->store, false, false);
    owner->is_disk_stuck = false;
    fleet_wait(2 * SURVEY_MS);
    assert_ana_is_forgotten(guest_return_on(A, beto.guest));
}

Test(cluster_host, a_ban_and_a_new_name_wait_for_a_dead_servers_heir) {
    Account caro = account_on(C, 3, "Caro");
    guest_ask(caro.guest, "joined", "{'type':'create'}");
    fleet_pause(C, true);
    guest_send(host, "{'type':'admin','key':'secret','action':'ban','target':'%s'}", ana.id);
    fleet_wait(TAKEOVER_MS);
    act("rename", caro.id, ",'name':'Carolina'");
    guest_state(guest_return_on(A, beto.guest), "{'players':{'o':{'left':true}}}");
    guest_state(guest_return_on(B, caro.guest), "{'players':{'x':{'name':'Carolina'}}}");
}
