// What `gato --help` prints.
#pragma once

void usage_print(void);
