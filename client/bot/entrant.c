#include "client/bot/entrant.h"

#include <stdlib.h>
#include <string.h>
#include <uv.h>

#include "client/bot/dialect.h"

enum { NS_A_MS = 1000000, LARGEST_MARGIN_MS = 100 };

const char *entrant_read(Entrant *entrant) {
    char *line = entrant->line;
    while (fgets(line, sizeof entrant->line, stdin)) {
        entrant->read_at_ns = uv_hrtime();
        size_t length = strlen(line);
        bool is_cut = length == sizeof entrant->line - 1 && line[length - 1] != '\n';
        for (int c = 0; is_cut && c != '\n' && c != EOF;)
            c = getchar();
        const char *text = text_trim(line + text_bom_length(line, length));
        if (*text)
            return text;
    }
    return NULL;
}

static bool is_late(void *deadline_ns) {
    return uv_hrtime() >= *(const uint64_t *)deadline_ns;
}

int entrant_choose(Entrant *entrant, uint64_t began_ns, int ms) {
    // A tenth is kept back for the pipes and the scheduler.
    uint64_t margin_ns =
        (uint64_t)(ms < LARGEST_MARGIN_MS * 10 ? ms : LARGEST_MARGIN_MS * 10) * NS_A_MS / 10;
    uint64_t deadline_ns = began_ns + (uint64_t)ms * NS_A_MS - margin_ns;
    Level level = entrant->settings->common.plan.level;
    return engine_choose(entrant->engine, &entrant->game, level ? level : LEVEL_BEST,
                         rng_next(&entrant->rng),
                         &(SearchLimits){.should_stop = is_late, .context = &deadline_ns});
}

void entrant_answer(Entrant *entrant, int cell) {
    game_play(&entrant->game, cell);
    Buffer line = {0};
    dialect_write_cell(entrant->settings->dialect, cell, entrant->game.rules, &line);
    puts(line.bytes);
    fflush(stdout);
    buffer_free(&line);
}

int entrant_run(const BotSettings *settings) {
    const char *seed = settings->common.seed;
    Entrant entrant = {
        .settings = settings,
        .engine = engine_new(),
        .rng = {seed ? strtoull(seed, NULL, 10) : uv_hrtime()},
    };
    int code = settings->dialect == DIALECT_GOMOCUP ? entrant_speak_gomocup(&entrant)
                                                    : entrant_speak_codingame(&entrant);
    engine_free(entrant.engine);
    return code;
}
