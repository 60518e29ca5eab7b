#include "client/words/menu.h"

#include <stddef.h>

#include "client/words/language.h"

enum { MINUTE_MS = 60 * 1000 };

const MenuChoice MENU_CHOICES[MENU_CHOICE_COUNT] = {
    {GOAL_PLAY, N_("Play the computer"), N_("Four levels, or ten strengths on the big boards"),
     ASKS_RULES | ASKS_LEVEL | ASKS_MARK, NULL},
    {GOAL_HOTSEAT, N_("Two players here"), N_("Take turns at this keyboard"),
     ASKS_RULES | ASKS_OPPONENT, NULL},
    {GOAL_HOST, N_("Host a game"), N_("Invite a friend with a link"),
     ASKS_RULES | ASKS_MARK | ASKS_CLOCK, NULL},
    {GOAL_JOIN, N_("Join a game"), N_("By the code or link that you were sent"), ASKS_TARGET,
     N_("Code or link")},
    {GOAL_QUICK, N_("Quick match"), N_("Play whoever else is looking"),
     ASKS_RULES | ASKS_CLOCK | ASKS_RATED, NULL},
    {GOAL_WATCH, N_("Watch a game"), N_("By its code or link"), ASKS_TARGET, N_("Code or link")},
    {GOAL_LIST, N_("Open rooms"), N_("See who is playing, and join or watch"), 0, NULL},
    {GOAL_RESUME, N_("Your games"), N_("Go back to a game under way, from any device"), 0, NULL},
    {GOAL_REPLAY, N_("Review a game"), N_("Step through a finished game with the coach"),
     ASKS_TARGET, N_("Code, link or file")},
    {GOAL_CREATE, N_("Slow game"), N_("Invite a friend, with days for each move"),
     ASKS_RULES | ASKS_MARK | ASKS_DAYS | ASKS_RATED, NULL},
    {GOAL_HISTORY, N_("History"), N_("Your finished games, and your results"), 0, NULL},
    {GOAL_ME, N_("You and your ratings"),
     N_("The leaders, your private link, or start as someone new"), 0, NULL},
};

const BoardChoice BOARD_CHOICES[BOARD_CHOICE_COUNT] = {
    {"classic"}, {"misere"},   {"4x4k4"},          {"7x7k4"},
    {"gomoku"},  {"ultimate"}, {"ultimate-count"}, {"gomoku-exact"},
};

const LevelChoice LEVEL_CHOICES[LEVEL_CHOICE_COUNT] = {
    {LEVEL_RANDOM, N_("Random"), N_("Plays any free cell")},
    {LEVEL_EASY, N_("Easy"), N_("Often overlooks a threat")},
    {LEVEL_MEDIUM, N_("Medium"), N_("Careful, but it can be trapped")},
    {LEVEL_BEST, N_("Best"), N_("As strong as it gets, and perfect on small boards")},
};

const ClockChoice CLOCK_CHOICES[CLOCK_CHOICE_COUNT] = {
    {N_("No clock"), {0}},
    {N_("1 minute each"), {MINUTE_MS, {true, 0}}},
    {N_("3 minutes each, and 2 seconds a move"), {3 * MINUTE_MS, {true, 2000}}},
    {N_("10 minutes each, and 5 seconds a move"), {10 * MINUTE_MS, {true, 5000}}},
};

const int DAYS_CHOICES[DAYS_CHOICE_COUNT] = {1, USUAL_DAYS, 7, MAX_DAYS};

Rules menu_rules(int index) {
    Rules rules = {0};
    rules_parse(BOARD_CHOICES[index].name, &rules);
    return rules;
}

Rules menu_board(int index, bool is_rated) {
    for (int i = 0; i < BOARD_CHOICE_COUNT; i++)
        if ((!is_rated || menu_rules(i).kind != RULES_CUSTOM) && index-- == 0)
            return menu_rules(i);
    return (Rules){0};
}
