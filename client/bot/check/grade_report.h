// Grades for a person, for a script and for a spreadsheet.
#pragma once

#include "client/bot/check/grade.h"
#include "client/output/grid.h"

// Of one bot, in full.
void grade_write_text(const Grade *grade, Buffer *out);
void grade_write_json(const Grade *grade, Buffer *out);

// Of a class.
void grades_write_text(const Grade *grades, int count, Buffer *out);
void grades_write_json(const Grade *grades, int count, Buffer *out);
bool grades_save_csv(const Grade *grades, int count, const char *path);

// "Move 4 turned a draw into a loss: ..."
Phrase blunder_explain(const Blunder *blunder);

// What would fail elsewhere though gato lets it pass, or "".
const char *grade_warning(const Grade *grade);
