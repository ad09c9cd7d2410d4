// A piece of music as its recipes describe it. Sections follow each other in the order written;
// each has a chord for every bar, and parts that repeat a pattern on a track until it ends.
#pragma once

#include "patch.h"
#include "pattern.h"
#include "platform/audio/music_layers.h"

enum {
    MAX_INSTRUMENTS = 64,
    MAX_TRACKS = 32,
    MAX_PATTERNS = 64,
    MAX_SECTIONS = 24,
    MAX_SECTION_BARS = 32,
};

typedef struct {
    char name[NAME_SIZE];
    const Patch *instrument;
    MusicLayer layer;
    int lowest; // chords and their roots are placed in the octave from this pitch
    double level;
    double pan;
    double reverb;
    double echo;
    double pump; // how far it ducks on every beat, to make room for the kick drum
} SongTrack;

typedef struct {
    const SongTrack *track;
    const Pattern *pattern;
    int octaves;
    Sweep gain; // across the section
} SongPart;

typedef struct {
    Chord chords[MAX_SECTION_BARS];
    int bars;
    SongPart parts[MAX_TRACKS];
    int part_count;
} SongSection;

typedef struct {
    double tempo; // beats a minute
    double swing; // the share of a step by which every second step is late
    double room_seconds;
    double level;
    double quality; // of the encoding
    MusicKey key;
    Patch instruments[MAX_INSTRUMENTS];
    int instrument_count;
    SongTrack tracks[MAX_TRACKS];
    int track_count;
    Pattern patterns[MAX_PATTERNS];
    int pattern_count;
    SongSection throughout; // the parts that each later section starts with
    SongSection sections[MAX_SECTIONS];
    int section_count;
} Song;

// Reads the recipes as one text. The song has at least one section; `free` it.
Song *song_read(char *const recipe_paths[], int recipe_count);
