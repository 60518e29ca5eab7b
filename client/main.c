#include <stdio.h>
#include <stdlib.h>

#include "client/bot/commands.h"
#include "client/line/console.h"
#include "client/line/line.h"
#include "client/screen/screen.h"
#include "client/usage.h"
#include "client/words/language.h"
#include "common/process.h"

static int refuse_usage(Buffer *error) {
    fprintf(stderr, "gato: %s\n%s\n", buffer_text(error),
            _("Run gato --help to see what it takes."));
    buffer_free(error);
    return EXIT_USAGE;
}

static int inform(const Options *options) {
    if (options->wants_help)
        usage_print();
    else
        puts("gato " GATO_VERSION);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int run_view(const Options *options) {
    bool wants_screen =
        !options->is_plain && options->plan.goal != GOAL_LIST && console_has_capable_terminal();
    int exit_code = wants_screen ? screen_run(options) : SCREEN_UNUSABLE;
    return exit_code == SCREEN_UNUSABLE ? line_run(options) : exit_code;
}

int main(int argc, char **argv) {
    process_prepare();
    language_start(options_language(argc, argv));
    int exit_code = bot_command_run(argc, argv);
    if (exit_code != NOT_A_BOT_COMMAND)
        return exit_code;
    Options options;
    Buffer error = {0};
    if (!options_parse(&options, argc, argv, NULL, &error))
        return refuse_usage(&error);
    if (options.wants_help || options.wants_version)
        return inform(&options);
    if (!options_make_plan(&options, &error))
        return refuse_usage(&error);
    return run_view(&options);
}
