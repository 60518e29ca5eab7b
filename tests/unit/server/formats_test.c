// Every released format of the database stays in tests/fixtures/, and must open whole for ever.

#include "server/store/import.h"
#include "tests/support/disk.h"
#include "tests/unit/server/people.h"

RIG_SUITE(formats);

static void open_fixture(const char *path) {
    Buffer bytes = file_read(path);
    Path copy = path_in(&folder, "old.db");
    file_write(copy.text, bytes.bytes, bytes.length);
    buffer_free(&bytes);
    db = database_is_postgres() ? database_new() : copy;
    cr_assert(!database_is_postgres() || import_file(copy.text, db.text, &bytes), "%s",
              bytes.bytes);
    buffer_free(&bytes);
    rig.config.keep_days = 0;
    reconfigure();
}

static Guest *holder(const char *room, const char *token) {
    Guest *guest = rig_guest(&rig, NULL);
    guest_ask(guest, "joined", "{'type':'join','room':'%s','token':'%s'}", room, token);
    return guest;
}

Test(formats, the_first_opens_whole_and_plays_on) {
    open_fixture(GATO_SOURCE_DIR "/tests/fixtures/format-1.db");
    Guest *timed = holder("WJ52GV", "e2e33c4c7e5399437d4d2587ddc8f83b");
    guest_state(timed, "{'game':2,'position':9,'first':'o','moves':[4,0,8],"
                       "'score':{'x':1,'fastest':{'x':5}},'offer':{'kind':'draw','by':'o'},"
                       "'clock':{'initial_ms':600000,'increment_ms':2000,'running':'x'},"
                       "'players':{'x':{'name':'Iñaki'},'o':{'name':'Robo','bot':true}}}");
    guest_move(timed, "ok", 2);
    json_assert_holds(
        guest_ask(timed, "replay", "{'type':'replay','room':'%s','game':1}", timed->room),
        "{'moves':[0,3,1,4,2],'result':{'winner':'x','reason':'line'}}");
    guest_state(holder("BB3UEH", "eed79c3112fc7b618c49fd475c440375"),
                "{'rules':'ultimate','hotseat':true,'opening':2,'boards':'o........',"
                "'players':{'o':{'name':'Beto'}}}");
    Guest *seeker = holder("AN9KBH", "251ee9cb881b3f70128d94503f1f490e");
    json_assert_holds(guest_ask(seeker, "rooms", "{'type':'list'}"), "{'rooms':[{},{}]}");
    guest_ask(rig_guest(&rig, NULL), "joined", "{'type':'seek','rules':'gomoku'}");
    guest_state(seeker, "{'status':'playing'}");
    json_assert_holds(guest_ask(seeker, "replay", "{'type':'replay','room':'UZUXXJ','game':1}"),
                      "{'rules':'19x17k5','moves':[322],'players':{'x':{'computer':'easy'}},"
                      "'result':{'winner':'x','reason':'resigned'}}");
}

// Its rooms' latest play is still in the journal.
Test(formats, the_second_opens_whole_and_plays_on) {
    rig.config.admin_key = "secret";
    open_fixture(GATO_SOURCE_DIR "/tests/fixtures/format-2.db");
    Guest *slow = holder("HJWXMA", "e18367015cba5548b1375ddd9904dc5a");
    guest_state(slow, "{'rules':'gomoku-exact','days':3,'moves':[112]}");
    guest_move(slow, "ok", 113);
    guest_state(holder("DDVZ36", "b18c80fd773328b9fc8350d69ddb2a86"),
                "{'moves':[40,32],'players':{'o':{'computer':'medium','strength':5}}}");

    Person ana = person(1, "Añá"), beto = person(2, "Beto");
    json_assert_holds(ask_about(ana.guest, "profile", "profile", ana.id),
                      "{'ratings':[{'rating':1662.31,'games':1,'graph':[{}]}],"
                      "'rivals':[{'name':'Beto','wins':1,'fastest':5}]}");
    json_assert_holds(guest_ask(ana.guest, "history", "{'type':'history'}"),
                      "{'games':[{'room':'56RCMB','result':{'winner':'x'}}]}");
    json_assert_holds(guest_ask(slow, "replay", "{'type':'replay','room':'56RCMB','game':1}"),
                      "{'moves':[0,3,1,4,2]}");
    json_assert_holds(guest_ask(slow, "admin", "{'type':'admin','key':'secret','action':'bans'}"),
                      "{'bans':[{'name':'Rude'}]}");

    guest_ask(beto.guest, "joined", "{'type':'join','room':'FYCQXX','mine':true}");
    guest_ask(person(3, "Caro").guest, "joined", "{'type':'join','room':'FYCQXX','mine':true}");
    guest_do(beto.guest, "ok", "resign");
    json_assert_holds(guest_ask(slow, "pairings", "{'type':'pairings','tournament':'F86SEC'}"),
                      "{'pairings':[{'o_name':'Caro','result':'o'},{'ending':'bye'}]}");
}

static void count_room(void *context, const RoomImage *room) {
    *(int *)context += room != NULL;
}

// The disk stops after each number of pages in turn, as if the process had been killed there.
Test(formats, an_upgrade_that_is_cut_short_leaves_one_format_or_the_other) {
    only_on_a_file("it is about the file");
    disk_install();
    Buffer bytes = file_read(GATO_SOURCE_DIR "/tests/fixtures/format-1.db");
    Path path = path_in(&folder, "cut.db");
    int pages = 0;
    for (bool is_upgraded = false; !is_upgraded; pages++) {
        file_write(path.text, bytes.bytes, bytes.length);
        for (int try = 0; try < 2; try++) {
            try ? disk_mend() : disk_fail_after(pages);
            Buffer error = {0};
            int rooms = 0;
            Store *store = store_open(path.text, SYNC_NORMAL, &error);
            bool is_loaded = store && store_load(store, count_room, &rooms, &error);
            cr_assert(!try || (is_loaded && rooms == 3), "%s", buffer_text(&error));
            is_upgraded |= is_loaded && !try;
            if (store)
                store_close(store);
            buffer_free(&error);
        }
    }
    cr_assert_gt(pages, 10);
    buffer_free(&bytes);
}
