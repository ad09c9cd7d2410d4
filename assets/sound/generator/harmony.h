// Reads notes, chords and keys by their usual names. Pitches are MIDI numbers: c4 is 60.
// A name that cannot be read is an error at the recipe's line.
#pragma once

#include "recipe.h"

enum { OCTAVE = 12, MAX_CHORD_TONES = 4 };

typedef struct {
    int root;                   // pitch class: C is 0
    int tones[MAX_CHORD_TONES]; // semitones above the root: itself, third, fifth, seventh
    int tone_count;
} Chord;

typedef struct {
    bool has[OCTAVE];
} MusicKey;

int harmony_read_note(const Recipe *recipe, const char *name);    // "f#4", "bb2"
Chord harmony_read_chord(const Recipe *recipe, const char *name); // "Am", "Bbmaj7", "Dsus4"
MusicKey harmony_read_key(const Recipe *recipe, const char *tonic, const char *scale);

// The pitch of that class in the octave that starts at `lowest`.
int harmony_place(int pitch_class, int lowest);
double harmony_hertz(int pitch);
