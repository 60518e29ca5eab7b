// What the network sees of a free cell: along each direction, the four cells on either hand.
// Such a pattern and its mirror image have one number.
#pragma once

#include <string.h>

#include "common/engine/lines/directions.h"
#include "common/engine/score.h"

enum {
    ARM_LENGTH = 4,
    // An arm holds 0 to 4 cells before the edge. Each is a digit: free, one's own, or the other's.
    ARMS = 1 + 3 + 9 + 27 + 81,
    LINE_PATTERNS = ARMS * (ARMS + 1) / 2,
};

// The two arms of each direction, as one side sees them.
typedef uint8_t Arms[DIRECTIONS][2];

// The place value of an arm's digit, counted from 0 beside the cell.
static inline int arm_place(int distance) {
    static const uint8_t POWERS[ARM_LENGTH + 1] = {1, 3, 9, 27, 81};
    return POWERS[distance];
}

// An arm of so many free cells. Its number is past those of all shorter arms.
static inline int arm_of_length(int length) {
    return arm_place(length) / 2;
}

static inline int pattern_of(int arm, int other_arm) {
    unsigned high = max_of(arm, other_arm);
    return high * (high + 1) / 2 + min_of(arm, other_arm);
}

static inline int pattern_along(Arms arms, int direction) {
    return pattern_of(arms[direction][0], arms[direction][1]);
}

// The cells of a board that lie within each arm of each cell. Arm 0 leads to lower cells.
typedef struct {
    uint8_t lengths[MAX_CELLS][DIRECTIONS][2];
    int steps[DIRECTIONS][2];
} Reach;

static inline void reach_measure(Reach *reach, Rules rules) {
    int strides[DIRECTIONS] = {1, rules.width, rules.width + 1, rules.width - 1};
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        reach->steps[direction][0] = -strides[direction];
        reach->steps[direction][1] = strides[direction];
    }
    for (int cell = 0; cell < rules_cell_count(rules); cell++) {
        int row = cell / rules.width, column = cell % rules.width;
        int up = min_of(row, ARM_LENGTH), down = min_of(rules.height - 1 - row, ARM_LENGTH);
        int left = min_of(column, ARM_LENGTH), right = min_of(rules.width - 1 - column, ARM_LENGTH);
        Arms lengths = {{left, right},
                        {up, down},
                        {min_of(up, left), min_of(down, right)},
                        {min_of(up, right), min_of(down, left)}};
        memcpy(reach->lengths[cell], lengths, sizeof lengths);
    }
}

// The arms of every cell, for each side, where `owners` holds 0 for a free cell or 1 plus a side.
static inline void arms_survey(Arms (*arms)[2], const Reach *reach, const uint8_t *owners,
                               int cell_count) {
    for (int cell = 0; cell < cell_count; cell++)
        for (int direction = 0; direction < DIRECTIONS; direction++)
            for (int arm = 0; arm < 2; arm++)
                arms[cell][0][direction][arm] = arms[cell][1][direction][arm] =
                    arm_of_length(reach->lengths[cell][direction][arm]);
    for (int cell = 0; cell < cell_count; cell++) {
        int side = owners[cell] - 1;
        for (int way = 0; way < 2 * DIRECTIONS && side >= 0; way++) {
            int direction = way / 2, arm = way % 2;
            for (int i = 0; i < reach->lengths[cell][direction][arm]; i++) {
                Arms *seen = arms[cell + (i + 1) * reach->steps[direction][arm]];
                seen[side][direction][!arm] += arm_place(i);
                seen[!side][direction][!arm] += 2 * arm_place(i);
            }
        }
    }
}
