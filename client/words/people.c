#include "client/words/people.h"

#include <math.h>
#include <string.h>
#include <strings.h>

#include "client/words/language.h"
#include "client/words/names.h"

enum { TAG_LENGTH = 4 };

// In pairs: the square brackets of every script that has them.
static const char *const BRACKETS[] = {
    "[",      "]",      "\uff3b", "\uff3d", "\u27e6", "\u27e7", "\u2045", "\u2046", "\u3010",
    "\u3011", "\u3014", "\u3015", "\u301a", "\u301b", "\u298b", "\u298c", "\u298d", "\u298e",
    "\u298f", "\u2990", "\u2308", "\u2309", "\u230a", "\u230b", "\u23a1", "\u23a4", "\u23a3",
    "\u23a6", "\u2772", "\u2773", "\u3016", "\u3017", "\ufe5d", "\ufe5e", "\u2e55", "\u2e56",
};

// Copies the first character, or byte of one, and returns where the rest starts.
static const char *copy_unbracketed(const char *name, char *copy) {
    for (int i = 0; i < COUNT_OF(BRACKETS); i++) {
        if (strncmp(name, BRACKETS[i], strlen(BRACKETS[i])) == 0) {
            *copy = i % 2 ? ')' : '(';
            return name + strlen(BRACKETS[i]);
        }
    }
    *copy = *name;
    return name + 1;
}

Phrase phrase_given_name(const char *name) {
    static const char *const MADE_UP[] = {N_("Guest"), N_("Player 2")};
    for (int i = 0; i < COUNT_OF(MADE_UP); i++)
        if (strcmp(name, MADE_UP[i]) == 0)
            return phrase_of("%s", _(MADE_UP[i]));
    char shown[PHRASE_SIZE] = "";
    for (int i = 0; *name && i < PHRASE_SIZE - 1; i++)
        name = copy_unbracketed(name, &shown[i]);
    return phrase_of("%s", shown);
}

Phrase phrase_tagged_name(const char *name, const char *id) {
    Phrase shown = phrase_given_name(name);
    if (id && *id)
        phrase_add(&shown, "[%.*s]", TAG_LENGTH, id);
    return shown;
}

bool names_look_alike(const char *a, const char *b) {
    return strcasecmp(phrase_given_name(a).text, phrase_given_name(b).text) == 0;
}

static Phrase name_of(const Player *player, const Player *other) {
    if (!player || player->computer)
        return phrase_of("%s", player ? _("Computer") : _("Nobody"));
    bool is_same_person =
        other && other->player && player->player && strcmp(other->player, player->player) == 0;
    bool has_namesake = other && !is_same_person && names_look_alike(player->name, other->name);
    return phrase_tagged_name(player->name, has_namesake ? player->player : NULL);
}

Phrase phrase_name(const Players *players, Mark mark) {
    return name_of(player_of(players, mark), player_of(players, mark_other(mark)));
}

Phrase phrase_side(const Players *players, Mark mark) {
    Phrase name = phrase_name(players, mark);
    if (strcmp(name.text, phrase_mark(mark)) != 0)
        phrase_add(&name, "(%s)", phrase_mark(mark));
    return name;
}

Phrase phrase_level(Level level) {
    static const char *const LEVELS[] = {[LEVEL_RANDOM] = N_("random"),
                                         [LEVEL_EASY] = N_("easy"),
                                         [LEVEL_MEDIUM] = N_("medium"),
                                         [LEVEL_BEST] = N_("best")};
    return level_strength(level) ? phrase_of(_("strength %d"), level_strength(level))
                                 : phrase_of("%s", level ? _(LEVELS[level]) : "");
}

Phrase phrase_badges(const Player *player) {
    Phrase badges = {0};
    if (player && player->computer)
        phrase_add(&badges, "[%s]", phrase_level(player_level(player)).text);
    if (player && player->host)
        phrase_add(&badges, "[%s]", _("host"));
    if (player && player->bot)
        phrase_add(&badges, "[bot]");
    return badges;
}

static Phrase with_badges(const Player *player, const Player *other) {
    Phrase name = name_of(player, other);
    phrase_add(&name, "%s", phrase_badges(player).text);
    return name;
}

Phrase phrase_player(const Player *player) {
    return with_badges(player, NULL);
}

Phrase phrase_player_among(const Players *players, Mark mark) {
    return with_badges(player_of(players, mark), player_of(players, mark_other(mark)));
}

Phrase phrase_rating(MaybeNumber rating, bool is_provisional) {
    return rating.set ? phrase_of("%ld%s", lround(rating.value), is_provisional ? "?" : "")
                      : (Phrase){0};
}

Phrase phrase_player_rating(const Player *player) {
    if (!player)
        return (Phrase){0};
    Phrase rating = phrase_rating(player->rating, player->provisional);
    if (player->rating_change.set)
        phrase_add(&rating, "(%+ld)", lround(player->rating_change.value));
    return rating;
}
