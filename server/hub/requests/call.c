#include "server/hub/requests/call.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utlist.h>

enum { MOST_AFTER_DIGITS = 18 };

bool call_reply(Call *call, Message reply) {
    reply.id = call->request.id;
    peer_send(call->requests->peers, call->peer, &reply);
    return true;
}

bool call_ok(Call *call) {
    return call_reply(call, (Message){.type = MESSAGE_OK});
}

bool call_apply(Call *call, Command command) {
    const MaybeInt *position = request_position(&call->request);
    command.seat = call->member->seat;
    command.position = position ? *position : (MaybeInt){0};
    Message ok = {.type = MESSAGE_OK, .id = call->request.id};
    return rooms_apply(call->rooms, call->live, &command, &(Reply){call->peer, &ok},
                       &call->problem);
}

static Question *hold(Call *call, Query query) {
    Question *question = must_alloc(sizeof *question + call->length);
    question->query = query;
    question->peer = call->peer;
    question->journey = call->journey;
    question->length = call->length;
    memcpy(question->text, call->text, call->length);
    return call->peer->question = question;
}

bool call_ask_store(Call *call, Query query) {
    commit_ask(call->requests->commit, &hold(call, query)->query);
    return true;
}

bool call_park(Call *call) {
    hold(call, (Query){0})->waits_for = WAITS_FOR_REPLIES;
    return true;
}

void call_strand(Call *call, ServerId owner) {
    Question *question = hold(call, (Query){.owner = owner});
    question->waits_for = WAITS_FOR_OWNER;
    DL_APPEND(call->requests->stranded, &question->query);
}

bool call_wait_for_code(Call *call) {
    if (call->answer && call->rooms->codes.has_failed)
        return refuse(&call->problem, ERROR_STORAGE_FAILED, "The server cannot read its database.");
    return call_ask_store(call, (Query){.kind = QUERY_NOTHING});
}

bool call_has_field(Call *call, const char *value, const char *name) {
    return value || refuse(&call->problem, ERROR_BAD_REQUEST, "The field \"%s\" is missing.", name);
}

bool call_find_entrant(Call *call, const char *player, int *entrant) {
    PlayerId id;
    if (!call_has_field(call, player, "player"))
        return false;
    *entrant = player_id_parse(player, &id)
                   ? tournament_find_player(&call->tournament->tournament, &id)
                   : NO_INDEX;
    return *entrant != NO_INDEX || refuse_because(&call->problem, CAUSE_NOT_AN_ENTRANT);
}

bool call_was_answered(Call *call) {
    return !call->answer->has_failed ||
           refuse(&call->problem, ERROR_STORAGE_FAILED, "The server cannot use its database.");
}

bool call_read_after(Call *call, const char *after, int64_t *number) {
    size_t digits = after ? strspn(after, "0123456789") : 0;
    *number = digits ? strtoll(after, NULL, 10) : 0;
    return !after || (digits > 0 && digits <= MOST_AFTER_DIGITS && !after[digits]) ||
           refuse(&call->problem, ERROR_BAD_REQUEST,
                  "The field \"after\" must be the \"next\" of an earlier page.");
}

const char *call_spell_next(int64_t number, Arena *arena) {
    char text[24];
    snprintf(text, sizeof text, "%" PRId64, number);
    return number ? arena_strdup(arena, text) : NULL;
}

bool call_may_spend(Call *call, const Bucket *bucket, RateLimit limit, Cause cause) {
    const Requests *requests = call->requests;
    int wait_ms = requests->config->rate ? bucket_wait_ms(bucket, limit, requests->time->now) : 0;
    return wait_ms == 0 || refuse_for_now(&call->problem, cause, wait_ms);
}

static RateLimit pace_of(const Call *call) {
    int rate = call->requests->config->rate;
    return (RateLimit){rate ? 1000000 / rate : 0, rate * BURST_SECONDS};
}

bool call_can_pay(Call *call) {
    return call_may_spend(call, &call->peer->requests, pace_of(call), CAUSE_TOO_MANY_REQUESTS);
}

bool call_charge(Call *call) {
    if (!call_can_pay(call))
        return false;
    bucket_spend(&call->peer->requests, pace_of(call), call->requests->time->now);
    return true;
}

bool call_may_show(Call *call, Rules rules) {
    return call->peer->reads_large_boards || !rules_are_large(rules) ||
           refuse_because(&call->problem, CAUSE_UPGRADE_NEEDED);
}
