#include <stdio.h>
#include <string.h>

#include "client/line/commands.h"
#include "client/line/view.h"
#include "client/words/language.h"
#include "client/words/names.h"

enum { DOUBLE_ENTER_MS = 300 };

static void show_choice(View *view, int index, const char *label, const char *description) {
    console_say(view->console,
                phrase_of("%3d  %s%s%s", index + 1, label, *description ? ": " : "", description));
}

// Each question lists its choices if it is new, and returns its prompt. Each answer goes into the
// plan, or is refused. An empty one takes the default.

static Phrase ask_rules(View *view, bool is_new) {
    for (int i = 0; is_new && i < BOARD_CHOICE_COUNT; i++)
        show_choice(view, i, phrase_rules_title(menu_rules(i)).text,
                    phrase_rules(menu_rules(i)).text);
    return phrase_of(_("Which board? A number, or a size and a run such as 5x5k4 [1]:"));
}

static bool take_rules(View *view, const char *line) {
    int number = *line ? command_number(line, 1, BOARD_CHOICE_COUNT) : 1;
    return rules_parse(number > 0 ? BOARD_CHOICES[number - 1].name : line, &view->menu.plan.rules);
}

static Phrase ask_level(View *view, bool is_new) {
    for (int i = 0; is_new && i < LEVEL_CHOICE_COUNT; i++)
        show_choice(view, i, _(LEVEL_CHOICES[i].label), _(LEVEL_CHOICES[i].description));
    if (is_new && rules_have_strengths(view->menu.plan.rules))
        show_choice(view, LEVEL_CHOICE_COUNT, _("In between"),
                    phrase_of(_("A strength from 1 to %d"), STRENGTH_COUNT).text);
    return phrase_of(_("Which level? [%d]:"), DEFAULT_LEVEL - LEVEL_CHOICES[0].level + 1);
}

static bool take_level(View *view, const char *line) {
    int number =
        command_number(line, 1, LEVEL_CHOICE_COUNT + rules_have_strengths(view->menu.plan.rules));
    if (number > LEVEL_CHOICE_COUNT) {
        view->menu.unasked |= ASKS_STRENGTH;
        return true;
    }
    Level *level = &view->menu.plan.level;
    *level = number > 0 ? LEVEL_CHOICES[number - 1].level : (Level)word_parse(&Level_words, line);
    return *level || !*line;
}

enum { USUAL_STRENGTH = STRENGTH_COUNT / 2 };

static Phrase ask_strength(View *view, bool is_new) {
    (void)view, (void)is_new;
    return phrase_of(_("Which strength? %d is easy, %d medium and %d best [%d]:"),
                     level_rung(LEVEL_EASY), level_rung(LEVEL_MEDIUM), level_rung(LEVEL_BEST),
                     USUAL_STRENGTH);
}

static bool take_strength(View *view, const char *line) {
    int strength = *line ? command_number(line, 1, STRENGTH_COUNT) : USUAL_STRENGTH;
    if (strength > 0)
        view->menu.plan.level = level_of(LEVEL_NONE, strength);
    return strength > 0;
}

static Phrase ask_mark(View *view, bool is_new) {
    (void)view, (void)is_new;
    return phrase_of(_("Play as X or O? [X]:"));
}

static bool take_mark(View *view, const char *line) {
    view->menu.plan.mark = word_parse(&Mark_words, line);
    return view->menu.plan.mark || !*line;
}

static Phrase ask_clock(View *view, bool is_new) {
    for (int i = 0; is_new && i < CLOCK_CHOICE_COUNT; i++)
        show_choice(view, i, _(CLOCK_CHOICES[i].label), "");
    return phrase_of(_("Which clock? A number, or minutes and seconds such as 5+3 [1]:"));
}

static bool take_clock(View *view, const char *line) {
    int number = *line ? command_number(line, 1, CLOCK_CHOICE_COUNT) : 1;
    if (number > 0)
        view->menu.plan.clock = CLOCK_CHOICES[number - 1].clock;
    return number > 0 || (strchr(line, '+') && plan_parse_clock(line, &view->menu.plan.clock));
}

static Phrase ask_days(View *view, bool is_new) {
    (void)view, (void)is_new;
    return phrase_of(_("How many days for each move? 1 to %d [%d]:"), MAX_DAYS, USUAL_DAYS);
}

static bool take_days(View *view, const char *line) {
    view->menu.plan.days = *line ? command_number(line, 1, MAX_DAYS) : USUAL_DAYS;
    return view->menu.plan.days > 0;
}

static Phrase ask_rated(View *view, bool is_new) {
    (void)view, (void)is_new;
    return phrase_of(_("Play for rating points? (y/n) [n]:"));
}

static bool take_rated(View *view, const char *line) {
    view->menu.plan.is_rated = command_is_yes(line);
    return view->menu.plan.is_rated || !*line || command_is_no(line);
}

static Phrase ask_opponent(View *view, bool is_new) {
    (void)view, (void)is_new;
    return phrase_of(_("The second player's name [%s]:"), _("Player 2"));
}

static bool take_opponent(View *view, const char *line) {
    return !*line || plan_parse_name(line, view->menu.plan.opponent);
}

static Phrase ask_target(View *view, bool is_new) {
    (void)is_new;
    return phrase_of("%s:", _(view->menu.choice->target_question));
}

static bool take_target(View *view, const char *line) {
    snprintf(view->menu.plan.target, TARGET_SIZE, "%s", line);
    return *line;
}

typedef struct {
    Asks asks;
    Phrase (*ask)(View *view, bool is_new);
    bool (*take)(View *view, const char *line);
} Question;

static const Question QUESTIONS[] = {
    {ASKS_RULES, ask_rules, take_rules},          {ASKS_LEVEL, ask_level, take_level},
    {ASKS_STRENGTH, ask_strength, take_strength}, {ASKS_MARK, ask_mark, take_mark},
    {ASKS_CLOCK, ask_clock, take_clock},          {ASKS_DAYS, ask_days, take_days},
    {ASKS_RATED, ask_rated, take_rated},          {ASKS_OPPONENT, ask_opponent, take_opponent},
    {ASKS_TARGET, ask_target, take_target},
};

static const Question *next_question(const MenuState *menu) {
    for (int i = 0; i < COUNT_OF(QUESTIONS); i++)
        if (menu->unasked & QUESTIONS[i].asks)
            return &QUESTIONS[i];
    return NULL;
}

static void show_menu(View *view) {
    console_print(view->console, "\n");
    console_say(view->console, phrase_of(_("gato: tic-tac-toe with friends, near or far")));
    for (int i = 0; i < MENU_CHOICE_COUNT; i++)
        show_choice(view, i, _(MENU_CHOICES[i].label), _(MENU_CHOICES[i].description));
    console_say(view->console,
                phrase_of(_("You are %s, and your server is %s. To change them, type name NAME or "
                            "server HOST."),
                          view->model->settings.name,
                          address_text(&view->model->settings.server).text));
}

Phrase line_menu_prompt(View *view) {
    MenuState *menu = &view->menu;
    bool is_new = !menu->is_shown;
    menu->is_shown = true;
    if (menu->choice)
        return next_question(menu)->ask(view, is_new);
    if (is_new)
        show_menu(view);
    return phrase_of(_("Choose 1 to %d, or q to quit:"), MENU_CHOICE_COUNT);
}

// What the command line has settled is not asked again.
static unsigned settled_questions(const Plan *plan) {
    return (plan->rules.kind ? ASKS_RULES : 0) | (plan->level ? ASKS_LEVEL : 0) |
           (plan->mark ? ASKS_MARK : 0) | (plan->clock.initial_ms ? ASKS_CLOCK : 0) |
           (*plan->opponent ? ASKS_OPPONENT : 0) | (plan->days ? ASKS_DAYS : 0) |
           (plan->is_rated ? ASKS_RATED : 0);
}

static void go_on(View *view) {
    MenuState *menu = &view->menu;
    menu->is_shown = false;
    // A script that was written before there were ratings has no line for that question.
    if (menu->plan.rules.kind == RULES_CUSTOM || !console_is_interactive(view->console))
        menu->unasked &= ~ASKS_RATED;
    if (menu->unasked)
        return;
    menu->choice = NULL;
    session_start(view->session, &menu->plan);
}

static void choose(View *view, const MenuChoice *choice) {
    MenuState *menu = &view->menu;
    *menu = (MenuState){.choice = choice, .plan = view->options->plan};
    menu->plan.goal = choice->goal;
    menu->unasked = choice->asks & ~settled_questions(&menu->plan);
    go_on(view);
}

static void answer_question(View *view, const char *line) {
    const Question *question = next_question(&view->menu);
    if (command_is_quit(line) || (!*line && question->asks == ASKS_TARGET)) {
        view->menu = (MenuState){0};
    } else if (question->take(view, line)) {
        view->menu.unasked &= ~question->asks;
        go_on(view);
    } else {
        console_say(view->console,
                    phrase_of(_("That will not do. Try again, or type q to go back.")));
    }
}

// The second half of a double press would take the next question's default unread.
static bool is_double_enter(View *view, const char *line) {
    uint64_t now = uv_now(view->loop);
    bool is_double =
        !*line && console_is_interactive(view->console) &&
        (console_line_was_typed_ahead(view->console) || now - view->answered_at < DOUBLE_ENTER_MS);
    if (!is_double)
        view->answered_at = now;
    return is_double;
}

void line_menu_answer(View *view, const char *line) {
    if (is_double_enter(view, line))
        return;
    int number = command_number(line, 1, MENU_CHOICE_COUNT);
    const char *name = command_match(line, N_("name"));
    const char *server = command_match(line, N_("server"));
    if (view->menu.choice)
        answer_question(view, line);
    else if (number > 0)
        choose(view, &MENU_CHOICES[number - 1]);
    else if (name)
        view->menu.is_shown = !session_set_name(view->session, name);
    else if (server)
        view->menu.is_shown = !session_set_server(view->session, server);
    else if (command_is_quit(line))
        view->is_exiting = true;
    else if (command_is_help(line))
        view->menu.is_shown = false;
    else if (*line)
        console_say(view->console, phrase_of(_("That is not one of the choices.")));
}
