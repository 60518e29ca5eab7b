#include "client/screen/pages/help.h"

#include "client/screen/draw/typeset.h"
#include "client/screen/widgets/box.h"
#include "client/words/language.h"
#include "client/words/names.h"

enum { HELP_COLUMNS = 72, KEY_COLUMNS = 14 };

typedef struct {
    const char *keys, *meaning; // NULL ends a list
} KeyHelp;

static const KeyHelp MENU_KEYS[] = {
    {"↑ ↓  j k", N_("Move through a list")},
    {"← →  h l", N_("Change an answer")},
    {"Enter", N_("Choose. A click or the key shown does too")},
    {"Esc  q", N_("Go back")},
    {"Ctrl-C", N_("Quit")},
    {0},
};

static const KeyHelp ROOM_KEYS[] = {
    {"←↓↑→  hjkl", N_("Move the cursor; Enter or Space plays there")},
    {"5  b2", N_("Play by number or coordinates, or click a cell")},
    {"!", N_("Show a hint")},
    {"u", N_("Take your move back, or ask to")},
    {"=", N_("Offer a draw")},
    {N_("y  n"), N_("Accept or decline an offer, or play again")},
    {"w", N_("Claim the win if the other player stays away")},
    {"x", N_("Resign")},
    {"b", N_("Play again on another board or clock")},
    {"<  >", N_("Play again against an easier or harder computer")},
    {"@", N_("Move your seat to another device")},
    // From here on, a spectator's too.
    {"t / PgUp PgDn", N_("Talk, and scroll the chat")},
    {"-", N_("Mute or unmute someone")},
    {"r", N_("Review the game, once it is over")},
    {"+", N_("Show the room's link")},
    {"z", N_("Switch between rings and buses")},
    {"q  Esc", N_("Leave")},
    {0},
};

static const KeyHelp REVIEW_KEYS[] = {
    {"← →  h l", N_("One move back or forward")},
    {"↑ ↓  p n", N_("The previous or next mistake")},
    {"w", N_("Why: play out the line that shows a mistake")},
    {"Home End", N_("The start or the end of the game")},
    {"<  >", N_("The room's previous or next game")},
    {"r", N_("Retry this move against the computer")},
    {"e", N_("Export the game to a file")},
    {"+", N_("Show the game's link")},
    {"q  Esc", N_("Go back")},
    {0},
};

static Phrase closing_words(const Model *model) {
    if (model->scene == SCENE_REVIEW)
        return phrase_of("%s", _("A ? marks a move that changed the outcome, and a ! on the board "
                                 "marks a better one."));
    bool has_rules = model->scene == SCENE_ROOM && model->room.board.rules.kind != RULES_NONE;
    Phrase words = has_rules ? phrase_rules(model->room.board.rules) : (Phrase){""};
    if (has_rules && model->room.board.is_ultimate)
        phrase_add(&words, _("Where one board is open, 1 to 9 are its cells."));
    return words;
}

static const KeyHelp *keys_of(const Model *model) {
    if (model->scene != SCENE_ROOM)
        return model->scene == SCENE_REVIEW ? REVIEW_KEYS : MENU_KEYS;
    const KeyHelp *first = ROOM_KEYS;
    while (!room_is_seated(&model->room) && *first->keys != 't')
        first++;
    return first;
}

void help_draw(const Model *model, Canvas *canvas) {
    const KeyHelp *lines = keys_of(model);
    Phrase closing = closing_words(model);
    int width = box_inner_width(canvas, HELP_COLUMNS);
    int rows = *closing.text ? 1 + typeset_rows(closing.text, width) : 0;
    for (const KeyHelp *line = lines; line->keys; line++)
        rows++;
    Rect inside = box_draw(canvas, _("Keys"), width, rows);
    for (const KeyHelp *line = lines; line->keys; line++) {
        Rect row = cut_top(&inside, 1);
        typeset_left(canvas, cut_left(&row, KEY_COLUMNS), _(line->keys), bold(INK_YELLOW));
        typeset_left(canvas, row, _(line->meaning), plain(INK_TEXT));
    }
    cut_top(&inside, 1);
    typeset_paragraph(canvas, &inside, closing.text, plain(INK_FAINT));
}
