#include "server/hub/requests/dismissal.h"

#include <stdlib.h>

#include "server/hub/rooms/audience.h"
#include "server/hub/rooms/seats.h"
#include "server/hub/tournaments/followers.h"
#include "server/hub/trunks/forwarding.h"

void requests_withdraw(Requests *requests, Peer *peer, bool is_let_down) {
    if (peer->question && peer->question->waits_for == WAITS_FOR_REPLIES)
        free(peer->question);
    else if (peer->question)
        peer->question->peer = NULL;
    peer->question = NULL;
    study_abandon(requests->study, peer);
    while (peer->followings)
        follower_detach(requests->tournaments, peer->followings);
    rooms_exit_all(requests->rooms, peer, is_let_down);
    forwarding_close_all(peer, is_let_down);
}

void requests_dismiss(Requests *requests, Peer *peer, ByeReason reason) {
    if (peer->is_dismissed)
        return;
    for (Member *member = peer->memberships; member; member = member->next_of_peer)
        if (member->seat == SEAT_SPECTATOR)
            audience_catch_up(requests->rooms, member);
    peer_dismiss(requests->peers, peer, reason);
    requests_withdraw(requests, peer, reason == BYE_SHUTDOWN);
}

void requests_refuse(Requests *requests, Peer *peer, const RequestId *id, const Problem *problem) {
    peer_send_error(requests->peers, peer, id, problem);
    requests_dismiss(requests, peer, BYE_REFUSED);
}
