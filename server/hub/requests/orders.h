// Carrying out an order: on the connections that it is about, and on that player's seats and
// places in tournaments.
#pragma once

#include "server/hub/requests/call.h"

// Here, and through the gathering batch on every other server. `guest` is the connection that it
// is about, if that may have no player; or NULL.
void orders_give(Requests *requests, const Order *order, const Peer *guest);

// One that another server has given.
void orders_take_posted(Requests *requests, const PostedOrder *posted);

// Only on this connection, here and wherever it has a stand-in.
void orders_reach_peer(Requests *requests, const Order *order, Peer *peer);

// After a takeover. Orders that this server has yet to store reached neither the new rooms and
// tournaments, nor their last owner.
void orders_give_again(Requests *requests);
