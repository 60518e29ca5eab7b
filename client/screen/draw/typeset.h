// UTF-8 text on a canvas, measured in columns whatever the locale.
#pragma once

#include "client/screen/draw/canvas.h"

// Returns the next character and steps past it. A byte that is not UTF-8 reads as '?'.
wchar_t typeset_next(const char **text);

int typeset_width(const char *text);

// One line at the top of the area, cut short with an ellipsis. Each returns the columns used.
int typeset_left(Canvas *canvas, Rect area, const char *text, Style style);
int typeset_right(Canvas *canvas, Rect area, const char *text, Style style);
int typeset_centre(Canvas *canvas, Rect area, const char *text, Style style);

// Writes at the left of a line, and cuts off what that used.
void typeset_run(Canvas *canvas, Rect *line, const char *text, Style style);

// The rows that a paragraph takes when it is broken at spaces and newlines.
int typeset_rows(const char *text, int width);

// Writes a paragraph at the top of the area, and cuts off the rows that it used.
void typeset_paragraph(Canvas *canvas, Rect *area, const char *text, Style style);
