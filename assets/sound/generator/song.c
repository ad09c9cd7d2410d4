#include "song.h"

#include "clip.h"
#include "encode.h"

#include <string.h>

typedef struct {
    const char *keyword;
    void (*read)(Song *song, Recipe *recipe);
} Statement;

// Each of these returns the index, or -1.
static int find_instrument(const Song *song, const char *name) {
    for (int i = 0; i < song->instrument_count; i++)
        if (strcmp(song->instruments[i].name, name) == 0)
            return i;
    return -1;
}

static int find_track(const Song *song, const char *name) {
    for (int i = 0; i < song->track_count; i++)
        if (strcmp(song->tracks[i].name, name) == 0)
            return i;
    return -1;
}

static int find_pattern(const Song *song, const char *name) {
    for (int i = 0; i < song->pattern_count; i++)
        if (strcmp(song->patterns[i].name, name) == 0)
            return i;
    return -1;
}

static int take_slot(const Recipe *recipe, int *count, int capacity) {
    if (*count == capacity)
        recipe_fail(recipe, "there is room for only %d of '%s'", capacity, recipe->words[0]);
    return (*count)++;
}

static int require_found(const Recipe *recipe, int index, const char *kind, const char *name) {
    if (index < 0)
        recipe_fail(recipe, "no %s called '%s' stands above this line", kind, name);
    return index;
}

static void require_new(const Recipe *recipe, int index) {
    if (index >= 0)
        recipe_fail(recipe, "the name '%s' is taken", recipe->words[1]);
}

static char *require_setting(Recipe *recipe, const char *key) {
    char *text = recipe_text(recipe, key);
    if (!text)
        recipe_fail(recipe, "'%s' needs the setting %s=", recipe->words[0], key);
    return text;
}

static void read_song(Song *song, Recipe *recipe) {
    recipe_limit_words(recipe, 1);
    song->tempo = recipe_parse_number(recipe, "tempo", require_setting(recipe, "tempo"), 40, 240);
    song->swing = recipe_number(recipe, "swing", 0, 0, 0.5);
    song->room_seconds = recipe_number(recipe, "room", 2, 0.1, 6);
    song->level = recipe_number(recipe, "level", -11, -48, 0);
    song->quality =
        recipe_number(recipe, "quality", USUAL_QUALITY, LOWEST_QUALITY, HIGHEST_QUALITY);
    const char *tonic = require_setting(recipe, "key");
    song->key = harmony_read_key(recipe, tonic, require_setting(recipe, "scale"));
}

static void read_instrument(Song *song, Recipe *recipe) {
    Patch patch = {0};
    recipe_name(recipe, patch.name);
    recipe_limit_words(recipe, 2);
    require_new(recipe, find_instrument(song, patch.name));
    song->instruments[take_slot(recipe, &song->instrument_count, MAX_INSTRUMENTS)] = patch;
}

static MusicLayer read_layer(Recipe *recipe) {
    const char *name = recipe_text(recipe, "layer");
    for (MusicLayer layer = 0; layer < MUSIC_LAYER_COUNT; layer++)
        if (!name || strcmp(name, MUSIC_LAYER_NAMES[layer]) == 0)
            return layer;
    recipe_fail(recipe, "'%s' is not a layer: base, fight, phase2, phase3, phase4 or chain", name);
}

static void read_track(Song *song, Recipe *recipe) {
    SongTrack track = {0};
    recipe_name(recipe, track.name);
    recipe_limit_words(recipe, 2);
    require_new(recipe, find_track(song, track.name));
    const char *plays = recipe_text(recipe, "instrument");
    plays = plays ? plays : track.name;
    int instrument = find_instrument(song, plays);
    track.instrument = &song->instruments[require_found(recipe, instrument, "instrument", plays)];
    const char *lowest = recipe_text(recipe, "from");
    track.lowest = harmony_read_note(recipe, lowest ? lowest : "g3");
    track.layer = read_layer(recipe);
    track.level = recipe_number(recipe, "level", -20, -60, 0);
    track.pan = recipe_number(recipe, "pan", 0, -1, 1);
    track.reverb = recipe_number(recipe, "reverb", 0, 0, 2);
    track.echo = recipe_number(recipe, "echo", 0, 0, 1);
    track.pump = recipe_number(recipe, "pump", 0, 0, 1);
    song->tracks[take_slot(recipe, &song->track_count, MAX_TRACKS)] = track;
}

// A pattern may go on over several lines, each with its name.
static Pattern *open_pattern(Song *song, const Recipe *recipe) {
    char name[NAME_SIZE] = {0};
    recipe_name(recipe, name);
    int index = find_pattern(song, name);
    if (index >= 0 && index == song->pattern_count - 1)
        return &song->patterns[index];
    require_new(recipe, index);
    Pattern *pattern = &song->patterns[take_slot(recipe, &song->pattern_count, MAX_PATTERNS)];
    memcpy(pattern->name, name, sizeof name);
    return pattern;
}

static void read_beat(Song *song, Recipe *recipe) {
    pattern_read_beat(open_pattern(song, recipe), recipe);
}

static void read_notes(Song *song, Recipe *recipe) {
    pattern_read_notes(open_pattern(song, recipe), recipe, &song->key);
}

static void read_section(Song *song, Recipe *recipe) {
    if (song->tempo == 0)
        recipe_fail(recipe, "a 'song' line with the tempo and key has to come first");
    SongSection *section = &song->sections[take_slot(recipe, &song->section_count, MAX_SECTIONS)];
    *section = song->throughout;
    section->bars = recipe->word_count - 2;
    if (section->bars < 1 || section->bars > MAX_SECTION_BARS)
        recipe_fail(recipe, "a section has a name, then a chord for each of 1 to %d bars",
                    MAX_SECTION_BARS);
    for (int bar = 0; bar < section->bars; bar++)
        section->chords[bar] = harmony_read_chord(recipe, recipe->words[bar + 2]);
}

static void read_parts(const Song *song, SongSection *section, Recipe *recipe) {
    if (recipe->word_count < 2)
        recipe_fail(recipe, "'%s' needs at least one track:pattern", recipe->words[0]);
    SongPart part = {.octaves = recipe_count(recipe, "octave", 0, -3, 3)};
    part.gain = recipe_sweep(recipe, "gain", 1, 0, 4);
    for (int word = 1; word < recipe->word_count; word++) {
        char *track_name = recipe->words[word];
        const char *pattern_name = recipe_split(track_name, ':');
        if (!pattern_name)
            recipe_fail(recipe, "write '%s' as track:pattern", track_name);
        int track = find_track(song, track_name);
        int pattern = find_pattern(song, pattern_name);
        part.track = &song->tracks[require_found(recipe, track, "track", track_name)];
        part.pattern = &song->patterns[require_found(recipe, pattern, "pattern", pattern_name)];
        section->parts[take_slot(recipe, &section->part_count, MAX_TRACKS)] = part;
    }
}

static void read_play(Song *song, Recipe *recipe) {
    if (song->section_count == 0)
        recipe_fail(recipe, "'play' belongs under a 'section' line");
    read_parts(song, &song->sections[song->section_count - 1], recipe);
}

static void read_throughout(Song *song, Recipe *recipe) {
    if (song->section_count > 0)
        recipe_fail(recipe, "'throughout' belongs above the first 'section' line");
    read_parts(song, &song->throughout, recipe);
}

static void read_line(Song *song, Recipe *recipe) {
    static const Statement statements[] = {
        {"song", read_song}, {"instrument", read_instrument}, {"track", read_track},
        {"beat", read_beat}, {"notes", read_notes},           {"section", read_section},
        {"play", read_play}, {"throughout", read_throughout},
    };
    for (int i = 0; i < COUNT_OF(statements); i++) {
        if (recipe_starts_with(recipe, statements[i].keyword)) {
            statements[i].read(song, recipe);
            return;
        }
    }
    Patch *latest = song->instrument_count ? &song->instruments[song->instrument_count - 1] : NULL;
    if (!patch_read_layer(latest, recipe))
        recipe_fail(recipe,
                    "'%s' is not song, instrument, track, beat, notes, section, play, "
                    "throughout or a wave",
                    recipe->words[0]);
}

Song *song_read(char *const recipe_paths[], int recipe_count) {
    Song *song = NEW(Song);
    for (int i = 0; i < recipe_count; i++) {
        Recipe recipe;
        recipe_open(&recipe, recipe_paths[i]);
        while (recipe_next(&recipe))
            read_line(song, &recipe);
        if (i == recipe_count - 1 && song->section_count == 0)
            recipe_fail(&recipe, "the song has no 'section'");
    }
    return song;
}
