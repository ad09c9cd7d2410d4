// The fuzz targets for a pack's pictures, rigs, sounds and text. What reads is also drawn or
// played.
#pragma once

#include <stddef.h>

void feed_svg(const char *bytes, size_t size);
void feed_png(const char *bytes, size_t size);
void feed_sound(const char *bytes, size_t size);

// As rigs.def, decor.def, effects.def and a .lang file at once, since they share their syntax.
void feed_art_text(const char *bytes, size_t size);
