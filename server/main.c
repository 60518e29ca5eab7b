#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/process.h"
#include "server/server.h"
#include "server/startup.h"
#include "server/store/backup.h"

static bool mentions(char **words, const char *flag) {
    while (*words && strcmp(*words, flag) != 0)
        words++;
    return *words;
}

static bool carry_out(ServerOptions *options, Buffer *error) {
    if (!options->backup)
        return server_run(options, error);
    return startup_choose_database(options, error) &&
           backup_make(options->db, options->backup, error);
}

static int serve(char **words) {
    ServerOptions options;
    Buffer error = {0};
    int code = EXIT_USAGE;
    if (server_options_parse(&options, words, &error))
        code = carry_out(&options, &error) ? EXIT_SUCCESS : EXIT_FAILURE;
    if (code != EXIT_SUCCESS) {
        text_sanitize(error.bytes, error.length + 1, error.bytes);
        fprintf(stderr, "gato-server: %s%s\n", error.bytes,
                code == EXIT_USAGE ? " See gato-server --help." : "");
    }
    buffer_free(&error);
    arena_free(&options.arena);
    return code;
}

int main(int argc, char **argv) {
    process_prepare();
    char **words = argv + (argc > 0);
    if (mentions(words, "--help") || mentions(words, "-h")) {
        Buffer help = {0};
        server_options_help(&help);
        fputs(help.bytes, stdout);
        buffer_free(&help);
    } else if (mentions(words, "--version")) {
        puts("gato-server " GATO_VERSION);
    } else {
        return serve(words);
    }
    return EXIT_SUCCESS;
}
