// What gato remembers between runs, in the XDG state folder. A plain value.
#pragma once

#include "client/net/address.h"

typedef enum { THEME_NONE, THEME_CLASSIC, THEME_GUAJOLOTERO } Theme;

typedef struct {
    char name[NAME_SIZE];
    Address server; // the last one that answered
    Theme theme;
} Preferences;

// Whatever is missing or unreadable comes back zeroed.
Preferences preferences_load(void);

// Stores the fields that are not zeroed, and keeps the others. Failing to is not worth a word.
void preferences_remember(const Preferences *changes);

// In any letter case. THEME_NONE if it is not one.
Theme theme_parse(const char *name);
