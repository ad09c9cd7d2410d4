// The fuzz target for links to levels.
#pragma once

#include <stddef.h>

void feed_link(const char *bytes, size_t size);
