// The organiser's commands that change nothing. Each adds to the desk's output, or fails there.
#pragma once

#include "client/organiser/desk.h"

void show_standings(Desk *desk);

// `round` is 0 for all.
void show_pairings(Desk *desk, int round);

// The link for players with its code, or the organiser's. On a terminal, also as a QR code.
void show_link(Desk *desk, bool is_private);

// Writes the file, or standard output for NULL.
void show_sheet(Desk *desk, SheetKind kind, const char *csv_file);

// It needs no server. Returns the exit code.
int show_kept_tournaments(void);
