#include "client/words/career.h"

#include <math.h>
#include <string.h>
#include <time.h>

#include "client/words/language.h"
#include "client/words/names.h"
#include "client/words/people.h"

enum { WEEK_SECONDS = 7 * 24 * 60 * 60, TOLD_POINTS = 12 };

static const char *keep_number(Report *report, int number) {
    return report_keep(report, phrase_of("%d", number));
}

static bool are_namesakes(const char *name, const char *id, const char *other_name,
                          const char *other_id) {
    return id && (!other_id || strcmp(id, other_id) != 0) && names_look_alike(name, other_name);
}

// Ratings.

static void add_ratings(Report *report, const Profile *profile) {
    bool has_provisional = false;
    report->headings[0] = _("Board");
    report->headings[1] = _("Rating");
    report->headings[2] = _("Rated games");
    report->number_columns = 1 << 1 | 1 << 2;
    for (int i = 0; i < profile->ratings.count; i++) {
        const BoardRating *rating = &profile->ratings.items[i];
        ReportRow *row = report_add_row(report);
        row->cells[0] = report_keep(report, phrase_rules_named(rating->rules));
        row->cells[1] = report_keep(report, phrase_rating(rating->rating, rating->provisional));
        row->cells[2] = keep_number(report, rating->games);
        if (rating->graph.count > 0)
            row->graph = (RatingGraph){arena_copy(&report->arena, rating->graph.items,
                                                  rating->graph.count * sizeof(RatingPoint)),
                                       rating->graph.count};
        has_provisional |= rating->provisional;
    }
    if (has_provisional)
        phrase_add(&report->text, _("A ? marks a rating that is still provisional."));
}

void career_word_self(Report *report, const char *name, const char *id, const char *server,
                      const Profile *profile) {
    report->title = phrase_of(_("You and your ratings"));
    report->text = phrase_of(_("You are %s at %s."), phrase_tagged_name(name, id).text, server);
    if (profile && profile->ratings.count > 0)
        add_ratings(report, profile);
    else if (!*report->warning.text)
        phrase_add(&report->text, _("You have no rating yet. A rated quick match gives you one."));
}

void career_word_other(Report *report, const Profile *profile) {
    report->title = phrase_tagged_name(profile->name, profile->player);
    if (profile->bot)
        phrase_add(&report->title, "[bot]");
    if (profile->ratings.count == 0)
        report->text = phrase_of(_("This player has no rating yet."));
    add_ratings(report, profile);
}

Phrase phrase_rating_graph(const ReportRow *row) {
    int count = row->graph.count, told = count < TOLD_POINTS ? count : TOLD_POINTS;
    if (count < 2)
        return (Phrase){0};
    Phrase points = {0};
    for (int i = 0; i < told; i++)
        phrase_add(&points, "%ld%s",
                   lround(row->graph.items[i * (count - 1) / (told - 1)].rating.value),
                   i < told - 1 ? "," : "");
    return phrase_of(_("%s over time: %s."), row->cells[0], points.text);
}

// Past games.

static Phrase word_date(double finished_at, int64_t now) {
    time_t then = finished_at > 0 && finished_at < (double)now ? (time_t)finished_at : now;
    struct tm parts;
    if (now - then < WEEK_SECONDS || !localtime_r(&then, &parts))
        return phrase_age(now - then);
    return phrase_of("%d-%02d-%02d", parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday);
}

static Mark our_mark_in(const PastGame *game) {
    return game->seat == SEAT_X ? MARK_X : game->seat == SEAT_O ? MARK_O : MARK_NONE;
}

static const Player *opponent_in(const PastGame *game) {
    return our_mark_in(game) ? player_of(game->players, mark_other(our_mark_in(game))) : NULL;
}

static Phrase word_opponent(const ListedGame *games, int count, const PastGame *game) {
    const Player *opponent = opponent_in(game);
    if (!opponent)
        return phrase_of("%s - %s", phrase_name(game->players, MARK_X).text,
                         phrase_name(game->players, MARK_O).text);
    for (int i = 0; i < count; i++) {
        const Player *other = opponent_in(&games[i].game);
        if (other && are_namesakes(opponent->name, opponent->player, other->name, other->player)) {
            Phrase name = phrase_tagged_name(opponent->name, opponent->player);
            phrase_add(&name, "%s", phrase_badges(opponent).text);
            return name;
        }
    }
    return phrase_player_among(game->players, mark_other(our_mark_in(game)));
}

static Phrase word_outcome(const PastGame *game) {
    const Result *result = game->result;
    if (!result->winner)
        return phrase_of("%s", result->reason == REASON_ABORTED ? _("Called off") : _("Tie"));
    if (!our_mark_in(game))
        return phrase_of(_("%s won"), phrase_mark(result->winner));
    if (result->winner != our_mark_in(game))
        return phrase_of(_("Loss"));
    return result->reason == REASON_LINE && game->turns ? phrase_of(_("Win in %d"), game->turns)
                                                        : phrase_of(_("Win"));
}

static Phrase word_remark(const ListedGame *listed) {
    const PastGame *game = &listed->game;
    if (listed->is_local)
        return phrase_of(_("this machine"));
    return phrase_player_rating(our_mark_in(game) ? player_of(game->players, our_mark_in(game))
                                                  : NULL);
}

void career_word_history(Report *report, const ListedGame *games, int count, int first,
                         int64_t now) {
    report->title = phrase_of(_("History"));
    report->text = count ? phrase_of(_("Games %d to %d, newest first."), first + 1, first + count)
                         : phrase_of(_("You have finished no games yet."));
    report->headings[0] = _("When");
    report->headings[1] = _("Board");
    report->headings[2] = _("Opponent");
    report->headings[3] = _("Result");
    for (int i = 0; i < count; i++) {
        const PastGame *game = &games[i].game;
        ReportRow *row = report_add_row(report);
        row->cells[0] = report_keep(report, word_date(game->finished_at.value, now));
        row->cells[1] = report_keep(report, phrase_rules_named(game->rules));
        row->cells[2] = report_keep(report, word_opponent(games, count, game));
        row->cells[3] = report_keep(report, word_outcome(game));
        row->cells[4] = report_keep(report, word_remark(&games[i]));
        if (!games[i].is_local && *row->cells[4])
            report->headings[4] = _("Rating");
    }
}

// Opponents.

static Phrase word_rival(const ListedRival *rivals, int count, const Rival *rival) {
    if (rival->computer)
        return phrase_player(&(Player){.computer = rival->computer, .strength = rival->strength});
    for (int i = 0; i < count; i++)
        if (are_namesakes(rival->name, rival->player, rivals[i].rival.name, rivals[i].rival.player))
            return phrase_tagged_name(rival->name, rival->player);
    return phrase_given_name(rival->name);
}

void career_word_rivals(Report *report, const ListedRival *rivals, int count) {
    const char *headings[REPORT_COLUMNS] = {_("Opponent"), _("Wins"), _("Ties"), _("Losses"),
                                            _("Fastest")};
    memcpy(report->headings, headings, sizeof headings);
    report->number_columns = 1 << 1 | 1 << 2 | 1 << 3 | 1 << 4;
    report->title = phrase_of(_("Results by opponent"));
    report->text = phrase_of("%s", count ? _("Fastest is the fewest turns in which you have won.")
                                         : _("You have finished no games yet."));
    for (int i = 0; i < count; i++) {
        const Rival *rival = &rivals[i].rival;
        ReportRow *row = report_add_row(report);
        row->cells[0] = report_keep(report, word_rival(rivals, count, rival));
        row->cells[1] = keep_number(report, rival->wins);
        row->cells[2] = keep_number(report, rival->draws);
        row->cells[3] = keep_number(report, rival->losses);
        row->cells[4] = rival->fastest ? keep_number(report, rival->fastest) : "-";
        row->cells[5] = rivals[i].is_local ? _("this machine") : NULL;
    }
}

// Leaders.

static Phrase word_leader(const LeaderTable *table, const Leader *leader) {
    for (int i = 0; i < table->known; i++)
        if (are_namesakes(leader->name, leader->player, table->all[i].name, table->all[i].player))
            return phrase_tagged_name(leader->name, leader->player);
    return phrase_given_name(leader->name);
}

void career_word_leaders(Report *report, const LeaderTable *table) {
    const char *headings[REPORT_COLUMNS] = {_("Place"), _("Player"), _("Rating"), _("Rated games")};
    memcpy(report->headings, headings, sizeof headings);
    report->number_columns = 1 << 0 | 1 << 2 | 1 << 3;
    Phrase board = phrase_rules_title(table->board);
    report->title = table->are_bots ? phrase_of(_("Leading bots: %s"), board.text)
                                    : phrase_of(_("Leaders: %s"), board.text);
    if (table->count == 0)
        report->text = phrase_of(_("Nobody has a rating here yet."));
    for (int place = table->first; place < table->first + table->count; place++) {
        const Leader *leader = &table->all[place];
        ReportRow *row = report_add_row(report);
        row->is_ours = strcmp(leader->player, table->our_id) == 0;
        row->cells[0] = keep_number(report, place + 1);
        row->cells[1] = report_keep(report, word_leader(table, leader));
        row->cells[2] = report_keep(report, phrase_rating(leader->rating, leader->provisional));
        row->cells[3] = keep_number(report, leader->games);
        row->cells[4] = row->is_ours ? _("(you)") : NULL;
        if (leader->provisional)
            report->text = phrase_of(_("A ? marks a rating that is still provisional."));
    }
}
