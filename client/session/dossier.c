#include "client/session/dossier.h"

#include <limits.h>
#include <stdio.h>
#include <time.h>

#include "client/words/language.h"

void dossier_open(Dossier *dossier, Topic topic) {
    dossier->depth += dossier->depth < DEEPEST_TRAIL;
    *dossier_bookmark(dossier) = (Bookmark){topic, 0};
}

void dossier_choose_leaders(Dossier *dossier, Rules board, bool wants_bots) {
    dossier->board = rules_or_classic(board);
    dossier->wants_bots = wants_bots;
    gathered_clear(&dossier->leaders);
}

void dossier_choose_other(Dossier *dossier, const char *id) {
    snprintf(dossier->other_id.text, sizeof dossier->other_id.text, "%s", id);
    arena_free(&dossier->other.backing);
    dossier->other = (HeardProfile){0};
}

// Asking.

static int first_row(Dossier *dossier) {
    return dossier_bookmark(dossier)->page * PAGE_ROWS;
}

// One more than the page holds, to know whether another follows.
static int rows_wanted(Dossier *dossier) {
    bool wants_all = dossier->is_unpaged || dossier_bookmark(dossier)->topic == TOPIC_EXPORT;
    return wants_all ? INT_MAX : first_row(dossier) + PAGE_ROWS + 1;
}

static Request request_profile(const HeardProfile *heard, const PlayerId *id) {
    if (heard->is_known)
        return (Request){0};
    return (Request){REQUEST_PROFILE, .body.profile.player = id->text};
}

Request dossier_next_request(Dossier *dossier) {
    Topic topic = dossier_bookmark(dossier)->topic;
    Gathered *games = &dossier->archive.remote, *leaders = &dossier->leaders;
    if (*dossier->trouble.text) {
        games->is_whole = true;
        return (Request){0};
    }
    if (topic == TOPIC_SELF || topic == TOPIC_RIVALS)
        return request_profile(&dossier->ours, &dossier->our_id);
    if (topic == TOPIC_OTHER)
        return request_profile(&dossier->other, &dossier->other_id);
    if (topic == TOPIC_LEADERS && gathered_lacks(leaders, rows_wanted(dossier)))
        return (Request){REQUEST_LEADERS, .body.leaders = {.rules = dossier->board,
                                                           .bots = dossier->wants_bots,
                                                           .after = leaders->next}};
    if ((topic == TOPIC_HISTORY || topic == TOPIC_EXPORT) &&
        gathered_lacks(games, rows_wanted(dossier)))
        return (Request){REQUEST_HISTORY, .body.history.after = games->next};
    return (Request){0};
}

// A server stores nothing of a player who has yet to sit down.
bool dossier_take(Dossier *dossier, const Message *reply, Arena *backing) {
    RequestType asked = dossier_next_request(dossier).type;
    bool is_unknown =
        reply->type == MESSAGE_ERROR && reply->body.error.code == ERROR_NO_SUCH_PLAYER;
    HeardProfile *heard =
        dossier_bookmark(dossier)->topic == TOPIC_OTHER ? &dossier->other : &dossier->ours;
    if (asked == REQUEST_PROFILE && reply->type == MESSAGE_PROFILE) {
        *heard = (HeardProfile){true, true, reply->body.profile, arena_move(backing)};
    } else if (asked == REQUEST_PROFILE && is_unknown) {
        heard->is_known = true;
    } else if (asked == REQUEST_HISTORY && reply->type == MESSAGE_HISTORY) {
        const HistoryPage *page = &reply->body.history;
        gathered_add(&dossier->archive.remote, page->games.items, page->games.count,
                     sizeof(PastGame), page->next, backing);
    } else if (asked == REQUEST_HISTORY && is_unknown) {
        dossier->archive.remote.is_whole = true;
    } else if (asked == REQUEST_LEADERS && reply->type == MESSAGE_LEADERS) {
        const LeaderPage *page = &reply->body.leaders;
        gathered_add(&dossier->leaders, page->players.items, page->players.count, sizeof(Leader),
                     page->next, backing);
    } else {
        return false;
    }
    return true;
}

// Showing.

// Returns how many of so many rows are on the open page.
static int offer_pages(Dossier *dossier, Report *report, int count) {
    int left = count > first_row(dossier) ? count - first_row(dossier) : 0;
    bool has_more = !dossier->is_unpaged && left > PAGE_ROWS;
    report_offer(report, REPORT_NEXT_PAGE, has_more);
    report_offer(report, REPORT_PREVIOUS_PAGE, first_row(dossier) > 0);
    return has_more ? PAGE_ROWS : left;
}

static const Profile *profile_of(const HeardProfile *heard) {
    return heard->is_stored ? &heard->profile : NULL;
}

static void add_link(Report *report, const Self *self) {
    report->link = self->private_link;
    report->link_heading = _("Whoever opens this private link becomes you. Open it on your other "
                             "device, in a browser or with gato me LINK:");
}

static void fill_self(const Dossier *dossier, const Self *self, Report *report) {
    bool is_online = !*dossier->trouble.text;
    career_word_self(report, self->name, dossier->our_id.text, self->server,
                     profile_of(&dossier->ours));
    report->opening = _("the leaders");
    report_offer(report, REPORT_GAMES, true);
    report_offer(report, REPORT_HISTORY, true);
    report_offer(report, REPORT_RIVALS, true);
    report_offer(report, REPORT_LEADERS, is_online);
    report_offer(report, REPORT_LINK, *self->private_link.text);
    report_offer(report, REPORT_ADOPT, true);
    report_offer(report, REPORT_START_ANEW, true);
    report_offer(report, REPORT_FORGET, is_online);
    if (dossier->is_unpaged)
        add_link(report, self);
}

static void fill_history(Dossier *dossier, Report *report) {
    ListedGames games = archive_games(&dossier->archive);
    int count = offer_pages(dossier, report, games.count);
    career_word_history(report, count ? games.items + first_row(dossier) : NULL, count,
                        first_row(dossier), time(NULL));
    report->opening = _("review");
    report_offer(report, REPORT_RIVALS, games.count > 0);
    report_offer(report, REPORT_EXPORT, games.count > 0);
    report_offer(report, REPORT_ERASE, dossier->archive.local.count > 0);
}

static void fill_leaders(Dossier *dossier, Report *report) {
    LeaderTable table = {.board = dossier->board,
                         .are_bots = dossier->wants_bots,
                         .all = (const Leader *)dossier->leaders.items.bytes,
                         .known = dossier->leaders.count,
                         .first = first_row(dossier),
                         .count = offer_pages(dossier, report, dossier->leaders.count),
                         .our_id = dossier->our_id.text};
    career_word_leaders(report, &table);
    report->opening = _("their ratings");
    report_offer(report, REPORT_OTHER_BOARD, true);
    report_offer(report, dossier->wants_bots ? REPORT_PEOPLE : REPORT_BOTS, true);
}

static void fill_rivals(Dossier *dossier, Report *report) {
    ListedRivals rivals = archive_rivals(&dossier->archive, profile_of(&dossier->ours));
    career_word_rivals(report, rivals.items, rivals.count);
}

void dossier_fill(Dossier *dossier, const Self *self, Report *report) {
    Topic topic = dossier_bookmark(dossier)->topic;
    if (topic == TOPIC_SELF || !dossier->is_trouble_expected)
        report->warning = dossier->trouble;
    report_offer(report, REPORT_BACK, true);
    if (topic == TOPIC_SELF) {
        fill_self(dossier, self, report);
    } else if (topic == TOPIC_LINK) {
        report->title = phrase_of(_("Your private link"));
        report->warning = (Phrase){0};
        add_link(report, self);
    } else if (topic == TOPIC_RIVALS) {
        fill_rivals(dossier, report);
    } else if (topic == TOPIC_LEADERS) {
        fill_leaders(dossier, report);
    } else if (topic != TOPIC_OTHER) {
        fill_history(dossier, report);
    } else if (profile_of(&dossier->other)) {
        career_word_other(report, profile_of(&dossier->other));
    } else {
        report->text = phrase_of("%s", _(cause_sentence(CAUSE_UNKNOWN_PLAYER)));
    }
}

const ListedGame *dossier_game_at(Dossier *dossier, int row) {
    return (const ListedGame *)dossier->archive.merged.bytes + first_row(dossier) + row;
}

const Leader *dossier_leader_at(Dossier *dossier, int row) {
    return (const Leader *)dossier->leaders.items.bytes + first_row(dossier) + row;
}

void dossier_close(Dossier *dossier) {
    arena_free(&dossier->ours.backing);
    arena_free(&dossier->other.backing);
    archive_clear(&dossier->archive);
    gathered_clear(&dossier->leaders);
    *dossier = (Dossier){0};
}
