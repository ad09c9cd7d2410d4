// One piece of music while it plays. Every layer is read all the time, heard or not, so they stay
// together to the sample. The caller guards a stream against the other thread.
#pragma once

#include "base/diagnostics.h"
#include "platform/audio/bus.h"
#include "platform/audio/music_layers.h"

typedef struct MusicStream MusicStream;

// NULL when the base cannot be played. A layer that cannot is reported and left out.
MusicStream *music_stream_open(const MusicFiles *files, Diagnostics *diagnostics);
void music_stream_close(MusicStream *stream); // NULL is allowed

// False once one of the files has been saved again.
bool music_stream_plays(const MusicStream *stream, const MusicFiles *files);

// Gives the next buffer. A layer rises quickly to its gain in `mix`. Above that, it stays for a
// moment and then ebbs.
void music_stream_read(MusicStream *stream, const MusicMix *mix,
                       Stereo frames[AUDIO_BUFFER_FRAMES]);

// Reports and drops the layers that broke while they played. False when the base did.
bool music_stream_drop_broken(MusicStream *stream, Diagnostics *diagnostics);
