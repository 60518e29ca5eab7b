// Line mode: the whole client as sentences and prompts, for pipes and screen readers.
#pragma once

#include "client/options.h"

// Returns the exit code.
int line_run(const Options *options);
