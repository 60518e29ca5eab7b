// Peers that stand in for other servers' clients. To the rooms each is a peer like any other, whose
// link is its circuit.
#pragma once

#include "server/hub/trunks/trunks.h"

// Only `deliver`, `resume` and `hang_up` are set.
extern const HubPorts STAND_IN_PORTS;

void stand_in_open(Trunk *trunk, const Frame *open);

// Frees the circuit and its peer, which must have been withdrawn from everything.
void stand_in_close(Circuit *circuit);

// One that can go on with its inbox, or has been hung up on; or NULL.
Circuit *stand_ins_take_due(Trunks *trunks);
