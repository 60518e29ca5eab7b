#include "client/organiser/directing.h"

#include <string.h>
#include <strings.h>

#include "client/organiser/showing.h"
#include "client/output/print.h"
#include "client/words/language.h"

static const StandingRow *find_row(const Standings *standings, const char *typed, bool by_id) {
    for (int page = 0; page < standings->count; page++) {
        for (int i = 0; i < standings->pages[page]->players.count; i++) {
            const StandingRow *row = &standings->pages[page]->players.items[i];
            if (strcasecmp(typed, by_id ? row->player : row->name) == 0)
                return row;
        }
    }
    return NULL;
}

// An id wins over a name that imitates it.
static const StandingRow *find_entrant(const Standings *standings, const char *typed) {
    const StandingRow *row = find_row(standings, typed, true);
    return row ? row : find_row(standings, typed, false);
}

static bool name_entrant(Desk *desk, const Standings *standings, const char **typed) {
    const StandingRow *row = find_entrant(standings, *typed);
    if (!row)
        return desk_fail(desk, phrase_of(_("Nobody called %s is in this tournament."), *typed));
    *typed = row->player;
    return true;
}

// The successor is the one who asks for that place, or else somebody who has entered anew.
static bool name_successor(Desk *desk, const Standings *standings, DirectRequest *order) {
    const StandingsPage *page = standings->pages[0];
    const char *start = order->successor ? order->successor : "";
    int found = 0;
    for (int i = 0; i < page->reclaims.count; i++) {
        const Reclaim *reclaim = &page->reclaims.items[i];
        if (strcmp(reclaim->player, order->player) == 0 &&
            strncasecmp(reclaim->successor, start, strlen(start)) == 0 && found++ == 0)
            order->successor = reclaim->successor;
    }
    if (found > 1)
        return desk_fail(desk,
                         phrase_of(_("Several people ask for that place. Give the code on the "
                                     "right one's screen with --as.")));
    if (!order->successor)
        return desk_fail(desk,
                         phrase_of(_("Nobody is asking for that place. The player must first "
                                     "enter under the same name, and say that it is theirs.")));
    return found || name_entrant(desk, standings, &order->successor);
}

// Without a round, a ruling is on the player's latest pairing.
static bool name_pairing(Desk *desk, DirectRequest *order) {
    PairingsRequest request = {order->tournament, order->round, order->player, NULL};
    const PairingReport *latest = NULL;
    do {
        const Message *answer = errand_ask(
            desk->errand, (Request){REQUEST_PAIRINGS, .body.pairings = request}, MESSAGE_PAIRINGS);
        if (!answer)
            return false;
        const PairingPage *page = &answer->body.pairings;
        latest = page->pairings.count ? &page->pairings.items[page->pairings.count - 1] : latest;
        request.after = page->next;
    } while (request.after);
    if (!latest)
        return desk_fail(desk, phrase_of("%s", _(cause_sentence(CAUSE_NO_SUCH_PAIRING))));
    const char *opponent = strcmp(latest->x, order->player) == 0 ? latest->o : latest->x;
    if (strcasecmp(order->winner, "win") == 0)
        order->winner = order->player;
    else if (strcasecmp(order->winner, "loss") == 0)
        order->winner = opponent ? opponent : "none";
    order->room = latest->room;
    order->round = latest->room ? 0 : latest->round;
    order->player = latest->room ? NULL : order->player;
    return true;
}

static bool name_everything(Desk *desk, DirectRequest *order) {
    Standings standings;
    if (!desk_read_standings(desk, &standings) || !name_entrant(desk, &standings, &order->player))
        return false;
    if (order->action == DIRECT_REINSTATE)
        return name_successor(desk, &standings, order);
    return order->action != DIRECT_ADJUDICATE || name_pairing(desk, order);
}

void direct_tournament(Desk *desk, DirectRequest order) {
    order.tournament = desk->tournament.place.room.text;
    order.token = desk->tournament.place.token;
    if (!desk_check_token(desk) || (order.player && !name_everything(desk, &order)) ||
        !errand_ask_once(desk->errand, (Request){REQUEST_DIRECT, .body.direct = order}, MESSAGE_OK))
        return;
    append_line(&desk->output, phrase_of("%s", _("That is done.")));
    show_standings(desk);
}
