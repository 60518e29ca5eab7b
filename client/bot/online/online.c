#include "client/bot/online/online.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "client/bot/online/identity.h"
#include "client/bot/online/news.h"
#include "client/bot/online/player.h"
#include "client/bot/process/loop.h"
#include "client/bot/process/naming.h"
#include "client/net/local_server.h"
#include "client/output/print.h"
#include "client/words/language.h"

enum { INTERRUPTED_LEAVING_MS = 3000 };

typedef struct {
    const BotSettings *settings;
    Loop loop;
    BotName name;
    LocalServer *server;
    BotPlayer player;
} Online;

static void connect_to(Online *online, Address address) {
    BotIdentity identity = {0};
    if (!online->player.is_private)
        identity = bot_identity(online->settings, &address, online->name.text);
    LinkSettings settings = {.address = address,
                             .ca_file = online->settings->common.ca_file,
                             .name = online->name.text,
                             .is_bot = true,
                             .key = identity.key,
                             .password = identity.password};
    memcpy(online->player.entrance.password, identity.password, sizeof identity.password);
    online->player.server = address_text(&address);
    online->player.link =
        link_open(&online->loop.uv, &settings, &BOT_PLAYER_EVENTS, &online->player);
}

static void on_listening(void *owner, int port) {
    Online *online = owner;
    if (!online->player.link)
        connect_to(online, address_of_loopback(port));
}

static void on_server_failed(void *owner, const char *why) {
    Online *online = owner;
    bot_player_end(&online->player, why, false);
}

// With no host, the computer is played on a server of gato's own.
static Address choose_server(const BotSettings *settings) {
    const Options *common = &settings->common;
    Address linked = settings_destination(settings)->address;
    Address named = *linked.host ? linked : common->server;
    if (*named.host || common->plan.level)
        return named;
    Address last = preferences_load().server;
    return *last.host ? last : address_of_loopback(DEFAULT_PORT);
}

static void start(Online *online) {
    static const LocalServerEvents EVENTS = {on_listening, on_server_failed};
    const BotSettings *settings = online->settings;
    Destination destination = settings->room;
    destination.address = choose_server(settings);
    Plan plan = settings->common.plan;
    plan.rules = settings_rules(settings);
    bot_player_start(&online->player, &online->loop.uv, settings,
                     bot_seat_new(&plan, &destination, online->name.text),
                     &(TurnSetup){.spec = settings_spec(settings, settings->common.rest, 0)});
    if (online->player.aim == AIM_NONE)
        return;
    online->player.entrance.code = settings->tournament.room;
    online->player.is_private = !*destination.address.host;
    LocalServerSettings private = {.database = ":memory:", .seed = settings->common.seed};
    if (online->player.is_private)
        online->server = local_server_start(&online->loop.uv, &private, &EVENTS, online);
    else
        connect_to(online, destination.address);
}

// Ctrl-C gives the seat up. A closed terminal or a SIGTERM is no wish to resign, so a seat that the
// same command can take back is kept.
static void answer_signal(Online *online) {
    BotPlayer *player = &online->player;
    int number = online->loop.signal_number;
    bool can_return = player->names_room || entrance_is_wanted(&player->entrance);
    if ((number == SIGTERM || number == SIGHUP) && can_return && player->aim == AIM_PLAY) {
        bot_player_end(player, _("Stopped. The same command takes the bot's seat back."), true);
    } else if (player->aim != AIM_LEAVE) {
        online->loop.is_interrupted = false;
        bot_player_leave(player, _("Stopped."), INTERRUPTED_LEAVING_MS);
        loop_run(&online->loop);
    }
}

int online_run(const BotSettings *settings) {
    const Options *common = &settings->common;
    Online online = {settings, .name = *common->name ? bot_name_of(common->name)
                                                     : bot_name_of_command(common->rest)};
    BotPlayer *player = &online.player;
    loop_start(&online.loop);
    start(&online);
    if (!loop_run(&online.loop))
        answer_signal(&online);
    scoreboard_finish(&player->scoreboard);
    bool is_placed = entrance_is_complete(&player->entrance);
    if (is_placed)
        scoreboard_say(&player->scoreboard, entrance_phrase_end(&player->entrance));
    if (*player->why.text)
        print_problem(player->why);
    link_close(player->link);
    if (online.server)
        local_server_stop(online.server, NULL);
    bot_player_stop(player);
    loop_finish(&online.loop);
    return scoreboard_is_full(&player->scoreboard) || is_placed || player->is_forgotten
               ? EXIT_SUCCESS
               : EXIT_FAILURE;
}
