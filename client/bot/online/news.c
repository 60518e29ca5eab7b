#include "client/bot/online/news.h"

#include <string.h>

#include "client/bot/online/player.h"
#include "client/values/features.h"
#include "client/words/language.h"
#include "client/words/refusals.h"

enum { RETRY_MS = 1000, OVERTAKEN_MS = 100 };

// Replies.

static void take_seat(BotPlayer *player, const Joined *joined) {
    bool is_new = player->seat.standing != TOKEN_CONFIRMED ||
                  strcmp(joined->room, player->seat.room.text) != 0;
    if (is_new && (!player->is_private || player->turn.setup.spec.launch.is_verbose))
        scoreboard_say(&player->scoreboard, phrase_of(_("The bot is in room %s."), joined->room));
    bot_seat_confirm(&player->seat, joined);
    player->is_in_room = true;
    player->latest.type = MESSAGE_UNKNOWN;
    if (player->aim != AIM_LEAVE)
        uv_timer_stop(&player->patience);
    bot_player_act(player);
}

static void wait_out(BotPlayer *player, const Refusal *refusal, Phrase why) {
    if (refusal->code == ERROR_SERVER_FULL)
        bot_player_await_room(player, why);
    bot_player_wait(player, refusal->retry_ms ? refusal->retry_ms + 1 : RETRY_MS);
}

static void take_refusal_of_seat(BotPlayer *player, const Refusal *refusal, Phrase why) {
    TokenStanding standing = player->seat.standing;
    bool is_dead = refusal->code == ERROR_BAD_TOKEN || refusal->code == ERROR_NO_SUCH_ROOM;
    if ((is_dead && standing == TOKEN_CONFIRMED) || standing == TOKEN_UNNEEDED) {
        bot_player_lose_seat(
            player, player->aim == AIM_PART ? _("The opponent wants no more games.") : why.text);
    } else if (refusal->code == ERROR_BAD_TOKEN && standing == TOKEN_INHERITED &&
               player->aim == AIM_PLAY) {
        bot_seat_renew(&player->seat, true);
        bot_player_act(player);
    } else {
        bot_player_end(player, why.text, false);
    }
}

static void take_refusal_in_room(BotPlayer *player, ErrorCode code, Phrase why) {
    if (code == ERROR_NOT_SEATED || code == ERROR_NO_SUCH_ROOM) {
        player->is_in_room = false; // asking for the seat will tell what became of it
        bot_player_wait(player, OVERTAKEN_MS);
    } else if (code == ERROR_STALE || code == ERROR_NOT_PLAYING || code == ERROR_NOT_ALLOWED ||
               code == ERROR_NOT_YOUR_TURN) {
        player->aim = player->aim == AIM_PART ? AIM_PLAY : player->aim;
        bot_player_wait(player, OVERTAKEN_MS);
    } else if (player->aim == AIM_PLAY) {
        bot_player_leave(player, why.text, LEAVING_MS);
    } else {
        bot_player_end(player, why.text, false);
    }
}

static void take_refusal(BotPlayer *player, const Refusal *refusal) {
    ErrorCode code = refusal->code;
    Phrase why =
        phrase_refusal(refusal, (RefusedSubject){player->server.text, player->seat.room.text, 0});
    bool will_pass = code == ERROR_RATE_LIMITED || code == ERROR_STORAGE_FAILED ||
                     (code == ERROR_SERVER_FULL && refusal->cause != CAUSE_TOURNAMENT_FULL);
    if (will_pass) {
        wait_out(player, refusal, why);
    } else if (request_tournament(&(Request){.type = player->awaited_type})) {
        bot_player_end(player, why.text, false);
    } else if (refusal->cause == CAUSE_TOURNAMENT_CODE) {
        bot_player_end(player, _("That is a tournament's code. Give it as --tournament."), false);
    } else if (!player->is_in_room) {
        take_refusal_of_seat(player, refusal, why);
    } else {
        take_refusal_in_room(player, code, why);
    }
}

static void note_forgotten(BotPlayer *player) {
    player->is_forgotten = true;
    scoreboard_say(&player->scoreboard, phrase_of("%s", _("The server has forgotten this bot.")));
    bot_player_end(player, NULL, false);
}

static void note_following(BotPlayer *player) {
    Entrance *entrance = &player->entrance;
    if (!entrance->next)
        scoreboard_say(&player->scoreboard,
                       phrase_of(_("The bot has entered tournament %s."), entrance->code.text));
    entrance->has_entered = entrance->is_following = true;
    if (player->aim != AIM_LEAVE)
        uv_timer_stop(&player->patience);
    bot_player_act(player);
}

// False if the tournament has called for something while a request was out.
static bool is_up_to_date(const BotPlayer *player) {
    const Entrance *entrance = &player->entrance;
    return !entrance_request(entrance, &(Request){0}) &&
           (!*entrance->paired.text || strcmp(entrance->paired.text, player->seat.room.text) == 0);
}

// After an `ok` in play, the state that it caused follows.
static void take_reply(BotPlayer *player, const Message *reply) {
    player->awaited_id = 0;
    if (reply->type == MESSAGE_ERROR)
        take_refusal(player, &reply->body.error);
    else if (reply->type == MESSAGE_JOINED)
        take_seat(player, &reply->body.joined);
    else if (player->awaited_type == REQUEST_FORGET)
        note_forgotten(player);
    else if (player->awaited_type == REQUEST_ENTER || player->awaited_type == REQUEST_FOLLOW)
        note_following(player);
    else if (player->awaited_type == REQUEST_LEAVE || player->awaited_type == REQUEST_WITHDRAW)
        bot_player_lose_seat(player, _("The opponent wants no more games."));
    else if (player->aim != AIM_PLAY || !is_up_to_date(player))
        bot_player_act(player);
}

// Events.

static void take_state(BotPlayer *player, const Message *message, Arena *backing) {
    arena_free(&player->backing);
    player->backing = arena_move(backing);
    player->latest = *message;
    player->latest_at_ms = uv_now(player->timer.loop);
    const State *state = &player->latest.body.state;
    scoreboard_update(&player->scoreboard, state, player->seat.mark);
    if (state->status == STATUS_OVER && state->result && player->on_game_over)
        player->on_game_over(player->owner, state);
    if (state->status == STATUS_OVER)
        turn_rest(&player->turn);
    if (state->status == STATUS_OVER && scoreboard_is_full(&player->scoreboard) &&
        player->aim != AIM_LEAVE)
        bot_player_leave(player, NULL, LEAVING_MS);
    else
        bot_player_act(player);
}

static void take_tournament_news(BotPlayer *player) {
    const Entrance *entrance = &player->entrance;
    if (entrance_is_over(entrance))
        bot_player_end(player,
                       entrance_is_complete(entrance) ? NULL : entrance_phrase_end(entrance).text,
                       false);
    else if (!is_up_to_date(player))
        bot_player_act(player);
}

static bool is_ours(const BotPlayer *player, const char *room) {
    return player->is_in_room && strcmp(room, player->seat.room.text) == 0;
}

static void on_message(void *owner, const Message *message, Arena *backing) {
    BotPlayer *player = owner;
    MessageType type = message->type;
    if (player->aim == AIM_NONE)
        return;
    if (message->id.kind == ID_NUMBER && message->id.number == player->awaited_id) {
        take_reply(player, message);
    } else if (type == MESSAGE_STATE && is_ours(player, message->body.state.room)) {
        take_state(player, message, backing);
    } else if (entrance_take(&player->entrance, message)) {
        take_tournament_news(player);
    } else if (type == MESSAGE_CANCELLED) {
        bot_player_end(player, _("The tournament has been deleted."), false);
    } else if (type == MESSAGE_ANNOUNCEMENT) {
        scoreboard_say(&player->scoreboard,
                       phrase_of(_("The host says: %s"), message->body.announcement.text));
    } else if (type == MESSAGE_REPLACED) {
        bot_player_end(player, _("The bot's seat was taken back elsewhere."), false);
    } else if ((type == MESSAGE_MOVED && is_ours(player, message->body.moved.room)) ||
               (type == MESSAGE_CLOSED && is_ours(player, message->body.closed.room))) {
        player->is_in_room = false; // asking for the seat will tell what became of it
        bot_player_act(player);
    }
}

static void on_ready(void *owner, const Welcome *welcome) {
    BotPlayer *player = owner;
    Features features = features_of(welcome);
    player->is_online = true;
    player->is_release1 = !features.has_fair_play;
    if (!features.has_players && (player->seat.plan.is_rated || player->aim == AIM_FORGET))
        bot_player_end(player, _("This server remembers no players, so it has no ratings."), false);
    if (!features.has_strengths && plan_strength(&player->seat.plan))
        bot_player_end(player, _("This server is too old for strengths. Use --level."), false);
    if (!features.has_tournaments && entrance_is_wanted(&player->entrance))
        bot_player_end(player, _("This server holds no tournaments."), false);
    if (player->lost_at_ms)
        player->lost_at_ms = uv_now(player->timer.loop);
    bot_player_act(player);
}

static void on_lost(void *owner, const char *why, int failed_tries) {
    BotPlayer *player = owner;
    player->is_online = player->is_in_room = player->entrance.is_following = false;
    player->awaited_id = 0;
    player->lost_at_ms = uv_now(player->timer.loop);
    if (failed_tries == 0)
        scoreboard_say(&player->scoreboard, phrase_of("%s %s", why, _("Reconnecting...")));
}

static void on_failed(void *owner, const char *why) {
    BotPlayer *player = owner;
    bot_player_end(player, why, player->seat.standing != TOKEN_PROPOSED);
}

static void on_password(void *player) {
    on_failed(player, _("This server needs its password. Give --password-file, or a --room link "
                        "that carries it."));
}

const LinkEvents BOT_PLAYER_EVENTS = {.on_ready = on_ready,
                                      .on_message = on_message,
                                      .on_lost = on_lost,
                                      .on_failed = on_failed,
                                      .on_password = on_password};
