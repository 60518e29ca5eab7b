// Fits the network of line boards, from random weights, to the games on standard input, and prints
// common/engine/lines/weights.inc. It is network.c in floating point, with Adam.
#include "common/engine/lines/network.h"
#include "common/engine/table.h"
#include "common/memory.h"
#include "tests/bench/train_lines_samples.h"

enum {
    BATCH = 256,
    HELD_OUT_ONE_IN = 50,
    INPUTS = 2 * FEATURES,
    // Most patterns are rare, so a row is learnt as a sum of parts that it shares with others: one
    // for each arm, for each side's class of line, for the pair of classes, and one of its own.
    CLASSES = 16,
    PARTS_OF_ROW = 6,
    SHARED_PARTS = ARMS + 2 * CLASSES + CLASSES * CLASSES,
    PARTS = SHARED_PARTS + LINE_PATTERNS,
};

static const float RATE = 0.003F;
static const float DECAY = 0.02F, OWN_PART_DECAY = 0.5F;
static const float MOVE_WEIGHT = 0.25F; // of the loss on the best move, beside that on the chance
static const float FEATURE_ONE = 1 << FEATURE_BITS, LAYER_ONE = 1 << HEAD_BITS;

// A layer's last weight for each output is its bias.
typedef struct {
    float first[HEAD_UNITS][INPUTS + 1], second[HEAD_UNITS][HEAD_UNITS + 1];
    float promise[INPUTS][HEAD_UNITS + 1], estimate[1][HEAD_UNITS + 1];
} Layers;

typedef struct {
    float parts[PARTS][FEATURES];
    Layers layers;
} Model;

// One position on its way through the network. Cells that see no mark have no features.
typedef struct {
    int count, blank_count, best;
    uint16_t patterns[MAX_CELLS][2][DIRECTIONS];
    float features[MAX_CELLS][INPUTS];
    float inputs[INPUTS], first[HEAD_UNITS], second[HEAD_UNITS], weights[INPUTS], estimate;
    float shares[MAX_CELLS]; // how likely each is to be the best move
} Pass;

typedef struct {
    double chance_loss, move_loss;
    int chances, moves, hits;
} Losses;

typedef struct {
    Model model, slope, mean_slope, mean_square;
    float rows[LINE_PATTERNS][FEATURES], row_slopes[LINE_PATTERNS][FEATURES];
    int parts_of[LINE_PATTERNS][PARTS_OF_ROW];
    bool is_blank[LINE_PATTERNS];
    Reach reaches[MAX_SIDE + 1]; // boards are square
    Samples samples;
    Pass pass;
    Losses losses;
    Rng rng;
} Fitter;

static float clamp(float value, float least, float most) {
    return fmaxf(least, fminf(value, most));
}

enum { FREE, OWN, OTHER, EDGE };

static void spell_arm(int arm, int *cells, int step) {
    int length = ARM_LENGTH;
    while (arm_of_length(length) > arm)
        length--;
    for (int i = 0; i < ARM_LENGTH; i++)
        cells[i * step] = i < length ? (arm - arm_of_length(length)) / arm_place(i) % 3 : EDGE;
}

// By the most marks that a possible line holds, and how many such lines there are.
static int class_of(const int *cells, int mark) {
    int most = -1, lines = 0;
    for (int start = 0; start <= ARM_LENGTH; start++) {
        int counts[EDGE + 1] = {0};
        for (int i = start; i <= start + ARM_LENGTH; i++)
            counts[cells[i]]++;
        if (counts[FREE] + counts[mark] <= ARM_LENGTH || counts[mark] < most)
            continue;
        lines = counts[mark] > most ? 1 : lines + 1;
        most = counts[mark];
    }
    return most < 0 ? 0 : 3 * most + min_of(lines, 3);
}

static void describe_pattern(Fitter *fitter, const uint8_t arms[2]) {
    int cells[2 * ARM_LENGTH + 1] = {FREE};
    spell_arm(arms[0], &cells[ARM_LENGTH - 1], -1);
    spell_arm(arms[1], &cells[ARM_LENGTH + 1], 1);
    int pattern = pattern_of(arms[0], arms[1]), own = class_of(cells, OWN),
        other = class_of(cells, OTHER);
    int parts[PARTS_OF_ROW] = {arms[0],
                               arms[1],
                               ARMS + own,
                               ARMS + CLASSES + other,
                               ARMS + (2 + own) * CLASSES + other,
                               SHARED_PARTS + pattern};
    memcpy(fitter->parts_of[pattern], parts, sizeof parts);
    fitter->is_blank[pattern] = true;
    for (int i = 0; i <= 2 * ARM_LENGTH; i++)
        fitter->is_blank[pattern] &= cells[i] == FREE || cells[i] == EDGE;
}

// Rows are rounded as the engine holds them. A blank one adds nothing, so that empty parts of a
// board count for nothing, whatever its size.
static void assemble_rows(Fitter *fitter) {
    for (int pattern = 0; pattern < LINE_PATTERNS; pattern++) {
        float sums[FEATURES] = {0}, most = fitter->is_blank[pattern] ? 0 : MAX_ROW_WEIGHT;
        for (int i = 0; i < PARTS_OF_ROW; i++)
            for (int lane = 0; lane < FEATURES; lane++)
                sums[lane] += fitter->model.parts[fitter->parts_of[pattern][i]][lane];
        for (int lane = 0; lane < FEATURES; lane++)
            fitter->rows[pattern][lane] =
                clamp(rintf(sums[lane] * FEATURE_ONE), -MAX_ROW_WEIGHT, most) / FEATURE_ONE;
    }
}

// A weight at its limit is pushed no further.
static void share_out_slopes(Fitter *fitter) {
    for (int pattern = 0; pattern < LINE_PATTERNS; pattern++) {
        float slopes[FEATURES], most = fitter->is_blank[pattern] ? 0 : MAX_ROW_WEIGHT;
        for (int lane = 0; lane < FEATURES; lane++) {
            float slope = fitter->row_slopes[pattern][lane];
            float weight = fitter->rows[pattern][lane] * FEATURE_ONE;
            slopes[lane] = (slope < 0 ? weight >= most : weight <= -MAX_ROW_WEIGHT) ? 0 : slope;
        }
        for (int i = 0; i < PARTS_OF_ROW; i++)
            for (int lane = 0; lane < FEATURES; lane++)
                fitter->slope.parts[fitter->parts_of[pattern][i]][lane] += slopes[lane];
    }
    memset(fitter->row_slopes, 0, sizeof fitter->row_slopes);
}

static void find_patterns(Fitter *fitter, Sample sample) {
    const PlayedGame *game = &fitter->samples.games[sample.game];
    int cell_count = rules_cell_count(game->rules);
    uint8_t owners[MAX_CELLS] = {0};
    for (int i = 0; i < sample.move_count; i++)
        owners[game->moves[i]] = 1 + (sample.move_count - i) % 2;
    Arms arms[MAX_CELLS][2];
    arms_survey(arms, &fitter->reaches[game->rules.width], owners, cell_count);
    Pass *pass = &fitter->pass;
    pass->count = 0;
    pass->best = NO_MOVE;
    for (int cell = 0; cell < cell_count; cell++) {
        // The two sides see the same only where there is no mark to see.
        if (owners[cell] || !memcmp(arms[cell][0], arms[cell][1], sizeof(Arms)))
            continue;
        for (int role = 0; role < 2; role++)
            for (int direction = 0; direction < DIRECTIONS; direction++)
                pass->patterns[pass->count][role][direction] =
                    pattern_along(arms[cell][role], direction);
        pass->best = cell == sample.best ? pass->count : pass->best;
        pass->count++;
    }
    pass->blank_count = cell_count - sample.move_count - pass->count;
}

static void find_features(Fitter *fitter) {
    Pass *pass = &fitter->pass;
    for (int role = 0; role < 2; role++) {
        float sums[FEATURES] = {0};
        for (int i = 0; i < pass->count; i++) {
            const uint16_t *patterns = pass->patterns[i][role];
            const float *a = fitter->rows[patterns[0]], *b = fitter->rows[patterns[1]];
            const float *c = fitter->rows[patterns[2]], *d = fitter->rows[patterns[3]];
            float *features = &pass->features[i][role * FEATURES];
            for (int lane = 0; lane < FEATURES; lane++) {
                features[lane] =
                    clamp(a[lane] + b[lane] + c[lane] + d[lane], 0, MAX_FEATURE / FEATURE_ONE);
                sums[lane] += features[lane];
            }
        }
        for (int lane = 0; lane < FEATURES; lane++)
            pass->inputs[role * FEATURES + lane] =
                fminf(sums[lane] * FEATURE_ONE, MAX_HEAD_INPUT) / LAYER_ONE;
    }
}

typedef struct {
    int width, count;
    float least, most; // of an output
} Form;

static const Form FIRST = {INPUTS, HEAD_UNITS, 0, MAX_HEAD_INPUT / (float)(1 << HEAD_BITS)};
static const Form SECOND = {HEAD_UNITS, HEAD_UNITS, 0, MAX_HEAD_INPUT / (float)(1 << HEAD_BITS)};
static const Form PROMISE = {HEAD_UNITS, INPUTS, -INT8_MAX / (float)(1 << FEATURE_BITS),
                             INT8_MAX / (float)(1 << FEATURE_BITS)};
static const Form ESTIMATE = {HEAD_UNITS, 1, -12, 12};

static inline float dot(const float *a, const float *b, int count) {
    float sum = 0;
    for (int i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

static inline void add_scaled(float *restrict to, const float *from, float factor, int count) {
    for (int i = 0; i < count; i++)
        to[i] += factor * from[i];
}

static inline void apply(Form form, const float *weights, const float *inputs, float *outputs) {
    for (int i = 0; i < form.count; i++, weights += form.width + 1)
        outputs[i] =
            clamp(dot(weights, inputs, form.width) + weights[form.width], form.least, form.most);
}

// The values at one end of a layer, and the slope of the loss by each.
typedef struct {
    const float *values;
    float *slopes;
} Units;

static inline void trace_back(Form form, const float *weights, float *slopes, Units in, Units out) {
    for (int i = 0; i < form.count; i++, weights += form.width + 1, slopes += form.width + 1) {
        if (out.values[i] <= form.least || out.values[i] >= form.most)
            continue;
        add_scaled(slopes, in.values, out.slopes[i], form.width);
        slopes[form.width] += out.slopes[i];
        add_scaled(in.slopes, weights, out.slopes[i], form.width);
    }
}

static void find_shares(Pass *pass, Losses *losses) {
    float most = 0;
    for (int i = 0; i < pass->count; i++) {
        pass->shares[i] = dot(pass->features[i], pass->weights, INPUTS);
        most = fmaxf(most, pass->shares[i]);
    }
    float of_best = pass->shares[pass->best], total = pass->blank_count * expf(-most);
    for (int i = 0; i < pass->count; i++)
        total += pass->shares[i] = expf(pass->shares[i] - most);
    for (int i = 0; i < pass->count; i++)
        pass->shares[i] /= total;
    losses->move_loss += logf(total) + most - of_best;
    losses->moves++;
    losses->hits += of_best == most;
}

static float chance_in(const Pass *pass) {
    return 1 / (1 + expf(-pass->estimate));
}

static void go_forward(Fitter *fitter, Sample sample) {
    Pass *pass = &fitter->pass;
    const Layers *layers = &fitter->model.layers;
    find_patterns(fitter, sample);
    find_features(fitter);
    apply(FIRST, (const float *)layers->first, pass->inputs, pass->first);
    apply(SECOND, (const float *)layers->second, pass->first, pass->second);
    apply(ESTIMATE, (const float *)layers->estimate, pass->second, &pass->estimate);
    apply(PROMISE, (const float *)layers->promise, pass->first, pass->weights);
    if (pass->best != NO_MOVE)
        find_shares(pass, &fitter->losses);
    if (sample.chance >= 0) {
        fitter->losses.chance_loss += powf(chance_in(pass) - sample.chance, 2);
        fitter->losses.chances++;
    }
}

static void trace_to_rows(Fitter *fitter, const float *input_slopes, const float *cell_slopes) {
    const Pass *pass = &fitter->pass;
    float by_sum[INPUTS];
    for (int i = 0; i < INPUTS; i++)
        by_sum[i] = pass->inputs[i] < FIRST.most ? input_slopes[i] * FEATURE_ONE / LAYER_ONE : 0;
    for (int i = 0; i < pass->count; i++) {
        float slopes[INPUTS];
        for (int k = 0; k < INPUTS; k++) {
            float feature = pass->features[i][k];
            float slope = by_sum[k] + cell_slopes[i] * pass->weights[k];
            slopes[k] = feature > 0 && feature < MAX_FEATURE / FEATURE_ONE ? slope : 0;
        }
        for (int role = 0; role < 2; role++)
            for (int direction = 0; direction < DIRECTIONS; direction++)
                add_scaled(fitter->row_slopes[pass->patterns[i][role][direction]],
                           &slopes[role * FEATURES], 1, FEATURES);
    }
}

static void go_back(Fitter *fitter, Sample sample) {
    const Pass *pass = &fitter->pass;
    const Layers *layers = &fitter->model.layers;
    Layers *slope = &fitter->slope.layers;
    float by_cell[MAX_CELLS] = {0};
    Units inputs = {pass->inputs, (float[INPUTS]){0}},
          first = {pass->first, (float[HEAD_UNITS]){0}};
    Units second = {pass->second, (float[HEAD_UNITS]){0}};
    Units weights = {pass->weights, (float[INPUTS]){0}};
    Units estimate = {&pass->estimate,
                      &(float){sample.chance < 0 ? 0 : chance_in(pass) - sample.chance}};
    for (int i = 0; i < pass->count && pass->best != NO_MOVE; i++) {
        by_cell[i] = MOVE_WEIGHT * (pass->shares[i] - (i == pass->best));
        add_scaled(weights.slopes, pass->features[i], by_cell[i], INPUTS);
    }
    trace_back(PROMISE, (const float *)layers->promise, (float *)slope->promise, first, weights);
    trace_back(ESTIMATE, (const float *)layers->estimate, (float *)slope->estimate, second,
               estimate);
    trace_back(SECOND, (const float *)layers->second, (float *)slope->second, first, second);
    trace_back(FIRST, (const float *)layers->first, (float *)slope->first, inputs, first);
    trace_to_rows(fitter, inputs.slopes, by_cell);
}

// Adam, on the weights from one offset in a Model to another.
static void descend(Fitter *fitter, size_t from, size_t to, float rate, float decay) {
    float *weights = (float *)&fitter->model, *slopes = (float *)&fitter->slope;
    float *means = (float *)&fitter->mean_slope, *squares = (float *)&fitter->mean_square;
    const float most = MAX_HEAD_WEIGHT / LAYER_ONE;
    for (size_t i = from / sizeof(float); i < to / sizeof(float); i++) {
        means[i] += 0.1F * (slopes[i] - means[i]);
        squares[i] += 0.005F * (slopes[i] * slopes[i] - squares[i]);
        float step = means[i] / sqrtf(squares[i] + 1e-4F) + decay * weights[i];
        weights[i] = clamp(weights[i] - rate * step, -most, most);
        slopes[i] = 0;
    }
}

static void learn_batch(Fitter *fitter, const Sample *samples, float rate) {
    for (int i = 0; i < BATCH; i++) {
        go_forward(fitter, samples[i]);
        go_back(fitter, samples[i]);
    }
    share_out_slopes(fitter);
    size_t own_parts = offsetof(Model, parts[SHARED_PARTS]), layers = offsetof(Model, layers);
    descend(fitter, 0, own_parts, rate, DECAY);
    descend(fitter, own_parts, layers, rate, OWN_PART_DECAY);
    descend(fitter, layers, sizeof(Model), rate, DECAY);
    assemble_rows(fitter);
}

static void report(Fitter *fitter, const char *what) {
    Losses losses = fitter->losses;
    fprintf(stderr, "%s: squared error %.5f, move loss %.4f, best move first %.1f%%\n", what,
            losses.chance_loss / losses.chances, losses.move_loss / losses.moves,
            100.0 * losses.hits / losses.moves);
    fitter->losses = (Losses){0};
}

// The rate rises briefly, and then falls to nothing.
static void fit(Fitter *fitter, int epochs) {
    enum { RISING_STEPS = 200 };
    Sample *lessons = must_alloc(fitter->samples.count * sizeof *lessons);
    int count = 0;
    for (int i = 0; i < fitter->samples.count; i++)
        if (fitter->samples.all[i].game % HELD_OUT_ONE_IN)
            lessons[count++] = fitter->samples.all[i];
    int batches = count / BATCH, step = 0;
    for (int epoch = 0; epoch < epochs; epoch++) {
        for (int i = 1; i < count; i++) {
            int other = rng_below(&fitter->rng, i + 1);
            Sample held = lessons[i];
            lessons[i] = lessons[other];
            lessons[other] = held;
        }
        for (int i = 0; i < batches; i++, step++)
            learn_batch(fitter, &lessons[i * BATCH],
                        RATE * fminf((step + 1.0F) / RISING_STEPS,
                                     1 - (float)step / (float)(batches * epochs)));
        report(fitter, "Learnt");
        for (int i = 0; i < fitter->samples.count; i++)
            if (fitter->samples.all[i].game % HELD_OUT_ONE_IN == 0)
                go_forward(fitter, fitter->samples.all[i]);
        report(fitter, "  Held out");
    }
    free(lessons);
}

static void randomise(float *weights, size_t bytes, float most, Rng *rng) {
    for (size_t i = 0; i < bytes / sizeof(float); i++)
        weights[i] = most * (rng_below(rng, 2001) - 1000) / 1000;
}

static void prepare(Fitter *fitter) {
    for (int side = MIN_SIDE; side <= MAX_SIDE; side++)
        reach_measure(&fitter->reaches[side], (Rules){.width = side, .height = side});
    for (int high = 0; high < ARMS; high++)
        for (int low = 0; low <= high; low++)
            describe_pattern(fitter, (uint8_t[]){high, low});
    Model *model = &fitter->model;
    randomise((float *)model->parts, offsetof(Model, parts[SHARED_PARTS]), 0.08F, &fitter->rng);
    randomise((float *)&model->layers, sizeof model->layers, 0.15F, &fitter->rng);
    assemble_rows(fitter);
}

static void print_layer(const char *name, const char *biases, Form form, const float *weights) {
    printf(".%s = {\n", name);
    for (int i = 0; i < form.count; i++) {
        fputs(form.count > 1 ? "{" : "", stdout);
        for (int k = 0; k < form.width; k++)
            printf("%ld,", lroundf(weights[i * (form.width + 1) + k] * LAYER_ONE));
        puts(form.count > 1 ? "}," : "");
    }
    // The engine's shifts round down, which half a step in the bias makes up for.
    long half_step = 1 << (form.count == INPUTS ? 2 * HEAD_BITS - FEATURE_BITS : HEAD_BITS) >> 1;
    printf("},\n.%s = %s", biases, form.count > 1 ? "{" : "");
    for (int i = 0; i < form.count; i++)
        printf("%ld,", half_step + lroundf(weights[i * (form.width + 1) + form.width] * LAYER_ONE *
                                           LAYER_ONE));
    puts(form.count > 1 ? "}," : "");
}

static void print_weights(const Fitter *fitter) {
    puts("// Made by `make train-lines`. Each line of the string is one pattern's row.\n.rows =");
    for (int pattern = 0; pattern < LINE_PATTERNS; pattern++) {
        putchar('"');
        for (int lane = 0, last = 0; lane < FEATURES; lane++) {
            int byte = ROW_ZERO + (int)lroundf(fitter->rows[pattern][lane] * FEATURE_ONE);
            if (byte < ' ' || byte > '~')
                printf("\\%03o", byte);
            else if (byte == '"' || byte == '\\' || (byte == '?' && last == '?'))
                printf("\\%c", byte);
            else
                putchar(byte);
            last = byte;
        }
        puts(pattern < LINE_PATTERNS - 1 ? "\"" : "\",");
    }
    const Layers *layers = &fitter->model.layers;
    print_layer("first", "first_biases", FIRST, (const float *)layers->first);
    print_layer("second", "second_biases", SECOND, (const float *)layers->second);
    print_layer("promise", "promise_biases", PROMISE, (const float *)layers->promise);
    print_layer("estimate", "estimate_bias", ESTIMATE, (const float *)layers->estimate);
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("Usage: train_lines_fit EPOCHS <GAMES >WEIGHTS\n", stderr);
        return 2;
    }
    Fitter *fitter = must_alloc(sizeof *fitter);
    fitter->samples = samples_read(stdin);
    fprintf(stderr, "%d positions of %d games\n", fitter->samples.count,
            fitter->samples.game_count);
    prepare(fitter);
    fit(fitter, atoi(argv[1]));
    print_weights(fitter);
    samples_free(&fitter->samples);
    free(fitter);
    return 0;
}
