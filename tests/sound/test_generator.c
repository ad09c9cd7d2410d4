#include "base/os/file.h"
#include "sound/recording.h"
#include "sound/sound_folder.h"
#include "support/test.h"

#define SONG "format 1\nsong tempo=120 key=A scale=minor\ninstrument a\nsine sustain=1\ntrack a\n"

enum { BEAT = 24000, SETTLE = 6000 }; // frames at 120 beats a minute

typedef struct {
    const char *recipe, *message;
} Fault;

static void assert_refused(int status, Text *messages, const char *expected) {
    assert_contains(text_string(messages), expected);
    ck_assert_int_eq(status, 1);
    text_free(messages);
}

TEST(a_bad_effect_is_refused_at_its_line_and_nothing_is_written) {
    static const Fault faults[] = {
        {"effect a\n", "recipe.txt:1: error: a recipe starts with the line 'format 1'"},
        {"format 1\nsine\n", ":2: error: a layer belongs under"},
        {"format 1\neffect a\nsine\neffect b\n\nsign\n", ":6: error: 'sign' is neither"},
        {"format 1\neffect a\nsine decy=1\n", ":3: error: 'sine' has no setting 'decy'"},
        {"format 1\neffect a\nsine decay=nan\n", ":3: error: decay is 'nan'"},
        {"format 1\neffect a\nsine freq=9>\n", ":3: error: freq is ''"},
        {"format 1\neffect a\nsine gain=1 gain=2\n", ":3: error: 'gain' is set twice"},
        {"format 1\neffect a\nsine gain = 1\n", ":3: error: unexpected 'gain'"},
        {"format 1\neffect a\nsine\neffect a\n", ":4: error: there is already an effect"},
        {"format 1\neffect a/b\n", ":2: error: the name 'a/b'"},
        {"format 1\neffect a\n", "has no layers"},
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        Text messages = {0};
        assert_refused(sound_folder_make_effects(faults[i].recipe, &messages), &messages,
                       faults[i].message);
    }
    ck_assert(!file_exists(sound_folder_path("effects/a-1.ogg")));
}

TEST(a_bad_song_is_refused_at_its_line) {
    static const Fault faults[] = {
        {SONG "notes n a4:16 | a4:15\n", ":6: error: bar 2 of 'n' is 15 steps long"},
        {SONG "notes n a#4:16\n", ":6: error: a#4 is not in the key"},
        {SONG "notes n h4:16\n", ":6: error: 'h4' is not a note"},
        {SONG "beat n x-x-\n", ":6: error: in 'x-x-', a beat is"},
        {SONG "section s Am Hm\n", ":6: error: 'Hm' is not a chord"},
        {SONG "section s Am\nplay a:n\n", ":7: error: no pattern called 'n'"},
        {SONG "track b\n", ":6: error: no instrument called 'b'"},
        {SONG "track b instrument=a layer=top\n", ":6: error: 'top' is not a layer"},
        {SONG "section s Am\nthroughout a:n\n", ":7: error: 'throughout' belongs above"},
        {SONG, "has no 'section'"},
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        Text messages = {0};
        assert_refused(sound_folder_make_music("m", faults[i].recipe, &messages), &messages,
                       faults[i].message);
    }
}

TEST(a_variant_is_transposed_and_has_the_level_asked_for) {
    ck_assert_int_eq(
        sound_folder_make_effects(
            "format 1\neffect a pitches=0,12 level=-20\nsine freq=500 sustain=1\n", NULL),
        0);
    Recording octave = recording_from_ogg(sound_folder_path("effects/a-2.ogg"));
    ck_assert_float_eq_tol(recording_tone(&octave, 1000, 2400, 4800), 0.1414f, 0.01f);
    ck_assert_float_lt(recording_tone(&octave, 500, 2400, 4800), 0.005f);
    recording_free(&octave);
}

TEST(notes_and_chord_tones_sound_at_their_pitch_and_time) {
    ck_assert_int_eq(
        sound_folder_make_music("m", SONG "notes n a4:4 1 3 5'\nsection s C\nplay a:n\n", NULL), 0);
    Recording music = recording_from_ogg(sound_folder_path("music/m.ogg"));
    ck_assert_int_eq(music.length, 4 * BEAT);
    const float hertz[] = {440, 261.63f, 329.63f, 783.99f};
    for (int beat = 0; beat < 4; beat++)
        for (int note = 0; note < 4; note++)
            ck_assert_int_eq(recording_tone(&music, hertz[note], beat * BEAT + SETTLE, BEAT / 2) >
                                 0.1f,
                             note == beat);
    recording_free(&music);
}

TEST(a_layer_has_its_own_tracks_in_a_file_that_goes_when_they_do) {
    ck_assert_int_eq(sound_folder_make_music(
                         "m",
                         SONG "track b instrument=a layer=chain level=-26\nnotes n a4:16\n"
                              "notes high e5:16\nthroughout b:high\nsection s Am\nplay a:n\n",
                         NULL),
                     0);
    Recording base = recording_from_ogg(sound_folder_path("music/m.ogg"));
    Recording layer = recording_from_ogg(sound_folder_path("music/m.chain.ogg"));
    ck_assert_int_eq(layer.length, base.length);
    ck_assert_float_lt(recording_tone(&layer, 440, BEAT, BEAT), 0.005f);
    ck_assert_float_eq_tol(recording_tone(&layer, 659.26f, BEAT, BEAT),
                           recording_tone(&base, 440, BEAT, BEAT) / 2, 0.02f);
    recording_free(&base);
    recording_free(&layer);
    ck_assert_int_eq(sound_folder_make_music("m", SONG "section s Am\n", NULL), 0);
    ck_assert(!file_exists(sound_folder_path("music/m.chain.ogg")));
}

TEST(the_same_recipe_gives_the_same_bytes) {
    Text files[2] = {{0}};
    for (int i = 0; i < 2; i++) {
        Diagnostics diagnostics = {0};
        ck_assert_int_eq(sound_folder_make_effects("format 1\neffect a reverb=1\nnoise\n", NULL),
                         0);
        ck_assert(
            file_read(sound_folder_path("effects/a-1.ogg"), 1 << 20, &files[i], &diagnostics));
    }
    ck_assert_uint_eq(files[0].length, files[1].length);
    ck_assert_mem_eq(files[0].data, files[1].data, files[0].length);
    text_free(&files[0]);
    text_free(&files[1]);
}
