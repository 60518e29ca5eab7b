// A tournament has one owner, and entrants on any server.

#include <string.h>

#include "tests/unit/cluster/fleet.h"

FLEET_SUITE(cluster_tournaments);

static const char ORGANISE[] =
    "{'type':'organise','name':'%s','format':'round-robin','games':1,'new_token':'%032d'%s}";

static const char *code;

static const cJSON *ask(Guest *guest, const char *wanted, const char *type, const char *fields) {
    return guest_ask(guest, wanted, "{'type':'%s','tournament':'%s'%s}", type, code, fields);
}

static void direct(int server, const char *action) {
    guest_ask(guest_on(server, NULL), "ok",
              "{'type':'direct','tournament':'%s','token':'%032d','action':'%s'}", code, 1, action);
    fleet_wait(1000);
}

static Guest *enter(int server, int number, const char *name) {
    Guest *guest = account_on(server, number, name).guest;
    ask(guest, "entered", "enter", "");
    return guest;
}

static Guest *sit(Guest *entrant) {
    guest_ask(entrant, "joined", "{'type':'join','room':'%s','mine':true}",
              json_text(guest_expect(entrant, "paired", "{}"), "room"));
    return entrant;
}

static void organise(int server, const char *name, int token, const char *fields) {
    code = json_text(guest_ask(guest_on(server, NULL), "organised", ORGANISE, name, token, fields),
                     "tournament");
}

Test(cluster_tournaments, one_is_entered_directed_played_and_followed_from_other_servers) {
    organise(A, "Cup", 1, "");
    Guest *ana = enter(B, 1, "Ana"), *beto = enter(C, 2, "Beto"), *fan = guest_on(C, NULL);
    ask(fan, "ok", "follow", "");
    ask(fan, "bad_token", "direct", ",'token':'wrong','action':'start'");
    guest_ask(fan, "not_allowed", "{'type':'join','room':'%s'}", code);
    direct(B, "start");
    sit(ana);
    guest_do(sit(beto), "ok", "resign");
    fleet_wait(1000);
    guest_expect(fan, "standings",
                 "{'status':'finished','players':[{'name':'Ana','points':1},{'name':'Beto'}]}");
    json_assert_holds(ask(fan, "pairings", "pairings", ""), "{'pairings':[{'ending':'played'}]}");
    cr_assert(strstr(json_text(ask(fan, "sheet", "sheet", ",'sheet':'standings'"), "csv"), "Beto"));
}

Test(cluster_tournaments, it_goes_on_with_its_rooms_when_its_server_dies) {
    organise(A, "Cup", 1, "");
    Guest *ana = enter(A, 1, "Ana"), *beto = enter(B, 2, "Beto");
    direct(A, "start");
    guests_play(sit(ana), sit(beto), "0 3");
    fleet_cut_power(A);
    fleet_wait(TAKEOVER_MS);
    cr_assert(fleet_owner(code) != SERVERS && fleet_owner(ana->room) == fleet_owner(code));
    ana = enter(B, 1, "Ana");
    guests_play(sit(ana), sit(enter(C, 2, "Beto")), "1 4 2");
    fleet_wait(1000);
    guest_expect(ana, "standings", "{'status':'finished','pairings':[{'games':'x'}]}");
}

Test(cluster_tournaments, an_organiser_who_asks_again_elsewhere_gets_the_same_one) {
    organise(A, "Cup", 1, "");
    const char *first = code;
    organise(B, "Cup", 1, "");
    cr_assert_str_eq(code, first);
}

Test(cluster_tournaments, the_list_has_every_servers_and_a_players_private_ones) {
    organise(A, "Over", 1, "");
    enter(B, 2, "Beto");
    enter(B, 3, "Caro");
    direct(B, "start");
    direct(B, "finish");
    organise(B, "Open", 2, "");
    enter(A, 2, "Beto");
    organise(C, "Hidden", 3, ",'private':true");
    Guest *ana = enter(A, 1, "Ana");
    json_assert_holds(guest_ask(ana, "tournaments", "{'type':'tournaments'}"),
                      "{'tournaments':[{'name':'Open','entrants':1,'takes_entries':true},"
                      "{'name':'Over','status':'finished'}]}");
    json_assert_holds(guest_ask(ana, "tournaments", "{'type':'tournaments','mine':true}"),
                      "{'tournaments':[{'name':'Hidden'}]}");
}

static bool fetch(Guest *browser, const char *tournament) {
    RoomCode parsed;
    cr_assert(room_code_parse(tournament, &parsed));
    return hub_fetch_sheet(browser->rig->hub, browser, (NetworkKey){{0}}, parsed, SHEET_STANDINGS);
}

Test(cluster_tournaments, a_sheet_is_downloaded_from_any_server_as_from_its_own) {
    organise(A, "Cup", 1, "");
    Guest *ana = enter(B, 1, "Ana"), *beto = enter(C, 2, "Beto"), *browser = guest_on(B, NULL);
    direct(B, "start");
    sit(ana);
    guest_do(sit(beto), "ok", "resign");
    RoomCode parsed;
    Buffer own = {0};
    cr_assert(room_code_parse(code, &parsed) && !fetch(guest_on(A, NULL), code));
    cr_assert(hub_write_sheet(fleet.rigs[A].hub, (NetworkKey){{0}}, parsed, SHEET_STANDINGS, &own,
                              &(Problem){0}));
    cr_assert(fetch(browser, code) && fetch(browser, "222222"));
    fleet_settle();
    cr_assert_str_eq(json_text(guest_next(browser), "text"), own.bytes);
    json_assert_holds(guest_next(browser), "{'problem':'unknown_tournament'}");
    buffer_free(&own);
    cr_assert(fetch(browser, code));
    hub_cancel_sheet(browser->rig->hub, browser);
    fleet_settle();
    cr_assert_not(guest_next(browser));
}
