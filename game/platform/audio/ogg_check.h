// Looks through an Ogg Vorbis file before libvorbis sees it. That library sets up whatever tables
// a header asks for, and a few bytes can ask for gigabytes.
#pragma once

#include "base/text/text.h"

// What is wrong with it, or NULL. It checks every page, and decodes no sound.
const char *ogg_find_fault(const Text *bytes);
