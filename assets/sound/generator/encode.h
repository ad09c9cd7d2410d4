// Writes a clip as Ogg Vorbis. The same clip always gives the same bytes.
#pragma once

#include "clip.h"

#include <stdio.h>

typedef enum { ENCODE_MONO = 1, ENCODE_STEREO = 2 } Channels;

// These name the file and end the generator when it cannot be written.
void encode_ogg(const Clip *clip, Channels channels, const char *path);
FILE *output_open(const char *path);
void output_close(FILE *file, const char *path);
