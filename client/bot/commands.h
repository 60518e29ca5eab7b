// The commands for bot authors: `bot`, `check`, `match`, `contest`, `analyse` and `engine`.
#pragma once

#include "common/cli/table.h"

extern const CliCommand BOT_COMMANDS[];
