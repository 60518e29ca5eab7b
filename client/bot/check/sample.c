#include "client/bot/check/sample.h"

#include "common/engine/table.h"

enum { LEVELS = LEVEL_COUNT - LEVEL_RANDOM, HOPELESS_RUN = 4 };

typedef struct {
    const Competitor *bot;
    Competitor computers[LEVEL_COUNT];
    Grade *grade;
    Progressbar *bar;
    int total, started, forfeits_in_a_row;
} Sample;

// Game by game the level rises, and round by round the start alternates.
static Level level_of_game(int number) {
    return LEVEL_RANDOM + number % LEVELS;
}

static Mark bot_mark_of(int number) {
    return mark_of_move(MARK_X, number / LEVELS + number % 2);
}

static bool next_game(void *context, Fixture *fixture) {
    Sample *sample = context;
    if (sample->started == sample->total)
        return false;
    int number = sample->started++;
    const Competitor *computer = &sample->computers[level_of_game(number)];
    *fixture = (Fixture){
        {computer, computer}, .seed = key_of(sample->grade->seed) + number, .number = number};
    fixture->competitors[side_of(bot_mark_of(number))] = sample->bot;
    game_start(&fixture->start, sample->grade->rules, MARK_X);
    return true;
}

static void forfeit_the_rest(const Sample *sample, const Fault *fault) {
    Grade *grade = sample->grade;
    for (int number = grade->tally.games; number < sample->total; number++) {
        tally_add_forfeits(&grade->tally, fault, 1);
        tally_add_forfeits(&grade->by_level[level_of_game(number)], fault, 1);
    }
}

static bool take_game(void *context, const Outcome *outcome) {
    Sample *sample = context;
    Grade *grade = sample->grade;
    int number = outcome->fixture.number;
    tally_add(&grade->tally, outcome, bot_mark_of(number));
    tally_add(&grade->by_level[level_of_game(number)], outcome, bot_mark_of(number));
    progress_show(sample->bar, number + 1, sample->total, phrase_of("%s", grade->name));
    sample->forfeits_in_a_row = outcome->forfeiter ? sample->forfeits_in_a_row + 1 : 0;
    if (sample->forfeits_in_a_row == HOPELESS_RUN)
        forfeit_the_rest(sample, &outcome->fault);
    return sample->forfeits_in_a_row < HOPELESS_RUN;
}

bool sample_run(const Referee *referee, const Competitor *bot, int games, Grade *grade,
                Progressbar *bar) {
    Sample sample = {bot, .grade = grade, .bar = bar, .total = games * LEVELS};
    for (Level level = LEVEL_RANDOM; level <= LEVEL_BEST; level++)
        sample.computers[level].level = level;
    return referee_run(referee, (Organiser){next_game, take_game, &sample});
}
