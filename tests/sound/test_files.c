// The committed sound files.
#include <sys/stat.h>

#include "base/os/file.h"
#include "platform/audio/bank.h"
#include "platform/audio/bus.h"
#include "sound/recording.h"
#include "support/test.h"

enum { SEAM_NEIGHBOURS = AUDIO_RATE / 100 };

// How sharply the wave bends at a frame, counted round the loop. A click is a sudden bend.
static float bend_at(const Recording *music, int side, int frame) {
    const float *samples = music->sides[side].items;
    const int at = frame + music->length;
    return fabsf(samples[(at - 1) % music->length] - 2 * samples[at % music->length] +
                 samples[(at + 1) % music->length]);
}

static bool clicks_at_seam(const Recording *music, int side) {
    const float inaudible = 0.002f;
    float around = 0;
    for (int i = 2; i < SEAM_NEIGHBOURS; i++)
        around = fmaxf(around, fmaxf(bend_at(music, side, i), bend_at(music, side, -1 - i)));
    return fmaxf(bend_at(music, side, -1), bend_at(music, side, 0)) > around + inaudible;
}

static void assert_clean_loop(const char *path) {
    Recording music = recording_from_ogg(path);
    ck_assert_int_eq(music.rate, AUDIO_RATE);
    ck_assert_int_ge(music.length, 60 * AUDIO_RATE);
    for (int side = 0; side < 2; side++) {
        ck_assert_msg(fabsf(recording_mean(&music, side)) < 0.001f, "%s has a DC offset", path);
        ck_assert_msg(recording_peak(&music, side) < 1, "%s clips", path);
        ck_assert_msg(!clicks_at_seam(&music, side), "%s clicks where it loops", path);
        ck_assert_msg(recording_rms(&music, side, 0, SEAM_NEIGHBOURS) > 0.01f,
                      "%s has a gap where it loops", path);
        // The pieces are equally loud, within 3 dB of -17.
        const float rms = recording_rms(&music, side, 0, music.length);
        ck_assert_msg(rms > 0.1f && rms < 0.2f, "%s has an RMS of %g", path, rms);
    }
    recording_free(&music);
}

TEST(every_piece_is_a_clean_loop_of_a_minute_or_more) {
    PathList paths = folder_list("assets/sound/music", ".ogg");
    ck_assert_int_ge(paths.count, 6);
    for (int i = 0; i < paths.count; i++)
        assert_clean_loop(paths.items[i]);
    path_list_free(&paths);
}

TEST(a_loop_that_is_cut_short_counts_as_clicking) {
    Recording music = recording_from_ogg("assets/sound/music/title.ogg");
    const float first = music.sides[0].items[0];
    while (fabsf(music.sides[0].items[music.length - 1] - first) < 0.05f)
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
