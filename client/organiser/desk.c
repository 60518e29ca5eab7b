#include "client/organiser/desk.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "client/output/print.h"
#include "client/saved/credentials.h"
#include "client/words/language.h"
#include "common/reason.h"

static Address choose_server(const Options *options, const Destination *place) {
    Address named = *place->address.host ? place->address : options->server;
    if (*named.host)
        return named;
    Address last = preferences_load().server;
    return *last.host ? last : address_of_loopback(DEFAULT_PORT);
}

static void connect_desk(Desk *desk, const Options *options) {
    KeptTournament *tournament = &desk->tournament;
    Destination *place = &tournament->place;
    place->is_tournament = true;
    // In full, so that later commands work from any folder.
    if (options->ca_file && !realpath(options->ca_file, tournament->ca_file))
        snprintf(tournament->ca_file, sizeof tournament->ca_file, "%s", options->ca_file);
    if (*options->password)
        memcpy(place->password, options->password, sizeof place->password);
    else if (!*place->password)
        memcpy(place->password, credentials_peek(&place->address).password, sizeof place->password);
    LinkSettings settings = {.address = place->address,
                             .ca_file = *tournament->ca_file ? tournament->ca_file : NULL,
                             .name = "gato tournament",
                             .password = place->password};
    desk->errand = errand_start(&settings, "tournaments");
}

void desk_open(Desk *desk, const Options *options, const Destination *place) {
    *desk = (Desk){.tournament.place = *place};
    desk->tournament.place.address = choose_server(options, place);
    connect_desk(desk, options);
}

static const StandingsPage *follow(Desk *desk, int page, const char *token) {
    FollowRequest request = {desk->tournament.place.room.text, page, token};
    const Message *answer = errand_ask(
        desk->errand, (Request){REQUEST_FOLLOW, .body.follow = request}, MESSAGE_STANDINGS);
    return answer ? &answer->body.standings : NULL;
}

static bool adopt(Desk *desk) {
    KeptTournament *tournament = &desk->tournament;
    const StandingsPage *standings = follow(desk, 1, tournament->place.token);
    if (!standings)
        return false;
    snprintf(tournament->name, sizeof tournament->name, "%s", standings->name);
    desk_keep(desk);
    return true;
}

// The invitation may name the server otherwise than we reach it, so a kept code is enough. Its
// token still goes only to the server that it was kept with.
static bool find_kept(const Options *options, const Destination *place, KeptTournament *kept) {
    Destination wanted = *place;
    if (!*wanted.address.host)
        wanted.address = options->server;
    return kept_tournament_find(&wanted, kept) ||
           (*place->address.host &&
            kept_tournament_find(&(Destination){.room = place->room}, kept));
}

bool desk_open_tournament(Desk *desk, const Options *options, const Destination *place) {
    *desk = (Desk){0};
    if (!*place->token && find_kept(options, place, &desk->tournament)) {
        connect_desk(desk, options);
        return true;
    }
    desk_open(desk, options, place);
    if (!*place->room.text)
        return desk_fail(desk, phrase_of(_("You have no tournament here. Give its code or link, or "
                                           "run gato tournament create.")));
    return !*place->token || adopt(desk);
}

bool desk_read_standings(Desk *desk, Standings *standings) {
    *standings = (Standings){0};
    const StandingsPage *page;
    do {
        if (!(page = follow(desk, standings->count + 1, NULL)))
            return false;
        standings->pages[standings->count++] = page;
    } while (standings->count < page->pages && standings->count < COUNT_OF(standings->pages));
    return true;
}

bool desk_fail(Desk *desk, Phrase why) {
    return errand_fail(desk->errand, why.text);
}

bool desk_check_token(Desk *desk) {
    return *desk->tournament.place.token ||
           desk_fail(desk, phrase_of(_("Only the organiser of %s can do that. Give the organiser's "
                                       "private link in place of the code."),
                                     desk->tournament.place.room.text));
}

void desk_keep(Desk *desk) {
    if (kept_tournament_save(&desk->tournament))
        return;
    const char *reason = system_reason(errno);
    append_line(&desk->output,
                phrase_of(_("The tournament cannot be saved on this machine: %s. Give each command "
                            "this private link: %s"),
                          reason, desk_link(desk, true).text));
}

LinkText desk_link(const Desk *desk, bool is_private) {
    Destination link = desk->tournament.place;
    if (*desk->tournament.ca_file)
        link.address.scheme = SCHEME_HTTPS;
    address_parse(errand_public_url(desk->errand), &link.address);
    if (!is_private)
        link.token[0] = '\0';
    return destination_link(&link);
}

int desk_close(Desk *desk) {
    Phrase problem = phrase_of("%s", errand_problem(desk->errand));
    errand_end(desk->errand);
    bool is_done = print_report(&desk->output, false) && (!*problem.text || print_problem(problem));
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}
