// The PostgreSQL that GATO_TEST_POSTGRES names, which `make test-postgres` starts and throws away.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "tests/support/scratch.h"

bool database_is_postgres(void);

// The URL of a new, empty schema.
Path database_new(void);

// Runs statements, which must succeed, and gives the first number that the last returns, or 0.
int64_t database_ask(const char *url, const char *format, ...) PRINTF_LIKE(2);

// Whether any value in any table has this text in it, which must need no quoting.
bool database_holds(const char *url, const char *text);

// Closes the connection that database_ask keeps.
void database_hang_up(void);
