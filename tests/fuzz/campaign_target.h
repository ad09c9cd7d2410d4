// The fuzz target for the campaign and story of pack.def.
#pragma once

#include <stddef.h>

void feed_campaign(const char *bytes, size_t size);
