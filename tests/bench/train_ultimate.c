// Trains Ultimate's network from nothing by self-play, and prints
// common/engine/ultimate/weights.inc. Each round plays games with the engine's own search, and then
// fits the network to what later searches in the same game thought of each position (TD(lambda)).
#include <stdio.h>
#include <string.h>

#include "common/engine/ultimate/search.h"
#include "common/memory.h"

enum {
    GAMES_PER_ROUND = 500,
    NODES_PER_MOVE = 150,
    MAX_RANDOM_OPENING = 8,
    RANDOM_MOVE_ONE_IN = 16,
    MAX_SAMPLES = 1 << 21,
    BATCH = 512,
    BATCHES_PER_ROUND = 300,
    WEIGHTS = (INPUTS + 2 * HEADS) * HIDDEN,
};

static const float LAMBDA = 0.7F;
static const float FIRST_RATE = 2e-3F, LAST_RATE = 5e-5F;
static const float MAX_WEIGHT = (float)MAX_OUTPUT_WEIGHT / OUTPUT_ONE;

// A Network in real numbers.
typedef union {
    struct {
        float inputs[INPUTS][HIDDEN], biases[HEADS][HIDDEN], outputs[HEADS][HIDDEN];
    };
    float all[WEIGHTS];
} Model;

typedef struct {
    UltimateBoard board;
    float target; // the expected result for the side to move
} Sample;

typedef struct {
    Rng rng;
    Model model, gradient, momentum, variance;
    Network network;
    Table *table;
    uint16_t images[8][ALL_NINE + 1]; // of every set of places, under each symmetry
    long sample_count;                // ever made; the latest are kept
    Sample samples[MAX_SAMPLES];
} Trainer;

static int image_of_place(int symmetry, int place) {
    int row = symmetry & 1 ? 2 - place / 3 : place / 3;
    int column = symmetry & 2 ? 2 - place % 3 : place % 3;
    return symmetry & 4 ? column * 3 + row : row * 3 + column;
}

static UltimateBoard image_of(const Trainer *trainer, const UltimateBoard *board, int symmetry) {
    const uint16_t *images = trainer->images[symmetry];
    UltimateBoard image = *board;
    for (int side = 0; side < 2; side++) {
        image.won[side] = images[board->won[side]];
        for (int small = 0; small < SMALL_BOARDS; small++)
            image.marks[side][image_of_place(symmetry, small)] = images[board->marks[side][small]];
    }
    image.closed = images[board->closed];
    if (board->active != FREE_CHOICE)
        image.active = image_of_place(symmetry, board->active);
    return image;
}

static void start(Trainer *trainer) {
    for (int symmetry = 0; symmetry < 8; symmetry++)
        for (int set = 0; set <= ALL_NINE; set++)
            for (int place = 0; place < 9; place++)
                trainer->images[symmetry][set] |= (set >> place & 1)
                                                  << image_of_place(symmetry, place);
    for (int i = 0; i < WEIGHTS; i++)
        trainer->model.all[i] = (rng_below(&trainer->rng, 2001) - 1000) * 1e-4F;
    for (int i = 0; i < HEADS * HIDDEN; i++) {
        trainer->model.biases[i / HIDDEN][i % HIDDEN] = 0.3F;
        trainer->model.outputs[i / HIDDEN][i % HIDDEN] = i % 2 ? 0.2F : -0.2F;
    }
}

static void round_rows(int16_t (*to)[HIDDEN], float (*from)[HIDDEN], int rows, int one) {
    for (int row = 0; row < rows; row++)
        for (int i = 0; i < HIDDEN; i++)
            to[row][i] = lrintf(from[row][i] * one);
}

static void round_model(Trainer *trainer) {
    round_rows(trainer->network.inputs, trainer->model.inputs, INPUTS, HIDDEN_ONE);
    round_rows(trainer->network.biases, trainer->model.biases, HEADS, HIDDEN_ONE);
    round_rows(trainer->network.outputs, trainer->model.outputs, HEADS, OUTPUT_ONE);
}

static Choice think(Trainer *trainer, const UltimateBoard *board) {
    Search search = {.budget.limits.max_nodes = NODES_PER_MOVE,
                     .table = trainer->table,
                     .rng = {rng_next(&trainer->rng)}};
    table_age(trainer->table);
    return ultimate_analyse(&search, &trainer->network, board, NO_MOVE).best;
}

static void play_game(Trainer *trainer) {
    Rng *rng = &trainer->rng;
    UltimateBoard board = {.active = FREE_CHOICE, .counts_boards = rng_below(rng, 2)};
    Sample line[MAX_ULTIMATE_MOVES];
    bool was_random[MAX_ULTIMATE_MOVES];
    int opening = rng_below(rng, MAX_RANDOM_OPENING + 1);
    int length = 0;
    for (; !ultimate_is_over(&board); length++) {
        Choice best = think(trainer, &board);
        line[length] = (Sample){board, score_chance(best.score)};
        was_random[length] = length < opening || rng_below(rng, RANDOM_MOVE_ONE_IN) == 0;
        uint8_t moves[MAX_ULTIMATE_MOVES];
        int any_move = moves[rng_below(rng, ultimate_list_moves(&board, moves))];
        ultimate_play(&board, was_random[length] ? any_move : ultimate_move_of_cell(best.move));
    }
    float later = (ultimate_result(&board) + 1) / 2.0F;
    while (length-- > 0) {
        Sample *sample = &line[length];
        // What followed a random move says nothing about the position before it.
        if (!was_random[length])
            sample->target += LAMBDA * (1 - later - sample->target);
        later = sample->target;
        // The search never asks the network about a position that is won at once.
        if (!ultimate_can_make_line(&sample->board))
            trainer->samples[trainer->sample_count++ % MAX_SAMPLES] = *sample;
    }
}

static int list_inputs(const UltimateBoard *board, int inputs[INPUTS]) {
    int count = 0;
    for (int grid = 0; grid < GRIDS; grid++)
        for (uint64_t left = network_features(board, grid, board->side); left; left &= left - 1)
            inputs[count++] = network_first_input(board, grid) + __builtin_ctzll(left);
    return count;
}

static void add_row(float *restrict to, const float *restrict row) {
    for (int i = 0; i < HIDDEN; i++)
        to[i] += row[i];
}

static float clamp(float value, float least, float most) {
    value = value < least ? least : value;
    return value > most ? most : value;
}

// Adds the gradient of the cross-entropy, and returns the squared error.
static float learn_from(Trainer *trainer, const UltimateBoard *board, float target) {
    const Model *model = &trainer->model;
    int inputs[INPUTS];
    int count = list_inputs(board, inputs);
    int head = board->active;
    float units[HIDDEN], slopes[HIDDEN];
    memcpy(units, model->biases[head], sizeof units);
    for (int i = 0; i < count; i++)
        add_row(units, model->inputs[inputs[i]]);
    float output = 0;
    for (int i = 0; i < HIDDEN; i++) {
        units[i] = clamp(units[i], 0, 1);
        output += units[i] * units[i] * model->outputs[head][i];
    }
    float error = 1 / (1 + expf(-output)) - target;
    for (int i = 0; i < HIDDEN; i++) {
        trainer->gradient.outputs[head][i] += error * units[i] * units[i];
        slopes[i] = (units[i] < 1) * 2 * error * units[i] * model->outputs[head][i];
    }
    add_row(trainer->gradient.biases[head], slopes);
    for (int i = 0; i < count; i++)
        add_row(trainer->gradient.inputs[inputs[i]], slopes);
    return error * error;
}

// One step of Adam.
static void descend(Trainer *trainer, float rate) {
    for (int i = 0; i < WEIGHTS; i++) {
        float gradient = trainer->gradient.all[i];
        float *momentum = &trainer->momentum.all[i];
        float *variance = &trainer->variance.all[i];
        *momentum += 0.1F * (gradient - *momentum);
        *variance += 0.005F * (gradient * gradient - *variance);
        float step = rate * *momentum / (sqrtf(*variance) + 1e-4F);
        trainer->model.all[i] = clamp(trainer->model.all[i] - step, -MAX_WEIGHT, MAX_WEIGHT);
        trainer->gradient.all[i] = 0;
    }
}

// Returns the mean squared error.
static double fit(Trainer *trainer, float rate) {
    // The older half of the samples came from a much weaker player.
    int recent = trainer->sample_count / 2 < MAX_SAMPLES ? trainer->sample_count / 2 : MAX_SAMPLES;
    double errors = 0;
    for (int batch = 0; batch < BATCHES_PER_ROUND; batch++) {
        for (int i = 0; i < BATCH; i++) {
            long index = trainer->sample_count - 1 - rng_below(&trainer->rng, recent);
            const Sample *sample = &trainer->samples[index % MAX_SAMPLES];
            UltimateBoard image = image_of(trainer, &sample->board, rng_below(&trainer->rng, 8));
            errors += learn_from(trainer, &image, sample->target);
        }
        descend(trainer, rate);
    }
    return errors / (BATCHES_PER_ROUND * BATCH);
}

static void print_rows(const char *name, int16_t (*rows)[HIDDEN], int count) {
    printf(".%s = {\n", name);
    for (int row = 0; row < count; row++)
        for (int i = 0; i < HIDDEN; i++)
            printf("%s%d%s", i == 0 ? "{" : "", rows[row][i], i == HIDDEN - 1 ? "},\n" : ",");
    puts("},");
}

int main(int argc, char **argv) {
    char *end = NULL;
    long rounds = argc == 2 ? strtol(argv[1], &end, 10) : 0;
    if (rounds < 1 || *end) {
        fputs("Usage: train_ultimate ROUNDS > weights.inc\n", stderr);
        return 2;
    }
    Trainer *trainer = must_alloc(sizeof(Trainer));
    start(trainer);
    round_model(trainer);
    for (long round = 0; round < rounds; round++) {
        trainer->table = table_new();
        for (int game = 0; game < GAMES_PER_ROUND; game++)
            play_game(trainer);
        table_free(trainer->table);
        float rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * round / rounds;
        double error = fit(trainer, rate);
        round_model(trainer);
        fprintf(stderr, "Round %ld of %ld: error %.4f\n", round + 1, rounds, sqrt(error));
    }
    printf("// Made by `make train-ultimate ROUNDS=%ld`.\n", rounds);
    print_rows("inputs", trainer->network.inputs, INPUTS);
    print_rows("biases", trainer->network.biases, HEADS);
    print_rows("outputs", trainer->network.outputs, HEADS);
    free(trainer);
    return 0;
}
