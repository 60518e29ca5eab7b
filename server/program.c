#include "server/program.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/process.h"
#include "common/text.h"
#include "server/server.h"
#include "server/startup.h"
#include "server/store/backup.h"
#include "server/store/import.h"

static bool import(const ServerOptions *options, Buffer *said) {
    if (!import_file(options->import, options->db, said))
        return false;
    text_sanitize(said->bytes, said->length + 1, said->bytes);
    puts(said->bytes);
    return true;
}

static bool do_as_asked(ServerOptions *options, Buffer *error) {
    if (options->import)
        return import(options, error);
    if (options->backup)
        return startup_choose_database(options, error) &&
               backup_make(options->db, options->backup, error);
    startup_check_room_ttl(options);
    return server_run(options, error);
}

static int carry_out(ServerOptions *options) {
    Buffer error = {0};
    bool is_done = do_as_asked(options, &error);
    if (!is_done) {
        text_sanitize(error.bytes, error.length + 1, error.bytes);
        fprintf(stderr, "gato-server: %s\n", error.bytes);
    }
    buffer_free(&error);
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int run(CliCall *call) {
    ServerOptions options;
    int code = server_options_read(call, &options) ? carry_out(&options) : EXIT_USAGE;
    arena_free(&options.arena);
    return code;
}

const CliProgram SERVER_PROGRAM = {
    .root =
        {
            "gato-server",
            "host games for terminals, browsers and bots, all on one port",
            "Each option is also a variable, such as GATO_MAX_ROOMS. A flag replaces its variable, "
            "or adds to it if it is repeatable.",
            .options = SERVER_OPTIONS,
            .run = run,
        },
};
