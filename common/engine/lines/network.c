#include "common/engine/lines/network.h"

#include <assert.h>

#include "common/engine/vector.h"

#if HAS_AVX2_PATH
#include <immintrin.h>
#endif

static const LineWeights WEIGHTS = {
#include "common/engine/lines/weights.inc"
};

enum { PROMISE_SHIFT = 4 };
_Static_assert(PROMISE_UNIT << PROMISE_SHIFT == 1 << 2 * FEATURE_BITS, "the unit of promise");
_Static_assert(SCORE_UNIT == 1 << HEAD_BITS, "the last layer gives a score");
_Static_assert(UINT16_MAX / MAX_FEATURE >= MAX_CELLS, "sums fit");
_Static_assert(MAX_CELLS % 8 == 0, "promises are found eight at a time");

static int clamp(int value, int least, int most) {
    return max_of(least, min_of(value, most));
}

static const uint8_t *row_of(const CellView *view, int side, int direction) {
    return &WEIGHTS.rows[view->patterns[side][direction] * FEATURES];
}

// The three kernels. Each has a twin for AVX2 below.

// Finds the features of these cells anew, and keeps the sums up with them.
static void refresh(LineNetwork *network, const uint16_t *cells, int count) {
    for (int side = 0; side < 2; side++) {
        uint16_t sums[FEATURES];
        memcpy(sums, network->sums[side], sizeof sums);
        for (int i = 0; i < count; i++) {
            CellView *view = &network->views[cells[i]];
            const uint8_t *a = row_of(view, side, 0), *b = row_of(view, side, 1);
            const uint8_t *c = row_of(view, side, 2), *d = row_of(view, side, 3);
            uint8_t features[FEATURES];
            for (int lane = 0; lane < FEATURES; lane++) {
                int16_t sum = a[lane] + b[lane] + c[lane] + d[lane] - DIRECTIONS * ROW_ZERO;
                sum = sum < 0 ? 0 : sum;
                features[lane] = sum > MAX_FEATURE ? MAX_FEATURE : sum;
                sums[lane] += features[lane] - view->features[side][lane];
            }
            memcpy(view->features[side], features, sizeof features);
        }
        memcpy(network->sums[side], sums, sizeof sums);
    }
}

// A layer: `weights` has a row of `width` for each of `count` outputs.
ALWAYS_INLINE void multiply(const int16_t *weights, const int16_t *inputs, int width,
                            int32_t *outputs, int count) {
    for (int i = 0; i < count; i++) {
        int32_t sum = 0;
        for (int k = 0; k < width; k++)
            sum += weights[i * width + k] * inputs[k];
        outputs[i] = sum;
    }
}

// `weights` are in the order of a cell's features.
static void weigh_cells(const LineNetwork *network, const int8_t *weights, int16_t *promises) {
    int16_t wide[2 * FEATURES];
    for (int lane = 0; lane < 2 * FEATURES; lane++)
        wide[lane] = (int16_t)weights[lane];
    for (int cell = 0; cell < network->cell_count; cell++) {
        const uint8_t *features = (const uint8_t *)network->views[cell].features;
        int32_t sum = 0;
        for (int lane = 0; lane < 2 * FEATURES; lane++)
            sum += (int16_t)features[lane] * wide[lane];
        promises[cell] = clamp(sum >> PROMISE_SHIFT, INT16_MIN, INT16_MAX);
    }
}

#if HAS_AVX2_PATH
AVX2_FUNCTION static inline __m256i load(const void *from) {
    return _mm256_loadu_si256(from);
}

// Two rows add up within a byte, and the saturation of the last sum is the clipping.
AVX2_FUNCTION static void refresh_avx2(LineNetwork *network, const uint16_t *cells, int count) {
    const __m256i two_zeros = _mm256_set1_epi8((char)(2 * ROW_ZERO));
    for (int side = 0; side < 2; side++) {
        __m256i *sums = (__m256i *)network->sums[side];
        __m256i low = load(sums), high = load(sums + 1);
        for (int i = 0; i < count; i++) {
            CellView *view = &network->views[cells[i]];
            __m256i straight =
                _mm256_add_epi8(load(row_of(view, side, 0)), load(row_of(view, side, 1)));
            __m256i slanting =
                _mm256_add_epi8(load(row_of(view, side, 2)), load(row_of(view, side, 3)));
            __m256i sum = _mm256_adds_epi8(_mm256_sub_epi8(straight, two_zeros),
                                           _mm256_sub_epi8(slanting, two_zeros));
            __m256i features = _mm256_max_epi8(sum, _mm256_setzero_si256());
            __m256i gain = _mm256_sub_epi8(features, load(view->features[side]));
            _mm256_storeu_si256((__m256i *)view->features[side], features);
            low = _mm256_add_epi16(low, _mm256_cvtepi8_epi16(_mm256_castsi256_si128(gain)));
            high = _mm256_add_epi16(high, _mm256_cvtepi8_epi16(_mm256_extracti128_si256(gain, 1)));
        }
        _mm256_storeu_si256(sums, low);
        _mm256_storeu_si256(sums + 1, high);
    }
}

// The sum of each of four vectors.
AVX2_FUNCTION static inline __m128i add_across(__m256i a, __m256i b, __m256i c, __m256i d) {
    __m256i halves = _mm256_hadd_epi32(_mm256_hadd_epi32(a, b), _mm256_hadd_epi32(c, d));
    return _mm_add_epi32(_mm256_castsi256_si128(halves), _mm256_extracti128_si256(halves, 1));
}

AVX2_FUNCTION static inline __m256i multiply_row(const int16_t *row, const int16_t *inputs,
                                                 int width) {
    __m256i sum = _mm256_madd_epi16(load(row), load(inputs));
#pragma GCC unroll 4
    for (int k = 16; k < width; k += 16)
        sum = _mm256_add_epi32(sum, _mm256_madd_epi16(load(row + k), load(inputs + k)));
    return sum;
}

AVX2_FUNCTION static inline void multiply_avx2(const int16_t *weights, const int16_t *inputs,
                                               int width, int32_t *outputs, int count) {
    for (int i = 0; i < count; i += 4, weights += 4 * width)
        _mm_storeu_si128((__m128i *)&outputs[i],
                         add_across(multiply_row(weights, inputs, width),
                                    multiply_row(weights + width, inputs, width),
                                    multiply_row(weights + 2 * width, inputs, width),
                                    multiply_row(weights + 3 * width, inputs, width)));
}

AVX2_FUNCTION static inline __m256i weigh_cell(const CellView *view, const __m256i weights[2]) {
    const __m256i ones = _mm256_set1_epi16(1);
    return _mm256_add_epi32(
        _mm256_madd_epi16(_mm256_maddubs_epi16(load(view->features[0]), weights[0]), ones),
        _mm256_madd_epi16(_mm256_maddubs_epi16(load(view->features[1]), weights[1]), ones));
}

AVX2_FUNCTION static inline __m128i weigh_four(const CellView *views, const __m256i weights[2]) {
    return _mm_srai_epi32(add_across(weigh_cell(views, weights), weigh_cell(views + 1, weights),
                                     weigh_cell(views + 2, weights),
                                     weigh_cell(views + 3, weights)),
                          PROMISE_SHIFT);
}

AVX2_FUNCTION static void weigh_cells_avx2(const LineNetwork *network, const int8_t *weights,
                                           int16_t *promises) {
    const __m256i held[2] = {load(weights), load(weights + FEATURES)};
    for (int cell = 0; cell < network->cell_count; cell += 8)
        _mm_storeu_si128((__m128i *)&promises[cell],
                         _mm_packs_epi32(weigh_four(&network->views[cell], held),
                                         weigh_four(&network->views[cell + 4], held)));
}
#endif

// The kernels of one path. The bodies below are compiled once for each.
typedef struct {
    void (*refresh)(LineNetwork *network, const uint16_t *cells, int count);
    void (*multiply)(const int16_t *weights, const int16_t *inputs, int width, int32_t *outputs,
                     int count);
    void (*weigh_cells)(const LineNetwork *network, const int8_t *weights, int16_t *promises);
} Kernels;

static int side_to_move(const LineNetwork *network) {
    return network->first_side ^ (network->step_count & 1);
}

ALWAYS_INLINE CellView *keep_view(LineNetwork *network, NetworkStep *step, int cell) {
    step->cells[step->count] = cell;
    step->views[step->count++] = network->views[cell];
    return &network->views[cell];
}

// Shows a new mark to the free cells along one of its arms.
ALWAYS_INLINE void show_mark(LineNetwork *network, NetworkStep *step, int side, int direction,
                             int arm) {
    int length = network->reach.lengths[step->cell][direction][arm];
    int stride = network->reach.steps[direction][arm];
    for (int i = 0, cell = step->cell + stride; i < length; i++, cell += stride) {
        if (network->owners[cell])
            continue;
        CellView *view = keep_view(network, step, cell);
        view->arms[side][direction][!arm] += arm_place(i);
        view->arms[!side][direction][!arm] += 2 * arm_place(i);
        view->patterns[0][direction] = pattern_along(view->arms[0], direction);
        view->patterns[1][direction] = pattern_along(view->arms[1], direction);
    }
}

ALWAYS_INLINE void play(LineNetwork *network, int cell, Kernels kernels) {
    int side = side_to_move(network);
    NetworkStep *step = &network->steps[network->step_count++];
    step->cell = cell;
    step->count = 0;
    memcpy(step->sums, network->sums, sizeof step->sums);
    network->owners[cell] = 1 + side;
    CellView *taken = keep_view(network, step, cell);
    for (int seer = 0; seer < 2; seer++)
        for (int lane = 0; lane < FEATURES; lane++)
            network->sums[seer][lane] -= step->views[0].features[seer][lane];
    memset(taken->features, 0, sizeof taken->features);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        show_mark(network, step, side, direction, 0);
        show_mark(network, step, side, direction, 1);
    }
    kernels.refresh(network, step->cells + 1, step->count - 1);
}

ALWAYS_INLINE void undo(LineNetwork *network) {
    const NetworkStep *step = &network->steps[--network->step_count];
    network->owners[step->cell] = 0;
    memcpy(network->sums, step->sums, sizeof step->sums);
    for (int i = 0, count = step->count; i < count; i++)
        network->views[step->cells[i]] = step->views[i];
}

ALWAYS_INLINE void follow(LineNetwork *network, const uint16_t *moves, int count, Kernels kernels) {
    int shared = 0;
    while (shared < min_of(count, network->step_count) &&
           network->steps[shared].cell == moves[shared])
        shared++;
    while (network->step_count > shared)
        undo(network);
    while (network->step_count < count)
        play(network, moves[network->step_count], kernels);
}

ALWAYS_INLINE void activate(const int32_t *sums, const int32_t *biases, int16_t *restrict units) {
    for (int i = 0; i < HEAD_UNITS; i++)
        units[i] = clamp((sums[i] + biases[i]) >> HEAD_BITS, 0, MAX_HEAD_INPUT);
}

ALWAYS_INLINE void look(const LineNetwork *network, Impression *impression, Kernels kernels) {
    int16_t inputs[2 * FEATURES], units[HEAD_UNITS];
    int32_t sums[HEAD_UNITS];
    for (int role = 0; role < 2; role++) {
        const uint16_t *totals = network->sums[side_to_move(network) ^ role];
        for (int lane = 0; lane < FEATURES; lane++)
            inputs[role * FEATURES + lane] = min_of(totals[lane], MAX_HEAD_INPUT);
    }
    kernels.multiply((const int16_t *)WEIGHTS.first, inputs, 2 * FEATURES, sums, HEAD_UNITS);
    activate(sums, WEIGHTS.first_biases, impression->hidden);
    kernels.multiply((const int16_t *)WEIGHTS.second, impression->hidden, HEAD_UNITS, sums,
                     HEAD_UNITS);
    activate(sums, WEIGHTS.second_biases, units);
    multiply(WEIGHTS.estimate, units, HEAD_UNITS, sums, 1);
    impression->estimate = score_of_estimate((sums[0] + WEIGHTS.estimate_bias) >> HEAD_BITS);
}

ALWAYS_INLINE void promise(const LineNetwork *network, const Impression *impression,
                           int16_t *promises, Kernels kernels) {
    int32_t sums[2 * FEATURES];
    int8_t weights[2 * FEATURES];
    kernels.multiply((const int16_t *)WEIGHTS.promise, impression->hidden, HEAD_UNITS, sums,
                     2 * FEATURES);
    for (int role = 0; role < 2; role++) {
        int8_t *of_side = &weights[(side_to_move(network) ^ role) * FEATURES];
        for (int lane = 0; lane < FEATURES; lane++) {
            int sum = sums[role * FEATURES + lane] + WEIGHTS.promise_biases[role * FEATURES + lane];
            of_side[lane] = clamp(sum >> (2 * HEAD_BITS - FEATURE_BITS), -INT8_MAX, INT8_MAX);
        }
    }
    kernels.weigh_cells(network, weights, promises);
}

static inline void multiply_portably(const int16_t *weights, const int16_t *inputs, int width,
                                     int32_t *outputs, int count) {
    multiply(weights, inputs, width, outputs, count);
}

static const Kernels PORTABLE = {refresh, multiply_portably, weigh_cells};

#if HAS_AVX2_PATH
static const Kernels AVX2 = {refresh_avx2, multiply_avx2, weigh_cells_avx2};

AVX2_FUNCTION static void follow_avx2(LineNetwork *network, const uint16_t *moves, int count) {
    follow(network, moves, count, AVX2);
}

AVX2_FUNCTION static void look_avx2(const LineNetwork *network, Impression *impression) {
    look(network, impression, AVX2);
}

AVX2_FUNCTION static void promise_avx2(const LineNetwork *network, const Impression *impression,
                                       int16_t *promises) {
    promise(network, impression, promises, AVX2);
}
#endif

void line_network_load(LineNetwork *network, Rules rules, const uint8_t *owners, int side_to_move,
                       bool uses_avx2) {
    network->uses_avx2 = uses_avx2;
    network->cell_count = rules_cell_count(rules);
    network->first_side = side_to_move;
    network->step_count = 0;
    reach_measure(&network->reach, rules);
    memcpy(network->owners, owners, network->cell_count);
    memset(network->sums, 0, sizeof network->sums);
    Arms arms[MAX_CELLS][2];
    arms_survey(arms, &network->reach, owners, network->cell_count);
    uint16_t free_cells[MAX_CELLS];
    int count = 0;
    for (int cell = 0; cell < network->cell_count; cell++) {
        CellView *view = &network->views[cell];
        memset(view->features, 0, sizeof view->features);
        memcpy(view->arms, arms[cell], sizeof view->arms);
        for (int side = 0; side < 2; side++)
            for (int direction = 0; direction < DIRECTIONS; direction++)
                view->patterns[side][direction] = pattern_along(view->arms[side], direction);
        if (!owners[cell])
            free_cells[count++] = cell;
    }
    refresh(network, free_cells, count);
}

void line_network_follow(LineNetwork *network, const uint16_t *moves, int count) {
    assert(count <= MAX_NETWORK_PLIES);
#if HAS_AVX2_PATH
    if (network->uses_avx2) {
        follow_avx2(network, moves, count);
        return;
    }
#endif
    follow(network, moves, count, PORTABLE);
}

void line_network_look(const LineNetwork *network, Impression *impression) {
#if HAS_AVX2_PATH
    if (network->uses_avx2) {
        look_avx2(network, impression);
        return;
    }
#endif
    look(network, impression, PORTABLE);
}

void line_network_promise(const LineNetwork *network, const Impression *impression,
                          int16_t promises[MAX_CELLS]) {
#if HAS_AVX2_PATH
    if (network->uses_avx2) {
        promise_avx2(network, impression, promises);
        return;
    }
#endif
    promise(network, impression, promises, PORTABLE);
}
