#include "server/hub/requests/downloads.h"

#include <stdlib.h>
#include <utlist.h>

#include "common/csv.h"
#include "server/domain/tournament/sheet.h"
#include "server/hub/tournaments/directory.h"
#include "server/hub/tournaments/telling.h"

// A file is made on the loop, so it is paid for by its size.
enum { BYTES_A_CHARGE = 64 * 1024 };

static bool has_spare(const Requests *requests, const Bucket *bucket, RateLimit limit, Cause cause,
                      Problem *problem) {
    int wait_ms = requests->config->rate ? bucket_wait_ms(bucket, limit, requests->time->now) : 0;
    return wait_ms == 0 || refuse_for_now(problem, cause, wait_ms);
}

static bool is_let_in(Requests *requests, ClientAddress *address, Problem *problem) {
    if (bans_hold(&requests->bans, ban_of_address(address->key)))
        return refuse_because(problem, CAUSE_BANNED);
    if (requests->config->password)
        return refuse(
            problem, ERROR_PASSWORD_REQUIRED,
            "This server needs a password. Download the file from the tournament's page.");
    return has_spare(requests, &address->downloads, DOWNLOAD_LIMIT, CAUSE_TOO_MANY_REQUESTS,
                     problem);
}

// `tournament` is NULL if there is none.
static bool may_see(Requests *requests, ClientAddress *address, const Tournament *tournament,
                    Problem *problem) {
    if ((!tournament || tournament->setup.is_private) &&
        !has_spare(requests, &address->guesses, GUESS_LIMIT, CAUSE_TOO_MANY_GUESSES, problem))
        return false;
    if (!tournament)
        bucket_try_spend(&address->guesses, GUESS_LIMIT, requests->time->now);
    return tournament || refuse_because(problem, CAUSE_UNKNOWN_TOURNAMENT);
}

static void write_file(Requests *requests, ClientAddress *address, const Tournament *tournament,
                       const Standings *standings, SheetKind kind, Buffer *out) {
    buffer_append_text(out, CSV_BYTE_ORDER_MARK);
    sheet_write(tournament, standings, kind, 0, SIZE_MAX, out);
    for (size_t paid = 0; paid < out->length; paid += BYTES_A_CHARGE)
        bucket_spend(&address->downloads, DOWNLOAD_LIMIT, requests->time->now);
}

bool downloads_write_sheet(Requests *requests, NetworkKey network, RoomCode code, SheetKind kind,
                           Buffer *out, Problem *problem) {
    Addresses *addresses = requests->tournaments->addresses;
    ClientAddress *address = addresses_hold(addresses, network);
    LiveTournament *live = directory_find(requests->tournaments, code);
    const Tournament *tournament = live && !live->is_deleted ? &live->tournament : NULL;
    bool is_granted =
        is_let_in(requests, address, problem) && may_see(requests, address, tournament, problem);
    if (is_granted)
        write_file(requests, address, tournament, telling_standings(live), kind, out);
    addresses_release(addresses, address);
    return is_granted;
}

// From a shared store.

typedef struct Download {
    Query query;
    void *link; // NULL once it has gone
    ClientAddress *address;
    SheetKind kind;
    struct Download *prev, *next;
} Download;

// The look is paid for too, whatever it finds.
bool downloads_fetch(Requests *requests, void *link, NetworkKey network, RoomCode code,
                     SheetKind kind) {
    const Lease *lease = &requests->commit->lease;
    if (!lease->is_shared || lease->is_lapsed || requests->rooms->is_stopped ||
        directory_find(requests->tournaments, code))
        return false;
    ClientAddress *address = addresses_hold(requests->tournaments->addresses, network);
    if (!is_let_in(requests, address, &(Problem){0})) {
        addresses_release(requests->tournaments->addresses, address);
        return false;
    }
    bucket_spend(&address->downloads, DOWNLOAD_LIMIT, requests->time->now);
    Download *download = must_alloc(sizeof *download);
    *download = (Download){{QUERY_TOURNAMENT, .code = code}, link, address, .kind = kind};
    DL_APPEND(requests->downloads, download);
    commit_ask(requests->commit, &download->query);
    return true;
}

void downloads_cancel(Requests *requests, const void *link) {
    for (Download *download = requests->downloads; download; download = download->next)
        if (download->link == link)
            download->link = NULL;
}

static void send_fetched(Requests *requests, const Download *download) {
    Tournament *tournament = download->query.tournament;
    Problem problem;
    bool is_granted =
        download->query.has_failed
            ? refuse(&problem, ERROR_STORAGE_FAILED, "The server cannot read its database.")
            : may_see(requests, download->address, tournament, &problem);
    Buffer file = {0};
    if (is_granted) {
        tournament_index(tournament);
        Standings standings = standings_rank(tournament);
        write_file(requests, download->address, tournament, &standings, download->kind, &file);
        standings_clear(&standings);
    }
    requests->ports->send_sheet(download->link, &file, is_granted ? NULL : &problem);
    buffer_free(&file);
}

void downloads_finish(Requests *requests, Query *answer) {
    Download *download = CONTAINER_OF(answer, Download, query);
    DL_DELETE(requests->downloads, download); // NOLINT(clang-analyzer-*)
    if (download->link)
        send_fetched(requests, download);
    addresses_release(requests->tournaments->addresses, download->address);
    query_clear(answer);
    free(download);
}
