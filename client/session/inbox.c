#include "client/session/inbox.h"

#include <strings.h>

#include "client/session/arrival.h"
#include "client/session/departure.h"
#include "client/session/dialling.h"
#include "client/session/display.h"
#include "client/session/enrolment.h"
#include "client/session/entry.h"
#include "client/session/reviewing.h"
#include "client/session/rounds.h"
#include "client/words/language.h"

enum { TRIES_A_REMINDER = 12, TRIES_FOR_A_GOODBYE = 3 };

// Every report is followed by a step.
static Session *woken(void *owner) {
    Session *session = owner;
    alarm_ring_soon(&session->alarm);
    return session;
}

// Events.

static void take_state(Session *session, const State *state, Arena *backing) {
    Exchange *exchange = &session->exchange;
    Board board;
    if (!board_of_state(state, &board)) {
        departure_fail(session, phrase_of(_("The server's answer makes no sense.")));
        return;
    }
    feed_add(&session->feed, state, backing, uv_now(session->loop));
    if (session->phase == PHASE_LEAVING) // it is shown only if we have to turn back
        return;
    if (exchange->is_granted && exchange->unconfirmed.request.type)
        display_catch_up(session);
    if (exchange->is_granted)
        exchange_repeat(exchange);
    display_advance(session, uv_now(session->loop));
    chat_tell_backlog(&session->chat, &session->notifier, &session->route.credentials);
    session_tell(session, NOTICE_REMINDER, session->news);
    session->news = (Phrase){0};
    const ShownRoom *room = &session->model.room;
    if (room_is_mid_pairing(room) && !enrolment_is_open(session))
        enrolment_adopt(session, room->state.tournament->code);
    if (session->phase == PHASE_RESIGNING && !room_is_mid_game(&session->model.room))
        departure_continue(session, true);
}

static void take_closing(Session *session) {
    display_catch_up(session);
    departure_forget_room(session);
    bool stays = session->model.scene == SCENE_REVIEW;
    if (enrolment_is_open(session)) {
        if (!stays)
            enrolment_return(session);
        return;
    }
    session_tell(session, stays ? NOTICE_INFO : NOTICE_SUMMARY,
                 phrase_of(_("The room has closed.")));
    session->route.is_at_its_end = !stays;
}

static bool is_our_room(const Session *session, const char *code) {
    return session->route.has_joined && strcasecmp(code, session->route.destination.room.text) == 0;
}

static void take_event(Session *session, const Message *message, Arena *backing) {
    MessageType type = message->type;
    if (type == MESSAGE_STATE && is_our_room(session, message->body.state.room))
        take_state(session, &message->body.state, backing);
    else if (session->phase != PHASE_ACTIVE || rounds_take_event(session, message, backing))
        return;
    else if (type == MESSAGE_CHAT && is_our_room(session, message->body.chat.room))
        chat_tell(&session->chat, &session->notifier, &session->route.credentials,
                  &message->body.chat);
    else if (type == MESSAGE_CLOSED && is_our_room(session, message->body.closed.room))
        take_closing(session);
    else if (type == MESSAGE_REPLACED && is_our_room(session, message->body.replaced.room))
        entry_give_way(session);
    else if (type == MESSAGE_MOVED && is_our_room(session, message->body.moved.room))
        entry_ask(session);
    else if (type == MESSAGE_ANNOUNCEMENT)
        session_tell(session, NOTICE_ANNOUNCEMENT,
                     phrase_of(_("[host] To everyone: %s"), message->body.announcement.text));
    else if (type == MESSAGE_PROGRESS)
        coach_take_progress(&session->coach, &message->body.progress);
}

// Replies.

// A move or a resignation always brings a state. Anything else may not, so a ping shows when
// whatever it caused has come.
static void take_ok(Exchange *exchange) {
    exchange->unconfirmed = (Unconfirmed){0};
    if (exchange->awaited != REQUEST_MOVE && exchange->awaited != REQUEST_RESIGN)
        exchange_ask(exchange, (Request){.type = REQUEST_PING});
    exchange->is_granted = true;
}

// A limit on offers or chat is meant for the person, who is told. The general rate is waited out.
static bool is_worth_repeating(const Exchange *exchange, const Refusal *refusal) {
    RequestType type = exchange->unconfirmed.request.type;
    return type && refusal->code == ERROR_RATE_LIMITED &&
           (type == REQUEST_MOVE || refusal->cause == CAUSE_TOO_MANY_REQUESTS);
}

static void take_refusal(Session *session, const Refusal *refusal, bool is_awaited) {
    Exchange *exchange = &session->exchange;
    if (is_awaited && is_worth_repeating(exchange, refusal) && exchange_wait_out(exchange, refusal))
        return;
    bool was_asked_for = !is_awaited || exchange->awaited != REQUEST_PING;
    if (is_awaited)
        exchange_settle(exchange);
    if (was_asked_for)
        session_tell(session, NOTICE_PROBLEM, entry_word_refusal(session, refusal));
}

static void take_other_game(Session *session, const Message *reply) {
    session->coach.replay_id = 0;
    if (reply->type == MESSAGE_ERROR)
        take_refusal(session, &reply->body.error, false);
    else if (reply->type == MESSAGE_REPLAY)
        session_tell(
            session, NOTICE_PROBLEM,
            reviewing_open_replay(session, &reply->body.replay, session->route.destination.game));
}

// False if the coach did not ask for it.
static bool take_coachs_reply(Session *session, const Message *reply, Arena *backing) {
    Coach *coach = &session->coach;
    int id = reply->id.number;
    if (id == coach->review_id && reply->type == MESSAGE_REVIEW)
        coach_take_verdicts(coach, &reply->body.review, backing);
    else if (id == coach->review_id)
        coach_work_here(coach);
    else if (id == coach->games_id)
        coach_take_games(coach, reply->type == MESSAGE_GAMES ? &reply->body.games : &(GameList){0});
    else if (id == coach->replay_id)
        take_other_game(session, reply);
    else
        return false;
    return true;
}

static void take_reply(Session *session, const Message *reply, Arena *backing) {
    Exchange *exchange = &session->exchange;
    bool is_awaited = exchange->awaited && reply->id.number == exchange->awaited_id;
    if (reply->id.number == session->chat.unanswered_id)
        session->chat.unanswered_id = 0;
    if (session->phase != PHASE_ACTIVE) {
        if (is_awaited)
            departure_take_reply(session, reply);
        return;
    }
    if (reply->type == MESSAGE_HINT)
        display_hint(session, &reply->body.hint);
    if (take_coachs_reply(session, reply, backing) || enrolment_take_reply(session, reply, backing))
        return;
    if (is_awaited && exchange_is_entering(exchange))
        entry_take_reply(session, reply, backing);
    else if (reply->type == MESSAGE_ERROR)
        take_refusal(session, &reply->body.error, is_awaited);
    else if (is_awaited && reply->type == MESSAGE_OK)
        take_ok(exchange);
    else if (is_awaited)
        exchange_settle(exchange);
}

static void on_message(void *owner, const Message *message, Arena *backing) {
    (message->id.kind == ID_NONE ? take_event : take_reply)(woken(owner), message, backing);
}

// The connection.

static void on_ready(void *owner, const Welcome *welcome) {
    Session *session = woken(owner);
    Exchange *exchange = &session->exchange;
    if (exchange->was_ever_ready && session->phase == PHASE_ACTIVE)
        session_tell(session, NOTICE_CONNECTION, phrase_of(_("Connected again.")));
    exchange->is_ready = exchange->was_ever_ready = true;
    exchange->features = features_of(welcome);
    dialling_take_welcome(session, welcome);
    if (session->phase == PHASE_ACTIVE && session->route.destination.is_tournament &&
        !enrolment_is_open(session))
        enrolment_begin(session);
    if (session->phase == PHASE_ACTIVE && enrolment_is_open(session))
        enrolment_greet(session);
    (session->phase == PHASE_ACTIVE ? entry_ask : departure_rejoin)(session);
}

// With the game reviewed or deserted there is nothing to go back for, as when a host has quit.
static bool is_worth_reconnecting(const Session *session) {
    const ShownRoom *room = &session->model.room;
    if (enrolment_is_open(session))
        return true;
    if (session->route.plan.goal == GOAL_REPLAY)
        return session->model.scene != SCENE_REVIEW;
    return !(room->is_gone && session->route.has_joined) &&
           !(room_is_deserted(room) && room->state.status == STATUS_OVER);
}

static void give_up_on_answers(Session *session) {
    Coach *coach = &session->coach;
    if (coach->review_id)
        coach_work_here(coach);
    coach->games_id = coach->replay_id = 0;
    session->listing.refresh_at = 0;
    session->enrolment.asked_id = 0;
    if (session->chat.unanswered_id)
        session_complain(session, _("Your last line of chat may not have arrived."));
    session->chat.unanswered_id = 0;
}

static void on_lost(void *owner, const char *why, int failed_tries) {
    Session *session = woken(owner);
    exchange_lose(&session->exchange);
    if (session->phase != PHASE_ACTIVE) {
        if (failed_tries >= TRIES_FOR_A_GOODBYE)
            departure_continue(session, false);
        return;
    }
    display_catch_up(session);
    if (!is_worth_reconnecting(session)) {
        departure_forget_room(session);
        exchange_close(&session->exchange);
    } else if (failed_tries % TRIES_A_REMINDER == 0) {
        session_tell(session, NOTICE_CONNECTION, phrase_of(_("%s Reconnecting..."), why));
    }
    give_up_on_answers(session);
}

static void on_failed(void *owner, const char *why) {
    Session *session = woken(owner);
    exchange_lose(&session->exchange);
    if (session->phase == PHASE_ACTIVE)
        arrival_take_failure(session, why);
    else
        departure_continue(session, false);
}

static void on_quiet(void *owner, bool is_quiet) {
    woken(owner)->exchange.is_quiet = is_quiet;
}

static void on_password(void *owner) {
    Session *session = woken(owner);
    exchange_lose(&session->exchange);
    if (session->phase == PHASE_ACTIVE)
        dialling_ask_password(session);
    else
        departure_continue(session, false);
}

const LinkEvents INBOX_LINK_EVENTS = {on_ready,  on_message, on_lost,
                                      on_failed, on_quiet,   on_password};

// Our own server.

static void on_listening(void *owner, int port) {
    arrival_take_port(woken(owner), port);
}

static void on_server_failed(void *owner, const char *why) {
    departure_fail(woken(owner), phrase_of("%s", why));
}

const LocalServerEvents INBOX_SERVER_EVENTS = {on_listening, on_server_failed};
