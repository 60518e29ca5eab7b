// The menu's choices, and the questions that complete each into a Plan. Text is untranslated and
// static: pass it through _().
#pragma once

#include "client/values/plan.h"

typedef enum {
    ASKS_RULES = 1 << 0,
    ASKS_LEVEL = 1 << 1,
    ASKS_MARK = 1 << 2,
    ASKS_CLOCK = 1 << 3,
    ASKS_OPPONENT = 1 << 4,
    ASKS_TARGET = 1 << 5, // with the choice's `target_question`
    ASKS_DAYS = 1 << 6,
    ASKS_RATED = 1 << 7,
    ASKS_STRENGTH = 1 << 8, // only after an answer to ASKS_LEVEL that calls for it
} Asks;

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order that a table reads best
typedef struct {
    Goal goal;
    const char *label, *description;
    unsigned asks;
    const char *target_question;
} MenuChoice;

typedef struct {
    const char *name; // for rules_parse; phrase_rules_title and phrase_rules tell of it
} BoardChoice;

typedef struct {
    Level level;
    const char *label, *description;
} LevelChoice;

typedef struct {
    const char *label;
    TimeControl clock;
} ClockChoice;

enum { MENU_CHOICE_COUNT = 12, BOARD_CHOICE_COUNT = 8, LEVEL_CHOICE_COUNT = 4 };
enum { CLOCK_CHOICE_COUNT = 4, DAYS_CHOICE_COUNT = 4, USUAL_DAYS = 3 };

extern const MenuChoice MENU_CHOICES[MENU_CHOICE_COUNT];
extern const BoardChoice BOARD_CHOICES[BOARD_CHOICE_COUNT]; // classic first
extern const LevelChoice LEVEL_CHOICES[LEVEL_CHOICE_COUNT]; // weakest first
extern const ClockChoice CLOCK_CHOICES[CLOCK_CHOICE_COUNT]; // untimed first
extern const int DAYS_CHOICES[DAYS_CHOICE_COUNT];

// The same among the boards that can be rated, if only those are wanted. Zeroed past the last.
Rules menu_board(int index, bool is_rated);

Rules menu_rules(int index); // of BOARD_CHOICES[index]
