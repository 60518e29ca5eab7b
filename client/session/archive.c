#include "client/session/archive.h"

#include <string.h>
#include <time.h>

#include "client/session/coach.h"
#include "common/csv.h"
#include "protocol/csv.h"

static PastGames local_of(Archive *archive) {
    if (!archive->has_read_local)
        archive->local = local_games_read(&archive->arena);
    archive->has_read_local = true;
    return archive->local;
}

static PastGames remote_of(const Archive *archive) {
    return (PastGames){(const PastGame *)archive->remote.items.bytes, archive->remote.count};
}

// While another terminal hosts, its server lists the games that are kept here too.
static bool is_also_remote(const Archive *archive, const PastGame *game) {
    PastGames remote = remote_of(archive);
    for (int i = 0; i < remote.count; i++)
        if (remote.items[i].game == game->game && strcmp(remote.items[i].room, game->room) == 0)
            return true;
    return false;
}

static void list_game(Archive *archive, const PastGame *game, bool is_local) {
    if (!is_local || !is_also_remote(archive, game))
        buffer_append(&archive->merged, &(ListedGame){*game, is_local}, sizeof(ListedGame));
}

ListedGames archive_games(Archive *archive) {
    PastGames local = local_of(archive), remote = remote_of(archive);
    buffer_free(&archive->merged);
    int next = 0;
    for (int i = 0; i < remote.count; i++) {
        while (next < local.count &&
               local.items[next].finished_at.value > remote.items[i].finished_at.value)
            list_game(archive, &local.items[next++], true);
        list_game(archive, &remote.items[i], false);
    }
    while (next < local.count && archive->remote.is_whole)
        list_game(archive, &local.items[next++], true);
    return (ListedGames){(const ListedGame *)archive->merged.bytes,
                         archive->merged.length / sizeof(ListedGame)};
}

static bool is_rival(const Rival *rival, const Player *opponent) {
    if (rival->computer || opponent->computer)
        return level_of(rival->computer, rival->strength) == player_level(opponent);
    if (rival->player || opponent->player)
        return rival->player && opponent->player && strcmp(rival->player, opponent->player) == 0;
    return strcmp(rival->name, opponent->name) == 0;
}

// Returns how many rivals there are now.
static int tally(ListedRival *rivals, int count, const PastGame *game) {
    Mark ours = game->seat == SEAT_X ? MARK_X : MARK_O;
    const Player *opponent = player_of(game->players, mark_other(ours));
    const Result *result = game->result;
    if (game->seat == SEAT_BOTH || !opponent || result->reason == REASON_ABORTED)
        return count;
    int index = 0;
    while (index < count && !is_rival(&rivals[index].rival, opponent))
        index++;
    if (index == count)
        rivals[count++] = (ListedRival){{.name = opponent->name,
                                         .player = opponent->player,
                                         .computer = opponent->computer,
                                         .strength = opponent->strength},
                                        true};
    Rival *rival = &rivals[index].rival;
    ++*(!result->winner ? &rival->draws : result->winner == ours ? &rival->wins : &rival->losses);
    if (result->winner == ours && result->reason == REASON_LINE &&
        (!rival->fastest || game->turns < rival->fastest))
        rival->fastest = game->turns;
    return count;
}

ListedRivals archive_rivals(Archive *archive, const Profile *profile) {
    PastGames local = local_of(archive);
    int remote_count = profile ? profile->rivals.count : 0, local_count = 0;
    ListedRival *rivals =
        arena_alloc(&archive->arena, (remote_count + local.count + 1) * sizeof *rivals);
    for (int i = 0; i < remote_count; i++)
        rivals[i].rival = profile->rivals.items[i];
    for (int i = 0; i < local.count; i++)
        local_count = tally(rivals + remote_count, local_count, &local.items[i]);
    return (ListedRivals){rivals, remote_count + local_count};
}

// The byte-order mark makes spreadsheets read it as UTF-8.
void archive_write_csv(ListedGames games, Buffer *out) {
    buffer_append_text(out, CSV_BYTE_ORDER_MARK);
    csv_add_header(out, "\r\n");
    for (int i = 0; i < games.count; i++)
        csv_add_game(out, &games.items[i].game, "\r\n");
}

void archive_write_json(ListedGames games, Buffer *out) {
    Arena arena = {0};
    PastGame *all = arena_alloc(&arena, (games.count + 1) * sizeof *all);
    for (int i = 0; i < games.count; i++)
        all[i] = games.items[i].game;
    message_encode(&(Message){MESSAGE_HISTORY, .body.history.games = {all, games.count}}, out);
    arena_free(&arena);
}

static Player as_remembered(const Player *player) {
    return (Player){.name = player->name,
                    .computer = player->computer,
                    .strength = player->strength,
                    .bot = player->bot,
                    .player = player->player};
}

bool archive_keep(const ShownRoom *room) {
    const State *state = &room->state;
    Replay replay = room_replay(room);
    Record record;
    if (!coach_read_replay(&replay, &record))
        return true;
    Player x = as_remembered(state->players->x), o = as_remembered(state->players->o);
    PastGame game = {.room = state->room,
                     .game = state->game,
                     .rules = state->rules,
                     .players = &(Players){&x, &o},
                     .result = state->result,
                     .finished_at = some_number((double)time(NULL)),
                     .seat = room->seat,
                     .turns = state->moves.count};
    return local_games_add(&game, &record);
}

void archive_clear(Archive *archive) {
    gathered_clear(&archive->remote);
    arena_free(&archive->arena);
    buffer_free(&archive->merged);
    *archive = (Archive){0};
}
