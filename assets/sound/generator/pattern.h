// A pattern is whole bars of notes on a grid of sixteenth notes. The reader counts each bar and
// checks each named note against the key, so a typo is an error and not a wrong note.
#pragma once

#include "harmony.h"

enum { STEPS_PER_BAR = 16, STEPS_PER_BEAT = 4, MAX_PATTERN_NOTES = 256 };

typedef enum {
    NOTE_PITCH,      // `value` is a pitch
    NOTE_CHORD_TONE, // `value` indexes the tones of the current bar's chord
    NOTE_CHORD,      // all of that chord
} PatternNoteKind;

typedef struct {
    PatternNoteKind kind;
    int value;
    int octaves; // added to a chord tone
    int step;
    int steps; // its length
    double gain;
} PatternNote;

typedef struct {
    char name[NAME_SIZE];
    PatternNote notes[MAX_PATTERN_NOTES];
    int note_count;
    int steps;
} Pattern;

// Each adds the bars on the recipe's line, from its third word, to the end of the pattern.
void pattern_read_beat(Pattern *pattern, Recipe *recipe);
void pattern_read_notes(Pattern *pattern, Recipe *recipe, const MusicKey *key);
