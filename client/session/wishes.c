// What a person asks for on a report, and their answers to a prompt.

#include "client/session/asking.h"
#include "client/session/browsing.h"
#include "client/session/enrolment.h"
#include "client/session/rounds.h"
#include "client/session/session.h"
#include "client/words/language.h"

void session_answer(Session *session, const char *answer) {
    const Prompt *prompt = &session->model.prompt;
    AnswerTaker *take = session->take_answer;
    alarm_ring_soon(&session->alarm);
    if (answer && prompt->kind == PROMPT_CHOICE && prompt_choice_of(prompt, answer) < 0) {
        session_complain(session, _("That is not one of the choices."));
        return;
    }
    asking_drop(session);
    if (take)
        take(session, answer);
}

// Until the next page has come, the one on show no longer says what its rows stand for.
static bool is_report_ready(Session *session) {
    if (!session_begin_in(session, SCENE_REPORT))
        return false;
    if (!session->exchange.is_ready && session->exchange.link) {
        session_complain(session, _("That has to wait until the connection is back."));
        return false;
    }
    return !session->exchange.awaited && !session->coach.replay_id;
}

void session_report_command(Session *session, ReportCommand command) {
    alarm_ring_soon(&session->alarm);
    bool is_free = command == REPORT_BACK && enrolment_is_open(session); // it asks no server
    if ((is_free || is_report_ready(session)) && report_offers(&session->model.report, command))
        (enrolment_is_open(session) ? rounds_command : browsing_command)(session, command);
    else if (command == REPORT_BACK)
        session_leave(session, LEAVE_KEEPING_SEAT);
}

void session_report_open(Session *session, int row) {
    const Report *report = &session->model.report;
    if (is_report_ready(session) && report->opening && row >= 0 && row < report_row_count(report))
        (enrolment_is_open(session) ? rounds_open_row : browsing_open_row)(session, row);
}

bool session_return_to_standings(Session *session) {
    alarm_ring_soon(&session->alarm);
    bool may_return = session->phase == PHASE_ACTIVE && session->enrolment.is_visiting &&
                      !room_is_mid_pairing(&session->model.room);
    if (may_return)
        enrolment_return(session);
    return may_return;
}
