#include "client/bot/engine/computer.h"

#include <stdlib.h>
#include <string.h>
#include <uv.h>

#include "client/bot/dialects/dialect.h"

enum { NS_A_US = 1000 };

const char *computer_read(Computer *computer) {
    char *line = computer->line;
    while (fgets(line, sizeof computer->line, stdin)) {
        computer->read_at_ns = uv_hrtime();
        size_t length = strlen(line);
        bool is_cut = length == sizeof computer->line - 1 && line[length - 1] != '\n';
        for (int c = 0; is_cut && c != '\n' && c != EOF;)
            c = getchar();
        const char *text = text_trim(line + text_bom_length(line, length));
        if (*text)
            return text;
    }
    return NULL;
}

typedef struct {
    uint64_t began_ns;
    Allowance allowance;
} Thought;

static int64_t spent_us(const Thought *thought) {
    return (int64_t)(uv_hrtime() - thought->began_ns) / NS_A_US;
}

static bool is_late(void *thought) {
    return spent_us(thought) >= ((const Thought *)thought)->allowance.most_us;
}

static bool is_enough(void *thought, int steady_depths) {
    return allowance_is_enough(((const Thought *)thought)->allowance, spent_us(thought),
                               steady_depths);
}

int computer_choose(Computer *computer, uint64_t began_ns, TimeLimits time) {
    Thought thought = {began_ns, allowance_of(time, &computer->game)};
    settings_fit_engine(computer->settings, computer->engine, thought.allowance.most_us / 1000,
                        computer->memory_bytes);
    Level level = computer->settings->common.plan.level;
    SearchLimits limits = {.should_stop = is_late, .is_enough = is_enough, .context = &thought};
    return engine_choose(computer->engine, &computer->game, level ? level : LEVEL_BEST,
                         rng_next(&computer->rng), &limits);
}

void computer_answer(Computer *computer, int cell) {
    game_play(&computer->game, cell);
    Buffer line = {0};
    dialect_write_cell(settings_dialect(computer->settings, 0), cell, computer->game.rules, &line);
    puts(line.bytes);
    fflush(stdout);
    buffer_free(&line);
}

int computer_run(const BotSettings *settings) {
    Computer computer = {
        .settings = settings,
        .engine = engine_new(),
        .rng = {settings_seed(settings)},
    };
    int code = settings_dialect(settings, 0) == DIALECT_GOMOCUP
                   ? computer_speak_gomocup(&computer)
                   : computer_speak_codingame(&computer);
    engine_free(computer.engine);
    return code;
}
