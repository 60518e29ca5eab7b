#include "client/session/arrival.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "client/session/browsing.h"
#include "client/session/departure.h"
#include "client/session/dialling.h"
#include "client/session/display.h"
#include "client/session/identity.h"
#include "client/session/reviewing.h"
#include "client/words/language.h"
#include "client/words/refusals.h"

enum { MAX_NAMED_SEATS = 16 };

// Our own server.

static void start_server(Session *session, int port, bool may_move) {
    Route *route = &session->route;
    char database[PATH_SIZE];
    seat_file_database(&route->file, database);
    bool is_public = route->venue == VENUE_HOSTED;
    LocalServerSettings settings = {.database = database,
                                    .is_public = is_public,
                                    .port = is_public ? port : 0,
                                    .may_move = may_move,
                                    .seed = session->options->seed,
                                    .password_file =
                                        is_public ? session->options->password_file : NULL,
                                    .is_resumed = route->plan.goal == GOAL_RESUME};
    route->is_address_ours = true;
    session->server = local_server_start(session->loop, &settings, session->server_events, session);
    display_waiting(session, phrase_of(_("Setting up the game...")));
}

static void start_new_server(Session *session, Venue venue) {
    session->route.venue = venue;
    if (!seat_file_claim(&session->route.file, venue))
        display_saving_failure(session);
    start_server(session, options_port(session->options), !session->options->port.set);
}

// The link itself is not shown: this screen is the one that a class looks at for its invitation.
static void tell_host_of_powers(const Session *session, int port) {
    Phrase flag = port != DEFAULT_PORT ? phrase_of(" --server localhost:%d", port) : (Phrase){0};
    if (session->route.plan.goal == GOAL_HOST && *local_server_admin_key(session->server))
        session_tell(
            session, NOTICE_ADVICE,
            phrase_of(_("You are this server's host. In another terminal, gato admin who%s "
                        "shows who is here, and gato admin link%s gives the private link "
                        "to the host's page."),
                      flag.text, flag.text));
}

void arrival_take_port(Session *session, int port) {
    const Route *route = &session->route;
    if (session->exchange.link)
        return;
    int old_port = route->plan.goal == GOAL_RESUME ? route->destination.address.port : port;
    if (route->venue == VENUE_HOSTED && old_port != port)
        session_tell(
            session, NOTICE_INFO,
            phrase_of(_("Port %d is in use, so the game has moved to port %d."), old_port, port));
    tell_host_of_powers(session, port);
    dialling_begin(session, address_of_loopback(port));
}

// A quick match needs no server to be running: it tries this machine, and then hosts one.
static void try_nearer(Session *session, const char *why) {
    Route *route = &session->route;
    Address here = address_of_loopback(options_port(session->options));
    const Address *tried = &route->destination.address;
    session_tell(session, NOTICE_INFO, phrase_of("%s", why));
    exchange_close(&session->exchange);
    if (!address_is_same_server(tried, &here)) {
        route->is_address_ours = true;
        dialling_begin(session, here);
        return;
    }
    route->may_look_nearer = false;
    session_tell(session, NOTICE_INFO,
                 phrase_of(_("No server answered, so this machine hosts the match.")));
    start_new_server(session, VENUE_HOSTED);
}

void arrival_take_failure(Session *session, const char *why) {
    const Route *route = &session->route;
    if (route->may_look_nearer) {
        try_nearer(session, why);
        return;
    }
    Phrase told = phrase_of("%s", why);
    if (browsing_is_open(session)) {
        browsing_take_failure(session, told);
        return;
    }
    if (!session->exchange.was_ever_ready && !session->model.settings.is_server_named &&
        !session->server && route->plan.goal != GOAL_RESUME && !strchr(route->plan.target, '/'))
        phrase_add(&told, _("Use a link, name another server, or host a game yourself."));
    departure_fail(session, told);
}

// Resuming.

// `token` is "" for the newest seat there. False if this machine keeps none.
static bool resume(Session *session, RoomCodeText room, const char *token) {
    Route *route = &session->route;
    SavedSeats kept = seats_list();
    for (int i = 0; i < kept.count && !route->file.is_held; i++) {
        const SavedSeat *seat = &kept.items[i];
        if (strcmp(seat->room.text, room.text) == 0 &&
            (!*token || strcmp(seat->token, token) == 0) && seat_file_reclaim(&route->file, seat))
            route_follow_seat(route, seat);
    }
    free(kept.items);
    if (!route->file.is_held)
        return false;
    if (route->venue == VENUE_REMOTE)
        dialling_remote(session, route->destination.address);
    else
        start_server(session, route->destination.address.port, true);
    return true;
}

// Never one that another window is using, since nobody has asked to take it over.
static const KeptSeat *newest_unfinished(const KeptSeats *seats, const char *room) {
    const KeptSeat *finished = NULL;
    for (int i = 0; i < seats->count; i++) {
        const KeptSeat *seat = &seats->items[i];
        if ((seat->is_in_use && !*seat->token) || (*room && strcmp(seat->room.text, room) != 0))
            continue;
        if (seat->status != STATUS_OVER)
            return seat;
        finished = finished ? finished : seat;
    }
    return finished;
}

static void tell_of_other_seats(const Session *session, const KeptSeat *chosen) {
    KeptSeats seats = session->model.seats;
    Phrase codes = {0};
    for (int i = 0; i < seats.count && i < MAX_NAMED_SEATS; i++)
        if (*seats.items[i].token && strcmp(seats.items[i].token, chosen->token) != 0)
            phrase_add(&codes, "%s", seats.items[i].room.text);
    if (*codes.text)
        session_tell(session, NOTICE_INFO,
                     phrase_of(_("Older games wait too, for gato resume CODE: %s"), codes.text));
}

static bool is_seat_in_use(const KeptSeats *seats, const char *room) {
    for (int i = 0; i < seats->count; i++)
        if (seats->items[i].is_in_use && strcmp(seats->items[i].room.text, room) == 0)
            return true;
    return seats_have_held(room);
}

static void fail_to_resume(Session *session, Phrase doubt) {
    const char *room = session->route.destination.room.text;
    Phrase why =
        !*room ? phrase_of(_("There is no game to resume."))
        : is_seat_in_use(&session->model.seats, room)
            ? phrase_of(_("Your seat in room %s is in use in another window or on another device."),
                        room)
            : phrase_of(_("No seat in room %s is waiting for you."), room);
    phrase_add(&why, "%s", doubt.text);
    departure_fail(session, why);
}

static void go_back_to(Session *session, KeptSeat seat) {
    tell_of_other_seats(session, &seat);
    if (!*seat.token) {
        session->route.destination.room = seat.room;
        session->route.plan.is_mine = true;
        dialling_remote(session, session->model.settings.server);
    } else if (!resume(session, seat.room, seat.token)) {
        fail_to_resume(session, (Phrase){0});
    }
}

static bool offers_choice(const Session *session, KeptSeats seats) {
    if (session->route.plan.goal == GOAL_GAMES)
        return true;
    return session->options->plan.goal == GOAL_MENU && !*session->route.destination.room.text &&
           (seats.count > 1 || (seats.count == 1 && !*seats.items[0].token));
}

void arrival_choose_seat(Session *session) {
    Phrase doubt = census_misses_server(session->census)
                       ? phrase_of(_("%s did not tell of your games there."),
                                   address_text(&session->model.settings.server).text)
                       : (Phrase){0};
    KeptSeats seats = session->model.seats = census_finish(session->census);
    session->census = NULL;
    if (offers_choice(session, seats)) {
        census_rank(seats);
        session->model.scene = SCENE_SEATS;
        session_tell(session, NOTICE_PROBLEM, doubt);
        return;
    }
    const KeptSeat *newest = newest_unfinished(&seats, session->route.destination.room.text);
    if (newest)
        go_back_to(session, *newest);
    else
        fail_to_resume(session, doubt);
}

// A plain `gato resume` troubles the server only if this machine keeps no seat.
static void look_for_seats(Session *session) {
    const Route *route = &session->route;
    SavedSeats kept = seats_list();
    free(kept.items);
    session->census = census_start(session->loop, &session->alarm);
    if (session->options->plan.goal != GOAL_RESUME || kept.count == 0 ||
        *route->destination.room.text)
        census_add_server(session->census, session->loop, &session->model.settings.server,
                          session->options->ca_file);
}

// Setting out.

static void set_out(Session *session) {
    Route *route = &session->route;
    const Settings *settings = &session->model.settings;
    Goal goal = route->plan.goal;
    bool has_room = *route->destination.room.text;
    route->may_look_nearer = goal == GOAL_QUICK && !settings->is_server_named &&
                             !session->options->ca_file && settings->server.scheme != SCHEME_HTTPS;
    if (goal == GOAL_RESUME && has_room &&
        resume(session, route->destination.room, route->plan.token))
        return;
    if (plan_is_about_players(&route->plan))
        browsing_begin(session);
    if (goal == GOAL_RESUME || goal == GOAL_GAMES)
        look_for_seats(session);
    else if (goal == GOAL_HOST)
        start_new_server(session, VENUE_HOSTED);
    else if (plan_is_solitary(&route->plan) && !settings->is_server_named)
        start_new_server(session, VENUE_PRIVATE);
    else if (has_room)
        dialling_room(session);
    else
        dialling_remote(session, settings->server);
}

// What a link says may change the goal.
static void settle_goal(Route *route) {
    Plan *plan = &route->plan;
    Destination *destination = &route->destination;
    if (destination->game && plan->goal != GOAL_RESUME)
        plan->goal = GOAL_REPLAY;
    if (plan->goal == GOAL_REPLAY && (plan->game || !destination->game))
        destination->game = plan->game ? plan->game : 1;
    if (plan->goal == GOAL_WATCH)
        destination->token[0] = '\0';
    if (!*plan->opponent)
        snprintf(plan->opponent, NAME_SIZE, "%s", _("Player 2"));
}

static bool needs_target(const Plan *plan) {
    return plan->goal == GOAL_JOIN || plan->goal == GOAL_WATCH || plan->goal == GOAL_REPLAY ||
           (plan->goal == GOAL_RESUME && *plan->target);
}

void arrival_begin(Session *session, const Plan *plan) {
    Route *route = &session->route;
    route_start(route, plan);
    session->phase = PHASE_ACTIVE;
    session->model.failure = (Phrase){0};
    display_waiting(
        session, phrase_of("%s", plan->goal == GOAL_RESUME ? _("Looking for your games...") : ""));
    bool is_place = needs_target(plan) && destination_parse(plan->target, &route->destination);
    if (!is_place && player_link_parse(plan->target, &route->destination)) {
        identity_adopt(session);
    } else if (plan->goal == GOAL_REPLAY && (!is_place || access(plan->target, F_OK) == 0)) {
        Phrase problem = reviewing_open_file(session, plan->target);
        if (*problem.text)
            departure_fail(session, problem);
    } else if (needs_target(plan) && !is_place) {
        departure_fail(session, phrase_bad_target(plan->target));
    } else {
        settle_goal(route);
        set_out(session);
    }
}
