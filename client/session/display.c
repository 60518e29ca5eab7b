#include "client/session/display.h"

#include <errno.h>
#include <string.h>

#include "client/session/asking.h"
#include "client/session/news.h"
#include "client/session/release1.h"
#include "client/words/events.h"
#include "client/words/language.h"
#include "common/reason.h"

void display_waiting(Session *session, Phrase activity) {
    session->model.scene = SCENE_WAITING;
    session->model.activity = activity;
}

void display_saving_failure(const Session *session) {
    session_tell(
        session, NOTICE_INFO,
        phrase_of(_("This game cannot be saved for gato resume: %s."), system_reason(errno)));
}

static void complete_room(Session *session, uint64_t now) {
    if (!session->exchange.features.has_fair_play)
        release1_complete(&session->model.room, session->route.plan.goal == GOAL_QUICK, now);
}

static bool is_same_position(const State *before, const State *now) {
    return before->players && before->position == now->position && before->status == now->status &&
           before->moves.count == now->moves.count;
}

static bool has_become_worth_saving(const ShownRoom *before, const ShownRoom *room) {
    return room_has_stake(room) ? !room_has_stake(before)
                                : !before->state.players && !room_is_solitary(room);
}

// No lasting server remembers the games of one that we started.
static void keep_if_finished(const Session *session, const ShownRoom *before) {
    const ShownRoom *room = &session->model.room;
    bool was_over = before->state.status == STATUS_OVER && before->state.game == room->state.game;
    if (session->server && room_is_seated(room) && room_has_finished_game(room) &&
        before->state.players && !was_over && !archive_keep(room))
        session_tell(
            session, NOTICE_INFO,
            phrase_of(_("This game cannot be kept in your history: %s."), system_reason(errno)));
}

void display_tournament(Session *session) {
    const StandingsPage *standings = &session->enrolment.bulletin.standings;
    session->model.room.format = standings->format;
    session->model.room.is_paused = standings->status == TOURNAMENT_PAUSED;
}

static void show_next(Session *session, uint64_t now) {
    ShownRoom *room = &session->model.room;
    ShownRoom before = *room;
    FeedStep step = feed_next(&session->feed, &room->state);
    room_take_state(room, &step.state, step.heard_at);
    room->is_in_doubt = false;
    display_tournament(session);
    complete_room(session, now);
    if (step.is_between) { // what the server allowed was for a later position
        room->may &= word_set_of(MAY_RESIGN) | word_set_of(MAY_TAKEBACK);
        room->countdown = (Countdown){0};
    }
    if (is_same_position(&before.state, &room->state))
        memcpy(room->board.is_advised, before.board.is_advised, sizeof room->board.is_advised);
    else
        room->shown_at = uv_now(session->loop);
    if (session->model.scene != SCENE_REVIEW)
        session->model.scene = SCENE_ROOM;
    if (has_become_worth_saving(&before, room) && !room->state.tournament &&
        !route_save_seat(&session->route, room))
        display_saving_failure(session);
    if (room->state.status == STATUS_PLAYING && before.state.status != STATUS_PLAYING)
        asking_drop(session); // it would hide the game that has begun
    room->may_change_terms =
        session->exchange.features.has_players && !room->state.tournament &&
        room->state.status == STATUS_OVER &&
        (room_allows(room, ACTION_REMATCH) || room_allows(room, ACTION_ACCEPT));
    news_tell(&session->notifier, &before, room, now);
    keep_if_finished(session, &before);
}

// A newer server sends a state instead.
static uint64_t end_countdown_when_due(Session *session, uint64_t now) {
    ShownRoom *room = &session->model.room;
    if (!room->countdown.kind || !session->exchange.is_ready ||
        session->exchange.features.has_fair_play)
        return NEVER;
    if (room_countdown_ms(room, now) > 0)
        return room->heard_at + room->countdown.ms;
    ShownRoom before = *room;
    complete_room(session, now);
    news_tell(&session->notifier, &before, room, now);
    return NEVER;
}

uint64_t display_advance(Session *session, uint64_t now) {
    const ShownRoom *room = &session->model.room;
    bool is_paced = session->is_for_person && session->phase == PHASE_ACTIVE;
    while (session->feed.queue) {
        uint64_t due = room->shown_at + feed_pause_ms(&session->feed, &room->state);
        if (is_paced && due > now)
            return due;
        show_next(session, now);
    }
    return end_countdown_when_due(session, now);
}

void display_catch_up(Session *session) {
    while (session->feed.queue)
        show_next(session, uv_now(session->loop));
}

void display_hint(Session *session, const Hint *hint) {
    ShownRoom *room = &session->model.room;
    if (!room->state.players ||
        (hint->position.set && hint->position.value != room->state.position))
        return;
    for (int i = 0; i < hint->cells.count; i++)
        room->board.is_advised[hint->cells.items[i]] = room->board.is_open[hint->cells.items[i]];
    session_tell(session, NOTICE_HINT, phrase_hint(&room->board, hint));
}

static Connection connection_of(const Session *session, bool is_late) {
    const Exchange *exchange = &session->exchange;
    if (!exchange->is_ready)
        return exchange->was_ever_ready ? CONNECTION_LOST : CONNECTION_NONE;
    if (is_late || exchange->is_quiet)
        return CONNECTION_QUIET;
    return session->route.venue == VENUE_PRIVATE ? CONNECTION_PRIVATE : CONNECTION_UP;
}

uint64_t display_connection(Session *session, uint64_t now) {
    const Exchange *exchange = &session->exchange;
    const Request *action = &exchange->unconfirmed.request;
    Model *model = &session->model;
    uint64_t late_at = exchange_late_at(exchange);
    Connection before = model->connection;
    model->connection = connection_of(session, now >= late_at);
    model->has_chat = exchange->features.has_chat && session->route.venue != VENUE_PRIVATE &&
                      (!model->room.state.tournament || model->room.state.tournament->chat);
    model->room.is_in_doubt = connection_is_in_doubt(model->connection);
    model->room.awaits_hint = exchange->awaited == REQUEST_HINT;
    model->room.pending_move =
        action->type == REQUEST_MOVE ? some_int(action->body.move.cell) : (MaybeInt){0};
    bool is_worth_telling = model->scene == SCENE_ROOM && !exchange->refused_since &&
                            model->connection != before && model->connection != CONNECTION_LOST;
    if (is_worth_telling && model->connection == CONNECTION_QUIET)
        session_tell(session, NOTICE_CONNECTION, phrase_of(_("The server is slow to answer.")));
    else if (is_worth_telling && before == CONNECTION_QUIET)
        session_tell(session, NOTICE_CONNECTION, phrase_of(_("The server answers again.")));
    return now < late_at ? late_at : NEVER;
}

void display_clear_room(Session *session) {
    feed_clear(&session->feed);
    chat_clear(&session->chat);
    session->model.room = (ShownRoom){.limits = session->model.room.limits};
}
