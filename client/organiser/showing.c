#include "client/organiser/showing.h"

#include <stdlib.h>

#include "client/line/console.h"
#include "client/output/csv_file.h"
#include "client/output/grid.h"
#include "client/output/print.h"
#include "client/words/language.h"
#include "client/words/tournament.h"

static SeenTournament as_onlooker(const StandingsPage *page) {
    static const OwnPlace NO_PLACE = {0};
    return (SeenTournament){.standings = page, .place = &NO_PLACE, .our_id = ""};
}

// What it is and how far it has come, in two lines.
static void add_outlook(Desk *desk, const StandingsPage *page) {
    Report report = {0};
    SeenTournament seen = as_onlooker(page);
    tournament_word_outlook(&report, &seen);
    append_line(&desk->output, report.title);
    if (*report.text.text)
        append_line(&desk->output, report.text);
    report_clear(&report);
}

static void add_table(Desk *desk, Report *report) {
    if (report_row_count(report) > 0) {
        buffer_append_text(&desk->output, "\n");
        report_write_table(report, false, &desk->output);
    }
    report_clear(report);
}

static void add_pairings(Report *report, const PairingReport *pairings, int count) {
    for (int i = 0; i < count; i++)
        tournament_word_pairing(report, &pairings[i], "");
}

// What waits for the organiser.
static void add_reminders(Desk *desk, const StandingsPage *page) {
    for (int i = 0; i < page->reclaims.count; i++) {
        const Reclaim *reclaim = &page->reclaims.items[i];
        append_line(&desk->output,
                    phrase_of(_("Someone whose code is %.4s asks for the place of %s. If that is "
                                "right, run gato tournament reinstate with that name."),
                              reclaim->successor, reclaim->name));
    }
    if (page->status == TOURNAMENT_OPEN)
        append_line(&desk->output, phrase_of(_("When everyone is in, run: gato tournament start")));
    else if (page->manual && word_set_holds(page->may, DIRECT_NEXT))
        append_line(&desk->output, phrase_of(_("For the next round, run: gato tournament next")));
}

void show_standings(Desk *desk) {
    Standings standings;
    if (!desk_read_standings(desk, &standings))
        return;
    add_outlook(desk, standings.pages[0]);
    if (*desk->tournament.place.token)
        add_reminders(desk, standings.pages[0]);
    Report players = {0};
    Report round = {0};
    for (int i = 0; i < standings.count; i++) {
        const StandingsPage *page = standings.pages[i];
        SeenTournament seen = as_onlooker(page);
        tournament_word_standings(&players, &seen);
        if (page->status != TOURNAMENT_FINISHED) {
            add_pairings(&round, page->pairings.items, page->pairings.count);
            add_pairings(&round, page->unplayed.items, page->unplayed.count);
        }
    }
    add_table(desk, &players);
    add_table(desk, &round);
}

void show_pairings(Desk *desk, int round) {
    PairingsRequest request = {.tournament = desk->tournament.place.room.text, .round = round};
    Report report = {0};
    const Message *answer;
    do {
        answer = errand_ask(desk->errand, (Request){REQUEST_PAIRINGS, .body.pairings = request},
                            MESSAGE_PAIRINGS);
        if (answer)
            add_pairings(&report, answer->body.pairings.pairings.items,
                         answer->body.pairings.pairings.count);
    } while (answer && (request.after = answer->body.pairings.next));
    if (answer && report_row_count(&report) == 0)
        append_line(&desk->output, phrase_of(_("Nobody has been paired yet.")));
    else if (answer)
        report_write_table(&report, false, &desk->output);
    report_clear(&report);
}

void show_link(Desk *desk, bool is_private) {
    LinkText link = desk_link(desk, is_private);
    QrCode code;
    if (console_has_capable_terminal() && qr_encode(link.text, &code))
        console_draw_qr(&code, &desk->output);
    if (is_private)
        append_line(&desk->output,
                    phrase_of(_("Whoever has this link is the organiser, so keep it off the "
                                "projector: %s"),
                              link.text));
    else
        append_line(
            &desk->output,
            phrase_of(_("Players enter tournament %s in a browser, or with gato join, at: %s"),
                      desk->tournament.place.room.text, link.text));
}

void show_sheet(Desk *desk, SheetKind kind, const char *csv_file) {
    SheetRequest request = {.tournament = desk->tournament.place.room.text, .sheet = kind};
    Buffer csv = {0};
    const Message *answer;
    do {
        answer = errand_ask(desk->errand, (Request){REQUEST_SHEET, .body.sheet = request},
                            MESSAGE_SHEET);
        if (answer)
            buffer_append_text(&csv, answer->body.sheet.csv);
    } while (answer && (request.after = answer->body.sheet.next));
    Phrase why;
    if (answer && !csv_save_rows(buffer_text(&csv), csv_file, &why))
        desk_fail(desk, why);
    buffer_free(&csv);
}

int show_kept_tournaments(void) {
    KeptTournaments kept = kept_tournaments_list();
    TextGrid grid = {0};
    grid_add_headings(&grid, _("Code Server Name"));
    for (int i = 0; i < kept.count; i++) {
        const KeptTournament *tournament = &kept.items[i];
        grid_add(&grid, "%s", tournament->place.room.text);
        grid_add(&grid, "%s", address_text(&tournament->place.address).text);
        grid_add(&grid, "%s", tournament->name);
        grid_end_row(&grid);
    }
    Buffer text = {0};
    if (kept.count)
        grid_write(&grid, ~0U, &text);
    else
        append_line(&text, phrase_of(_("You have organised no tournament on this machine.")));
    grid_free(&grid);
    free(kept.items);
    return print_report(&text, false) ? EXIT_SUCCESS : EXIT_FAILURE;
}
