// The result of `gato check`, for a person and for a grading script.
#pragma once

#include "client/bot/findings.h"

void report_as_text(const Findings *findings, Buffer *out);
void report_as_json(const Findings *findings, Rules rules, Buffer *out);

// "Move 4 turned a draw into a loss: ..."
Phrase report_explain(const Blunder *blunder);
