#include <string.h>

#include "protocol/shapes.h"
#include "tests/unit/server/people.h"

RIG_SUITE(host);

static Guest *host;

static void open_with_host(void) {
    rig.config.admin_key = "secret";
    reconfigure();
    host = rig_guest(&rig, "Teacher");
}

static const cJSON *act(const char *wanted, const char *action, const char *target,
                        const char *more) {
    return guest_ask(host, wanted, "{'type':'admin','key':'secret','action':'%s','target':'%s'%s}",
                     action, target, more);
}

// A connection's id, which the host knows from `who`.
static const char *id_of(int place) {
    const cJSON *people = json_at(act("admin", "who", "", ""), "people");
    return json_text(cJSON_GetArrayItem(people, place), "id");
}

static void chat(Guest *guest, const char *wanted) {
    guest_ask(guest, wanted, "{'type':'chat','room':'%s','text':'hi'}", guest->room);
}

Test(host, nothing_is_done_without_the_key_and_guessing_it_is_throttled) {
    guest_ask(rig_guest(&rig, NULL), "bad_token", "{'type':'admin','key':'','action':'who'}");
    open_with_host();
    act("admin", "login", "", "");
    Person ana = person(1, "Ana");
    for (int action = 1; action < AdminAction_words.count; action++)
        guest_ask(ana.guest, action <= 10 ? "bad_token" : "rate_limited",
                  "{'type':'admin','key':'Secret','action':'%s','target':'1'}",
                  word_spell(&AdminAction_words, action));
    guest_ask(ana.guest, "rate_limited", "{'type':'admin','key':'secret','action':'who'}");
    act("admin", "who", "", "");
    cr_assert_str_eq(rig.log.bytes, "login by ::: , \n");
}

Test(host, every_role_against_every_request_about_players) {
    static const struct {
        const char *request, *guest, *player;
    } TABLE[] = {
        {"'type':'seats'", "key_required", "seats"},
        {"'type':'history'", "key_required", "history"},
        {"'type':'history','player':'x'", "no_such_player", "no_such_player"},
        {"'type':'profile','player':'x'", "no_such_player", "no_such_player"},
        {"'type':'leaders','rules':'gomoku'", "leaders", "leaders"},
        {"'type':'admin','key':'','action':'rooms'", "bad_token", "bad_token"},
        {"'type':'forget'", "key_required", "ok"},
    };
    open_with_host();
    act("admin", "login", "", "");
    for (int i = 0; i < COUNT_OF(TABLE); i++) {
        guest_ask(rig_guest(&rig, NULL), TABLE[i].guest, "{%s}", TABLE[i].request);
        guest_ask(host, TABLE[i].guest, "{%s}", TABLE[i].request);
        guest_ask(person(1, "Ana").guest, TABLE[i].player, "{%s}", TABLE[i].request);
    }
}

// Gives each field that the request needs a harmless value.
static Buffer least_request(RequestType type) {
    const Shape *shape = request_spec(type).shape;
    Buffer text = {0};
    buffer_printf(&text, "{'type':'%s','id':1", request_name(type));
    for (const Field *field = shape->fields; field && field < shape->fields + shape->count; field++)
        if (field->presence == REQUIRED)
            buffer_printf(&text, field->kind == KIND_INT ? ",'%s':10%.0s" : ",'%s':'%s'",
                          field->name, field->words ? word_spell(field->words, 1) : "classic");
    buffer_append_text(&text, "}");
    return text;
}

Test(host, without_the_password_nothing_but_a_ping_is_answered) {
    rig.config.password = "año nuevo";
    rig.config.admin_key = "secret";
    reconfigure();
    Guest *stranger = rig_guest(&rig, NULL);
    for (RequestType type = 1; type < REQUEST_TYPE_COUNT; type++) {
        Buffer request = least_request(type);
        guest_ask(stranger,
                  type == REQUEST_PING    ? "pong"
                  : type == REQUEST_ADMIN ? "bad_token"
                                          : "password_required",
                  "%s", request.bytes);
        buffer_free(&request);
    }
    guest_ask(stranger, "password_required", "{'type':'hello','password':'año'}");
    host = rig_guest(&rig, NULL);
    act("admin", "announce", "", ",'text':'Quiet, please'");
    cr_assert(guest_count(host, "{'text':'Quiet, please'}") == 1 && !guest_next(stranger));
    guest_ask(stranger, "welcome", "{'type':'hello','password':' año nuevo '}");
    guest_ask(stranger, "joined", "{'type':'create'}");
    guest_ask(host, "joined", "{'type':'join','room':'%s'}", stranger->room);
    guest_state(stranger, "{'players':{'x':{'host':'-'},'o':{'host':true}}}");
}

Test(host, a_rude_name_goes_everywhere_and_stays_gone) {
    open_with_host();
    Person rude = person(1, "Rude"), beto = person(2, "Beto");
    beat(rude, beto, "");
    chat(rude.guest, "ok");
    json_assert_holds(json_at(act("admin", "who", "", ""), "people.1"), "{'name':'Rude'}");
    cr_assert_str_eq(id_of(1), database_is_postgres() ? "2002" : "2");
    act("admin", "rename", id_of(1), ",'name':'Ana'");
    act("admin", "mute", rude.id, "");
    chat(rude.guest, "not_allowed");
    guest_state(beto.guest, "{'players':{'x':{'name':'Ana'}}}");
    json_assert_holds(guest_ask(host, "joined", "{'type':'watch','room':'%s'}", beto.guest->room),
                      "{'chat':'-'}");
    cr_assert(strstr(json_text(act("admin", "export", "", ""), "csv"),
                     ",classic,Ana,Beto,x,line,5,,,,,,a1 a2 b1 b2 c1\n"));
    open_with_host();
    Guest *again = person(1, "Rude").guest;
    guest_ask(again, "joined", "{'type':'create'}");
    guest_state(again, "{'players':{'x':{'name':'Ana'}}}");
    chat(again, "not_allowed");
    act("admin", "unmute", rude.id, "");
    chat(again, "ok");
    cr_assert(strstr(rig.log.bytes, "rename by") && strstr(rig.log.bytes, "unmute by"));
}

Test(host, a_ban_is_of_one_person_and_lasts) {
    static const char HELLO[] = "{'type':'hello','key':'%032d'}";
    open_with_host();
    Person ana = person(1, "Ana"), tab = person(1, "Ana"), beto = person(2, "Beto");
    seat_both(ana, beto, "");
    act("not_allowed", "ban", id_of(0), "");
    act("admin", "ban", ana.id, "");
    cr_assert(guest_count(tab.guest, "{'code':'banned'}") == 1 && ana.guest->is_hung_up);
    guest_state(beto.guest, "{'result':{'winner':'o'}}");
    open_with_host();
    guest_ask(rig_guest(&rig, NULL), "banned", HELLO, 1);
    guest_ask(rig_guest(&rig, NULL), "welcome", HELLO, 2);
    json_assert_holds(act("admin", "bans", "", ""), "{'bans':[{'name':'Ana','address':'-'}]}");
    act("admin", "unban", ana.id, "");
    act("no_such_player", "unban", ana.id, "");
    act("admin", "ban", beto.id, "");
    open_with_host();
    guest_ask(rig_guest(&rig, NULL), "welcome", HELLO, 1);
    act("admin", "ban", ana.id, "");
}

Test(host, a_ban_of_an_address_spares_the_host_and_other_addresses) {
    open_with_host();
    Guest *pupil = rig_guest(&rig, "Ana");
    act("admin", "ban", id_of(1), ",'address':true");
    cr_assert(pupil->is_hung_up && !host->is_hung_up);
    reconfigure();
    guest_ask(rig_guest(&rig, NULL), "banned", "{'type':'list'}");
    host = rig_guest(&rig, NULL);
    const char *address = json_text(act("admin", "bans", "", ""), "bans.0.id");
    rig.address = 1;
    guest_ask(rig_guest(&rig, NULL), "rooms", "{'type':'list'}");
    rig.address = 0;
    act("admin", "unban", address, "");
    guest_ask(rig_guest(&rig, NULL), "rooms", "{'type':'list'}");
}

Test(host, a_kick_gives_up_the_seat_and_closing_calls_the_game_off) {
    open_with_host();
    Guest *x, *o;
    rig_pair(&rig, "", &x, &o);
    guest_count(x, "{}");
    const char *kicked = id_of(1);
    act("admin", "kick", kicked, "");
    json_assert_holds(guest_next(x), "{'cause':'kicked'}");
    json_assert_holds(guest_next(x), "{'type':'bye'}");
    cr_assert(x->is_hung_up);
    guest_state(o, "{'result':{'winner':'o'},'players':{'x':{'left':true}}}");
    act("no_such_player", "kick", kicked, "");
    rig_pair(&rig, ",'private':true", &x, &o);
    json_assert_holds(act("admin", "rooms", "", ""), "{'rooms':[{},{'private':true}]}");
    guest_ask(host, "admin", "{'type':'admin','key':'secret','action':'close','code':'%s'}",
              x->room);
    guest_state(o, "{'result':{'reason':'aborted'}}");
    cr_assert_eq(guest_count(o, "{'type':'closed'}"), 1);
}

Test(host, a_mute_stays_with_the_seat_and_the_player_and_not_with_the_computer) {
    open_with_host();
    Person ana = person(1, "Ana"), beto = person(2, "Beto");
    seat_both(ana, beto, "");
    act("admin", "mute", ana.id, "");
    chat(guest_return(ana.guest), "not_allowed");
    guest_ask(ana.guest, "welcome", "{'type':'hello','key':'%032d'}", 3);
    guest_ask(ana.guest, "joined", "{'type':'create'}");
    chat(ana.guest, "ok");
}

Test(host, a_pupil_cannot_lock_the_host_out) {
    static const char LOGIN[] = "{'type':'admin','key':'%s','action':'login'}";
    rig.config.admin_key = "0123456789abcdef0123456789abcdef";
    reconfigure();
    Guest *pupil = rig_guest(&rig, NULL);
    for (int i = 0; i <= 10; i++)
        guest_ask(pupil, i < 10 ? "bad_token" : "rate_limited", LOGIN, "guess");
    guest_ask(rig_guest(&rig, NULL), "admin", LOGIN, rig.config.admin_key);
}
