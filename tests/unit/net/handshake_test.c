#include <stdio.h>
#include <string.h>

#include "server/cluster/handshake.h"
#include "tests/support/suite.h"

SUITE(handshake);

static const Digest SECRET = {"the store's secret"};

typedef struct {
    Handshake dialler, answerer;
    char lines[4][MAX_HANDSHAKE_LINE]; // as they were sent
} Talk;

static Talk new_talk(void) {
    return (Talk){.dialler = {ROLE_DIALLER, &SECRET, .id = 12, .challenge = {{1}}},
                  .answerer = {ROLE_ANSWERER, &SECRET, .id = 12, .challenge = {{2}}}};
}

static void keep(char *line, Buffer *sent) {
    snprintf(line, MAX_HANDSHAKE_LINE, "%.*s", (int)strcspn(buffer_text(sent), "\n"),
             buffer_text(sent));
    buffer_free(sent);
}

static HandshakeState say(Handshake *to, const char *line, char *answer) {
    Buffer out = {0};
    HandshakeState state = handshake_take(to, line, strlen(line), &out);
    keep(answer, &out);
    return state;
}

// Goes as far as it can, up to the answerer's verdict.
static HandshakeState converse(Talk *talk) {
    Buffer greeting = {0};
    handshake_greet(&talk->dialler, &greeting);
    keep(talk->lines[0], &greeting);
    HandshakeState state = HANDSHAKE_GOES_ON;
    for (int i = 0; i < 3 && state == HANDSHAKE_GOES_ON; i++)
        state = say(i % 2 ? &talk->dialler : &talk->answerer, talk->lines[i], talk->lines[i + 1]);
    return state;
}

static HandshakeState last_word(Handshake *to, const char *line) {
    char answer[MAX_HANDSHAKE_LINE];
    HandshakeState state = say(to, line, answer);
    cr_assert_str_empty(answer);
    return state;
}

Test(handshake, two_servers_prove_themselves) {
    Talk talk = new_talk();
    cr_assert_eq(converse(&talk), HANDSHAKE_PROVED);
    cr_assert_eq(last_word(&talk.dialler, talk.lines[3]), HANDSHAKE_PROVED);
}

Test(handshake, another_secret_or_another_tls_session_is_shown_no_proof) {
    Talk talks[] = {new_talk(), new_talk()};
    talks[0].dialler.secret = &(Digest){"a guess"};
    talks[1].dialler.binding.bytes[31] = 1;
    for (int i = 0; i < COUNT_OF(talks); i++) {
        cr_assert_eq(converse(&talks[i]), HANDSHAKE_WRONG_PROOF);
        cr_assert_str_empty(talks[i].lines[3]);
    }
}

Test(handshake, only_the_server_that_was_dialled_answers) {
    const ServerId ids[][2] = {{12, 1}, {1, 12}, {12, 0}, {0, 0}};
    for (int i = 0; i < COUNT_OF(ids); i++) {
        Talk talk = new_talk();
        talk.dialler.id = ids[i][0];
        talk.answerer.id = ids[i][1];
        cr_assert_eq(converse(&talk), HANDSHAKE_OTHER_SERVER);
    }
}

Test(handshake, a_proof_cannot_be_sent_back_played_again_or_taken_to_another_server) {
    Talk heard = new_talk();
    converse(&heard);
    cr_assert_eq(last_word(&heard.dialler, heard.lines[2]), HANDSHAKE_WRONG_PROOF);

    Talk later = new_talk();
    later.dialler.challenge.bytes[0] = later.answerer.challenge.bytes[0] = 3;
    say(&later.answerer, heard.lines[0], later.lines[1]);
    cr_assert_eq(last_word(&later.answerer, heard.lines[2]), HANDSHAKE_WRONG_PROOF);
    say(&later.dialler, heard.lines[1], later.lines[2]);
    cr_assert_eq(last_word(&later.dialler, heard.lines[3]), HANDSHAKE_WRONG_PROOF);

    Talk elsewhere = new_talk();
    elsewhere.dialler.id = elsewhere.answerer.id = 13;
    converse(&elsewhere);
    cr_assert_str_neq(elsewhere.lines[2], heard.lines[2]);
}

Test(handshake, what_is_no_challenge_is_given_no_proof) {
    const char *const lines[] = {
        "", "{\"type\":\"error\"}", "HTTP/1.1 400 Bad Request",
        "0123456789abcdef0123456789abcdef 123456789abcdef0123456789abcdef"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        Talk talk = new_talk();
        cr_assert_eq(last_word(&talk.dialler, lines[i]), HANDSHAKE_NOT_A_SERVER);
    }
}
