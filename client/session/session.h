// The whole terminal client but its looks. A view draws the model, shows the notices, and calls
// actions. An action that cannot be done says why in a NOTICE_PROBLEM, so a view need not check
// first. docs/session.md tells how it works inside.
#pragma once

#include <uv.h>

#include "client/session/leaving.h"
#include "client/session/model.h"
#include "client/session/notices.h"

typedef struct Session Session;

// `options` and `events` must outlive it. For a person, unlike a script, the computer's replies are
// held back a moment, and a closed room's link opens its last game.
Session *session_new(uv_loop_t *loop, const Options *options, bool is_for_person,
                     const SessionEvents *events, void *view);

// Leaves, and ends it. It may still give the NOTICE_SUMMARY, and frees itself as the loop runs on:
// run the loop until it is empty.
void session_close(Session *session, Leaving how);

const Model *session_model(const Session *session);

// Whether the outcome of an action, or a move that is held back, has yet to be shown.
bool session_is_busy(const Session *session);

// Carries a plan out, from any scene, leaving what was under way as LEAVE_KEEPING_SEAT does.
void session_start(Session *session, const Plan *plan);

// Goes to SCENE_MENU from any scene, by way of SCENE_WAITING. If a game begins just then, so that
// leaving would resign it unasked, it comes back to SCENE_ROOM instead. A second call cuts the
// goodbye short.
void session_leave(Session *session, Leaving how);

// Settings, which are remembered. These two refuse bad text with a NOTICE_PROBLEM and false.
bool session_set_name(Session *session, const char *name);
bool session_set_server(Session *session, const char *address);
void session_set_theme(Session *session, Theme theme);

// Answers the model's prompt: with text, a choice's number, or anything for a yes. NULL is a no, or
// cancels.
void session_answer(Session *session, const char *answer);

// In SCENE_REPORT.

void session_report_command(Session *session, ReportCommand command);
void session_report_open(Session *session, int row);

// In SCENE_ROOM.

void session_move(Session *session, int cell);
void session_move_typed(Session *session, const char *text); // "5", "2 2", "b2"
void session_chat(Session *session, const char *text);

// Accepting and declining name the offer in the model, and never a later one.
void session_act(Session *session, Action action);

// The private link that moves our seat to another device; or "", with a NOTICE_PROBLEM.
ShareLink session_seat_link(Session *session);

// Offers another game on other terms. `clock` is NULL, or lasts as long as the session.
void session_offer_terms(Session *session, Rules rules, const TimeControl *clock, int days);
// Plays again against the level that the server suggests, if that is a step in this direction.
void session_step_level(Session *session, bool is_harder);
// Each asks by a prompt, and then acts.
void session_choose_terms(Session *session);
void session_choose_muted(Session *session);
// Goes back to a tournament's standings. False, and nothing is done, if there are none to go to, or
// while our pairing is on.
bool session_return_to_standings(Session *session);
// Goes to SCENE_REVIEW, of the game just finished.
void session_review_open(Session *session);

// In SCENE_REVIEW, which opens where there is most to learn once the verdicts are in, unless
// stepped.

void session_review_go(Session *session, int step); // clamped to the game
// Shows so many moves of the variation of the move on show. Outside 1 to its length, the game is
// back.
void session_review_play_out(Session *session, int moves);
// To the next (+1) or previous (-1) mistake.
void session_review_find_mistake(Session *session, int direction);
// To another finished game of the same room.
void session_review_other_game(Session *session, int game);
// Leaves, to play the move just shown again, against the computer. A view asks first if there is
// a phrase_retry_cost.
void session_review_retry(Session *session);
// Writes the text record to a new file: `path`, or for "" one in the current folder.
void session_review_export(Session *session, const char *path);
// Back to the room or report that it was opened from, or else to SCENE_MENU.
void session_review_close(Session *session);
