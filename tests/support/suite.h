// Every suite is declared with SUITE: Criterion's parallel runner needs one timeout for all.
#pragma once

#include <criterion/criterion.h>

#define SUITE(...) TestSuite(__VA_ARGS__, .timeout = 120)
