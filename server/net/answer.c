#include "server/net/answer.h"

#include <stdlib.h>

enum { PROOF_MS = 2000 };

void answer_begin(Connection *connection) {
    connection->phase = PHASE_WIRE;
    connection->wire = must_alloc(sizeof *connection->wire);
    wire_init_answered(connection->wire, connection->front->mesh, &connection->stream,
                       ip_text(connection->ip).text);
    connection_set_timer(connection, PROOF_MS);
    answer_serve(connection);
}

void answer_serve(Connection *connection) {
    wire_take_input(connection->wire);
    if (connection->wire->is_proved && connection->timer) {
        connection_clear_timer(connection);
        connection_give_up_place(connection);
    }
}

void answer_end(Connection *connection) {
    wire_end(connection->wire);
    free(connection->wire);
}
