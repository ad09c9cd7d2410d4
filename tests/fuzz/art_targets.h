// The fuzz targets for a pack's pictures, rigs, sounds and text. What reads is also drawn or
// played.
#pragma once

#include <stddef.h>

void feed_svg(const char *bytes, size_t size);
void feed_png(const char *bytes, size_t size);
void feed_sound(const char *bytes, size_t size);
void feed_rigs(const char *bytes, size_t size);
void feed_decor(const char *bytes, size_t size);
void feed_effects(const char *bytes, size_t size); // sound/effects.def
void feed_lang(const char *bytes, size_t size);
