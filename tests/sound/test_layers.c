// The layers of a piece: how they are found, how they keep time, and what brings them in.
#include "platform/audio/music_stream.h"
#include "platform/audio/piece_files.h"
#include "sound/recording.h"
#include "sound/sound_folder.h"
#include "support/extra_defs.h"
#include "support/test.h"
#include "support/test_media.h"
#include "view/music_choice.h"

static const TestTone BEEP = {AUDIO_RATE, 1, 0.2f, 1000};

typedef struct {
    TestPath folder;
    Audio *audio;
    Diagnostics diagnostics;
} SoundPack;

static MusicFiles files_of(const SoundPack *pack, const char *piece) {
    const SoundBank *bank = audio_bank(pack->audio);
    return piece_files(bank, bank_find_piece(bank, piece));
}

static void load(SoundPack *pack) {
    setenv("SDL_AUDIODRIVER", "none", 1);
    pack->audio = audio_open(search_path("assets", NULL));
    ck_assert(
        audio_reload(pack->audio, search_path("assets", pack->folder.text), &pack->diagnostics));
}

static void unload(SoundPack *pack) {
    audio_close(pack->audio);
    diagnostics_free(&pack->diagnostics);
    test_folder_remove(&pack->folder);
}

// Plays for that long, and gives the peak of the last buffer.
static float peak_after(MusicStream *stream, MusicMix mix, float seconds) {
    Stereo frames[AUDIO_BUFFER_FRAMES] = {{0}};
    for (int done = 0; (float)done < seconds * AUDIO_RATE; done += AUDIO_BUFFER_FRAMES)
        music_stream_read(stream, &mix, frames);
    float peak = 0;
    for (int i = 0; i < AUDIO_BUFFER_FRAMES; i++)
        peak = max_float(peak, fabsf(frames[i].left));
    return peak;
}

TEST(a_pack_gets_layers_by_their_names_and_none_from_a_piece_that_it_replaces) {
    SoundPack pack = {.folder = test_folder_make()};
    test_write_wave(&pack.folder, "sound/music/tide.wav", BEEP);
    test_write_wave(&pack.folder, "sound/music/Tide.Chain.wav", BEEP);
    test_write_wave(&pack.folder, "sound/music/tide.slow.wav", BEEP);
    test_write_wave(&pack.folder, "sound/music/dock.wav", BEEP);
    load(&pack);
    ck_assert_int_eq(pack.diagnostics.list.count, 0);
    assert_contains(files_of(&pack, "tide").paths[MUSIC_CHAIN], "Tide.Chain.wav");
    ck_assert_ptr_null(files_of(&pack, "tide").paths[MUSIC_FIGHT]);
    ck_assert_ptr_null(files_of(&pack, "tide.slow").paths[MUSIC_CHAIN]);
    ck_assert_ptr_null(files_of(&pack, "dock").paths[MUSIC_FIGHT]);
    assert_contains(files_of(&pack, "cryo").paths[MUSIC_FIGHT], "cryo.fight.ogg");
    unload(&pack);
}

TEST(a_layer_of_another_length_or_without_a_piece_is_named_and_left_out) {
    SoundPack pack = {.folder = test_folder_make()};
    test_write_wave(&pack.folder, "sound/music/tide.wav", BEEP);
    test_write_wave(&pack.folder, "sound/music/tide.fight.wav",
                    (TestTone){AUDIO_RATE, 1, 0.25f, 1000});
    test_write_wave(&pack.folder, "sound/music/tied.chain.wav", BEEP);
    load(&pack);
    ck_assert_int_eq(pack.diagnostics.warnings, 2);
    assert_contains(pack.diagnostics.list.items[0].path, "tide.fight.wav");
    assert_contains(pack.diagnostics.list.items[0].message, "12000 samples");
    assert_contains(pack.diagnostics.list.items[1].message, "no piece called tied");
    const MusicFiles files = files_of(&pack, "tide");
    MusicStream *stream = music_stream_open(&files, &pack.diagnostics);
    ck_assert_float_eq_tol(peak_after(stream, (MusicMix){.gains[MUSIC_FIGHT] = 1}, 0.5f), 0.5f,
                           0.01f);
    music_stream_close(stream);
    unload(&pack);
}

// The layer is the base upside down, so the two cancel only while they agree to the sample.
TEST(a_layer_keeps_time_over_many_loops_and_rises_holds_and_ebbs) {
    static const int RATES[] = {AUDIO_RATE, 44100};
    const MusicMix none = {0}, chain = {.gains[MUSIC_CHAIN] = 1};
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        SoundPack pack = {.folder = test_folder_make()};
        test_write_wave(&pack.folder, "sound/music/a.wav", (TestTone){RATES[i], 2, 0.2f, 1000});
        test_write_wave(&pack.folder, "sound/music/a.chain.wav",
                        (TestTone){RATES[i], 1, 0.2f, -1000});
        load(&pack);
        const MusicFiles files = files_of(&pack, "a");
        MusicStream *stream = music_stream_open(&files, &pack.diagnostics);
        ck_assert_float_eq_tol(peak_after(stream, none, 1.03f), 0.5f, 0.02f);
        ck_assert_float_eq_tol(peak_after(stream, chain, 1.0f / 6), 0.25f, 0.03f);
        ck_assert_float_lt(peak_after(stream, chain, 0.5f), 0.001f);
        ck_assert_float_lt(peak_after(stream, none, 1.9f), 0.001f);
        ck_assert_float_eq_tol(peak_after(stream, none, 2.1f), 0.25f, 0.03f);
        ck_assert_float_eq_tol(peak_after(stream, none, 2.1f), 0.5f, 0.02f);
        music_stream_close(stream);
        unload(&pack);
    }
}

TEST(the_step_that_a_low_quality_leaves_is_gone_when_the_loop_comes_round) {
    enum { LENGTH = AUDIO_RATE }; // one bar
    static Stereo frames[LENGTH + AUDIO_BUFFER_FRAMES];
    sound_folder_make_music("m",
                            "format 1\nsong tempo=240 key=A scale=minor quality=-1\ninstrument a\n"
                            "saw sustain=1 release=1 lowpass=900\ntrack a\nnotes n *:16\n"
                            "section s Am\nplay a:n\n",
                            NULL);
    const char *path = sound_folder_path("music/m.ogg");
    Recording stored = recording_from_ogg(path);
    ck_assert_float_gt(fabsf(stored.sides[0].items[0] - stored.sides[0].items[LENGTH - 1]), 0.002f);
    SoundFile *file = sound_file_open(path, SOUND_MUSIC, &(Diagnostics){0});
    ck_assert_int_eq(sound_file_read(file, frames, COUNT_OF(frames)), COUNT_OF(frames));
    assert_near(frames[LENGTH].left - frames[LENGTH - 1].left,
                frames[LENGTH - 1].left - frames[LENGTH - 2].left);
    assert_near(frames[LENGTH + 400].left, frames[400].left);
    sound_file_close(file);
    recording_free(&stored);
}

// The layers that are asked for, as a digit each, in tenths and at most 9.
static void assert_mix(const World *world, const char *expected) {
    const MusicMix mix = music_mix_for(world);
    char digits[MUSIC_LAYER_COUNT] = "";
    for (MusicLayer layer = MUSIC_FIGHT; layer < MUSIC_LAYER_COUNT; layer++)
        digits[layer - MUSIC_FIGHT] = (char)('0' + min_int(round_int(10 * mix.gains[layer]), 9));
    ck_assert_str_eq(digits, expected);
}

TEST(enemies_phases_and_chains_bring_in_the_layers) {
    static const char TEXT[] = "[map]\nP.......................................\n"
                               "........................................\n"
                               "[objects]\nforeman x=5 y=1 asleep=true\nchaser x=38 y=1\n";
    Defs *defs = extra_defs_load("");
    Level *level = level_parse("a.lvl", TEXT, strlen(TEXT), defs, &(Diagnostics){0});
    World *world = world_create(level, &(Setup){.player_count = 1});
    Enemy *boss = &world->enemies.items[0], *chaser = &world->enemies.items[1];
    chaser->asleep = false;
    assert_mix(world, "00000");
    chaser->body.shape.center.x = 10 * TILE;
    assert_mix(world, "90000");
    world->progress.chain = 3;
    assert_mix(world, "90000");
    world->progress.multiplier = 20;
    assert_mix(world, "90005");
    world->progress.chain = 4;
    boss->asleep = false;
    assert_mix(world, "90009");
    boss->phase = 2;
    assert_mix(world, "99909");
    world->progress.chain = world->progress.multiplier = 1;
    boss->phase = 7;
    assert_mix(world, "99990");
    world->progress.outcome = OUTCOME_WON;
    assert_mix(world, "00000");
    world_free(world);
    level_free(level);
    defs_free(defs);
}
