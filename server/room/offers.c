#include "server/room/offers.h"

static bool stands(const Room *room, OfferKind kind, Mark by) {
    return room->offer.kind == kind && room->offer.by == by;
}

static bool accepts(const Room *room, Offer offer) {
    return stands(room, offer.kind, mark_other(offer.by));
}

static bool agrees(const Room *room, Offer offer) {
    return accepts(room, offer) || !room_is_between_people(room);
}

static int moves_to_undo(const Room *room, Offer offer) {
    Mark asker = accepts(room, offer) ? room->offer.by : offer.by;
    return !room->is_hotseat && asker == room->current.game.turn ? 2 : 1;
}

static const char *objection(const Room *room, Offer offer) {
    if (offer.kind == OFFER_REMATCH && room->status != STATUS_OVER)
        return "A rematch can be offered once the game is over.";
    if (room->chairs[side_of(mark_other(offer.by))].has_left)
        return "The other player has left.";
    if (offer.kind == OFFER_DRAW && room_computer(room))
        return "The computer plays every game to its end.";
    if (offer.kind == OFFER_TAKEBACK && moves_to_undo(room, offer) > room_moves_played(room))
        return "There is no move of yours to take back.";
    return NULL;
}

Offering offer_weigh(const Room *room, Offer offer, Problem *problem) {
    const char *reason = objection(room, offer);
    if (reason) {
        refuse(problem, ERROR_NOT_ALLOWED, "%s", reason);
        return OFFERING_REFUSED;
    }
    if (agrees(room, offer))
        return OFFERING_AGREES;
    return stands(room, offer.kind, offer.by) ? OFFERING_REPEATS : OFFERING_IS_NEW;
}

void offer_make(Room *room, Offer offer, Millis now) {
    if (!agrees(room, offer))
        room->offer = offer;
    else if (offer.kind == OFFER_REMATCH)
        room_next_game(room, now);
    else if (offer.kind == OFFER_DRAW)
        room_finish(room, MARK_NONE, REASON_AGREED, now);
    else
        room_take_back(room, moves_to_undo(room, offer), now);
}
