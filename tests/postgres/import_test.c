// A file is filled through the real hub. What it then answers, PostgreSQL must answer too.

#include "server/store/import.h"

#include "tests/unit/tournament/club.h"

SUITE(import, .init = set_up, .fini = tear_down);

static Path file;
static Buffer questions; // a line each, after the number of the player who asks

PRINTF_LIKE(2)
static void plan_to_ask(int number, const char *format, ...) {
    JSON_FORMAT(request, format);
    buffer_printf(&questions, "%d%s\n", number, request.bytes);
    buffer_free(&request);
}

static void plan_to_return(const Guest *guest) {
    plan_to_ask(9, "{'type':'join','room':'%s','token':'%s'}", guest->room, guest->token);
}

static void start_on(const Path *where) {
    HubConfig config = rig_config();
    config.admin_key = "secret";
    rig_stop(&rig);
    rig_start(&rig, config, where->text);
}

static void fill_with_games(void) {
    Person ana = person(1, "Añá 🐈"), beto = person(2, "Beto"), caro = person(3, "Caro");
    beat(ana, beto, ",'rated':true");
    beat(beto, ana, ",'rated':true,'private':true");
    // The review of a smaller board is not stored.
    beat(caro, (Person){.guest = rig_guest(&rig, "Guest")}, ",'rules':'5x5k3'");
    const char *room = caro.guest->room;
    guest_send(caro.guest, "{'type':'review','id':1,'room':'%s','game':1}", room);
    rig_run_jobs(&rig);
    plan_to_ask(9, "{'type':'review','id':1,'room':'%s','game':1}", room);
    plan_to_ask(9, "{'type':'replay','room':'%s','game':1}", room);
    guest_ask(caro.guest, "joined", "{'type':'create','computer':'easy'}");
    guest_move(caro.guest, "ok", 4);
    guest_do(caro.guest, "ok", "resign");
    seat_both(caro, beto, ",'days':3");
    guests_play(caro.guest, beto.guest, "4");
    Person x = {.guest = rig_guest(&rig, "Dora")}, o = {.guest = rig_guest(&rig, "Eva")};
    seat_both(x, o, ",'clock':{'initial_ms':60000,'increment_ms':500}");
    guests_play(x.guest, o.guest, "4 0");
    rig_wait(&rig, 7000);
    guest_ask(rig_guest(&rig, NULL), "admin",
              "{'type':'admin','key':'secret','action':'ban','target':'%s'}", person(8, "Rude").id);
    for (int number = 1; number <= 3; number++) {
        plan_to_ask(number, "{'type':'history'}");
        plan_to_ask(number, "{'type':'seats'}");
        plan_to_ask(number, "{'type':'profile','player':'%s'}", person(number, "Any").id);
    }
    plan_to_return(x.guest);
}

static void fill_file(void) {
    file = path_in(&folder, "old.db");
    start_on(&file);
    organise("'format':'round-robin','games':1,'auto':false", 3);
    direct("ok", "start");
    play_round();
    plan_to_ask(1, "{'type':'follow','tournament':'%s'}", club.code);
    plan_to_ask(9, "{'type':'pairings','tournament':'%s'}", club.code);
    fill_with_games();
    plan_to_ask(9, "{'type':'tournaments'}");
    plan_to_ask(9, "{'type':'list'}");
    plan_to_ask(9, "{'type':'leaders','rules':'classic'}");
    plan_to_ask(9, "{'type':'admin','key':'secret','action':'bans'}");
    plan_to_ask(9, "{'type':'admin','key':'secret','action':'export'}");
}

// All that the askers are sent. No job is run, so a review must be the one that was kept.
static Buffer hear_answers(void) {
    Buffer heard = {0};
    for (const char *line = questions.bytes; *line; line = strchr(line, '\n') + 1) {
        Guest *guest = person(*line - '0', "Any").guest;
        guest_count(guest, "{}");
        guest_send(guest, "%.*s", (int)strcspn(line + 1, "\n"), line + 1);
        rig_flush(&rig);
        cr_assert(cJSON_GetArraySize(guest->inbox) > guest->read, "%s", line);
        for (const cJSON *message; (message = guest_next(guest));) {
            char *text = cJSON_PrintUnformatted(message);
            cr_assert_not(json_holds(message, "{'type':'error'}"), "%s", text);
            buffer_printf(&heard, "%s\n", text);
            cJSON_free(text);
        }
    }
    return heard;
}

Test(import, everything_is_there_at_once_and_play_goes_on) {
    fill_file();
    rig_close(&rig);
    db = database_new();
    Buffer before = file_read(file.text), said = {0};
    cr_assert(import_file(file.text, db.text, &said), "%s", said.bytes);
    cr_assert(strstr(said.bytes,
                     "7 rooms, 5 games, 1 review, 3 players, 2 ratings, 1 ban and 1 tournament"),
              "%s", said.bytes);
    Buffer after = file_read(file.text);
    cr_assert(before.length == after.length && !memcmp(before.bytes, after.bytes, after.length));

    start_on(&file);
    Buffer from_file = hear_answers();
    start_on(&db);
    Buffer from_postgres = hear_answers();
    cr_assert_str_eq(from_postgres.bytes, from_file.bytes);

    Person ana = person(1, "Ana");
    beat(ana, person(2, "Beto"), ",'rated':true");
    json_assert_holds(ask_about(ana.guest, "profile", "profile", ana.id),
                      "{'ratings':[{'games':3}]}");
    cr_assert_str_eq(
        json_text(guest_ask(ana.guest, "history", "{'type':'history'}"), "games.0.room"),
        ana.guest->room);
    Buffer *buffers[] = {&before, &after, &said, &from_file, &from_postgres, &questions};
    for (int i = 0; i < COUNT_OF(buffers); i++)
        buffer_free(buffers[i]);
}
