#include "protocol/csv.h"

#include <stdio.h>

#include "common/csv.h"

static const char *const COLUMNS[] = {
    "finished_at", "room",  "game",     "rules",    "x",        "o",        "winner",
    "reason",      "turns", "x_rating", "x_change", "o_rating", "o_change", "computer",
};

void csv_add_header(Buffer *out, const char *ending) {
    csv_write_row(out, COLUMNS, COUNT_OF(COLUMNS), ending);
}

static CsvCell spell_number(MaybeNumber number) {
    CsvCell cell = {""};
    if (number.set)
        snprintf(cell.text, sizeof cell.text, "%.0f", number.value);
    return cell;
}

static const char *spell_word(const Words *words, int value) {
    return value ? word_spell(words, value) : "";
}

void csv_add_game(Buffer *out, const PastGame *game, const char *ending) {
    Player x = game->players->x ? *game->players->x : (Player){.name = ""};
    Player o = game->players->o ? *game->players->o : (Player){.name = ""};
    csv_write_row(out,
                  (const char * [COUNT_OF(COLUMNS)]){
                      csv_date(game->finished_at.value).text,
                      game->room,
                      spell_number(some_number(game->game)).text,
                      game->rules,
                      x.name,
                      o.name,
                      spell_word(&Mark_words, game->result->winner),
                      spell_word(&Reason_words, game->result->reason),
                      spell_number(some_number(game->turns)).text,
                      spell_number(x.rating).text,
                      spell_number(x.rating_change).text,
                      spell_number(o.rating).text,
                      spell_number(o.rating_change).text,
                      spell_word(&AnyLevel_words, player_level(x.computer ? &x : &o)),
                  },
                  COUNT_OF(COLUMNS), ending);
}
