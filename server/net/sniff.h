// Tells HTTP and another server's wire from JSON lines, by a connection's first bytes.
#pragma once

#include <stddef.h>

typedef enum { SNIFFED_LINES, SNIFFED_HTTP, SNIFFED_WIRE, SNIFFED_TOO_LITTLE } Sniffed;

// `bytes` is followed by a NUL, and starts after any empty lines.
Sniffed sniff(const char *bytes, size_t length);
