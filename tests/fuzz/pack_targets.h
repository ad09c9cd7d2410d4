// The targets for a pack's zip file and its manifest.
#pragma once

#include <stddef.h>

void feed_zip(const char *bytes, size_t size);
void feed_manifest(const char *bytes, size_t size);
