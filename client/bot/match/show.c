#include "client/bot/match/show.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "client/bot/match/director.h"
#include "client/bot/online/identity.h"
#include "client/bot/online/news.h"
#include "client/bot/online/player.h"
#include "client/net/token.h"
#include "client/output/print.h"
#include "client/words/language.h"

enum {
    SMALL_BOARD_PACE_MS = 700,
    LARGE_BOARD_PACE_MS = 300,
    KEY_POLL_MS = 100,
    FINISHING_MS = 3000
};

typedef struct {
    BotName name; // unlike any other's in any letter case, as the server wants
    BotPlayer player;
    RoomCodeText counted_room; // with `counted_game`, its latest game that is in the standings
    int counted_game;
} Performer;

typedef struct {
    Workshop *workshop;
    const Roster *roster;
    Standings *standings;
    Director director;
    Game opening;
    char password[NEW_TOKEN_SIZE]; // keeps others from entering
    Performer *performers;
    int started; // of those
    int pace_ms, free_jobs;
    uv_timer_t timer;
    bool has_failed;
} Show;

// Counting games.

static int find_performer(const Show *show, const Player *player) {
    for (int i = 0; player && i < show->started; i++)
        if (strcmp(show->performers[i].name.text, player->name) == 0)
            return i;
    return -1;
}

static Outcome outcome_of(const Show *show, const State *state, const int entries[2]) {
    Outcome outcome = {.fixture.start = show->opening, .winner = state->result->winner};
    game_start(&outcome.game, show->workshop->rules, state->first);
    game_play_all(&outcome.game, state->moves.items, state->moves.count);
    for (int side = 0; side < 2; side++) {
        outcome.fixture.competitors[side] = &show->roster->entries[entries[side]].competitor;
        outcome.conducts[side].slowest_move_ms =
            show->performers[entries[side]].player.turn.slowest_move_ms;
    }
    if (outcome.winner && !game_is_over(&outcome.game)) {
        outcome.forfeiter = mark_other(outcome.winner);
        outcome.fault = show->performers[entries[side_of(outcome.forfeiter)]].player.turn.fault;
        if (state->result->reason != REASON_RESIGNED || !outcome.fault.kind)
            outcome.fault = (Fault){
                FAULT_TIMED_OUT, .explanation = phrase_of("%s", _("The server waited too long."))};
    }
    return outcome;
}

// Both players tell of a game, and each may do so more than once.
static void count_game(void *owner, const State *state) {
    Show *show = owner;
    int entries[] = {find_performer(show, state->players->x),
                     find_performer(show, state->players->o)};
    if (entries[0] < 0 || entries[1] < 0 || state->result->reason == REASON_ABORTED)
        return;
    Performer *x = &show->performers[entries[0]];
    if (strcmp(x->counted_room.text, state->room) == 0 && x->counted_game >= state->game)
        return;
    snprintf(x->counted_room.text, sizeof x->counted_room.text, "%s", state->room);
    x->counted_game = state->game;
    Outcome outcome = outcome_of(show, state, entries);
    standings_add_game(show->standings, entries, &outcome);
    if (!show->has_failed && !workshop_keep_record(show->workshop, &outcome)) {
        show->has_failed = true;
        uv_stop(&show->workshop->loop.uv);
    }
}

// The performers.

static BotName distinct_name(const Show *show, int index) {
    BotName name = show->roster->entries[index].competitor.name;
    for (int i = 0; i < index; i++) {
        if (strcasecmp(name.text, show->performers[i].name.text) != 0)
            continue;
        text_shorten(name.text, MAX_NAME_LENGTH - (int)strlen(" (64)"));
        return bot_name_of(phrase_of("%s (%d)", name.text, index + 1).text);
    }
    return name;
}

static LinkSettings link_settings(const Show *show, const BotIdentity *identity) {
    const Options *common = &show->workshop->settings->common;
    return (LinkSettings){
        .address = common->server, .ca_file = common->ca_file, .password = identity->password};
}

static void start_performer(Show *show, int index) {
    const BotSettings *settings = show->workshop->settings;
    const Submission *entry = &show->roster->entries[index];
    Performer *performer = &show->performers[index];
    BotPlayer *player = &performer->player;
    uv_loop_t *loop = &show->workshop->loop.uv;
    performer->name = distinct_name(show, index);
    TurnSetup setup = {entry->spec, &entry->fault, show->pace_ms, &show->free_jobs};
    bot_player_start(player, loop, settings, (BotSeat){0}, &setup);
    player->scoreboard = scoreboard_silent();
    player->on_game_over = count_game;
    player->owner = show;
    player->entrance.code = show->director.tournament.room;
    snprintf(player->entrance.password, sizeof player->entrance.password, "%s", show->password);
    BotIdentity identity = bot_identity(settings, &settings->common.server, performer->name.text);
    LinkSettings link = link_settings(show, &identity);
    link.name = performer->name.text;
    link.key = identity.key;
    link.is_bot = true;
    player->link = link_open(loop, &link, &BOT_PLAYER_EVENTS, player);
}

static int count_ended(const Show *show) {
    int count = 0;
    for (int i = 0; i < show->started; i++)
        count += show->performers[i].player.aim == AIM_NONE;
    return count;
}

static void dismiss_performers(Show *show) {
    for (int i = 0; i < show->started; i++) {
        BotPlayer *player = &show->performers[i].player;
        if (*player->why.text)
            print_problem(phrase_of("%s: %s", show->roster->entries[i].name, player->why.text));
        show->standings->rows[i].rank = player->entrance.rank;
        show->standings->rows[i].points = player->entrance.points;
        link_close(player->link);
        bot_player_stop(player);
    }
}

// The stages.

static bool run_on(Show *show) {
    return loop_run(&show->workshop->loop) && show->director.stage != STAGE_FAILED &&
           !show->has_failed;
}

static void stop_loop(uv_timer_t *timer) {
    uv_stop(timer->loop);
}

// The loop runs meanwhile, or the server would take the connections for dead.
static bool await_enter_key(Show *show) {
    if (!isatty(STDIN_FILENO) || !isatty(STDERR_FILENO))
        return true;
    progress_say_line(&show->workshop->bar, phrase_of("%s", _("Press Enter to start.")));
    uv_timer_start(&show->timer, stop_loop, KEY_POLL_MS, KEY_POLL_MS);
    bool goes_on = true;
    while (goes_on && poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, 0) <= 0)
        goes_on = run_on(show);
    uv_timer_stop(&show->timer);
    char line[256];
    return goes_on && read(STDIN_FILENO, line, sizeof line) >= 0;
}

static bool gather(Show *show) {
    Director *director = &show->director;
    while (director->stage < STAGE_OPEN)
        if (!run_on(show))
            return false;
    progress_show(&show->workshop->bar, 0, 0, (Phrase){""});
    progress_say_line(&show->workshop->bar,
                      phrase_of(_("Open this on the projector: %s"),
                                destination_link(&director->tournament).text));
    while (show->started < show->roster->count)
        start_performer(show, show->started++);
    while (director->stage < STAGE_FULL)
        if (count_ended(show) || !run_on(show))
            return false;
    return await_enter_key(show);
}

static bool perform(Show *show) {
    Director *director = &show->director;
    director_order(director, DIRECT_START);
    while (count_ended(show) < show->started) {
        if (!run_on(show))
            return false;
        progress_show(&show->workshop->bar, director->round, director->rounds,
                      phrase_of("%s", _("rounds")));
    }
    for (int i = 0; i < show->started; i++)
        if (!entrance_is_complete(&show->performers[i].player.entrance))
            return false;
    return true;
}

// So that the projector does not show for ever a tournament that nobody plays.
static void call_off(Show *show) {
    Director *director = &show->director;
    Loop *loop = &show->workshop->loop;
    bool was_interrupted = loop->is_interrupted;
    loop->is_interrupted = false;
    uv_timer_start(&show->timer, stop_loop, FINISHING_MS, 0);
    if (director->stage >= STAGE_OPEN)
        director_order(director, DIRECT_FINISH);
    while (director->stage >= STAGE_OPEN && director->stage < STAGE_FINISHED &&
           uv_is_active((uv_handle_t *)&show->timer) && loop_run(loop))
        continue;
    loop->is_interrupted |= was_interrupted;
}

static void start_director(Show *show, int games) {
    const BotSettings *settings = show->workshop->settings;
    game_start(&show->opening, show->workshop->rules, MARK_X);
    if (settings->openings.file || settings->openings.length.set)
        workshop_next_opening(show->workshop, &show->opening);
    token_make(show->password);
    show->director = (Director){
        .terms = {.name = _("Bot contest"),
                  .format = FORMAT_ROUND_ROBIN,
                  .rules = show->workshop->rules,
                  .untimed = true,
                  .games = games,
                  .moves = {show->opening.moves, show->opening.move_count},
                  .password = show->password},
        .entrants = show->roster->count,
        .hurries = show->pace_ms == 0,
    };
    BotIdentity identity = bot_identity(settings, &settings->common.server, "");
    LinkSettings link = link_settings(show, &identity);
    director_start(&show->director, &show->workshop->loop.uv, &link);
}

// Its handles close as the loop runs on, which must happen while it is still there.
static void close_show(Show *show) {
    progress_finish(&show->workshop->bar);
    if (show->director.stage == STAGE_FAILED)
        print_problem(show->director.why);
    dismiss_performers(show);
    director_stop(&show->director);
    uv_close((uv_handle_t *)&show->timer, NULL);
    loop_settle(&show->workshop->loop);
    free(show->performers);
}

bool show_run(Workshop *workshop, const Roster *roster, int games, Standings *standings,
              bool *is_whole) {
    MaybeInt pace = workshop->settings->pace_ms;
    int usual_pace = engine_can_solve(workshop->rules) ? SMALL_BOARD_PACE_MS : LARGE_BOARD_PACE_MS;
    Show show = {workshop,
                 roster,
                 standings,
                 .performers = must_alloc(roster->count * sizeof(Performer)),
                 .pace_ms = pace.set ? pace.value : usual_pace,
                 .free_jobs = workshop->referee.jobs};
    uv_timer_init(&workshop->loop.uv, &show.timer);
    standings->is_by_pairings = true;
    start_director(&show, games);
    bool has_begun = gather(&show);
    *is_whole = has_begun && perform(&show);
    if (!*is_whole)
        call_off(&show);
    close_show(&show);
    return has_begun;
}
