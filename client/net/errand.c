#include "client/net/errand.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/words/language.h"
#include "client/words/refusals.h"

enum { SHORTEST_WAIT_MS = 20, MOST_LOSSES = 4, LONGEST_WAIT_MS = 60000 };

typedef struct Answer {
    Message message;
    Arena backing;
    struct Answer *older;
} Answer;

// One request, from its first sending to its answer.
typedef struct {
    Request request;
    MessageType wanted; // MESSAGE_NONE between requests
    bool may_repeat, is_accepted;
    int id; // 0 while it is not on its way
    int losses, waited_ms;
} Question;

struct Errand {
    uv_loop_t loop;
    uv_timer_t retry;
    Link *link;
    LinkText server, public_url;
    const char *feature;
    Question question;
    Answer *answers; // the newest first
    Phrase problem;
};

bool errand_fail(Errand *errand, const char *why) {
    if (!*errand->problem.text)
        errand->problem = phrase_of("%s", why);
    return false;
}

static void send_question(Errand *errand) {
    Question *question = &errand->question;
    if (question->wanted && !question->id && !*errand->problem.text)
        question->id = link_send(errand->link, question->request);
}

static void on_retry(uv_timer_t *timer) {
    send_question(timer->data);
}

static void on_ready(void *owner, const Welcome *welcome) {
    Errand *errand = owner;
    snprintf(errand->public_url.text, LINK_SIZE, "%s", welcome->url ? welcome->url : "");
    bool has_feature = false;
    for (int i = 0; i < welcome->features.count; i++)
        has_feature |= strcmp(welcome->features.items[i], errand->feature) == 0;
    if (!has_feature)
        errand_fail(errand,
                    phrase_of(_("The server at %s is too old for this command. Upgrade it."),
                              errand->server.text)
                        .text);
    send_question(errand);
}

static void take_refusal(Errand *errand, const Refusal *refusal) {
    Question *question = &errand->question;
    int wait_ms = refusal->retry_ms > SHORTEST_WAIT_MS ? refusal->retry_ms : SHORTEST_WAIT_MS;
    question->id = 0;
    if (refusal->code == ERROR_RATE_LIMITED && wait_ms <= LONGEST_WAIT_MS - question->waited_ms) {
        question->waited_ms += wait_ms;
        uv_timer_start(&errand->retry, on_retry, wait_ms, 0);
        return;
    }
    const char *room =
        question->request.type == REQUEST_ADMIN ? question->request.body.admin.code : "";
    errand_fail(
        errand,
        phrase_refusal(refusal, (RefusedSubject){errand->server.text, room ? room : "", 0}).text);
}

static void keep_answer(Errand *errand, const Message *message, Arena *backing) {
    Answer *answer = must_alloc(sizeof *answer);
    *answer = (Answer){*message, arena_move(backing), errand->answers};
    errand->answers = answer;
    errand->question = (Question){0};
}

static void on_message(void *owner, const Message *message, Arena *backing) {
    Errand *errand = owner;
    Question *question = &errand->question;
    bool is_reply = message->id.kind == ID_NUMBER && message->id.number == question->id;
    question->is_accepted |= is_reply && message->type != MESSAGE_ERROR;
    if (is_reply && message->type == MESSAGE_ERROR)
        take_refusal(errand, &message->body.error);
    else if (question->is_accepted && message->type == question->wanted)
        keep_answer(errand, message, backing);
    else if (is_reply && message->type != MESSAGE_OK)
        errand_fail(errand, _("The server's answer makes no sense."));
}

// Somebody is waiting at a prompt, so it gives up far sooner than a game would.
static void on_lost(void *owner, const char *why, int failed_tries) {
    (void)failed_tries;
    Errand *errand = owner;
    Question *question = &errand->question;
    if (question->id && !question->may_repeat)
        errand_fail(errand,
                    phrase_of("%s %s", why, _("The command may not have been carried out.")).text);
    else if (++question->losses > MOST_LOSSES)
        errand_fail(errand, why);
    question->id = 0;
    question->is_accepted = false;
}

static void on_failed(void *owner, const char *why) {
    errand_fail(owner, why);
}

static void on_password(void *owner) {
    Errand *errand = owner;
    errand_fail(errand, phrase_of(_("%s needs its password. Put it in a file, and name that with "
                                    "--password-file."),
                                  errand->server.text)
                            .text);
}

Errand *errand_start(const LinkSettings *settings, const char *feature) {
    static const LinkEvents EVENTS = {on_ready, on_message, on_lost, on_failed, NULL, on_password};
    Errand *errand = must_alloc(sizeof *errand);
    errand->server = address_text(&settings->address);
    errand->feature = feature;
    uv_loop_init(&errand->loop);
    uv_timer_init(&errand->loop, &errand->retry);
    errand->retry.data = errand;
    errand->link = link_open(&errand->loop, settings, &EVENTS, errand);
    return errand;
}

static const Message *await_answer(Errand *errand, Question question) {
    errand->question = question;
    send_question(errand);
    while (errand->question.wanted && !*errand->problem.text)
        uv_run(&errand->loop, UV_RUN_ONCE);
    return errand->question.wanted ? NULL : &errand->answers->message;
}

const Message *errand_ask(Errand *errand, Request request, MessageType wanted) {
    return await_answer(errand, (Question){request, wanted, .may_repeat = true});
}

const Message *errand_ask_once(Errand *errand, Request request, MessageType wanted) {
    return await_answer(errand, (Question){request, wanted, .may_repeat = false});
}

const char *errand_public_url(const Errand *errand) {
    return errand->public_url.text;
}

const char *errand_problem(const Errand *errand) {
    return errand->problem.text;
}

void errand_end(Errand *errand) {
    link_close(errand->link);
    uv_close((uv_handle_t *)&errand->retry, NULL);
    uv_run(&errand->loop, UV_RUN_DEFAULT);
    uv_loop_close(&errand->loop);
    for (Answer *answer = errand->answers, *older; answer; answer = older) {
        older = answer->older;
        arena_free(&answer->backing);
        free(answer);
    }
    free(errand);
}
