#include "client/saved/seats.h"

#include <stdlib.h>
#include <string.h>

#include "client/saved/preferences.h"
#include "client/words/phrases.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

static Path state;
static SavedSeat listed[MAX_LISTED_SEATS];

static void set_up(void) {
    state = scratch_new();
    setenv("XDG_STATE_HOME", state.text, true);
}

static void tear_down(void) {
    scratch_remove(&state);
}

SUITE(client_seats, .init = set_up, .fini = tear_down);

static SeatFile save(Venue venue, RoomCode room) {
    SeatFile file;
    SavedSeat seat = {
        .address = address_of_loopback(9), .room = room_code_text(room), .token = "ab"};
    cr_assert(seat_file_claim(&file, venue));
    cr_assert(seat_file_write(&file, &seat));
    return file;
}

Test(client_seats, a_held_seat_is_neither_listed_nor_taken) {
    SeatFile held = save(VENUE_HOSTED, 1), other;
    SavedSeat seat;
    Address host;
    cr_assert_eq(seats_list(listed), 0);
    cr_assert_not(seat_file_reclaim(&other, NULL, &seat));
    cr_assert(seats_find_host("222223", &host) && host.port == 9);
    seat_file_release(&held);
    cr_assert_not(seats_find_host("222223", &host));
    cr_assert_not(seat_file_reclaim(&other, "222224", &seat));
    cr_assert(seat_file_reclaim(&other, "222223", &seat));
    cr_assert_str_eq(seat.token, "ab");
}

Test(client_seats, only_the_newest_private_games_are_kept) {
    for (int room = 0; room < 12; room++) {
        SeatFile file = save(VENUE_PRIVATE, room);
        seats_make_room(VENUE_PRIVATE);
        seat_file_release(&file);
    }
    cr_assert_eq(seats_list(listed), 8);
    for (int i = 0; i < 8; i++) {
        RoomCodeText room = room_code_text(11 - i);
        cr_assert_str_eq(listed[i].room.text, room.text);
    }
}

Test(client_seats, a_newer_gatos_file_is_left_alone) {
    static const char NEWER[] = "gato-seat 2\nserver a\nroom K7QM2P\ntoken ab\n";
    cr_assert_eq(seats_list(listed), 0);
    Path path = path_in(&state, "gato/remote-1.seat");
    file_write(path.text, NEWER, strlen(NEWER));
    cr_assert_eq(seats_list(listed), 0);
    cr_assert_eq(save(VENUE_REMOTE, 1).slot, 2);
    Buffer after = file_read(path.text);
    cr_assert_str_eq(after.bytes, NEWER);
    buffer_free(&after);
}

Test(client_seats, preferences_merge_and_survive_damage) {
    preferences_remember(&(Preferences){.name = "Ana", .server = address_of_loopback(9)});
    preferences_remember(&(Preferences){.theme = THEME_GUAJOLOTERO});
    Preferences kept = preferences_load();
    cr_assert(kept.theme == THEME_GUAJOLOTERO && kept.server.port == 9);
    cr_assert_str_eq(kept.name, "Ana");
    static const char DAMAGED[] = "gato-preferences 1\nname \033[2J\nserver ]\nnew 1\ntheme";
    file_write(path_in(&state, "gato/preferences").text, DAMAGED, strlen(DAMAGED));
    kept = preferences_load();
    cr_assert(!kept.theme && !*kept.server.host);
    cr_assert_str_eq(kept.name, "?[2J");
}

Test(client_seats, a_listed_seat_tells_its_age) {
    static const struct {
        int seconds;
        const char *words;
    } AGES[] = {{-5, "just now"},  {59, "just now"},     {60, "1 min ago"},
                {7199, "1 h ago"}, {86400, "1 day ago"}, {300000, "3 days ago"}};
    for (int i = 0; i < COUNT_OF(AGES); i++) {
        Phrase age = phrase_age(AGES[i].seconds);
        cr_assert_str_eq(age.text, AGES[i].words);
    }
    SeatFile file = save(VENUE_PRIVATE, 1);
    seat_file_release(&file);
    cr_assert_eq(seats_list(listed), 1);
    listed[0].saved_at -= 7200 * 1000000000LL;
    Phrase line = phrase_saved_seat(&listed[0]);
    cr_assert(strstr(line.text, "  2 h ago: "), "%s", line.text);
}
