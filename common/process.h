// What both programs need from the operating system before they do anything else.
#pragma once

#include <stdbool.h>

#include "common/buffer.h"

enum { EXIT_USAGE = 2 };

// Ignores SIGPIPE and SIGXFSZ, so that they arrive as failed writes, and fills any closed
// standard descriptor, which libuv cannot bear.
void process_prepare(void);

// Appends a path that no shell has read, with a leading "~/" as the user's home.
void process_expand_path(const char *typed, Buffer *path);

// Appends the path of gato's folder under an XDG base, such as ("XDG_STATE_HOME",
// ".local/state"), and makes it, private to the user. On failure errno says why.
bool process_make_xdg_folder(const char *variable, const char *under_home, Buffer *path);
