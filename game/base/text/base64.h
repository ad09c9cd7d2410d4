// Encodes and decodes Base64, which holds Tiled's layers and pictures, and the level in a link.
#pragma once

#include "base/text/text.h"

void base64_encode(const char *bytes, size_t size, Text *out);

// Skips white space. False at anything else that is not base64.
bool base64_decode(const char *text, Text *bytes);
