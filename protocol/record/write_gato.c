#include "common/rules/notation.h"
#include "protocol/record.h"

static void write_player(const Record *record, Mark mark, Buffer *out) {
    const Identity *who = &record->players[side_of(mark)];
    buffer_printf(out, "%c: %s\n", mark_letter(mark), who->name);
    if (!who->computer && !who->is_bot)
        return;
    buffer_printf(out, "%c is: %s", mark_letter(mark),
                  who->computer ? word_spell(&Level_words, level_named(who->computer)) : "bot");
    if (level_strength(who->computer))
        buffer_printf(out, " # " RECORD_STRENGTH_NOTE "%d", level_strength(who->computer));
    buffer_append_text(out, "\n");
}

static void write_result(const Record *record, Buffer *out) {
    const char *reason = word_spell(&Reason_words, record->reason);
    if (record->winner)
        buffer_printf(out, "Result: %c won, %s\n", mark_letter(record->winner), reason);
    else if (record->reason == REASON_ABORTED)
        buffer_printf(out, "Result: %s\n", reason);
    else
        buffer_printf(out, "Result: draw, %s\n", reason);
}

void record_write(const Record *record, Buffer *out) {
    const Game *game = &record->game;
    buffer_printf(out, "Gato record: %d\nRules: %s\n", RECORD_VERSION,
                  rules_name(game->rules).text);
    write_player(record, MARK_X, out);
    write_player(record, MARK_O, out);
    buffer_printf(out, "First: %c\n", mark_letter(game->first));
    write_result(record, out);
    buffer_append_text(out, "\n");
    for (int i = 0; i < game->move_count; i++)
        buffer_printf(out, "%d. %s%s\n", i + 1,
                      notation_name(game->moves[i], game->rules.width).text,
                      i < record->opening ? " # " RECORD_OPENING_NOTE : "");
}
