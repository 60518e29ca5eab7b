#include <string.h>

#include "protocol/shapes.h"
#include "tests/sim/cluster.h"
#include "tests/sim/judge.h"

static void trace(const Client *client, const char *verb, const char *text, size_t length) {
    const Sim *sim = client->sim;
    bool is_probe = sim->cluster && client == &sim->cluster->probe.client;
    sim_trace(sim, "client %d on %d %s %.*s", is_probe ? CLIENTS : (int)(client - sim->clients),
              (int)(client->machine - sim->machines), verb, (int)length, text);
}

bool client_connect(Client *client, Machine *machine, int address, Hearing *hear) {
    if (!machine)
        return false;
    client->machine = machine;
    client->hear = hear;
    client->peer = hub_connect(machine->hub, client, (PeerTraits){.network = {{address}}});
    return true;
}

// Asking.

static bool may_come_late(const Asked *asked) {
    return asked->type == REQUEST_HINT || asked->type == REQUEST_REVIEW;
}

bool client_may_ask(const Client *client) {
    return !client->has_ended_input &&
           (client->sim->cluster ? client->awaited_count < MOST_PIPELINED
                                 : !hub_is_answering(client->peer));
}

void client_feed(Client *client) {
    Hub *hub = client->machine->hub;
    Buffer *unread = &client->unread;
    while (!client->machine->is_paused && !client->is_held &&
           (unread->length || client->has_ended_input != client->has_told_end)) {
        if (hub_is_answering(client->peer)) {
            client->is_held = true;
        } else if (unread->length) {
            size_t length = strcspn(unread->bytes, "\n");
            hub_receive(hub, client->peer, unread->bytes, length);
            buffer_consume(unread, length + 1);
        } else {
            client->has_told_end = true;
            hub_end_input(hub, client->peer);
        }
    }
}

void client_resume(void *link) {
    Client *client = link;
    client->machine->has_input |= client->is_held;
    client->is_held = false;
}

void client_ask(Client *client, Asked asked, Request *request) {
    Sim *sim = client->sim;
    INVARIANT(sim, client->awaited_count < MOST_AWAITED, "replies are overdue");
    request->id = (RequestId){ID_NUMBER, .number = asked.id = ++sim->last_id};
    const char **named =
        request_room(request) ? request_room(request) : request_tournament(request);
    asked.has_code = named && *named && room_code_parse(*named, &asked.code);
    client->awaited[client->awaited_count++] = asked;
    size_t start = client->unread.length;
    request_encode(request, &client->unread);
    trace(client, "asks", client->unread.bytes + start, client->unread.length - start - 1);
    sim->totals->requests++;
    client_feed(client);
}

// Listening.

static void take_reply(Client *client, const Message *reply) {
    Sim *sim = client->sim;
    int id = reply->id.number;
    Asked *found = client->awaited, *end = found + client->awaited_count;
    for (; found < end && found->id != id; found++)
        INVARIANT(sim, may_come_late(found), "reply %d came before reply %d", id, found->id);
    INVARIANT(sim, found < end, "reply %d answers nothing that is awaited", id);
    INVARIANT(sim, reply->type == MESSAGE_ERROR || reply->type == request_spec(found->type).reply,
              "reply %d is of the wrong type", id);
    if (sim->cluster)
        audit_reply(sim, found, reply);
    client->hear(client, found, reply);
    memmove(found, found + 1, (end - found - 1) * sizeof *found);
    client->awaited_count--;
}

static void take_line(Client *client, const char *line, size_t length) {
    trace(client, "hears", line, length);
    Message message;
    Arena backing = {0};
    Problem problem;
    const char *fault = judge_line(line, length, &message, &backing, &problem);
    INVARIANT(client->sim, !fault, "%.*s was sent, and %s", (int)length, line, fault);
    INVARIANT(client->sim, !client->bye && !client->is_hung_up, "a message came after the end");
    if (client->sim->cluster)
        audit_message(client->machine, &message);
    if (is_reply(&message))
        take_reply(client, &message);
    else if (message.type == MESSAGE_BYE)
        client->bye = message.body.bye.reason;
    else
        client->hear(client, NULL, &message);
    arena_free(&backing);
}

void client_deliver(void *link, const char *lines, size_t length) {
    ((Client *)link)->sim->has_news = true;
    for (const char *end = lines + length, *stop; lines < end; lines = stop + 1) {
        stop = must_exist(memchr(lines, '\n', end - lines));
        take_line(link, lines, stop - lines);
    }
}

void client_check_answered(Client *client) {
    for (int i = 0; i < client->awaited_count; i++) {
        Asked *asked = &client->awaited[i];
        INVARIANT(client->sim, may_come_late(asked), "request %d got no reply", asked->id);
        asked->room = NULL; // its entry may be another room's by the time of the reply
    }
}

// Ending.

void client_allow_awaited(const Client *client) {
    for (int i = 0; i < client->awaited_count; i++)
        ledger_allow(&client->awaited[i]);
}

void client_disconnect(Client *client) {
    if (!client->peer)
        return;
    trace(client, "is gone", "", 0);
    client->sim->has_news = true;
    if (client->sim->cluster) // an owner elsewhere may have carried them out
        client_allow_awaited(client);
    hub_disconnect(client->machine->hub, client->peer);
    buffer_free(&client->unread);
    *client = (Client){.sim = client->sim};
}

// No clock waits for one who goes before a server has noticed its fault.
static void end_excuses(Client *client) {
    Sim *sim = client->sim;
    for (RoomEntry *room = sim->rooms; sim->cluster && room < sim->rooms + LEDGER_ROOMS; room++)
        clocks_end_excuse(room, place_in(client, room)->seat);
}

void client_walk_away(Client *client) {
    if (!client->peer || client->machine->is_paused)
        return;
    end_excuses(client);
    client_allow_awaited(client);
    client_disconnect(client);
}

void client_end_input(Client *client) {
    trace(client, "ends its input", "", 0);
    end_excuses(client);
    client->has_ended_input = true;
    client_feed(client);
}

void client_hang_up(void *link) {
    Client *client = link;
    INVARIANT(client->sim, client->bye || (client->has_ended_input && !client->awaited_count),
              "a client was hung up on without a word");
    client->is_hung_up = true;
}

// In a cluster a `bye` may come long after its fault, so there it is the fault that excuses.
void client_end_turn(Client *client) {
    INVARIANT(client->sim, !client->bye || client->is_hung_up, "no hang-up followed a bye");
    if (!client->is_hung_up)
        return;
    Sim *sim = client->sim;
    if (client->bye != BYE_STORAGE_FAILED && client->bye != BYE_SHUTDOWN)
        end_excuses(client);
    else if (!sim->cluster)
        for (RoomEntry *room = sim->rooms; room < sim->rooms + LEDGER_ROOMS; room++)
            clocks_excuse(room, place_in(client, room)->seat, 0);
    client_disconnect(client);
}
