#include "client/bot/match/match_report.h"

#include <math.h>

#include "client/bot/output/json.h"
#include "client/output/print.h"
#include "client/words/language.h"
#include "client/words/names.h"

// Between equals, one side takes five pairs out of five more often than one time in twenty.
enum { LEAST_TELLING_PAIRS = 6 };

static const char *name_of(const MatchResult *result, int competitor) {
    return result->names[competitor].text;
}

static Phrase sequential_verdict(const MatchResult *result) {
    Hypotheses test = result->sprt.hypotheses;
    if (fabs(result->log_ratio) < SPRT_BOUND)
        return phrase_of(_("The test has not yet decided between a lead of %g and of %g Elo."),
                         test.elo0, test.elo1);
    bool passes = result->log_ratio > 0;
    return phrase_of(passes ? _("The test passed: %s leads by %g Elo or more, rather than by %g.")
                            : _("The test failed: %s leads by %g Elo or less, rather than by %g."),
                     name_of(result, 0), passes ? test.elo1 : test.elo0,
                     passes ? test.elo0 : test.elo1);
}

static Phrase verdict_by_interval(const MatchResult *result) {
    EloEstimate lead = elo_estimate(&result->pairs);
    if (pairs_total(&result->pairs) < LEAST_TELLING_PAIRS)
        return phrase_of("%s", _("These are too few games to tell which is stronger."));
    int leader = lead.high < 0;
    if (lead.low > 0 || lead.high < 0)
        return phrase_of(_("%s is stronger than %s, by more than chance would explain."),
                         name_of(result, leader), name_of(result, !leader));
    if (lead.error == 0)
        return phrase_of("%s", _("Every pair of games was level, so neither is shown stronger."));
    return phrase_of("%s", _("Neither is shown stronger: chance could explain this score. More "
                             "games would narrow it down."));
}

// Two equal bots play each opening the same way twice, so half may be repeats with nothing amiss.
static bool is_mostly_repeats(const MatchResult *result) {
    return 2 * result->distinct < result->tallies[0].games;
}

// The sentence that says what the numbers mean.
static Phrase match_verdict(const MatchResult *result) {
    if (is_mostly_repeats(result) && result->distinct < 2 * LEAST_TELLING_PAIRS)
        return phrase_of(_("Different games: only %d. That is too few to tell which is stronger, "
                           "however often they are repeated."),
                         result->distinct);
    Phrase verdict =
        result->sprt.is_given ? sequential_verdict(result) : verdict_by_interval(result);
    if (is_mostly_repeats(result))
        phrase_add(&verdict, "%s",
                   _("But most games were repeats, so this is less sure than it looks."));
    if (result->tallies[0].forfeits || result->tallies[1].forfeits)
        phrase_add(&verdict, "%s", _("Forfeits count as losses."));
    return verdict;
}

static Phrase word_lead(const MatchResult *result) {
    EloEstimate lead = elo_estimate(&result->pairs);
    if (!isfinite(lead.elo))
        return phrase_of("%s", _("Elo: no figure, since one side has all the points."));
    if (!isfinite(lead.error))
        return phrase_of(_("Elo: %+.0f, with too few games for a 95%% interval."), lead.elo);
    return phrase_of(_("Elo: %+.0f +/- %.0f (95%%: from %+.0f to %+.0f)."), lead.elo, lead.error,
                     lead.low, lead.high);
}

static void write_conduct(const MatchResult *result, int competitor, Buffer *out) {
    const Tally *tally = &result->tallies[competitor];
    if (competitor == 1 && result->level)
        return;
    Phrase line = phrase_of("%s: %s", name_of(result, competitor), tally_phrase_times(tally).text);
    if (tally->forfeits)
        phrase_add(&line, _("Forfeits: %d (%s)."), tally->forfeits,
                   tally_phrase_forfeits(tally).text);
    else
        phrase_add(&line, "%s", _("No forfeits."));
    append_line(out, line);
}

void match_write_text(const MatchResult *result, Buffer *out) {
    const Tally *first = &result->tallies[0];
    const int *pairs = result->pairs.counts;
    append_line(out,
                phrase_of(_("%s against %s (%s, seed %d)"), name_of(result, 0), name_of(result, 1),
                          phrase_rules_title(result->rules).text, result->seed));
    append_line(out, phrase_of(_("Score of %s: %s (%.1f%%)."), name_of(result, 0),
                               tally_phrase_results(first).text, tally_percent(first)));
    append_line(out, phrase_of(_("Games: %d, of which distinct: %d. Pairs, worst to best: %d, %d, "
                                 "%d, %d, %d."),
                               first->games, result->distinct, pairs[0], pairs[1], pairs[2],
                               pairs[3], pairs[4]));
    if (pairs_total(&result->pairs))
        append_line(out, word_lead(result));
    if (result->sprt.is_given)
        append_line(out,
                    phrase_of(_("Log-likelihood ratio: %+.2f, where the test ends at +/-%.2f."),
                              result->log_ratio, SPRT_BOUND));
    write_conduct(result, 0, out);
    write_conduct(result, 1, out);
    append_line(out, match_verdict(result));
}

static void add_competitor(cJSON *object, const MatchResult *result, int competitor) {
    const Tally *tally = &result->tallies[competitor];
    cJSON_AddStringToObject(object, "name", name_of(result, competitor));
    json_add_conduct(object, tally);
    json_add_times(object, tally);
    cJSON_AddBoolToObject(object, "ignores_list", tally->conduct.ignores_list);
}

void match_write_json(const MatchResult *result, Buffer *out) {
    cJSON *report = cJSON_CreateObject();
    EloEstimate lead = elo_estimate(&result->pairs);
    cJSON_AddStringToObject(report, "rules", rules_name(result->rules).text);
    cJSON_AddNumberToObject(report, "seed", result->seed);
    json_add_results(report, &result->tallies[0]);
    cJSON_AddNumberToObject(report, "forfeits",
                            result->tallies[0].forfeits + result->tallies[1].forfeits);
    cJSON_AddNumberToObject(report, "distinct", result->distinct);
    cJSON_AddItemToObject(report, "pairs", cJSON_CreateIntArray(result->pairs.counts, PAIR_SCORES));
    json_add_rounded(report, "elo", lead.elo, 3);
    json_add_rounded(report, "elo_error", lead.error, 3);
    if (result->sprt.is_given) {
        json_add_rounded(report, "llr", result->log_ratio, 4);
        cJSON_AddStringToObject(report, "sprt",
                                fabs(result->log_ratio) < SPRT_BOUND ? "undecided"
                                : result->log_ratio > 0              ? "passed"
                                                                     : "failed");
    }
    cJSON *bots = cJSON_AddArrayToObject(report, "bots");
    add_competitor(json_append_object(bots), result, 0);
    add_competitor(json_append_object(bots), result, 1);
    cJSON_AddStringToObject(report, "message", match_verdict(result).text);
    json_write(report, out);
}
