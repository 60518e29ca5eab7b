// The names of people, and their badges. Square brackets are gato's own: no name is shown with
// one, so no name can pass for the computer's, the host's or a namesake's.
#pragma once

#include "client/words/phrase.h"
#include "protocol/messages.h"

// As it was chosen, with round brackets for square ones. One that a server made up is translated.
Phrase phrase_given_name(const char *name);

// "Ana [3f2a]", with the start of their id. Without an id, just the name.
Phrase phrase_tagged_name(const char *name, const char *id);

// Whether a reader could take one name for the other.
bool names_look_alike(const char *a, const char *b);

// "Ana" or "Computer", tagged if the other player has the same name.
Phrase phrase_name(const Players *players, Mark mark);
Phrase phrase_side(const Players *players, Mark mark); // "Ana (X)", or "X" if that is the name

Phrase phrase_badges(const Player *player); // "[best]", "[host]", "[bot]", or ""

// The name and the badges: "Computer [best]".
Phrase phrase_player(const Player *player);
Phrase phrase_player_among(const Players *players, Mark mark);

Phrase phrase_rating(MaybeNumber rating, bool is_provisional); // "1520", "1500?", or ""
Phrase phrase_player_rating(const Player *player);             // "1662? (+162)"

Phrase phrase_level(Level level); // "medium", "strength 5"
