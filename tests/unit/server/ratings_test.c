#include <math.h>

#include "server/domain/rating.h"
#include "server/hub/peers/peer.h"
#include "tests/unit/server/people.h"

RIG_SUITE(ratings);

#define RATED ",'rated':true"

Test(ratings, glickmans_example) {
    const RatedResult results[] = {
        {{1400, 30, 0.06}, 1}, {{1550, 100, 0.06}, 0}, {{1700, 300, 0.06}, 0}};
    Rating after = rating_after((Rating){1500, 200, 0.06}, results, 3);
    cr_assert_float_eq(after.rating, 1464.0507, 0.0001);
    cr_assert_float_eq(after.deviation, 151.5165, 0.0001);
    cr_assert_float_eq(after.volatility, 0.059996, 0.000001);
}

Test(ratings, no_run_of_results_takes_one_out_of_bounds) {
    Rng rng = {1};
    Rating own = FIRST_RATING;
    for (int game = 0; game < 20000; game++) {
        Rating other = {1 + rng_below(&rng, 6000), 30 + rng_below(&rng, 320), 0.06};
        own = rating_after(own, &(RatedResult){other, rng_below(&rng, 3) / 2.0}, 1);
        if (!(own.rating >= 1 && own.rating <= MAX_RATING && own.deviation > 0))
            cr_assert_fail("game %d gave %g and %g", game, own.rating, own.deviation);
    }
}

Test(ratings, a_game_changes_both_and_the_room_shows_it_even_after_a_crash) {
    Person ana = person(1, "Ana"), beto = person(2, "Beto");
    seat_both(ana, beto, RATED);
    guest_state(ana.guest, "{'rated':true,'players':{'x':{'rating':1500,'provisional':true}}}");
    guests_play(ana.guest, beto.guest, "0 3");
    json_assert_holds(guest_do(ana.guest, "not_allowed", "takeback"), "{'cause':'no_takebacks'}");
    guests_play(ana.guest, beto.guest, "1 4 2");
    rig_crash(&rig, 0);
    Guest *back = guest_return(ana.guest);
    guest_state(back, "{'players':{'x':{'rating':1662.31,'rating_change':162.31},"
                      "'o':{'rating':1337.69,'rating_change':-162.31}}}");
    json_assert_holds(ask_about(back, "profile", "profile", beto.id),
                      "{'name':'Beto','rivals':'-','ratings':[{'rules':'classic','rating':1337.69,"
                      "'deviation':290.32,'games':1,'graph':[{'rating':1337.69}]}]}");
    json_assert_holds(guest_ask(back, "leaders", "{'type':'leaders','rules':'classic'}"),
                      "{'players':[{'name':'Ana','provisional':true},{'name':'Beto'}]}");
}

Test(ratings, an_aborted_game_and_one_that_was_never_seen_change_nothing) {
    Person ana = person(1, "Ana"), beto = person(2, "Beto");
    seat_both(ana, beto, RATED ",'clock':{'initial_ms':5000}");
    rig_wait(&rig, FIRST_MOVE_MS);
    guest_ask(ana.guest, "joined", "{'type':'create'" RATED "}");
    guest_drop(ana.guest);
    guest_ask(beto.guest, "joined", "{'type':'join','room':'%s'}", ana.guest->room);
    rig_wait(&rig, 60000);
    guest_do(beto.guest, "ok", "claim");
    json_assert_holds(ask_about(beto.guest, "profile", "profile", beto.id), "{'ratings':[]}");
}

Test(ratings, a_rated_room_needs_two_players_and_a_plain_named_board) {
    Person ana = person(1, "Ana");
    const char *wrong[] = {"'computer':'easy'", "'hotseat':true", "'moves':[4]", "'rules':'4x4k4'"};
    for (int i = 0; i < COUNT_OF(wrong); i++)
        guest_ask(ana.guest, "bad_request", "{'type':'create',%s" RATED "}", wrong[i]);
    Guest *guest = rig_guest(&rig, NULL);
    guest_ask(guest, "key_required", "{'type':'seek'" RATED "}");
    guest_ask(ana.guest, "joined", "{'type':'seek'" RATED "}");
    guest_ask(guest, "key_required", "{'type':'join','room':'%s'}", ana.guest->room);
    Guest *tab = person(1, "Ana").guest;
    guest_ask(tab, "not_allowed", "{'type':'join','room':'%s'}", ana.guest->room);
    guest_ask(tab, "joined", "{'type':'seek'" RATED "}");
    guest_state(tab, "{'status':'waiting'}");
    guest_ask(guest, "joined", "{'type':'seek'}");
    guest_state(guest, "{'status':'waiting'}");
    beat(ana, person(1, "Ana"), "");
}

static void seek(Person seeker, int token) {
    guest_ask(seeker.guest, "joined", "{'type':'seek','new_token':'%032d'" RATED "}", token);
}

Test(ratings, a_quick_match_prefers_a_near_rating_and_widens) {
    Person strong = person(1, "A"), weak = person(2, "B"), also = person(3, "C");
    beat(strong, weak, RATED);
    beat(also, person(4, "D"), RATED);
    seek(weak, 1);
    seek(strong, 2);
    guest_state(strong.guest, "{'status':'waiting'}");
    seek(also, 3);
    cr_assert_str_eq(also.guest->room, strong.guest->room);
    seek(strong, 4);
    rig_wait(&rig, 4000);
    guest_state(strong.guest, "{'status':'waiting'}");
    rig_wait(&rig, 2000);
    cr_assert_eq(guest_count(weak.guest, "{'type':'moved'}"), 1);
    guest_state(guest_return(weak.guest),
                "{'status':'playing','players':{'o':{'rating':1337.69}}}");
}

Test(ratings, bots_are_ranked_apart) {
    Person bot = person(1, "Bot"), ana = person(2, "Ana");
    beat(bot, ana, RATED ",'rules':'misere'");
    guest_ask(bot.guest, "welcome", "{'type':'hello','bot':true}");
    guest_ask(bot.guest, "joined", "{'type':'create'}");
    json_assert_holds(guest_ask(ana.guest, "leaders", "{'type':'leaders','rules':'misere'}"),
                      "{'players':[{'name':'Ana'}]}");
    json_assert_holds(
        guest_ask(ana.guest, "leaders", "{'type':'leaders','rules':'misere','bots':true}"),
        "{'players':[{'name':'Bot'}]}");
}

Test(ratings, no_hints_anywhere_during_a_rated_game_unless_it_is_slow) {
    Person ana = person(1, "Ana"), beto = person(2, "Beto");
    Guest *tab = person(1, "Ana").guest;
    guest_ask(tab, "joined", "{'type':'create','hotseat':true}");
    seat_both(ana, beto, RATED ",'days':1");
    seat_both(ana, beto, RATED);
    json_assert_holds(guest_do(tab, "not_allowed", "hint"), "{'cause':'serious_game_running'}");
    guest_do(beto.guest, "ok", "resign");
    guest_send(tab, "{'type':'hint','id':1,'room':'%s'}", tab->room);
    rig_run_jobs(&rig);
    cr_assert_eq(guest_count(tab, "{'type':'hint'}"), 1);
}

Test(ratings, a_game_that_was_never_seen_is_still_so_after_a_restart) {
    Person ana = person(1, "Ana"), beto = person(2, "Beto");
    guest_ask(ana.guest, "joined", "{'type':'create','clock':{'initial_ms':5000}" RATED "}");
    guest_drop(ana.guest);
    guest_ask(beto.guest, "joined", "{'type':'join','room':'%s'}", ana.guest->room);
    rig_crash(&rig, 0);
    Guest *back = guest_return(beto.guest);
    rig_wait(&rig, 60000);
    guest_do(back, "ok", "claim");
    guest_state(back, "{'result':{'reason':'aborted'}}");
}

Test(ratings, none_begins_once_an_address_has_played_too_many) {
    rig.config.rate = 50;
    reconfigure();
    Person ana = person(1, "Ana"), beto = person(2, "Beto");
    beat(ana, beto, RATED);
    for (int i = 0; i < GAME_LIMIT.burst; i++)
        bucket_spend(&ana.guest->peer->address->games, GAME_LIMIT, store_time(rig.store));
    guest_do(ana.guest, "rate_limited", "rematch");
}
