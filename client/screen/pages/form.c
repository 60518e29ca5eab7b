#include "client/screen/pages/form.h"

#include "client/words/language.h"
#include "client/words/names.h"

enum { CUSTOM_BOARD = BOARD_CHOICE_COUNT };

static int choice_of_rules(Rules rules) {
    int index = 0;
    while (rules.kind && index < CUSTOM_BOARD && !rules_equivalent(menu_rules(index), rules))
        index++;
    return index;
}

static void settle_rules(Form *form) {
    Rules *custom = &form->custom;
    custom->run = clamp(custom->run, MIN_RUN, larger(custom->width, custom->height));
    form->plan.rules = form->board == CUSTOM_BOARD ? *custom : menu_rules(form->board);
}

void form_start(Form *form, const MenuChoice *choice, const Plan *defaults, const Model *model) {
    *form = (Form){.choice = choice, .plan = *defaults, .board = choice_of_rules(defaults->rules)};
    form->plan.goal = choice->goal;
    form->plan.level = defaults->level ? defaults->level : DEFAULT_LEVEL;
    form->plan.mark = defaults->mark ? defaults->mark : MARK_X;
    form->plan.days = !(choice->asks & ASKS_DAYS) ? 0
                      : defaults->days            ? defaults->days
                                                  : USUAL_DAYS;
    form->custom = form->board == CUSTOM_BOARD ? defaults->rules : (Rules){RULES_CUSTOM, 7, 6, 4};
    form->asks_name = !model->settings.is_name_chosen && choice->goal != GOAL_REPLAY;
    settle_rules(form);
    field_start(&form->fields[QUESTION_TARGET], "", TARGET_SIZE);
    field_start(&form->fields[QUESTION_OPPONENT], defaults->opponent, MAX_NAME_LENGTH);
    field_start(&form->fields[QUESTION_NAME], model->settings.name, MAX_NAME_LENGTH);
    field_start(&form->fields[QUESTION_SERVER], address_text(&model->settings.server).text,
                LINK_SIZE);
}

static bool is_asked(const Form *form, Question question) {
    unsigned asks = form->choice->asks;
    Goal goal = form->choice->goal;
    bool is_custom = (asks & ASKS_RULES) && form->board == CUSTOM_BOARD;
    const bool answers[QUESTION_COUNT] = {
        [QUESTION_TARGET] = asks & ASKS_TARGET,
        [QUESTION_OPPONENT] = asks & ASKS_OPPONENT,
        [QUESTION_NAME] = form->asks_name,
        [QUESTION_SERVER] = (asks & ASKS_TARGET) || goal == GOAL_CREATE || goal == GOAL_QUICK,
        [QUESTION_BOARD] = asks & ASKS_RULES,
        [QUESTION_COLUMNS] = is_custom,
        [QUESTION_ROWS] = is_custom,
        [QUESTION_RUN] = is_custom,
        [QUESTION_LEVEL] = asks & ASKS_LEVEL,
        [QUESTION_MARK] = asks & ASKS_MARK,
        [QUESTION_FIRST] = asks & ASKS_MARK,
        [QUESTION_CLOCK] = asks & ASKS_CLOCK,
        [QUESTION_DAYS] = asks & ASKS_DAYS,
        [QUESTION_RATED] = (asks & ASKS_RATED) && form->plan.rules.kind != RULES_CUSTOM,
        [QUESTION_LISTED] = goal == GOAL_CREATE || goal == GOAL_HOST,
    };
    return answers[question];
}

int form_questions(const Form *form, Question questions[QUESTION_COUNT]) {
    static const Question ORDER[QUESTION_COUNT] = {
        QUESTION_TARGET, QUESTION_BOARD,  QUESTION_COLUMNS, QUESTION_ROWS,     QUESTION_RUN,
        QUESTION_LEVEL,  QUESTION_MARK,   QUESTION_FIRST,   QUESTION_CLOCK,    QUESTION_DAYS,
        QUESTION_RATED,  QUESTION_LISTED, QUESTION_NAME,    QUESTION_OPPONENT, QUESTION_SERVER,
    };
    int count = 0;
    for (int i = 0; i < QUESTION_COUNT; i++)
        if (is_asked(form, ORDER[i]))
            questions[count++] = ORDER[i];
    return count;
}

const char *form_label(const Form *form, Question question) {
    static const char *const LABELS[QUESTION_COUNT] = {
        [QUESTION_OPPONENT] = N_("Opponent"), [QUESTION_NAME] = N_("Your name"),
        [QUESTION_SERVER] = N_("Server"),     [QUESTION_BOARD] = N_("Board"),
        [QUESTION_COLUMNS] = N_("Columns"),   [QUESTION_ROWS] = N_("Rows"),
        [QUESTION_RUN] = N_("In a row"),      [QUESTION_LEVEL] = N_("Level"),
        [QUESTION_MARK] = N_("Your mark"),    [QUESTION_FIRST] = N_("Who starts"),
        [QUESTION_CLOCK] = N_("Clock"),       [QUESTION_LISTED] = N_("Who sees it"),
        [QUESTION_DAYS] = N_("Pace"),         [QUESTION_RATED] = N_("Stakes"),
    };
    return _(question == QUESTION_TARGET ? form->choice->target_question : LABELS[question]);
}

// The levels lie on one scale: the choices, or on a board that has strengths those, with `random`
// at 0. A strength that has a name goes by it.

static int top_of_scale(const Plan *plan) {
    return rules_have_strengths(plan->rules) ? STRENGTH_COUNT : LEVEL_CHOICE_COUNT - 1;
}

static int place_on_scale(const Plan *plan, Level level) {
    return rules_have_strengths(plan->rules)
               ? level_rung(level)
               : (int)level_named(level) - (int)LEVEL_CHOICES[0].level;
}

// NULL for a place that has only a number.
static const LevelChoice *choice_at(const Plan *plan, int place) {
    for (int i = 0; i < LEVEL_CHOICE_COUNT; i++)
        if (place_on_scale(plan, LEVEL_CHOICES[i].level) == place)
            return &LEVEL_CHOICES[i];
    return NULL;
}

static Phrase level_answer(const Plan *plan) {
    int place = place_on_scale(plan, plan->level);
    const LevelChoice *choice = choice_at(plan, place);
    return choice ? phrase_of("%s", _(choice->label)) : phrase_of(_("Strength %d"), place);
}

static Phrase level_help(const Plan *plan) {
    int place = place_on_scale(plan, plan->level);
    const LevelChoice *choice = choice_at(plan, place);
    Phrase help = {0};
    if (rules_have_strengths(plan->rules) && place > 0)
        help = phrase_of(_("Strength %d of %d."), place, STRENGTH_COUNT);
    phrase_add(&help, "%s",
               choice ? _(choice->description) : _("Each sees further, and overlooks less"));
    return help;
}

// -1 for a clock from the command line that is none of the menu's.
static int choice_of_clock(TimeControl clock) {
    for (int i = 0; i < CLOCK_CHOICE_COUNT; i++)
        if (CLOCK_CHOICES[i].clock.initial_ms == clock.initial_ms &&
            CLOCK_CHOICES[i].clock.increment_ms.value == clock.increment_ms.value)
            return i;
    return -1;
}

static Phrase clock_answer(TimeControl clock) {
    if (!clock.initial_ms)
        return phrase_of("%s", _(CLOCK_CHOICES[0].label));
    return phrase_of("%s + %s", phrase_duration(clock.initial_ms).text,
                     phrase_duration(clock.increment_ms.value).text);
}

Phrase form_answer(const Form *form, Question question) {
    const Plan *plan = &form->plan;
    switch (question) {
    case QUESTION_BOARD:
        return form->board == CUSTOM_BOARD ? phrase_of("%s", _("Your own size"))
                                           : phrase_rules_title(plan->rules);
    case QUESTION_COLUMNS:
        return phrase_of("%d", form->custom.width);
    case QUESTION_ROWS:
        return phrase_of("%d", form->custom.height);
    case QUESTION_RUN:
        return phrase_of("%d", form->custom.run);
    case QUESTION_LEVEL:
        return level_answer(plan);
    case QUESTION_MARK:
        return phrase_of("%s", phrase_mark(plan->mark));
    case QUESTION_FIRST:
        return phrase_of("%s", plan->first ? phrase_mark(plan->first) : _("Each in turn"));
    case QUESTION_CLOCK:
        return clock_answer(plan->clock);
    case QUESTION_DAYS:
        return phrase_days(plan->days);
    case QUESTION_RATED:
        return phrase_of("%s", plan->is_rated ? _("Rating points") : _("Just for fun"));
    default:
        return phrase_of("%s", plan_is_listed(plan) ? _("Everyone") : _("Only with the code"));
    }
}

Phrase form_help(const Form *form, Question question) {
    if (question == QUESTION_LEVEL)
        return level_help(&form->plan);
    int clock = choice_of_clock(form->plan.clock);
    if (question == QUESTION_CLOCK && clock > 0)
        return phrase_of("%s", _(CLOCK_CHOICES[clock].label));
    if (question == QUESTION_RATED && form->plan.is_rated)
        return phrase_of(_("A rated game has no hints and no takebacks."));
    if (question == QUESTION_TARGET)
        return phrase_of("%s", _("Type it or paste it, then press Enter."));
    if (question == QUESTION_SERVER)
        return phrase_of("%s", _("HOST or HOST:PORT. A link brings its own server."));
    return phrase_of("%s", question < (Question)TYPED_QUESTIONS
                               ? ""
                               : _("The left and right arrows change it."));
}

static int cycle(int value, int direction, int first, int last) {
    value += direction;
    return value < first ? last : value > last ? first : value;
}

static void change_board(Form *form, Question question, int direction) {
    Rules *custom = &form->custom;
    if (question == QUESTION_BOARD)
        form->board = cycle(form->board, direction, 0, CUSTOM_BOARD);
    else if (question == QUESTION_COLUMNS)
        custom->width = cycle(custom->width, direction, MIN_SIDE, MAX_SIDE);
    else if (question == QUESTION_ROWS)
        custom->height = cycle(custom->height, direction, MIN_SIDE, MAX_SIDE);
    else
        custom->run = cycle(custom->run, direction, MIN_RUN, larger(custom->width, custom->height));
    settle_rules(form);
}

static void change_level(Plan *plan, int direction) {
    int place = cycle(place_on_scale(plan, plan->level), direction, 0, top_of_scale(plan));
    const LevelChoice *choice = choice_at(plan, place);
    plan->level = choice ? choice->level : level_of(LEVEL_NONE, place);
}

static void change_listing(Plan *plan) {
    plan->is_private = plan_is_listed(plan);
    plan->is_public = !plan->is_private;
}

void form_change(Form *form, Question question, int direction) {
    Plan *plan = &form->plan;
    if (question >= QUESTION_BOARD && question <= QUESTION_RUN)
        change_board(form, question, direction);
    else if (question == QUESTION_LEVEL)
        change_level(plan, direction);
    else if (question == QUESTION_MARK)
        plan->mark = mark_other(plan->mark);
    else if (question == QUESTION_FIRST)
        plan->first = cycle(plan->first, direction, MARK_NONE, MARK_O);
    else if (question == QUESTION_CLOCK)
        plan->clock =
            CLOCK_CHOICES[cycle(choice_of_clock(plan->clock), direction, 0, CLOCK_CHOICE_COUNT - 1)]
                .clock;
    else if (question == QUESTION_DAYS)
        plan->days = cycle(plan->days, direction, 1, MAX_DAYS);
    else if (question == QUESTION_RATED)
        plan->is_rated = !plan->is_rated;
    else if (question == QUESTION_LISTED)
        change_listing(plan);
}

static void copy_answer(const Form *form, Question question, char *text, size_t size) {
    FieldText typed = field_text(&form->fields[question]);
    text_sanitize(text, size, is_asked(form, question) ? text_trim(typed.text) : "");
}

Plan form_plan(const Form *form) {
    Plan plan = form->plan;
    plan.level = level_on_board(plan.level, plan.rules);
    plan.is_rated &= is_asked(form, QUESTION_RATED);
    copy_answer(form, QUESTION_TARGET, plan.target, sizeof plan.target);
    copy_answer(form, QUESTION_OPPONENT, plan.opponent, sizeof plan.opponent);
    return plan;
}
