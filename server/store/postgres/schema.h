// The database's layout, and how an older one is brought up to date.
//
// Step N, in steps/, takes the tables to version N. A released step is never edited: add another.
// After any step, all the functions in routines/ are replaced, so changing one takes a step too.
#pragma once

#include "server/store/postgres/connection.h"

typedef struct {
    const char *sql;
    // Servers that know only the step before may go on running, and starting. Such a step may add
    // tables, columns and routines, but keeps the types and the routines' parameters as they are.
    bool is_compatible;
} SchemaStep;

typedef struct {
    const SchemaStep *steps;
    int version; // their count
} Schema;

extern const Schema SCHEMA;

// Makes the tables in an empty schema, or upgrades them, and reads the servers' secret. What is
// newer, or not gato's, is left untouched, and a sentence is appended to `error`.
bool schema_prepare(Connection *connection, Schema schema, Digest *secret, Buffer *error);
