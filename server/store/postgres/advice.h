// What to do about a database that cannot be used.
#pragma once

// Faults that gato finds itself.
#define TOO_OLD "it is older than PostgreSQL 14"
#define NOT_UTF8 "its encoding is not UTF8"

// A sentence with no full stop, for an SQLSTATE, which may be "", and its message.
const char *advice_for(const char *state, const char *message);
