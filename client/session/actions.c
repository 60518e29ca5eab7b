// What a person asks for in a room or a review. Whether it is allowed is the server's to say.
#include <stdlib.h>

#include "client/session/departure.h"
#include "client/session/display.h"
#include "client/session/enrolment.h"
#include "client/session/export.h"
#include "client/session/reviewing.h"
#include "client/session/session.h"
#include "client/values/pasted.h"
#include "client/words/language.h"
#include "client/words/refusals.h"

// In a room.

static bool require_connection(const Session *session) {
    if (!exchange_is_open(&session->exchange))
        session_complain(session, session->exchange.link
                                      ? _("That has to wait until the connection is back.")
                                      : _("The room has closed."));
    return exchange_is_open(&session->exchange);
}

// For what must not take the place of a request that is under way. Returns its id.
static int ask_aside(Session *session, Request request) {
    Exchange *exchange = &session->exchange;
    if (exchange->awaited)
        return exchange_send(exchange, request);
    exchange_ask(exchange, request);
    return exchange->awaited_id;
}

// One request that the server had allowed can wait for a lost connection.
static void act(Session *session, Request request, bool is_allowed) {
    Exchange *exchange = &session->exchange;
    bool is_first = !exchange->unconfirmed.request.type;
    if (!(is_first && is_allowed) && !require_connection(session))
        return;
    if (!is_first && request.type != REQUEST_MOVE)
        exchange_send(exchange, request);
    else if (!exchange_act(exchange, request))
        session_complain(session, _("That cannot be done now."));
    else if (!exchange->is_ready)
        session_tell(session, NOTICE_CONNECTION,
                     phrase_of(_("That will be sent as soon as the connection is back.")));
}

void session_move(Session *session, int cell) {
    const ShownRoom *room = &session->model.room;
    const Exchange *exchange = &session->exchange;
    if (!session_begin_in(session, SCENE_ROOM))
        return;
    bool is_allowed = word_set_holds(room->may, MAY_MOVE) && !room->is_gone;
    if (exchange->unconfirmed.request.type == REQUEST_MOVE || exchange->awaited == REQUEST_MOVE ||
        session->feed.queue)
        session_complain(session, _("One moment: the last move is still on its way."));
    else if (is_allowed &&
             (cell >= room->board.width * room->board.height || !room->board.is_open[cell]))
        session_tell(session, NOTICE_PROBLEM, phrase_closed_cell(&room->board, cell));
    else
        act(session,
            (Request){REQUEST_MOVE,
                      .body.move = {.position = some_int(room->state.position), .cell = cell}},
            is_allowed);
}

void session_move_typed(Session *session, const char *text) {
    const Board *board = &session->model.room.board;
    if (!session_begin_in(session, SCENE_ROOM))
        return;
    int cell;
    NotationError error = notation_parse(text, board->width, board->height, &cell);
    if (error)
        session_tell(session, NOTICE_PROBLEM, phrase_bad_move(board, error, text));
    else
        session_move(session, cell);
}

void session_chat(Session *session, const char *text) {
    if (!session_begin_in(session, SCENE_ROOM) || !require_connection(session))
        return;
    char *line = pasted_clean(text);
    TextError error = text_check(line, MAX_CHAT_LENGTH);
    if (!session->model.has_chat)
        session_complain(session, _("There is no chat here."));
    else if (error)
        session_tell(session, NOTICE_PROBLEM, phrase_bad_chat(error));
    else
        session->chat.unanswered_id =
            ask_aside(session, (Request){REQUEST_CHAT, .body.chat.text = line});
    free(line);
}

// Each names what it is meant for, so that it cannot land on anything later.
static Request request_for(Action action, const ShownRoom *room) {
    MaybeInt position = some_int(room->state.position);
    switch (action) {
    case ACTION_REMATCH:
        return (Request){REQUEST_REMATCH, .body.rematch.position = position};
    case ACTION_DRAW:
        return (Request){REQUEST_DRAW, .body.draw.position = position};
    case ACTION_TAKEBACK:
        return (Request){REQUEST_TAKEBACK, .body.takeback = {.position = position, .own = true}};
    case ACTION_ACCEPT:
        return (Request){REQUEST_ACCEPT, .body.accept.offer = room->offer.number};
    case ACTION_DECLINE:
        return (Request){REQUEST_DECLINE, .body.decline.offer = room->offer.number};
    case ACTION_CLAIM:
        return (Request){REQUEST_CLAIM, .body.claim.position = position};
    case ACTION_RESIGN:
        return (Request){REQUEST_RESIGN, .body.resign.game = room->state.game};
    default:
        return (Request){.type = REQUEST_HINT};
    }
}

void session_act(Session *session, Action action) {
    static const OfferKind OFFERS[ACTION_COUNT] = {[ACTION_REMATCH] = OFFER_REMATCH,
                                                   [ACTION_DRAW] = OFFER_DRAW,
                                                   [ACTION_TAKEBACK] = OFFER_TAKEBACK};
    const ShownRoom *room = &session->model.room;
    if (!session_begin_in(session, SCENE_ROOM))
        return;
    if (action == ACTION_TAKEBACK || action == ACTION_RESIGN)
        display_catch_up(session);
    if (action == ACTION_REMATCH && room->offer.rules && room_allows(room, ACTION_ACCEPT))
        action = ACTION_ACCEPT; // a plain rematch would be a counter-offer
    bool is_allowed = room_allows(room, action);
    if ((action == ACTION_ACCEPT || action == ACTION_DECLINE) && !is_allowed)
        session_complain(session, _("There is no offer to answer."));
    else if (OFFERS[action] && OFFERS[action] == room_our_offer(room))
        session_complain(session, _("You have offered that already."));
    else if (action != ACTION_HINT)
        act(session, request_for(action, room), is_allowed);
    else if (require_connection(session))
        ask_aside(session, request_for(action, room));
}

void session_offer_terms(Session *session, Rules rules, const TimeControl *clock, int days) {
    const ShownRoom *room = &session->model.room;
    RematchRequest terms = {
        .position = some_int(room->state.position), .rules = rules, .clock = clock, .days = days};
    if (session_begin_in(session, SCENE_ROOM))
        act(session, (Request){REQUEST_REMATCH, .body.rematch = terms}, room->may_change_terms);
}

void session_step_level(Session *session, bool is_harder) {
    const ShownRoom *room = &session->model.room;
    const NextLevel *next = room_next_level(room);
    if (!session_begin_in(session, SCENE_ROOM))
        return;
    if (!next || next->harder != is_harder) {
        session_complain(
            session,
            is_harder
                ? _("A harder level, if there is one, is offered after a win against the computer.")
                : _("An easier level, if there is one, is offered after a loss to the computer."));
        return;
    }
    RematchRequest rematch = {.position = some_int(room->state.position),
                              .computer = next->computer,
                              .strength = next->strength};
    act(session, (Request){REQUEST_REMATCH, .body.rematch = rematch}, true);
}

ShareLink session_seat_link(Session *session) {
    const ShownRoom *room = &session->model.room;
    if (!room_is_seated(room))
        session_complain(session, _("You are only watching."));
    else if (!*room->link.text)
        session_complain(session, _("This game is only on this machine."));
    else
        return route_link(&session->route, 0, session->route.destination.token);
    return (ShareLink){""};
}

void session_review_open(Session *session) {
    const State *state = &session->model.room.state;
    if (!session_begin_in(session, SCENE_ROOM))
        return;
    Replay replay = room_replay(&session->model.room);
    if (room_has_finished_game(&session->model.room))
        session_tell(session, NOTICE_PROBLEM, reviewing_open_replay(session, &replay, state->game));
    else
        session_complain(session, _("The game is not over yet."));
}

// In a review.

void session_review_go(Session *session, int step) {
    if (session_begin_in(session, SCENE_REVIEW))
        coach_go(&session->coach, step);
}

void session_review_play_out(Session *session, int moves) {
    const ShownReview *review = &session->model.review;
    if (!session_begin_in(session, SCENE_REVIEW))
        return;
    if (review_variation(review))
        coach_play_out(&session->coach, moves);
    else
        session_complain(session, review->verdicts
                                      ? _("The coach has a line to show only for a mistake.")
                                      : _("The coach is still thinking."));
}

void session_review_find_mistake(Session *session, int direction) {
    const ShownReview *review = &session->model.review;
    int step = review_find_mistake(review, direction);
    if (step)
        session_review_go(session, step);
    else
        session_complain(session, !review->verdicts ? _("The coach is still thinking.")
                                  : direction > 0   ? _("No later move changed the outcome.")
                                                    : _("No earlier move changed the outcome."));
}

void session_review_other_game(Session *session, int game) {
    if (!session_begin_in(session, SCENE_REVIEW))
        return;
    if (game < 1 || !session->model.review.game)
        session_complain(session, _("There is no such game here."));
    else if (require_connection(session))
        reviewing_fetch(session, NULL, game);
}

void session_review_retry(Session *session) {
    if (!session_begin_in(session, SCENE_REVIEW))
        return;
    if (session->enrolment.is_playing && bulletin_has_us_in(&session->enrolment.bulletin)) {
        session_complain(session, _("A retry has to wait until your tournament is over."));
        return;
    }
    session->next_plan = coach_retry_plan(&session->coach, session->options->plan.level);
    departure_begin(session, LEAVE_KEEPING_SEAT);
}

void session_review_export(Session *session, const char *path) {
    if (!session_begin_in(session, SCENE_REVIEW))
        return;
    Phrase outcome;
    bool is_written = export_record(&session->coach.record, path, &outcome);
    session_tell(session, is_written ? NOTICE_INFO : NOTICE_PROBLEM, outcome);
}

void session_review_close(Session *session) {
    const ShownRoom *room = &session->model.room;
    if (!session_begin_in(session, SCENE_REVIEW))
        return;
    bool has_room = room->state.players && !room->is_gone;
    if (!has_room && !*session->model.report.title.text) {
        departure_begin(session, LEAVE_KEEPING_SEAT);
        return;
    }
    if (!has_room && session->enrolment.is_visiting) {
        enrolment_return(session);
        return;
    }
    coach_clear(&session->coach);
    session->model.scene = has_room ? SCENE_ROOM : SCENE_REPORT;
}
