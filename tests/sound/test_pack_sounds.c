// A pack's ordinary sound files, and which effect and piece definitions choose.
#include <ogg/ogg.h>

#include "base/os/file.h"
#include "platform/audio/ogg_check.h"
#include "platform/audio/sound_file.h"
#include "support/extra_defs.h"
#include "support/messages.h"
#include "support/test_media.h"
#include "view/music_choice.h"
#include "view/sounds.h"

static const TestTone BEEP = {8000, 1, 0.2f, 500};

static Audio *open_silent(const TestPath *pack) {
    setenv("SDL_AUDIODRIVER", "none", 1);
    return audio_open(search_path("assets", pack ? pack->text : NULL));
}

static int rises_in(const Stereo *frames, int count) {
    int rises = 0;
    for (int i = 1; i < count; i++)
        rises += frames[i - 1].right < 0.1f && frames[i].right >= 0.1f;
    return rises;
}

TEST(a_file_of_any_usual_rate_keeps_its_pitch_and_length_and_music_loops) {
    static const int RATES[] = {8000, 22050, 44100, 48000, 96000};
    static Stereo frames[AUDIO_RATE];
    const TestPath folder = test_folder_make();
    for (int i = 0; i < 2 * COUNT_OF(RATES); i++) {
        test_write_wave(&folder, "a.wav", (TestTone){RATES[i / 2], 1 + i % 2, 0.2f, 500});
        for (SoundUse use = SOUND_EFFECT; use <= SOUND_MUSIC; use++) {
            SoundFile *file =
                sound_file_open(test_folder_path(&folder, "a.wav").text, use, &(Diagnostics){0});
            const int count = sound_file_read(file, frames, AUDIO_RATE / 2);
            const int expected = use == SOUND_MUSIC ? AUDIO_RATE / 2 : AUDIO_RATE / 5;
            ck_assert_msg(abs(count - expected) < 50, "%d Hz gave %d frames", RATES[i / 2], count);
            ck_assert_int_le(abs(rises_in(frames, count) - 500 * expected / AUDIO_RATE), 2);
            sound_file_close(file);
        }
    }
    test_folder_remove(&folder);
}

TEST(a_packs_files_add_and_replace_effects_without_an_index_while_it_is_in_force) {
    const TestPath pack = test_folder_make();
    test_write_wave(&pack, "sound/effects/slam.wav", BEEP);
    test_write_wave(&pack, "sound/effects/Zap-10.wav", BEEP);
    test_write_wave(&pack, "sound/effects/zap-2.wav", BEEP);
    test_write_wave(&pack, "sound/music/tide.wav", BEEP);
    test_folder_write(&pack, "sound/effects.def", "format = 1\n[effect zap]\nvolume = 0.5\n");
    Audio *audio = open_silent(&pack);
    const SoundEffect *zap = bank_find(audio_bank(audio), "zap");
    ck_assert_int_eq(zap->variant_count, 2);
    assert_contains(zap->paths[1], "Zap-10");
    assert_near(zap->volume, 0.5f);
    ck_assert_int_eq(bank_find(audio_bank(audio), "slam")->variant_count, 1);

    Diagnostics diagnostics = {0};
    test_folder_write(&pack, "sound/effects/slam.wav", "broken");
    ck_assert(!audio_reload(audio, search_path("assets", pack.text), &diagnostics));
    ck_assert(audio_has_effect(audio, "zap") && audio_has_piece(audio, "tide"));
    ck_assert(audio_reload(audio, search_path("assets", NULL), &diagnostics));
    ck_assert(!audio_has_effect(audio, "zap") && !audio_has_piece(audio, "tide"));
    ck_assert_int_gt(bank_find(audio_bank(audio), "slam")->variant_count, 1);
    diagnostics_free(&diagnostics);
    audio_close(audio);
    test_folder_remove(&pack);
}

TEST(a_sound_past_a_limit_is_refused_by_its_name) {
    static const struct {
        TestTone tone;
        int copies;
        const char *message;
    } CASES[] = {{{8000, 1, 21, 500}, 1, "at most 20 seconds"},
                 {{8000, 1, 19, 500}, 16, "more than 300 seconds"},
                 {{8000, 6, 0.1f, 500}, 1, "neither mono nor stereo"},
                 {{1, 1, 10, 500}, 1, "from 8 to 192 kHz"},
                 {{8000, 1, 0.01f, 500}, 13, "at most 12 variants"}};
    Audio *audio = open_silent(NULL);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const TestPath pack = test_folder_make();
        for (int copy = 1; copy <= CASES[i].copies; copy++) {
            char name[64];
            snprintf(name, sizeof name, "sound/effects/%s%d.wav",
                     CASES[i].tone.seconds < 1 ? "a-" : "a", copy);
            test_write_wave(&pack, name, CASES[i].tone);
        }
        Diagnostics diagnostics = {0};
        ck_assert(!audio_reload(audio, search_path("assets", pack.text), &diagnostics));
        const char *messages = take_messages(&diagnostics);
        assert_contains(messages, CASES[i].message);
        test_folder_remove(&pack);
    }
    audio_close(audio);
}

TEST(a_wav_that_claims_more_than_it_holds_plays_what_it_has) {
    Text wave = {0};
    ck_assert(file_read("tests/fuzz/sample.wav", 1 << 20, &wave, &(Diagnostics){0}));
    memset(wave.data + 40, 0xff, 4);
    SoundFile *file = sound_file_parse("a.wav", &wave, SOUND_EFFECT, &(Diagnostics){0});
    assert_near(sound_file_seconds(file), 900.0f / 8000);
    sound_file_close(file);
}

// The first codebook follows its sync pattern, and is made as large as the format allows.
static void enlarge_codebook(Text *ogg) {
    size_t at = 0, start = 0;
    for (; memcmp(ogg->data + at, "BCV", 3) != 0; at++)
        start = memcmp(ogg->data + at, "OggS", 4) == 0 ? at : start;
    memset(ogg->data + at + 5, 0xff, 3);
    unsigned char *header = (unsigned char *)ogg->data + start;
    ogg_page page = {header, 27 + header[26], header + 27 + header[26], 0};
    for (int i = 0; i < header[26]; i++)
        page.body_len += header[27 + i];
    ogg_page_checksum_set(&page);
}

TEST(an_ogg_with_a_damaged_page_two_streams_or_vast_codebooks_is_refused) {
    Text ogg = {0}, twice = {0};
    ck_assert(file_read("assets/sound/effects/win-1.ogg", 1 << 20, &ogg, &(Diagnostics){0}));
    ck_assert_ptr_null(ogg_find_fault(&ogg));
    text_add_bytes(&twice, ogg.data, ogg.length);
    text_add_bytes(&twice, ogg.data, ogg.length);
    assert_contains(ogg_find_fault(&twice), "more than one stream");
    ogg.data[ogg.length - 100] ^= 1;
    assert_contains(ogg_find_fault(&ogg), "damaged");
    enlarge_codebook(&ogg);
    assert_contains(ogg_find_fault(&ogg), "codebooks");
    text_free(&ogg);
    text_free(&twice);
}

TEST(a_kind_plays_the_effect_that_it_names_or_else_that_of_what_it_is_like) {
    static const char *const CASES[][2] = {
        {"plain", "fire_rail"}, {"named", "slam"}, {"absent", "fire_rail"}, {"heir", "slam"}};
    Defs *defs =
        extra_defs_load("[weapon plain]\nlike = rail\n[weapon named]\nlike = rail\nsound = slam\n"
                        "[weapon absent]\nlike = rail\nsound = zap\n[weapon heir]\nlike = named\n");
    Audio *audio = open_silent(NULL);
    static World world;
    world.defs = defs;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Event event = {.type = EVENT_FIRE, .kind = defs_find_weapon(defs, CASES[i][0])};
        const Sound sound =
            sounds_for_event(audio, &world, &event, (SoundListener){.half_width = 99});
        ck_assert_str_eq(sound.effect, CASES[i][1]);
    }
    audio_close(audio);
    defs_free(defs);
}

TEST(the_boss_the_level_and_the_theme_choose_the_music_and_a_missing_piece_is_passed_over) {
    static const char *const CASES[][3] = {
        {"theme = cryo\n", "", "cryo"},
        {"theme = cryo\nmusic = title\n", "", "title"},
        {"theme = swamp\nmusic = gone\n", "", "foundry"},
        {"music = title\n", "foreman x=3 y=1", "foreman"},
        {"music = title\n", "foreman x=3 y=1 asleep=true", "title"},
        {"theme = swamp\n", "foreman x=3 y=1", "dock"},
        {"theme = swamp\n", "king x=3 y=1", "reactor"},
    };
    Defs *defs = extra_defs_load(
        "[theme swamp]\nlike = foundry\nmusic = gone\nboss_music = dock\n"
        "[enemy king]\nlike = foreman\nmusic = reactor\n[phase king 2]\nmusic = cryo\n");
    Audio *audio = open_silent(NULL);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char text[256];
        Diagnostics diagnostics = {0};
        snprintf(text, sizeof text, "%s[map]\nP......\n.......\n[objects]\n%s\n", CASES[i][0],
                 CASES[i][1]);
        Level *level = level_parse("a.lvl", text, strlen(text), defs, &diagnostics);
        World *world = world_create(level, &(Setup){.player_count = 1});
        ck_assert_str_eq(music_for(audio, world), CASES[i][2]);
        if (strstr(text, "king")) {
            world->enemies.items[0].phase = 2;
            ck_assert_str_eq(music_for(audio, world), "cryo");
        }
        world_free(world);
        level_free(level);
        diagnostics_free(&diagnostics);
    }
    audio_close(audio);
    defs_free(defs);
}
