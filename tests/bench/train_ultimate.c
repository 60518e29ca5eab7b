// Fits Ultimate's network to games of self-play, and prints common/engine/ultimate/weights.inc.
// A position's target is what the search thought of it and of the positions after it (TD(lambda)).
#include <stdio.h>
#include <string.h>

#include "common/engine/ultimate/network.h"
#include "common/memory.h"
#include "common/rng.h"
#include "tests/bench/train_ultimate.h"

enum {
    SYMMETRIES = 8,
    GAMES_PER_STEP = 64,
    HELD_OUT_GAMES = 2000, // the latest, on which the error is measured
    WARM_UP_STEPS = 100,
    WEIGHTS = (INPUTS + HEADS) * HIDDEN,
    INPUT_WORDS = (INPUTS + 63) / 64,
    MAX_TURNS = MAX_ULTIMATE_MOVES / 2 + 1,
};

static const float LAMBDA = 0.6F;
static const float RATE_AFRESH = 3e-3F, RATE_ONWARD = 1.5e-3F;
static const float DECAY = 0.02F;
static const float MAX_WEIGHT = (float)MAX_OUTPUT_WEIGHT / OUTPUT_ONE;

// A Network in real numbers.
typedef union {
    struct {
        _Alignas(64) float inputs[INPUTS][HIDDEN];
        float outputs[HEADS][HIDDEN];
    };
    float all[WEIGHTS];
} Model;

typedef struct {
    Model model, gradient, momentum, variance;
    Rng rng;
    double squared_errors, positions;
} Trainer;

typedef struct {
    Outline outline;
    float target; // the expected result for the side to move
} Sample;

typedef struct {
    uint64_t words[INPUT_WORDS];
} InputSet;

static int image_of_place(int symmetry, int place) {
    int row = symmetry & 1 ? 2 - place / 3 : place / 3;
    int column = symmetry & 2 ? 2 - place % 3 : place % 3;
    return symmetry & 4 ? column * 3 + row : row * 3 + column;
}

static void replay(const PlayedGame *game, int symmetry, Sample samples[MAX_ULTIMATE_MOVES + 1]) {
    samples[0].outline =
        outline_of(&(UltimateBoard){.active = FREE_CHOICE, .counts_boards = game->counts_boards});
    for (int i = 0; i < game->length; i++) {
        int move = ultimate_move(image_of_place(symmetry, game->moves[i] >> 4),
                                 image_of_place(symmetry, game->moves[i] & 15));
        outline_play(&samples[i].outline, move, &samples[i + 1].outline);
    }
    float later = (ultimate_result(&samples[game->length].outline.board) + 1) / 2.0F;
    for (int i = game->length; i-- > 0;) {
        float target = score_chance(game->scores[i]);
        // What followed a random move says nothing about the position before it.
        if (!game->was_random[i] && !score_is_proved(game->scores[i]))
            target += LAMBDA * (1 - later - target);
        later = samples[i].target = target;
    }
}

static InputSet inputs_of(const Outline *outline) {
    uint16_t inputs[MAX_LASTING_INPUTS + 3];
    int count = inputs_list_lasting(outline, outline->board.side, inputs);
    TurnInputs turn = inputs_of_present_turn(outline);
    inputs[count++] = turn.head;
    inputs[count++] = turn.options;
    inputs[count++] = turn.exits;
    InputSet set = {0};
    while (count-- > 0)
        set.words[inputs[count] / 64] |= (uint64_t)1 << inputs[count] % 64;
    return set;
}

// The inputs that one position has and the one before it had not, and the other way round.
typedef struct {
    int count;
    uint16_t inputs[2 * (MAX_LASTING_INPUTS + 3)];
    float signs[2 * (MAX_LASTING_INPUTS + 3)];
} Difference;

static void compare_inputs(const InputSet *before, const InputSet *after, Difference *difference) {
    difference->count = 0;
    for (int word = 0; word < INPUT_WORDS; word++)
        for (uint64_t left = before->words[word] ^ after->words[word]; left; left &= left - 1) {
            int bit = __builtin_ctzll(left);
            difference->inputs[difference->count] = word * 64 + bit;
            difference->signs[difference->count++] = 2 * (int)(after->words[word] >> bit & 1) - 1;
        }
}

static void add_row(float *restrict to, const float *restrict row, float factor) {
    for (int i = 0; i < HIDDEN; i++)
        to[i] += factor * row[i];
}

static float clamp(float value, float least, float most) {
    return fminf(fmaxf(value, least), most);
}

// Adds the gradient of the cross-entropy for the output weights, and gives that for the sums.
static void judge(Trainer *trainer, const Sample *sample, const float *restrict sums,
                  float *restrict slopes) {
    int head = inputs_of_present_turn(&sample->outline).head - FIRST_HEAD;
    const float *weights = trainer->model.outputs[head];
    float squares[HIDDEN];
    float output = 0;
    for (int i = 0; i < HIDDEN; i++) {
        float unit = clamp(sums[i], 0, 1);
        squares[i] = unit * unit;
        output += squares[i] * weights[i];
    }
    float error = 1 / (1 + expf(-output)) - sample->target;
    add_row(trainer->gradient.outputs[head], squares, error);
    for (int i = 0; i < HIDDEN; i++)
        slopes[i] = (sums[i] < 1 ? 2 * error : 0) * fmaxf(sums[i], 0) * weights[i];
    trainer->squared_errors += error * error;
    trainer->positions++;
}

// One side's turns in a game share most of their inputs. So the sums go forward from turn to turn,
// the gradient comes back likewise, and only the inputs that change are touched.
static void learn_from_side(Trainer *trainer, const Sample *samples, int length, int side) {
    Difference differences[MAX_TURNS];
    _Alignas(64) float slopes[MAX_TURNS][HIDDEN];
    _Alignas(64) float sums[HIDDEN] = {0};
    InputSet before = {0};
    int turns = 0;
    for (int ply = side; ply < length; ply += 2) {
        // The search never asks the network about a position that is won at once.
        if (outline_can_make_line(&samples[ply].outline))
            continue;
        InputSet inputs = inputs_of(&samples[ply].outline);
        Difference *difference = &differences[turns];
        compare_inputs(&before, &inputs, difference);
        before = inputs;
        for (int i = 0; i < difference->count; i++)
            add_row(sums, trainer->model.inputs[difference->inputs[i]], difference->signs[i]);
        judge(trainer, &samples[ply], sums, slopes[turns++]);
    }
    _Alignas(64) float later_slopes[HIDDEN] = {0};
    while (turns-- > 0) {
        const Difference *difference = &differences[turns];
        add_row(later_slopes, slopes[turns], 1);
        for (int i = 0; i < difference->count; i++)
            add_row(trainer->gradient.inputs[difference->inputs[i]], later_slopes,
                    difference->signs[i]);
    }
}

static void learn_from_game(Trainer *trainer, const PlayedGame *game, int symmetry) {
    Sample samples[MAX_ULTIMATE_MOVES + 1];
    replay(game, symmetry, samples);
    for (int side = 0; side < 2; side++)
        learn_from_side(trainer, samples, game->length, side);
}

// One step of AdamW.
static void descend(Trainer *trainer, float rate) {
    for (int i = 0; i < WEIGHTS; i++) {
        float gradient = trainer->gradient.all[i];
        float *momentum = &trainer->momentum.all[i];
        float *variance = &trainer->variance.all[i];
        float *weight = &trainer->model.all[i];
        *momentum += 0.1F * (gradient - *momentum);
        *variance += 0.005F * (gradient * gradient - *variance);
        float step = *momentum / (sqrtf(*variance) + 1e-2F) + DECAY * *weight;
        *weight = clamp(*weight - rate * step, -MAX_WEIGHT, MAX_WEIGHT);
        trainer->gradient.all[i] = 0;
    }
}

static void start_afresh(Trainer *trainer) {
    Model *model = &trainer->model;
    for (int i = 0; i < HIDDEN; i++) {
        for (int input = FIRST_MARK; input < FIRST_LEAD; input++)
            model->inputs[input][i] = (rng_below(&trainer->rng, 2001) - 1000) * 4e-5F;
        for (int head = 0; head < HEADS; head++) {
            model->inputs[FIRST_HEAD + head][i] = 0.3F;
            model->outputs[head][i] = i % 2 ? 0.2F : -0.2F;
        }
    }
}

static void start_from_engine(Model *model) {
    for (int i = 0; i < HIDDEN; i++) {
        for (int input = 0; input < INPUTS; input++)
            model->inputs[input][i] = (float)TRAINED_NETWORK.inputs[input][i] / HIDDEN_ONE;
        for (int head = 0; head < HEADS; head++)
            model->outputs[head][i] = (float)TRAINED_NETWORK.outputs[head][i] / OUTPUT_ONE;
    }
}

static void fit(Trainer *trainer, const PlayedGame *games, int count, int steps, float rate) {
    Rng *rng = &trainer->rng;
    for (int step = 0; step < steps; step++) {
        for (int i = 0; i < GAMES_PER_STEP; i++) {
            const PlayedGame *game = &games[rng_below(rng, count)];
            learn_from_game(trainer, game, rng_below(rng, SYMMETRIES));
        }
        descend(trainer, rate * fminf(1, (step + 1.0F) / WARM_UP_STEPS) * (steps - step) / steps);
    }
}

static double mean_squared_error(Trainer *trainer, const PlayedGame *games) {
    trainer->squared_errors = trainer->positions = 0;
    for (int i = 0; i < HELD_OUT_GAMES; i++)
        learn_from_game(trainer, &games[i], 0);
    memset(&trainer->gradient, 0, sizeof trainer->gradient);
    return trainer->squared_errors / trainer->positions;
}

static void print_rows(const char *name, float (*rows)[HIDDEN], int count, int one) {
    printf(".%s = {\n", name);
    for (int row = 0; row < count; row++)
        for (int i = 0; i < HIDDEN; i++)
            printf("%s%ld%s", i == 0 ? "{" : "", lrintf(rows[row][i] * one),
                   i == HIDDEN - 1 ? "},\n" : ",");
    puts("},");
}

static int read_games(PlayedGame **games) {
    int count = 0;
    for (int room = HELD_OUT_GAMES; !feof(stdin) && !ferror(stdin); room *= 2) {
        *games = must_realloc(*games, room * sizeof **games);
        count += fread(*games + count, sizeof **games, room - count, stdin);
    }
    return count;
}

int main(int argc, char **argv) {
    bool is_afresh = argc == 3 && strcmp(argv[2], "afresh") == 0;
    int steps = argc == 2 + is_afresh ? positive_argument(argv[1]) : 0;
    PlayedGame *games = NULL;
    int count = steps ? read_games(&games) - HELD_OUT_GAMES : 0;
    if (count < 1) {
        fprintf(stderr,
                "Usage: train_ultimate STEPS [afresh] < games > weights.inc\n"
                "It needs more than %d games.\n",
                HELD_OUT_GAMES);
        free(games);
        return 2;
    }
    Trainer *trainer = must_exist(aligned_alloc(_Alignof(Trainer), sizeof(Trainer)));
    memset(trainer, 0, sizeof *trainer);
    trainer->rng = (Rng){count};
    if (is_afresh)
        start_afresh(trainer);
    else
        start_from_engine(&trainer->model);
    double before = mean_squared_error(trainer, games + count);
    fit(trainer, games, count, steps, is_afresh ? RATE_AFRESH : RATE_ONWARD);
    fprintf(stderr,
            "Mean squared error: from %.5f to %.5f on unseen games, and %.5f on seen ones.\n",
            before, mean_squared_error(trainer, games + count),
            mean_squared_error(trainer, games + max_of(count - HELD_OUT_GAMES, 0)));
    puts("// Made by `make train-ultimate`.");
    print_rows("inputs", trainer->model.inputs, INPUTS, HIDDEN_ONE);
    print_rows("outputs", trainer->model.outputs, HEADS, OUTPUT_ONE);
    free(trainer);
    free(games);
    return fflush(stdout) || ferror(stdout);
}
