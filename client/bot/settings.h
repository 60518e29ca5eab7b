// What `gato bot`, `gato check` and `gato engine` were asked for.
#pragma once

#include "client/options.h"

typedef enum { DIALECT_CODINGAME = 1, DIALECT_GOMOCUP } Dialect;

typedef struct {
    Options common; // its `rest` is the bot's command
    Dialect dialect;
    int ms; // for one move; 0 unless given
    int games;
    Destination room; // zeroed unless given
    bool is_json;
    bool is_verbose;
} BotSettings;
