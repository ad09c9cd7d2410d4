// A pattern is whole bars of strokes on a grid of sixteenth notes. The reader counts each bar and
// checks each named note against the key, so a slip of the pen is an error and not a wrong note.
#pragma once

#include "harmony.h"

enum { STEPS_PER_BAR = 16, STEPS_PER_BEAT = 4, MAX_STROKES = 256 };

typedef enum {
    STROKE_NOTE,       // `value` is a pitch
    STROKE_CHORD_TONE, // `value` indexes the tones of the chord of the moment
    STROKE_CHORD,      // all of that chord
} StrokeKind;

typedef struct {
    StrokeKind kind;
    int value;
    int octaves; // added to a chord tone
    int step;
    int steps; // its length
    double gain;
} Stroke;

typedef struct {
    char name[NAME_SIZE];
    Stroke strokes[MAX_STROKES];
    int stroke_count;
    int steps;
} Pattern;

// Each adds the bars on the recipe's line, from its third word, to the end of the pattern.
void pattern_read_beat(Pattern *pattern, Recipe *recipe);
void pattern_read_notes(Pattern *pattern, Recipe *recipe, const Key *key);
