#include "client/session/listing.h"

#include <string.h>

static void free_gathered(GatheredRooms *gathered) {
    for (int i = 0; i < gathered->page_count; i++)
        arena_free(&gathered->pages[i]);
    arena_free(&gathered->tournament_page);
    buffer_free(&gathered->rooms);
    *gathered = (GatheredRooms){0};
}

static RoomPage as_page(const GatheredRooms *gathered) {
    const Buffer *rooms = &gathered->rooms;
    return (RoomPage){
        .rooms = {(const RoomSummary *)rooms->bytes, rooms->length / sizeof(RoomSummary)}};
}

// A room whose rank changes between two pages comes twice.
static void add_once(GatheredRooms *gathered, const RoomSummary *room) {
    RoomPage page = as_page(gathered);
    for (int i = 0; i < page.rooms.count; i++)
        if (strcmp(page.rooms.items[i].room, room->room) == 0)
            return;
    buffer_append(&gathered->rooms, room, sizeof *room);
}

static Request request_page(const char *after) {
    return (Request){REQUEST_LIST, .body.list = {.after = after, .ranked = true}};
}

Request listing_begin(Listing *listing, bool has_tournaments) {
    free_gathered(&listing->coming);
    listing->refresh_at = 0;
    if (has_tournaments)
        return (Request){.type = REQUEST_TOURNAMENTS};
    return request_page(NULL);
}

Request listing_add_tournaments(Listing *listing, const TournamentPage *page, Arena *backing) {
    static const Players NOBODY = {0};
    GatheredRooms *coming = &listing->coming;
    int count = 0;
    for (; count < page->tournaments.count; count++) {
        const TournamentSummary *tournament = &page->tournaments.items[count];
        if (tournament->status == TOURNAMENT_FINISHED)
            break;
        RoomSummary row = {.room = tournament->tournament,
                           .rules = tournament->rules,
                           .status = tournament->takes_entries ? STATUS_WAITING : STATUS_PLAYING,
                           .players = &NOBODY};
        buffer_append(&coming->rooms, &row, sizeof row);
    }
    coming->tournaments = (TournamentPage){.tournaments = {page->tournaments.items, count}};
    coming->tournament_page = arena_move(backing);
    return request_page(NULL);
}

Request listing_add(Listing *listing, const RoomPage *page, Arena *backing, RoomPage *whole) {
    GatheredRooms *coming = &listing->coming;
    for (int i = 0; i < page->rooms.count; i++)
        add_once(coming, &page->rooms.items[i]);
    coming->pages[coming->page_count++] = arena_move(backing);
    if (page->next && coming->page_count < MAX_ROOM_PAGES)
        return request_page(page->next);
    free_gathered(&listing->shown);
    listing->shown = *coming;
    *coming = (GatheredRooms){0};
    *whole = as_page(&listing->shown);
    whole->next = page->next;
    return (Request){0};
}

void listing_clear(Listing *listing) {
    free_gathered(&listing->shown);
    free_gathered(&listing->coming);
    listing->refresh_at = 0;
}
