#include "harmony.h"

#include "clip.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    const char *suffix;
    Chord shape;
} Quality;

typedef struct {
    const char *name;
    const char *semitones; // an x for each one that is in the scale
} Scale;

static const Quality QUALITIES[] = {
    {"", {0, {0, 4, 7}, 3}},       {"m", {0, {0, 3, 7}, 3}},        {"dim", {0, {0, 3, 6}, 3}},
    {"sus2", {0, {0, 2, 7}, 3}},   {"sus4", {0, {0, 5, 7}, 3}},     {"7", {0, {0, 4, 7, 10}, 4}},
    {"m7", {0, {0, 3, 7, 10}, 4}}, {"maj7", {0, {0, 4, 7, 11}, 4}}, {"dim7", {0, {0, 3, 6, 9}, 4}},
};

static const Scale SCALES[] = {
    {"major", "x.x.xx.x.x.x"},
    {"minor", "x.xx.x.xx.xx"}, // with both sevenths, for the major
                               // chord on the fifth
    {"dorian", "x.xx.x.x.xx."},
    {"phrygian", "xx.x.x.xx.x."},
    {"lydian", "x.x.x.xx.x.x"},
};

// Reads a letter and its accidental, and returns what follows; NULL when there is no letter.
static const char *read_semitone(const char *name, int *semitone) {
    static const char letters[] = "c d ef g a b";
    const char *letter = *name ? strchr(letters, tolower((unsigned char)*name)) : NULL;
    if (!letter)
        return NULL;
    int accidental = (name[1] == '#') - (name[1] == 'b');
    *semitone = (int)(letter - letters) + accidental;
    return name + (accidental ? 2 : 1);
}

int harmony_read_note(const Recipe *recipe, const char *name) {
    int semitone = 0;
    const char *octave = read_semitone(name, &semitone);
    if (!octave || !isdigit((unsigned char)octave[0]) || octave[1])
        recipe_fail(recipe, "'%s' is not a note; write them as c4, f#5 or bb2", name);
    return (octave[0] - '0' + 1) * OCTAVE + semitone;
}

Chord harmony_read_chord(const Recipe *recipe, const char *name) {
    int semitone = 0;
    const char *suffix = read_semitone(name, &semitone);
    for (int i = 0; suffix && i < COUNT_OF(QUALITIES); i++) {
        if (strcmp(suffix, QUALITIES[i].suffix) == 0) {
            Chord chord = QUALITIES[i].shape;
            chord.root = harmony_place(semitone, 0);
            return chord;
        }
    }
    recipe_fail(recipe,
                "'%s' is not a chord; write a root such as F#, then nothing, m, 7, m7, maj7, "
                "dim, dim7, sus2 or sus4",
                name);
}

MusicKey harmony_read_key(const Recipe *recipe, const char *tonic, const char *scale) {
    int root = 0;
    const char *rest = read_semitone(tonic, &root);
    if (!rest || *rest)
        recipe_fail(recipe, "'%s' is not a key; write it as C, F# or Bb", tonic);
    for (int i = 0; i < COUNT_OF(SCALES); i++) {
        if (strcmp(scale, SCALES[i].name) == 0) {
            MusicKey key;
            for (int step = 0; step < OCTAVE; step++)
                key.has[harmony_place(root + step, 0)] = SCALES[i].semitones[step] == 'x';
            return key;
        }
    }
    recipe_fail(recipe, "'%s' is not a scale: major, minor, dorian, phrygian or lydian", scale);
}

int harmony_place(int pitch_class, int lowest) {
    return lowest + ((pitch_class - lowest) % OCTAVE + OCTAVE) % OCTAVE;
}

double harmony_hertz(int pitch) {
    const int concert_a = 69;
    return 440 * ratio_of_semitones(pitch - concert_a);
}
