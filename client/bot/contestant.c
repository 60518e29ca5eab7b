#include "client/bot/contestant.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "client/bot/dialect.h"
#include "client/bot/program.h"
#include "client/words/language.h"

enum {
    START_UP_MS = 2000, // added to its first answer
    SLACK_MS = 50,      // added to every answer, for the pipes and the scheduler
    // A well-known Gomocup engine drops a command that comes within 10 ms of its move.
    GOMOCUP_PAUSE_MS = 15,
    QUOTE_SIZE = 81,
};

struct Contestant {
    uv_timer_t timer; // until the next prompt, or until the answer is overdue
    const BotSettings *settings;
    void (*on_answer)(void *owner, const Answer *answer);
    void *owner;

    Program *program;
    Conversation conversation;
    Game game; // as asked, and then with its answer
    int ms;
    bool is_awaited;
    Expectation expected;
    bool has_spoken;
    uint64_t answered_at;
    char last_said[QUOTE_SIZE];
};

static void prompt(uv_timer_t *timer);

void contestant_rest(Contestant *contestant) {
    program_stop(contestant->program);
    contestant->program = NULL;
    contestant->is_awaited = false;
    uv_timer_stop(&contestant->timer);
}

// Faults.

static Phrase safe_lines(const char *text) {
    Buffer safe = {0};
    char *copy = must_strdup(text);
    for (char *rest = copy, *line; (line = strtok_r(rest, "\r\n", &rest));) {
        text_sanitize(line, strlen(line) + 1, line);
        buffer_printf(&safe, "  %s\n", line);
    }
    Phrase lines;
    snprintf(lines.text, sizeof lines.text, "%s", buffer_text(&safe));
    buffer_free(&safe);
    free(copy);
    return lines;
}

static void report(Contestant *contestant, FaultKind fault, Phrase explanation) {
    Answer answer = {.cell = -1, .fault = fault, .explanation = explanation};
    if (contestant->program)
        answer.errors = safe_lines(program_errors(contestant->program));
    contestant_rest(contestant);
    contestant->on_answer(contestant->owner, &answer);
}

static void note_said(Contestant *contestant, const char *text) {
    char line[2 * QUOTE_SIZE];
    snprintf(line, sizeof line, "%.*s", (int)strcspn(text, "\n"), text);
    if (*line)
        text_sanitize(contestant->last_said, sizeof contestant->last_said, line);
}

static void report_with_last_words(Contestant *contestant, FaultKind fault, Phrase explanation) {
    note_said(contestant, program_unread(contestant->program));
    if (*contestant->last_said)
        phrase_add(&explanation, _("The last that it said was \"%s\"."), contestant->last_said);
    else if (fault == FAULT_TIMED_OUT)
        phrase_add(&explanation, "%s", _("It said nothing: does it flush its output?"));
    report(contestant, fault, explanation);
}

static void time_out(uv_timer_t *timer) {
    Contestant *contestant = timer->data;
    report_with_last_words(contestant, FAULT_TIMED_OUT,
                           phrase_of(_("The bot did not answer within %d ms."), contestant->ms));
}

static void report_nonsense(Contestant *contestant) {
    const char *wanted = contestant->expected == EXPECT_GREETING            ? "OK"
                         : contestant->settings->dialect == DIALECT_GOMOCUP ? "x,y"
                                                                            : _("row column");
    report(
        contestant, FAULT_NONSENSE,
        phrase_of(_("The bot said \"%s\" where \"%s\" was due."), contestant->last_said, wanted));
}

static void report_illegal(Contestant *contestant, int cell) {
    MoveCheck check = game_check(&contestant->game, cell);
    const char *reason = _("That was not among the legal moves.");
    if (check == MOVE_OFF_BOARD)
        reason = _("That is off the board: rows and columns count from 0.");
    else if (check == MOVE_CELL_TAKEN && contestant->expected == EXPECT_MOVE)
        reason = _("That cell is taken.");
    report(contestant, FAULT_ILLEGAL,
           phrase_of(_("The bot said \"%s\". %s"), contestant->last_said, reason));
}

// Listening.

static void schedule_prompt(Contestant *contestant) {
    uint64_t now = uv_now(contestant->timer.loop);
    uint64_t due = contestant->answered_at + GOMOCUP_PAUSE_MS;
    bool must_pause = contestant->settings->dialect == DIALECT_GOMOCUP && due > now;
    contestant->is_awaited = false;
    uv_timer_start(&contestant->timer, prompt, must_pause ? due - now : 0, 0);
}

static void take_move(Contestant *contestant, int cell) {
    Game *game = &contestant->game;
    bool is_replayed = contestant->expected == EXPECT_REPLAYED;
    if (is_replayed ? cell != game->moves[contestant->conversation.known - 1]
                    : game_play(game, cell) != MOVE_LEGAL) {
        report_illegal(contestant, cell);
    } else if (is_replayed) {
        schedule_prompt(contestant);
    } else {
        contestant->is_awaited = false;
        contestant->answered_at = uv_now(contestant->timer.loop);
        uv_timer_stop(&contestant->timer);
        contestant->on_answer(contestant->owner, &(Answer){.cell = cell});
    }
}

static void take_reply(Contestant *contestant, const char *line) {
    contestant->has_spoken = true;
    bool wants_greeting = contestant->expected == EXPECT_GREETING;
    int cell;
    if (wants_greeting && dialect_is_greeting(line))
        schedule_prompt(contestant);
    else if (!wants_greeting &&
             dialect_read_cell(contestant->settings->dialect, line, contestant->game.rules, &cell))
        take_move(contestant, cell);
    else
        report_nonsense(contestant);
}

static void listen_to_program(void *context) {
    Contestant *contestant = context;
    Program *program = contestant->program;
    if (!contestant->is_awaited)
        return;
    for (const char *line; (line = program_take_line(program));) {
        note_said(contestant, line);
        if (!dialect_is_aside(contestant->settings->dialect, line)) {
            take_reply(contestant, line);
            return;
        }
    }
    int code, signal_number;
    if (program_has_flooded(program))
        report_with_last_words(contestant, FAULT_FLOODED,
                               phrase_of("%s", _("The bot wrote far too much.")));
    else if (program_has_ended(program, &code, &signal_number))
        report_with_last_words(
            contestant, FAULT_CRASHED,
            signal_number
                ? phrase_of(_("The bot crashed: %s."), strsignal(signal_number))
                : phrase_of(_("The bot exited with status %d before it answered."), code));
}

// Asking.

static Phrase explain_failed_start(const char *command, int status) {
    Phrase why = phrase_of(_("Cannot run \"%s\": %s."), command, uv_strerror(status));
    bool exists = access(command, F_OK) == 0;
    if (exists && access(command, X_OK) != 0)
        phrase_add(&why, "%s",
                   _("Put its interpreter first, or make it executable with chmod +x."));
    else if (exists && !strchr(command, '/'))
        phrase_add(&why, "%s", _("A program in this folder needs ./ before it."));
    else if (strchr(command, ' '))
        phrase_add(&why, "%s", _("No shell reads the command, so leave the quotes off."));
    return why;
}

bool contestant_start(Contestant *contestant, Phrase *why) {
    if (contestant->program)
        return true;
    const BotSettings *settings = contestant->settings;
    contestant->conversation = (Conversation){.dialect = settings->dialect};
    contestant->has_spoken = false;
    contestant->answered_at = 0;
    *contestant->last_said = '\0';
    int status;
    contestant->program =
        program_start(contestant->timer.loop, settings->common.rest, settings->is_verbose,
                      listen_to_program, contestant, &status);
    if (!contestant->program)
        *why = explain_failed_start(settings->common.rest[0], status);
    return contestant->program;
}

static void prompt(uv_timer_t *timer) {
    Contestant *contestant = timer->data;
    Phrase why;
    if (!contestant_start(contestant, &why)) {
        report(contestant, FAULT_CANNOT_START, why);
        return;
    }
    Buffer lines = {0};
    contestant->expected =
        dialect_prompt(&contestant->conversation, &contestant->game, contestant->ms, &lines);
    program_tell(contestant->program, &lines);
    buffer_free(&lines);
    contestant->is_awaited = true;
    uv_update_time(timer->loop); // starting a process takes a while
    uv_timer_start(timer, time_out,
                   contestant->ms + SLACK_MS + (contestant->has_spoken ? 0 : START_UP_MS), 0);
    listen_to_program(contestant);
}

static bool follows(const Contestant *contestant, const Game *game) {
    const Game *seen = &contestant->game;
    int known = contestant->conversation.known;
    return known == 0 ||
           (known == seen->move_count && game->move_count == known + 1 &&
            game->first == seen->first && rules_equivalent(game->rules, seen->rules) &&
            memcmp(game->moves, seen->moves, known * sizeof *game->moves) == 0);
}

void contestant_ask(Contestant *contestant, const Game *game, int ms) {
    if (contestant->is_awaited || !follows(contestant, game))
        contestant_rest(contestant);
    contestant->game = *game;
    contestant->ms = ms;
    schedule_prompt(contestant);
}

Contestant *contestant_new(uv_loop_t *loop, const BotSettings *settings,
                           void (*on_answer)(void *owner, const Answer *answer), void *owner) {
    Contestant *contestant = must_alloc(sizeof *contestant);
    *contestant = (Contestant){.settings = settings, .on_answer = on_answer, .owner = owner};
    uv_timer_init(loop, &contestant->timer);
    contestant->timer.data = contestant;
    return contestant;
}

static void on_closed(uv_handle_t *timer) {
    free(timer->data);
}

void contestant_free(Contestant *contestant) {
    contestant_rest(contestant);
    uv_close((uv_handle_t *)&contestant->timer, on_closed);
}
