// The mixer, recorded through SDL's disk driver.
#include "base/os/file.h"
#include "platform/audio.h"
#include "platform/audio/voices.h"
#include "sound/recording.h"
#include "sound/sound_folder.h"
#include "support/test.h"

#include <sys/stat.h>

enum { TENTH = AUDIO_RATE / 10, BYTES_PER_FRAME = 4 };

#define TONE(name, hertz, settings)                                                                \
    "effect " name " pitches=0 level=-40 " settings "\nsine sustain=1 hold=8 freq=" hertz "\n"
#define DRONE(note)                                                                                \
    "format 1\nsong tempo=240 key=A scale=minor\ninstrument a\nsine sustain=1\ntrack a\n"          \
    "notes n " note ":64\nsection s Am Am Am Am\nplay a:n\n"

static const AudioCue PLAIN = {.gain = 1};

static Audio *open_recorded(const char *assets) {
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", sound_folder_path("mix.raw"), 1);
    setenv("SDL_DISKAUDIODELAY", "2", 1); // five times as fast as real time
    SDL_LogSetPriority(SDL_LOG_CATEGORY_AUDIO, SDL_NUM_LOG_PRIORITIES);
    Audio *audio = audio_open(search_path(assets, NULL));
    ck_assert(audio_has_device(audio));
    return audio;
}

static int frames_recorded(void) {
    struct stat status = {0};
    stat(sound_folder_path("mix.raw"), &status);
    return (int)status.st_size / BYTES_PER_FRAME;
}

// Waits by the length of the recording, so that a busy machine changes nothing.
static void record(Audio *audio, int frames) {
    for (const int end = frames_recorded() + frames; frames_recorded() < end; SDL_Delay(1))
        audio_update(audio);
}

static Recording finish(Audio *audio) {
    audio_close(audio);
    return recording_from_raw(sound_folder_path("mix.raw"));
}

static float final_tone(const Recording *mix, float hertz) {
    return recording_tone(mix, hertz, mix->length - TENTH, TENTH);
}

TEST(without_a_device_or_an_audio_everything_is_harmless) {
    setenv("SDL_AUDIODRIVER", "none", 1);
    Audio *const subjects[] = {audio_open(search_path("assets", NULL)), NULL};
    for (int i = 0; i < COUNT_OF(subjects); i++) {
        Audio *audio = subjects[i];
        audio_set_volumes(audio, (AudioVolumes){1, 1, 1});
        audio_play(audio, "slam", PLAIN);
        audio_play_music(audio, "title");
        audio_muffle_music(audio, true);
        audio_update(audio);
        ck_assert(!audio_has_device(audio));
        ck_assert_ptr_null(audio_take_problem(audio));
        audio_close(audio);
    }
}

TEST(the_loudest_effects_all_at_once_do_not_clip) {
    static const char *const effects[] = {"slam",  "slam_kill", "explosion", "boss_death",
                                          "pulse", "hurt",      "kill_big"};
    Audio *audio = open_recorded("assets");
    audio_play_music(audio, "boss");
    for (int round = 0; round < 8; round++) {
        for (int i = 0; i < COUNT_OF(effects); i++)
            audio_play(audio, effects[i], (AudioCue){.gain = 1, .pan = -0.75f});
        record(audio, TENTH / 2);
    }
    Recording mix = finish(audio);
    ck_assert_float_eq_tol(recording_peak(&mix, 0), LIMITER_CEILING, 0.001f);
    recording_free(&mix);
}

TEST(the_limiter_turns_a_loud_wave_down_without_flattening_it) {
    Bus bus = {0};
    int16_t samples[2 * AUDIO_BUFFER_FRAMES];
    for (int buffer = 0; buffer < 3; buffer++) {
        for (int i = 0; i < AUDIO_BUFFER_FRAMES; i++)
            bus.frames[i].left = 10 * (float)sin(2 * M_PI * i / 64);
        bus_drain(&bus, 1, samples);
    }
    for (int i = 0; i < AUDIO_BUFFER_FRAMES; i++)
        assert_near((float)samples[2 * i] / INT16_MAX, LIMITER_CEILING * sin(2 * M_PI * i / 64));
}

TEST(pan_and_volumes_set_the_level_of_each_side) {
    sound_folder_make_effects("format 1\n" TONE("a", "500", ""), NULL);
    Audio *audio = open_recorded(sound_folder_root());
    audio_set_volumes(audio, (AudioVolumes){.master = 0.5f, .effects = 0.5f});
    audio_play(audio, "a", (AudioCue){.gain = 16, .pan = -1});
    record(audio, 3 * TENTH);
    Recording mix = finish(audio);
    ck_assert_float_eq_tol(final_tone(&mix, 500), 0.02f, 0.002f);
    ck_assert_float_eq(recording_peak(&mix, 1), 0);
    recording_free(&mix);
}

TEST(an_effect_at_its_cap_replaces_its_oldest_voice) {
    sound_folder_make_effects(
        "format 1\neffect a pitches=0,12,24 voices=2\nsine freq=500 sustain=1 hold=8\n", NULL);
    Audio *audio = open_recorded(sound_folder_root());
    for (int variant = 1; variant <= 3; variant++)
        audio_play(audio, "a", (AudioCue){.gain = 1, .variant = variant});
    record(audio, 3 * TENTH);
    Recording mix = finish(audio);
    ck_assert_float_lt(final_tone(&mix, 500), 0.005f);
    ck_assert_float_gt(final_tone(&mix, 1000), 0.1f);
    ck_assert_float_gt(final_tone(&mix, 2000), 0.1f);
    recording_free(&mix);
}

TEST(when_every_voice_is_taken_only_a_high_priority_effect_gets_one) {
    sound_folder_make_effects("format 1\n" TONE("a", "300", "voices=16")
                                  TONE("b", "400", "voices=16") TONE("trifle", "1000", "priority=0")
                                      TONE("warning", "2000", "priority=9"),
                              NULL);
    Audio *audio = open_recorded(sound_folder_root());
    for (int i = 0; i < 2 * CHANNEL_COUNT; i++)
        audio_play(audio, i % 2 ? "a" : "b", PLAIN);
    audio_play(audio, "trifle", PLAIN);
    audio_play(audio, "warning", PLAIN);
    record(audio, 3 * TENTH);
    Recording mix = finish(audio);
    ck_assert_float_lt(final_tone(&mix, 1000), 0.001f);
    ck_assert_float_gt(final_tone(&mix, 2000), 0.01f);
    recording_free(&mix);
}

TEST(two_pieces_overlap_while_they_cross_fade_and_the_new_one_loops) {
    sound_folder_make_effects("format 1\n", NULL);
    sound_folder_make_music("low", DRONE("a4"), NULL);
    sound_folder_make_music("high", DRONE("a5"), NULL);
    Audio *audio = open_recorded(sound_folder_root());
    audio_play_music(audio, "low");
    record(audio, 15 * TENTH);
    audio_play_music(audio, "high");
    const int change = frames_recorded();
    record(audio, 45 * TENTH);
    Recording mix = finish(audio);
    ck_assert_float_gt(recording_tone(&mix, 440, change + 7 * TENTH, TENTH), 0.1f);
    ck_assert_float_gt(recording_tone(&mix, 880, change + 7 * TENTH, TENTH), 0.1f);
    ck_assert_float_lt(recording_tone(&mix, 440, change + 44 * TENTH, TENTH), 0.005f);
    ck_assert_float_gt(recording_tone(&mix, 880, change + 44 * TENTH, TENTH), 0.2f);
    recording_free(&mix);
}

TEST(unplugging_an_output_that_is_not_in_use_leaves_ours_open) {
    Audio *audio = open_recorded("assets");
    audio_handle_event(audio,
                       &(SDL_Event){.adevice = {.type = SDL_AUDIODEVICEREMOVED, .which = 0}});
    ck_assert(audio_has_device(audio));
    audio_handle_event(
        audio,
        &(SDL_Event){.adevice = {.type = SDL_AUDIODEVICEREMOVED, .which = 3, .iscapture = 1}});
    ck_assert(audio_has_device(audio));
    Recording mix = finish(audio);
    recording_free(&mix);
}

TEST(sound_comes_back_after_the_device_was_lost) {
    Audio *audio = open_recorded("assets");
    audio_play_music(audio, "dock");
    audio_play(audio, "boss_death", PLAIN);
    audio_handle_event(audio,
                       &(SDL_Event){.adevice = {.type = SDL_AUDIODEVICEREMOVED, .which = 2}});
    ck_assert(!audio_has_device(audio));
    audio_play(audio, "slam", PLAIN);
    for (; !audio_has_device(audio); SDL_Delay(10))
        audio_update(audio);
    record(audio, 10 * TENTH);
    Recording mix = finish(audio);
    ck_assert_float_gt(recording_rms(&mix, 0, mix.length - 3 * TENTH, 3 * TENTH), 0.02f);
    recording_free(&mix);
}

static void assert_reports_once(Audio *audio, const char *file) {
    audio_update(audio);
    const char *problem = audio_take_problem(audio);
    ck_assert_ptr_nonnull(problem);
    assert_contains(problem, file);
    ck_assert_ptr_null(audio_take_problem(audio));
}

TEST(a_missing_or_broken_file_is_named_once) {
    ck_assert_ptr_nonnull(freopen(sound_folder_path("stderr"), "w", stderr));
    Audio *audio = audio_open(search_path(sound_folder_root(), NULL));
    assert_reports_once(audio, "effects/index.txt");
    audio_close(audio);

    sound_folder_write("effects/index.txt",
                       "format = 1\n[effect a]\nvariants = 2\nvoices = 1\npriority = 1\n");
    sound_folder_write("effects/a-1.ogg", "OggS and nothing more");
    sound_folder_write("music/broken.ogg", "OggS and nothing more");
    audio = audio_open(search_path(sound_folder_root(), NULL));
    assert_reports_once(audio, "effects/a-1.ogg");
    assert_reports_once(audio, "effects/a-2.ogg");
    audio_play(audio, "a", PLAIN);
    ck_assert_ptr_null(audio_take_problem(audio));
    audio_play_music(audio, "broken");
    assert_reports_once(audio, "music/broken.ogg");
    audio_play_music(audio, "absent");
    assert_reports_once(audio, "music/absent.ogg");
    audio_close(audio);
}

TEST(an_effect_keeps_both_sides_only_if_they_differ) {
    // A WAV file of two frames, whose last sample is changed in the second variant.
    char wave[] = "RIFF\x2c\0\0\0WAVEfmt \x10\0\0\0\1\0\2\0\x80\xbb\0\0\0\xee\2\0\4\0\x10\0"
                  "data\x08\0\0\0\5\0\5\0\7\0\7";
    sound_folder_write("effects/index.txt",
                       "format = 1\n[effect a]\nvariants = 2\nvoices = 1\npriority = 1\n");
    Audio *audio = open_recorded(sound_folder_root());
    Diagnostics diagnostics = {0};
    SoundBank bank;
    bank_open(&bank, sound_folder_root(), &diagnostics);
    for (int variant = 0; variant < 2; variant++) {
        wave[sizeof wave - 2] = (char)(7 + variant);
        ck_assert(file_write(sound_folder_path(variant ? "effects/a-2.ogg" : "effects/a-1.ogg"),
                             wave, sizeof wave, &diagnostics));
        const Waveform *waveform = bank_waveform(bank_find(&bank, "a"), variant, &diagnostics);
        ck_assert_int_eq(waveform->frames, 2);
        ck_assert_int_eq(waveform->channels, 1 + variant);
        ck_assert_int_eq(waveform->samples[2 * waveform->channels - 1], 7 + variant);
    }
    bank_close(&bank);
    audio_close(audio);
}
