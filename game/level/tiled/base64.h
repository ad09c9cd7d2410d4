// Encodes and decodes Base64, in which Tiled stores tile layers and embedded pictures.
#pragma once

#include "base/text/text.h"

void base64_encode(const char *bytes, size_t size, Text *out);

// Skips white space. False at anything else that is not base64.
bool base64_decode(const char *text, Text *bytes);
