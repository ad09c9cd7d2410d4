// Reads an Ogg Vorbis or WAV file, mono or stereo and at any usual rate, as the mixer's frames. It
// needs no device.
#pragma once

#include "base/diagnostics.h"
#include "platform/audio/bus.h"

typedef enum { SOUND_EFFECT, SOUND_MUSIC } SoundUse; // each has its own limits; music loops

typedef struct SoundFile SoundFile;

// NULL after errors. The second takes the bytes, and leaves `bytes` empty.
SoundFile *sound_file_open(const char *path, SoundUse use, Diagnostics *diagnostics);
SoundFile *sound_file_parse(const char *path, Text *bytes, SoundUse use, Diagnostics *diagnostics);
void sound_file_close(SoundFile *file); // NULL is allowed

typedef struct {
    int frames, rate; // the file's own
} SoundLength;

SoundLength sound_file_length(const SoundFile *file);
double sound_file_seconds(const SoundFile *file);

// Returns how many frames it gave, which is fewer than `count` only at the end, or where the file
// is damaged.
int sound_file_read(SoundFile *file, Stereo *frames, int count);
