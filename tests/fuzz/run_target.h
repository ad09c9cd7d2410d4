// Reads the replay of a whole run, writes it again, verifies it and races it.
#pragma once

#include <stddef.h>

void feed_run(const char *bytes, size_t size);
