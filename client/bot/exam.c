#include "client/bot/exam.h"

#include <stdlib.h>
#include <unistd.h>

#include "client/bot/interrupts.h"
#include "client/bot/report.h"
#include "client/words/language.h"

enum {
    TABLES = 4,        // games at once, since most of the time goes into starting processes
    MAX_SCRIPTS = 1400 // an opponent has at most 9*7*5*3 lines starting, and 8*6*4*2 replying
};

// The opponent's first moves in one game. After them it plays the lowest free cell, and each other
// cell that it could have played becomes a script of its own.
typedef struct {
    Mark bot;
    int count;
    uint8_t cells[EXAM_CELLS];
} Script;

typedef struct Exam Exam;

typedef struct {
    Exam *exam;
    Contestant *contestant;
    bool is_busy;
    Script script;
    Game game;
} Table;

struct Exam {
    const BotSettings *settings;
    Rules rules;
    Engine *engine;
    Table tables[TABLES];
    Script scripts[MAX_SCRIPTS];
    int script_count, scripts_started;
    Findings findings;
    Interrupts interrupts;
    bool is_ended, was_interrupted;
};

static void end(Exam *exam) {
    exam->is_ended = true;
    for (int i = 0; i < TABLES; i++)
        contestant_free(exam->tables[i].contestant);
    interrupts_stop(&exam->interrupts);
}

static void interrupt(void *context) {
    Exam *exam = context;
    exam->was_interrupted = true;
    end(exam);
}

static void branch(Table *table, const uint16_t *legal, int count) {
    Exam *exam = table->exam;
    Script *script = &table->script;
    script->count++;
    for (int i = count - 1; i >= 0; i--) {
        script->cells[script->count - 1] = legal[i];
        if (i > 0)
            exam->scripts[exam->script_count++] = *script;
    }
}

static void play_opponent(Table *table) {
    Game *game = &table->game;
    uint16_t legal[MAX_CELLS];
    int count = game_legal_moves(game, legal);
    int turn = game->move_count / 2;
    if (turn == table->script.count)
        branch(table, legal, count);
    // A bot that varies may have taken the script's cell this time.
    if (game_play(game, table->script.cells[turn]) != MOVE_LEGAL)
        game_play(game, legal[0]);
}

static void play_on(Table *table) {
    Exam *exam = table->exam;
    Game *game = &table->game;
    if (!game_is_over(game) && game->turn != table->script.bot)
        play_opponent(table);
    table->is_busy = !game_is_over(game);
    if (table->is_busy) {
        contestant_ask(table->contestant, game,
                       exam->settings->ms ? exam->settings->ms : DEFAULT_BOT_MS);
    } else {
        contestant_rest(table->contestant);
        findings_add_game(&exam->findings, exam->engine, game, table->script.bot);
    }
}

static void fill_tables(Exam *exam) {
    bool is_any_busy = false;
    for (Table *table = exam->tables; table < exam->tables + TABLES; table++) {
        if (!table->is_busy && exam->scripts_started < exam->script_count) {
            table->script = exam->scripts[exam->scripts_started++];
            game_start(&table->game, exam->rules, MARK_X);
            play_on(table);
        }
        is_any_busy |= table->is_busy;
    }
    if (!is_any_busy)
        end(exam);
}

static void show_progress(const Exam *exam) {
    if (!isatty(STDERR_FILENO))
        return;
    Phrase count = phrase_of(_("Games played: %d"), exam->findings.games);
    fprintf(stderr, "\r%-30s\r", exam->is_ended ? "" : count.text);
}

static void on_answer(void *owner, const Answer *answer) {
    Table *table = owner;
    Exam *exam = table->exam;
    if (answer->fault) {
        exam->findings.fault = *answer;
        exam->findings.fault_position = table->game;
        end(exam);
        return;
    }
    game_play(&table->game, answer->cell);
    play_on(table);
    fill_tables(exam);
    show_progress(exam);
}

static void conduct(Exam *exam) {
    uv_loop_t loop;
    uv_loop_init(&loop);
    interrupts_start(&exam->interrupts, &loop, interrupt, exam);
    for (Table *table = exam->tables; table < exam->tables + TABLES; table++)
        *table =
            (Table){exam, .contestant = contestant_new(&loop, exam->settings, on_answer, table)};
    exam->scripts[exam->script_count++] = (Script){.bot = MARK_X};
    exam->scripts[exam->script_count++] = (Script){.bot = MARK_O};
    fill_tables(exam);
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
    show_progress(exam);
}

int exam_run(const BotSettings *settings) {
    Exam *exam = must_alloc(sizeof *exam);
    exam->settings = settings;
    exam->rules = rules_or_classic(settings->common.plan.rules);
    exam->engine = engine_new();
    conduct(exam);
    Buffer report = {0};
    if (exam->was_interrupted)
        fprintf(stderr, "gato: %s\n", _("Stopped before the end, so there is no result."));
    else if (settings->is_json)
        report_as_json(&exam->findings, exam->rules, &report);
    else
        report_as_text(&exam->findings, &report);
    fputs(buffer_text(&report), stdout);
    bool passes = findings_pass(&exam->findings) && !exam->was_interrupted;
    buffer_free(&report);
    engine_free(exam->engine);
    free(exam);
    return passes ? EXIT_SUCCESS : EXIT_FAILURE;
}
