// Puts the terminal back if the process crashes, or exits from somewhere that does not know of
// the screen.
#pragma once

// Remembers the terminal's present settings, and the codes that undo the full screen.
void rescue_arm(const char *undo_codes);
void rescue_disarm(void);
