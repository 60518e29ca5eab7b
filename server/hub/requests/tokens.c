#include "server/hub/requests/tokens.h"

#include <stdio.h>
#include <string.h>

#include "server/hub/rooms/holders.h"

Digest token_digest(const char *token) {
    return digest_of(token, strlen(token));
}

Occupant token_issue(const Call *call, const char *chosen, TokenText *token) {
    if (chosen) {
        snprintf(token->text, sizeof token->text, "%s", chosen);
    } else {
        const HubPorts *ports = call->requests->ports;
        uint8_t secret[TOKEN_BYTES];
        ports->fill_secret(ports->context, secret, sizeof secret);
        hex_spell(token->text, secret, sizeof secret);
    }
    return (Occupant){.who = call->peer->who,
                      .player = call->peer->credentials.id,
                      .is_host = call->peer->is_host,
                      .token = token_digest(token->text),
                      .is_token_chosen = chosen != NULL};
}

// It is the same on each of the player's devices, so asking for it takes it from none of them.
TokenText token_for_player(Call *call, Seat seat) {
    char seed[2 * sizeof(Credentials) + 32];
    hex_spell(seed, (const uint8_t *)&call->peer->credentials, sizeof(Credentials));
    snprintf(seed + 2 * sizeof(Credentials), 32, " %s %d",
             room_code_text(call->live->room.setup.code).text, seat);
    TokenText token = {""};
    hex_spell(token.text, token_digest(seed).bytes, TOKEN_BYTES);
    Digest digest = token_digest(token.text);
    if (!room_seat_of_token(&call->live->room, &digest))
        rooms_impose(call->rooms, call->live, &(Command){COMMAND_ADD_TOKEN, seat, .token = &digest},
                     NULL);
    return token;
}

bool token_check_chosen(Call *call, const char *chosen) {
    size_t digits = chosen ? strspn(chosen, "0123456789abcdefABCDEF") : 0;
    return !chosen || (digits >= 2UL * TOKEN_BYTES && !chosen[digits]) ||
           refuse(&call->problem, ERROR_BAD_REQUEST,
                  "The field \"new_token\" must be %d to %d random hexadecimal digits.",
                  2 * TOKEN_BYTES, MAX_TOKEN_BYTES);
}

Seat token_seat(const LiveRoom *live, const char *token) {
    Digest digest = token_digest(token);
    return room_seat_of_token(&live->room, &digest);
}

LiveRoom *token_find_room(Call *call, const char *token) {
    Digest digest = token_digest(token);
    LiveRoom *live = holders_find_token(&call->rooms->lobby, &digest);
    if (live)
        peer_await(call->requests->peers, call->peer, live->batch);
    return live;
}

const char *token_returned_with(const Call *call) {
    const Request *request = &call->request;
    if (request->type == REQUEST_PEEK)
        return request->body.peek.token;
    if (request->type != REQUEST_JOIN)
        return NULL;
    return request->body.join.token ? request->body.join.token : request->body.join.new_token;
}
