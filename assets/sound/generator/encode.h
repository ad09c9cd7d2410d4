// Writes a clip as Ogg Vorbis. The same clip always gives the same bytes.
#pragma once

#include "clip.h"

#include <stdio.h>

typedef enum { ENCODE_MONO = 1, ENCODE_STEREO = 2 } Channels;

// On Vorbis's scale. The usual one takes about 110 kbit/s in stereo.
enum { LOWEST_QUALITY = -1, USUAL_QUALITY = 3, HIGHEST_QUALITY = 10 };

// These name the file and end the generator when it cannot be written.
void encode_ogg(const Clip *clip, Channels channels, double quality, const char *path);
FILE *output_open(const char *path);
void output_close(FILE *file, const char *path);
