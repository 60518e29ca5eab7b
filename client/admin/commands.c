#include "client/admin/commands.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "client/admin/order.h"
#include "client/net/local_server.h"
#include "client/output/csv_file.h"
#include "client/output/print.h"
#include "client/words/language.h"
#include "client/words/refusals.h"
#include "common/process.h"
#include "common/text.h"

_Static_assert(offsetof(AdminOrder, common) == 0, "the shared options are read into it");

#define FOR_HOSTS .topic = N_("For a server's host")

static const CliOption KEY_FILE = {
    "admin-key-file",
    "FILE",
    N_("the server's admin key; also read from GATO_ADMIN_KEY_FILE"),
    .more = "For a server on this machine, the default is the key of gato host.",
    .variable = "GATO_ADMIN_KEY_FILE",
    FOR_HOSTS,
    CLI_FILE(AdminOrder, key_file),
};

static const CliOption ADDRESS = {
    "address",
    .help = N_("ban the person's whole network address, and everyone who shares it"),
    FOR_HOSTS,
    CLI_SWITCH(AdminOrder, request.address),
};

static const CliOption CSV = {
    "csv",
    "FILE",
    N_("write the games there, and not to standard output"),
    FOR_HOSTS,
    CLI_FILE(AdminOrder, csv_file),
};

// The key of gato host is never sent to another machine unasked.
static bool read_key(CliCall *call, AdminOrder *order) {
    const char *host = order->common.server.host;
    bool is_here = !strcmp(host, "127.0.0.1") || !strcmp(host, "::1") || !strcmp(host, "localhost");
    Buffer own = {0};
    Buffer error = {0};
    if (!order->key_file && is_here)
        local_server_admin_key_file(&own);
    if (!order->key_file && access(buffer_text(&own), F_OK) != 0)
        cli_refuse(call, "%s",
                   _("Name the server's key with --admin-key-file. It is beside the "
                     "server's database, and its name ends in .admin-key."));
    else if (!secret_file_read(order->key_file ? order->key_file : own.bytes, &order->key, &error))
        cli_refuse(call, "%s", error.bytes);
    buffer_free(&own);
    buffer_free(&error);
    return *order->key.text;
}

// Not the last server played on: that is likely somebody else's.
static bool read_order(CliCall *call, AdminOrder *order) {
    if (!options_read(call, &order->common))
        return false;
    if (!*order->common.server.host)
        order->common.server = address_of_loopback(DEFAULT_PORT);
    return read_key(call, order);
}

// The operands from `first` on, as one text, so that it needs no quotes. NULL after a refusal.
static const char *read_words(CliCall *call, int first, int max_length, Buffer *words) {
    for (int i = first; i < call->operand_count; i++)
        buffer_printf(words, " %s", call->operands[i]);
    const char *text = text_trim(words->bytes);
    if (text_check(text, max_length) == TEXT_OK)
        return text;
    cli_refuse(call, _("%s takes 1 to %d characters that can be seen."), call->place.path,
               max_length);
    return NULL;
}

static bool read_operands(CliCall *call, AdminRequest *request, Destination *room, Buffer *words) {
    if (request->action == ADMIN_ANNOUNCE)
        return (request->text = read_words(call, 0, MAX_CHAT_LENGTH, words));
    if (request->action == ADMIN_CLOSE) {
        request->code = room->room.text;
        return destination_parse(call->operands[0], room) ||
               cli_refuse(call, "%s", phrase_bad_target(call->operands[0]).text);
    }
    request->target = call->operands[0];
    return request->action != ADMIN_RENAME ||
           (request->name = read_words(call, 1, MAX_NAME_LENGTH, words));
}

static int run_action(CliCall *call) {
    AdminOrder order = {.request.action = call->place.command->tag};
    Destination room;
    Buffer words = {0};
    int code = EXIT_USAGE;
    if (read_operands(call, &order.request, &room, &words) && read_order(call, &order))
        code = !order.csv_file || csv_check_path(order.csv_file) ? admin_order_run(&order)
                                                                 : EXIT_FAILURE;
    buffer_free(&words);
    return code;
}

static int print_link(CliCall *call) {
    AdminOrder order = {0};
    if (!read_order(call, &order))
        return EXIT_USAGE;
    if (order.common.ca_file)
        order.common.server.scheme = SCHEME_HTTPS;
    Buffer link = {0};
    address_write_admin_link(&order.common.server, order.key.text, &link);
    buffer_append_text(&link, "\n");
    return print_report(&link, false) ? EXIT_SUCCESS : EXIT_FAILURE;
}

#define REACHING &OPTION_SERVER, &OPTION_CA, &KEY_FILE
#define ACTION(action, ...) .run = run_action, .tag = (action), .options = CLI_OPTIONS(__VA_ARGS__)
#define TAKES(placeholders, least, most) \
    .operands = (placeholders), .min_operands = (least), .max_operands = (most)
#define PERSON TAKES("PERSON", 1, 1), .needs = N_("an id or a name from gato admin who")

static const CliCommand ACTIONS[] = {
    {"who", N_("list who is connected"), ACTION(ADMIN_WHO, REACHING)},
    {"rooms", N_("list every room, unlisted ones too"), ACTION(ADMIN_ROOMS, REACHING)},
    {"bans", N_("list the bans"), ACTION(ADMIN_BANS, REACHING)},
    {"close", N_("close a room"), TAKES("CODE", 1, 1), ACTION(ADMIN_CLOSE, REACHING)},
    {"kick", N_("remove someone from their games"), PERSON, ACTION(ADMIN_KICK, REACHING)},
    {"mute", N_("turn someone's chat off"), PERSON, ACTION(ADMIN_MUTE, REACHING)},
    {"unmute", N_("turn someone's chat on again"), PERSON, ACTION(ADMIN_UNMUTE, REACHING)},
    {"rename", N_("give someone another name"), TAKES("PERSON NAME", 2, CLI_ANY_NUMBER),
     ACTION(ADMIN_RENAME, REACHING)},
    {"ban", N_("keep someone out, also after a restart"), PERSON,
     ACTION(ADMIN_BAN, REACHING, &ADDRESS)},
    {"unban", N_("lift a ban"), TAKES("ID", 1, 1), .needs = N_("an id from gato admin bans"),
     ACTION(ADMIN_UNBAN, REACHING)},
    {"announce", N_("say something to everyone"), TAKES("TEXT", 1, CLI_ANY_NUMBER),
     ACTION(ADMIN_ANNOUNCE, REACHING)},
    {"export", N_("write every stored game as CSV"), ACTION(ADMIN_EXPORT, REACHING, &CSV)},
    {"link", N_("print the private link to the host's page"), .run = print_link,
     .options = CLI_OPTIONS(REACHING)},
    {0},
};

const CliCommand ADMIN_COMMANDS[] = {
    {"admin", N_("see who is on your server, and keep order"),
     N_("A PERSON is an id from gato admin who, or a name that only one person has. The server is "
        "the one on this machine, unless another is named."),
     .families = CLI_FAMILIES(ACTIONS)},
    {0},
};
