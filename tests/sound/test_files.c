// The committed sound files.
#include <sys/stat.h>

#include "base/os/file.h"
#include "platform/audio/bank.h"
#include "platform/audio/bus.h"
#include "platform/audio/piece_files.h"
#include "platform/audio/seam.h"
#include "sound/recording.h"
#include "support/test.h"

enum { SEAM_NEIGHBOURS = AUDIO_RATE / 100, EXCERPTS = 8, EXCERPT_FRAMES = AUDIO_RATE / 2 };

// How sharply the wave bends at a frame, counted round the loop. A click is a sudden bend.
static float bend_at(const Recording *music, int side, int frame) {
    const float *samples = music->sides[side].items;
    const int at = frame + music->length;
    return fabsf(samples[(at - 1) % music->length] - 2 * samples[at % music->length] +
                 samples[(at + 1) % music->length]);
}

// The seam is judged as the game plays it, which mends the start of the recording.
static bool clicks_at_seam(Recording *music, int side) {
    Seam seam = {0};
    for (int round = 0; round < 2; round++)
        seam_mend(&seam, music->sides[side].items, music->length, 1, round > 0);
    const float inaudible = 0.002f;
    float around = 0;
    for (int i = 2; i < SEAM_NEIGHBOURS; i++)
        around = fmaxf(around, fmaxf(bend_at(music, side, i), bend_at(music, side, -1 - i)));
    return fmaxf(bend_at(music, side, -1), bend_at(music, side, 0)) > around + inaudible;
}

// Decoding all of the music would take too long. Returns the file's length, and adds its power.
static int assert_clean_loop(const char *path, MusicLayer layer, float *power) {
    int length = 0;
    Recording music = recording_from_excerpts(path, EXCERPTS, EXCERPT_FRAMES, &length);
    ck_assert_int_eq(music.rate, AUDIO_RATE);
    for (int side = 0; side < 2; side++) {
        ck_assert_msg(fabsf(recording_mean(&music, side)) < 0.003f, "%s has a DC offset", path);
        ck_assert_msg(recording_peak(&music, side) < 1, "%s clips", path);
        ck_assert_msg(!clicks_at_seam(&music, side), "%s clicks where it loops", path);
        ck_assert_msg(layer != MUSIC_BASE ||
                          recording_rms(&music, side, 0, SEAM_NEIGHBOURS) > 0.01f,
                      "%s has a gap where it loops", path);
    }
    // A layer may be called for at any moment.
    for (int i = 0; i < EXCERPTS; i++)
        ck_assert_msg(recording_rms(&music, 0, i * EXCERPT_FRAMES, EXCERPT_FRAMES) > 0.005f,
                      "%s falls silent", path);
    const float rms = recording_rms(&music, 0, 0, music.length);
    *power += rms * rms;
    recording_free(&music);
    return length;
}

static void assert_clean_piece(MusicFiles files) {
    const char *base = files.paths[MUSIC_BASE];
    float power = 0;
    const int length = assert_clean_loop(base, MUSIC_BASE, &power);
    ck_assert_int_ge(length, 45 * AUDIO_RATE);
    for (MusicLayer layer = MUSIC_FIGHT; layer < MUSIC_LAYER_COUNT; layer++)
        if (files.paths[layer])
            ck_assert_int_eq(assert_clean_loop(files.paths[layer], layer, &power), length);
    // With all of their layers the pieces are equally loud, within 3 dB of -16.
    ck_assert_msg(sqrtf(power) > 0.112f && sqrtf(power) < 0.224f, "%s has an RMS of %g", base,
                  sqrtf(power));
}

TEST(every_piece_is_a_clean_loop_and_its_layers_are_as_long) {
    SoundBank bank;
    bank_open(&bank, "assets", &(Diagnostics){0});
    int zones = 0, bosses = 0;
    for (int i = 0; i < bank.pieces.count; i++) {
        if (piece_is_layer(&bank.pieces.items[i]))
            continue;
        const MusicFiles files = piece_files(&bank, &bank.pieces.items[i]);
        assert_clean_piece(files);
        zones += files.paths[MUSIC_FIGHT] && files.paths[MUSIC_CHAIN];
        bosses +=
            files.paths[MUSIC_PHASE_2] && files.paths[MUSIC_PHASE_3] && files.paths[MUSIC_CHAIN];
    }
    ck_assert_int_ge(zones, 6);
    ck_assert_int_ge(bosses, 7);
    bank_close(&bank);
}

TEST(a_loop_that_is_cut_short_counts_as_clicking) {
    Recording music =
        recording_from_excerpts("assets/sound/music/title.ogg", 2, EXCERPT_FRAMES, &(int){0});
    const float first = music.sides[0].items[0];
    while (fabsf(music.sides[0].items[music.length - 1] - first) < 0.08f)
        music.length--;
    ck_assert(clicks_at_seam(&music, 0));
    recording_free(&music);
}

static void assert_clean_effect(const char *path) {
    Recording effect = recording_from_ogg(path);
    const float peak = recording_peak(&effect, 0);
    ck_assert_int_eq(effect.rate, AUDIO_RATE);
    ck_assert_msg(peak > 0.03f && peak < 1, "%s peaks at %g", path, peak);
    ck_assert_msg(fabsf(recording_mean(&effect, 0)) < 0.002f, "%s has a DC offset", path);
    ck_assert_msg(recording_rms(&effect, 0, effect.length - 16, 16) < 0.003f, "%s is cut off",
                  path);
    recording_free(&effect);
}

TEST(every_listed_effect_is_there_and_clean) {
    Diagnostics diagnostics = {0};
    SoundBank bank;
    bank_open(&bank, "assets", &diagnostics);
    ck_assert_int_eq(diagnostics.errors, 0);
    int files = 0, varied = 0;
    for (int i = 0; i < bank.effects.count; i++) {
        const SoundEffect *effect = &bank.effects.items[i];
        varied += effect->variant_count > 1;
        for (int variant = 0; variant < effect->variant_count; variant++, files++)
            assert_clean_effect(effect->paths[variant]);
    }
    ck_assert_int_ge(varied, 30);
    PathList paths = folder_list("assets/sound/effects", ".ogg");
    ck_assert_int_eq(paths.count, files);
    path_list_free(&paths);
    bank_close(&bank);
}

static long bytes_in(const char *folder) {
    PathList paths = folder_list(folder, ".ogg");
    long bytes = 0;
    for (int i = 0; i < paths.count; i++) {
        struct stat status;
        ck_assert_int_eq(stat(paths.items[i], &status), 0);
        bytes += status.st_size;
    }
    path_list_free(&paths);
    return bytes;
}

TEST(all_sound_fits_in_twenty_megabytes) {
    ck_assert_int_lt(bytes_in("assets/sound/music") + bytes_in("assets/sound/effects"), 20000000);
}
