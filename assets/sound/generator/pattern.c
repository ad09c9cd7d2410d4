#include "pattern.h"

#include <string.h>

enum { FIRST_BAR_WORD = 2, LONGEST_NOTE_STEPS = 8 * STEPS_PER_BAR };

static const double PLAIN_GAIN = 0.72;
static const double GHOST_GAIN = 0.35;

static void add_note(Pattern *pattern, const Recipe *recipe, PatternNote note) {
    if (pattern->note_count == MAX_PATTERN_NOTES)
        recipe_fail(recipe, "'%s' has more than %d notes", pattern->name, MAX_PATTERN_NOTES);
    note.step = pattern->steps;
    pattern->notes[pattern->note_count++] = note;
}

static void require_bars(const Recipe *recipe) {
    if (recipe->word_count <= FIRST_BAR_WORD)
        recipe_fail(recipe, "'%s' needs at least one bar after its name", recipe->words[0]);
}

static void require_bar_line(const Pattern *pattern, const Recipe *recipe, int bar_start) {
    int steps = pattern->steps - bar_start;
    if (steps % STEPS_PER_BAR != 0)
        recipe_fail(recipe, "bar %d of '%s' is %d steps long; a bar has %d",
                    bar_start / STEPS_PER_BAR + 1, pattern->name, steps, STEPS_PER_BAR);
}

void pattern_read_beat(Pattern *pattern, Recipe *recipe) {
    require_bars(recipe);
    for (int word = FIRST_BAR_WORD; word < recipe->word_count; word++) {
        int bar_start = pattern->steps;
        for (const char *mark = recipe->words[word]; *mark; mark++, pattern->steps++) {
            if (!strchr("Xxo.", *mark))
                recipe_fail(recipe, "in '%s', a beat is X (hard), x, o (soft) or . (rest)",
                            recipe->words[word]);
            double gain = *mark == 'X' ? 1 : *mark == 'x' ? PLAIN_GAIN : GHOST_GAIN;
            if (*mark != '.')
                add_note(pattern, recipe,
                         (PatternNote){.kind = NOTE_CHORD_TONE, .steps = 1, .gain = gain});
        }
        require_bar_line(pattern, recipe, bar_start);
    }
}

static PatternNote read_chord_tone(const Recipe *recipe, const char *text) {
    PatternNote note = {.kind = NOTE_CHORD_TONE, .value = (*text - '1') / 2};
    for (const char *mark = text + 1; *mark; mark++) {
        if (*mark != '\'' && *mark != ',')
            recipe_fail(recipe, "in '%s', only ' (an octave up) or , (down) may follow", text);
        note.octaves += *mark == ',' ? -1 : 1;
    }
    return note;
}

static PatternNote read_pitch(const Recipe *recipe, const char *text, const MusicKey *key) {
    if (strcmp(text, "*") == 0)
        return (PatternNote){.kind = NOTE_CHORD};
    if (*text && strchr("1357", *text))
        return read_chord_tone(recipe, text);
    int pitch = harmony_read_note(recipe, text);
    if (!key->has[pitch % OCTAVE])
        recipe_fail(recipe, "%s is not in the key that a 'song' line above sets", text);
    return (PatternNote){.kind = NOTE_PITCH, .value = pitch};
}

void pattern_read_notes(Pattern *pattern, Recipe *recipe, const MusicKey *key) {
    require_bars(recipe);
    int bar_start = pattern->steps;
    int steps = 1;
    for (int word = FIRST_BAR_WORD; word < recipe->word_count; word++) {
        char *text = recipe->words[word];
        if (strcmp(text, "|") == 0) {
            require_bar_line(pattern, recipe, bar_start);
            bar_start = pattern->steps;
            continue;
        }
        const char *length = recipe_split(text, ':');
        if (length)
            steps = recipe_parse_count(recipe, "a note's length", length, 1, LONGEST_NOTE_STEPS);
        if (strcmp(text, ".") != 0) {
            PatternNote note = read_pitch(recipe, text, key);
            note.steps = steps;
            // Notes on the beat are accented, because equal notes sound mechanical.
            note.gain = pattern->steps % STEPS_PER_BEAT == 0 ? 1 : 0.85;
            add_note(pattern, recipe, note);
        }
        pattern->steps += steps;
    }
    require_bar_line(pattern, recipe, bar_start);
}
