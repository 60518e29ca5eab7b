// What a session holds, for the files that share it. docs/session.md lists them in the order that
// they may call each other.
#pragma once

#include "client/net/local_server.h"
#include "client/session/bulletin.h"
#include "client/session/census.h"
#include "client/session/chat.h"
#include "client/session/coach.h"
#include "client/session/dossier.h"
#include "client/session/exchange.h"
#include "client/session/feed.h"
#include "client/session/listing.h"
#include "client/session/model.h"
#include "client/session/route.h"

// In the order that they follow each other.
typedef enum {
    PHASE_IDLE,
    PHASE_ACTIVE,
    PHASE_RESIGNING, // in order to leave
    PHASE_LEAVING,   // `leave` is on its way
    PHASE_STOPPING,  // our server is
    PHASE_STOPPED,
} Phase;

// Our part in a tournament. The route's room is then one of its games, or none.
typedef struct {
    RoomCodeText code; // "" outside a tournament
    RequestType wish;  // enter, follow or reclaim: what each new connection asks
    bool is_playing;   // so that our games open by themselves
    bool needs_name;
    char password[MAX_PASSWORD_BYTES + 1];
    bool has_typed_password;
    RequestType asked;
    int asked_id, leave_id; // of requests that are under way, or 0

    bool is_visiting;             // one of its rooms
    RoomCodeText paired_room;     // the last that opened by itself
    uint64_t retry_at, return_at; // to ask for the wish again; to go back to the standings; or 0
    uint64_t shown_at;
    Bulletin bulletin;
} Enrolment;

typedef struct Session Session;

// `answer` is NULL for a no, or if the person has cancelled.
typedef void AnswerTaker(Session *session, const char *answer);

struct Session {
    Model model;
    const Options *options;
    bool is_for_person;
    uv_loop_t *loop;
    Notifier notifier;
    Alarm alarm;
    const LinkEvents *link_events;
    const LocalServerEvents *server_events;

    Phase phase;
    Request goodbye; // while resigning or leaving: repeated on a new connection
    uint64_t goodbye_until;
    Plan next_plan; // to start once this one is over; GOAL_MENU for none
    Route route;
    Census *census;      // while a seat to resume is being chosen
    LocalServer *server; // NULL unless this gato runs one
    Exchange exchange;
    Feed feed;
    ChatHistory chat;
    Listing listing;
    Coach coach;
    Dossier dossier;
    Enrolment enrolment;

    AnswerTaker *take_answer; // of the model's prompt
    Rules offered_rules;      // chosen for the next game, while its clock is being asked for
    Phrase news;              // told over the next report or room, also one of the next plan
};

static inline void session_tell(const Session *session, NoticeKind kind, Phrase sentence) {
    notify(&session->notifier, kind, sentence);
}

static inline void session_complain(const Session *session, const char *sentence) {
    session_tell(session, NOTICE_PROBLEM, phrase_of("%s", sentence));
}

// An action that belongs to one scene starts here, so that a step follows it. False in any other.
static inline bool session_begin_in(Session *session, Scene scene) {
    alarm_ring_soon(&session->alarm);
    return session->phase == PHASE_ACTIVE && session->model.scene == scene;
}
