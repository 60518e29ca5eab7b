#include "client/session/browsing.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "client/session/asking.h"
#include "client/session/departure.h"
#include "client/session/display.h"
#include "client/session/export.h"
#include "client/session/identity.h"
#include "client/session/reviewing.h"
#include "client/words/language.h"
#include "client/words/menu.h"
#include "client/words/names.h"
#include "client/words/refusals.h"
#include "common/reason.h"

void browsing_begin(Session *session) {
    Dossier *dossier = &session->dossier;
    const Options *options = session->options;
    const Plan *plan = &session->route.plan;
    dossier_open(dossier, plan->goal == GOAL_HISTORY   ? TOPIC_HISTORY
                          : plan->goal == GOAL_LEADERS ? TOPIC_LEADERS
                                                       : TOPIC_SELF);
    dossier_choose_leaders(dossier, plan->rules, options->wants_bots);
    dossier->is_unpaged = plan_is_about_players(&options->plan) &&
                          (!session->is_for_person || options_export(options));
}

// Showing a page.

static Phrase save_csv(Session *session, const char *path, bool may_replace, bool *is_saved) {
    ListedGames games = archive_games(&session->dossier.archive);
    Buffer text = {0};
    archive_write_csv(games, &text);
    Phrase outcome;
    *is_saved = export_games(buffer_text(&text), games.count, path, may_replace, &outcome);
    buffer_free(&text);
    return outcome;
}

// `gato history --csv` and `--json` print no table.
static void export_as_told(Session *session) {
    const Options *options = session->options;
    Report *report = &session->model.report;
    ListedGames games = archive_games(&session->dossier.archive);
    bool is_printed = options->csv_file && strcmp(options->csv_file, "-") == 0, is_saved = true;
    if (!session->dossier.is_trouble_expected)
        report->warning = session->dossier.trouble;
    if (is_printed)
        archive_write_csv(games, &report->document);
    else if (options->csv_file)
        report->text = save_csv(session, options->csv_file, true, &is_saved);
    if (options->prints_json)
        archive_write_json(games, &report->document);
    if (!is_saved)
        departure_fail(session, report->text);
}

static void export_as_asked(Session *session) {
    bool is_saved;
    Phrase outcome = save_csv(session, session->route.plan.target, false, &is_saved);
    session_tell(session, is_saved ? NOTICE_INFO : NOTICE_PROBLEM, outcome);
    session->dossier.depth--;
}

// What the plan wanted done once the server had said who we are.
static void run_errands(Session *session) {
    Plan *plan = &session->route.plan;
    const HeardProfile *ours = &session->dossier.ours;
    if (plan->takes_profile_name && ours->is_stored && !*session->options->name)
        settings_set_name(&session->model.settings, ours->profile.name);
    if (plan->starts_anew)
        identity_ask_to_start_anew(session);
    else if (plan->forgets)
        identity_ask_to_forget(session);
    plan->takes_profile_name = plan->starts_anew = plan->forgets = false;
}

static void show_page(Session *session) {
    Report *report = &session->model.report;
    const Route *route = &session->route;
    if (dossier_bookmark(&session->dossier)->topic == TOPIC_EXPORT) {
        export_as_asked(session);
        return;
    }
    run_errands(session);
    report_clear(report);
    report->is_final = session->dossier.is_unpaged;
    session->model.scene = SCENE_REPORT;
    if (options_export(session->options)) {
        export_as_told(session);
        return;
    }
    LinkText server = address_text(&route->destination.address);
    Self self = {session->model.settings.name, server.text, route_player_link(route)};
    dossier_fill(&session->dossier, &self, report);
    phrase_add(&session->news, "%s", report->text.text);
    report->text = session->news;
    session->news = (Phrase){0};
}

static void ask_or_show(Session *session) {
    session->dossier.our_id = session->route.credentials.player;
    Request request = dossier_next_request(&session->dossier);
    if (request.type)
        exchange_ask(&session->exchange, request); // or else when the connection is back
    else if (session->model.scene != SCENE_REVIEW)
        show_page(session);
}

// Whoever has named a server, or wants what only a server has, is not given less.
void browsing_take_failure(Session *session, Phrase why) {
    const Plan *plan = &session->route.plan;
    Dossier *dossier = &session->dossier;
    exchange_close(&session->exchange);
    if (plan->goal == GOAL_LEADERS || plan->forgets ||
        (dossier->is_unpaged && session->model.settings.is_server_named)) {
        departure_fail(session, why);
        return;
    }
    dossier->is_trouble_expected =
        !session->model.settings.is_server_named && !*preferences_load().server.host;
    dossier->trouble = why;
    phrase_add(&dossier->trouble, _("Only what this machine has is shown."));
    ask_or_show(session);
}

void browsing_advance(Session *session) {
    const Exchange *exchange = &session->exchange;
    if (exchange->is_ready && !exchange->features.has_players)
        browsing_take_failure(
            session, phrase_no_players(address_text(&session->route.destination.address).text));
    else
        ask_or_show(session);
}

void browsing_take_reply(Session *session, const Message *reply, Arena *backing) {
    Exchange *exchange = &session->exchange;
    const Refusal *refusal = reply->type == MESSAGE_ERROR ? &reply->body.error : NULL;
    bool is_forgetting = exchange->awaited == REQUEST_FORGET;
    if (refusal && refusal->code == ERROR_RATE_LIMITED && !is_forgetting &&
        exchange_wait_out(exchange, refusal))
        return;
    exchange_settle(exchange);
    if (is_forgetting && reply->type == MESSAGE_OK) {
        identity_take_forgetting(session);
    } else if (!is_forgetting && dossier_take(&session->dossier, reply, backing)) {
        ask_or_show(session);
    } else {
        departure_fail(session, refusal ? phrase_refusal(refusal, (RefusedSubject){"", "", 0})
                                        : phrase_of(_("The server's answer makes no sense.")));
    }
}

// What the person asks for.

static void open_topic(Session *session, Topic topic) {
    dossier_open(&session->dossier, topic);
    ask_or_show(session);
}

static void change_leaders(Session *session, Rules board, bool wants_bots) {
    dossier_choose_leaders(&session->dossier, board, wants_bots);
    dossier_bookmark(&session->dossier)->page = 0;
    ask_or_show(session);
}

static void take_board(Session *session, const char *answer) {
    if (answer)
        change_leaders(session, menu_board(prompt_choice_of(&session->model.prompt, answer), true),
                       session->dossier.wants_bots);
}

static void ask_for_board(Session *session) {
    Prompt prompt = {PROMPT_CHOICE, .title = _("Which board?")};
    for (int i = 0; menu_board(i, true).kind; i++)
        prompt_add_choice(&prompt, phrase_rules_title(menu_board(i, true)));
    asking_open(session, prompt, take_board);
}

static void take_file_name(Session *session, const char *answer) {
    if (!answer)
        return;
    snprintf(session->route.plan.target, TARGET_SIZE, "%s", answer);
    open_topic(session, TOPIC_EXPORT);
}

static void ask_for_file_name(Session *session) {
    Phrase text = phrase_of(_("A file to write, for a spreadsheet. Leave it empty for a new one in "
                              "this folder."));
    asking_open(session, (Prompt){PROMPT_TEXT, .title = _("Save as CSV"), .text = text},
                take_file_name);
}

static void take_erasing(Session *session, const char *answer) {
    if (!answer)
        return;
    if (!local_games_erase())
        session_tell(session, NOTICE_PROBLEM,
                     phrase_of(_("Cannot erase them: %s."), system_reason(errno)));
    session->dossier.archive.has_read_local = false;
    dossier_bookmark(&session->dossier)->page = 0;
    ask_or_show(session);
}

static void ask_to_erase(Session *session) {
    Phrase text = phrase_of(_("The finished games that are kept on this machine are deleted. "
                              "Those on a server stay."));
    asking_open(session,
                (Prompt){PROMPT_YES_OR_NO, .title = _("Erase them?"), .text = text,
                         .yes = _("erase this machine's games")},
                take_erasing);
}

static void go_back(Session *session) {
    if (session->dossier.depth == 1) {
        departure_begin(session, LEAVE_KEEPING_SEAT);
        return;
    }
    session->dossier.depth--;
    ask_or_show(session);
}

void browsing_command(Session *session, ReportCommand command) {
    static void (*const QUESTIONS[REPORT_COMMAND_COUNT])(Session *) = {
        [REPORT_OTHER_BOARD] = ask_for_board,
        [REPORT_EXPORT] = ask_for_file_name,
        [REPORT_ERASE] = ask_to_erase,
        [REPORT_ADOPT] = identity_ask_for_link,
        [REPORT_START_ANEW] = identity_ask_to_start_anew,
        [REPORT_FORGET] = identity_ask_to_forget,
    };
    static const Topic TOPICS[REPORT_COMMAND_COUNT] = {[REPORT_HISTORY] = TOPIC_HISTORY,
                                                       [REPORT_RIVALS] = TOPIC_RIVALS,
                                                       [REPORT_LEADERS] = TOPIC_LEADERS,
                                                       [REPORT_LINK] = TOPIC_LINK};
    Dossier *dossier = &session->dossier;
    if (QUESTIONS[command]) {
        QUESTIONS[command](session);
    } else if (TOPICS[command]) {
        open_topic(session, TOPICS[command]);
    } else if (command == REPORT_NEXT_PAGE || command == REPORT_PREVIOUS_PAGE) {
        dossier_bookmark(dossier)->page += command == REPORT_NEXT_PAGE ? 1 : -1;
        ask_or_show(session);
    } else if (command == REPORT_BOTS || command == REPORT_PEOPLE) {
        change_leaders(session, dossier->board, command == REPORT_BOTS);
    } else if (command == REPORT_GAMES) {
        session->next_plan = (Plan){.goal = GOAL_GAMES};
        departure_begin(session, LEAVE_KEEPING_SEAT);
    } else {
        go_back(session);
    }
}

static void review(Session *session, const ListedGame *listed) {
    const PastGame *game = &listed->game;
    session->model.room.seat = game->seat;
    if (listed->is_local) {
        char path[PATH_SIZE];
        local_games_record_path(game, path);
        session_tell(session, NOTICE_PROBLEM, reviewing_open_file(session, path));
    } else if (game->pruned) {
        session_complain(session, _("The server no longer keeps the moves of that game."));
    } else {
        reviewing_fetch(session, game->room, game->game);
    }
}

void browsing_open_row(Session *session, int row) {
    Dossier *dossier = &session->dossier;
    Topic topic = dossier_bookmark(dossier)->topic;
    Rules board = {0};
    if (topic == TOPIC_HISTORY) {
        review(session, dossier_game_at(dossier, row));
    } else if (topic == TOPIC_LEADERS) {
        dossier_choose_other(dossier, dossier_leader_at(dossier, row)->player);
        open_topic(session, TOPIC_OTHER);
    } else if (rules_parse(dossier->ours.profile.ratings.items[row].rules, &board)) {
        dossier_choose_leaders(dossier, board, false);
        open_topic(session, TOPIC_LEADERS);
    }
}
