#include "profile/settings.h"

#include "base/os/file.h"
#include "base/text/source.h"
#include "support/test.h"

static Settings parse_clean(const char *bytes, size_t size) {
    Diagnostics diagnostics = {0};
    Settings settings;
    const bool read = settings_parse(&settings, "settings.txt", bytes, size, &diagnostics);
    ck_assert_msg(read, "%s", read ? "" : diagnostics.list.items[0].message);
    diagnostics_free(&diagnostics);
    return settings;
}

TEST(every_option_survives_the_text) {
    Settings changed = {
        .master_volume = 0.15f,
        .music_volume = 0,
        .effects_volume = 0.35f,
        .fullscreen = true,
        .look = {EFFECTS_LOW, 0.1f, 0.2f, 0.3f, PALETTE_TRITANOPIA, true, 1.25f},
        .game_speed = 0.5f,
        .auto_fire = true,
        .invulnerable = true,
        .dead_zone = 0.45f,
        .aim_assist = 1,
        .rumble = 0.05f,
        .difficulty = DIFFICULTY_HARD,
        .language = "ja",
    };
    const char *const keys[] = {";", "#", "'", "=", "/", ":", "\\", "[", "Keypad +", "Left Shift"};
    for (int i = 0; i < COUNT_OF(keys); i++)
        settings_bind(&changed, BINDING_KEY, i, i % 2, keys[i]);
    Text text = {0};
    settings_write(&changed, &text);
    const Settings read = parse_clean(text.data, text.length);
    ck_assert_mem_eq(&read.master_volume, &changed.master_volume, 3 * sizeof(float));
    ck_assert(!read.vsync && read.fullscreen && read.auto_fire && read.invulnerable);
    ck_assert(read.look.effects == EFFECTS_LOW && read.look.palette == PALETTE_TRITANOPIA);
    ck_assert(read.look.shake == 0.1f && read.look.flashes == 0.2f && read.look.hit_stop == 0.3f);
    ck_assert(read.look.high_contrast && read.look.hud_size == 1.25f && read.game_speed == 0.5f);
    ck_assert(read.dead_zone == 0.45f && read.aim_assist == 1 && read.rumble == 0.05f);
    ck_assert_int_eq(read.difficulty, DIFFICULTY_HARD);
    ck_assert_str_eq(read.language, "ja");
    for (int type = 0; type < BINDING_TYPE_COUNT; type++)
        for (int control = 0; control < CONTROL_COUNT; control++)
            for (int slot = 0; slot < BINDINGS_PER_CONTROL; slot++)
                ck_assert_str_eq(read.bindings[type][control][slot],
                                 changed.bindings[type][control][slot]);
    text_free(&text);
}

TEST(settings_read_as_people_save_them) {
    const char *const forms[] = {
        "music_volume = 40%\nvsync = false\n[keyboard]\ndash = Tab\n",
        "\xEF\xBB\xBFMusic_Volume: \"40\"\r\nVSYNC:\toff\r\n[Keyboard]\r\nDash = 'Tab'",
        "music_volume　＝　４０％\rvsync = no // tearing is fine\r［keyboard］\rdash=Tab\r",
        "# mine\n[keyboard]\n  dash = Tab\nmusic_volume = 40 %\nvsync = false\n",
    };
    for (int i = 0; i < 2 * COUNT_OF(forms); i++) {
        Text bytes = {0};
        ck_assert(source_encode(i % 2 ? ENCODING_UTF16_LE : ENCODING_UTF8, forms[i / 2], &bytes));
        const Settings settings = parse_clean(bytes.data, bytes.length);
        ck_assert(settings.music_volume == 0.4f && !settings.vsync);
        ck_assert_str_eq(settings.bindings[BINDING_KEY][CONTROL_DASH][0], "Tab");
        ck_assert_str_eq(settings.bindings[BINDING_KEY][CONTROL_PULSE][0], "E");
        text_free(&bytes);
    }
}

TEST(a_bad_line_is_reported_and_costs_only_itself) {
    const char *text = "music_volum = 10\ngame_speed = 5\nshake = 0.5\nrumble = 30\n[padd]\n";
    Diagnostics diagnostics = {0};
    Settings settings;
    ck_assert(!settings_parse(&settings, "settings.txt", text, strlen(text), &diagnostics));
    ck_assert_int_eq(diagnostics.errors, 4);
    assert_contains(diagnostics.list.items[0].message, "music_volume");
    ck_assert_int_eq(diagnostics.list.items[1].line, 2);
    ck_assert(settings.game_speed == 1 && settings.look.shake == 1 && settings.rumble == 0.3f);
    diagnostics_free(&diagnostics);
}

TEST(binding_a_key_in_use_swaps_the_two) {
    Settings settings = settings_default();
    settings_bind(&settings, BINDING_KEY, CONTROL_DASH, 0, "E");
    ck_assert_str_eq(settings.bindings[BINDING_KEY][CONTROL_DASH][0], "E");
    ck_assert_str_eq(settings.bindings[BINDING_KEY][CONTROL_PULSE][0], "Space");
    settings_reset_bindings(&settings, BINDING_KEY);
    ck_assert_str_eq(settings.bindings[BINDING_KEY][CONTROL_PULSE][0], "E");
}

TEST(only_slowing_and_invulnerability_mark_scores) {
    Settings settings = settings_default();
    settings.auto_fire = true;
    ck_assert(!settings_are_assisted(&settings));
    settings.game_speed = 0.9f;
    ck_assert(settings_are_assisted(&settings));
    settings.game_speed = 1;
    settings.invulnerable = true;
    ck_assert(settings_are_assisted(&settings));
}

TEST(settings_of_format_1_still_load) {
    Diagnostics diagnostics = {0};
    Text text = {0};
    ck_assert(file_read("tests/frozen/settings-1.txt", 1 << 20, &text, &diagnostics));
    const Settings settings = parse_clean(text.data, text.length);
    ck_assert(settings.music_volume == 0.35f && settings.look.palette == PALETTE_PROTANOPIA);
    ck_assert_str_eq(settings.language, "ja");
    ck_assert_str_eq(settings.bindings[BINDING_KEY][CONTROL_DASH][1], "Left Shift");
    ck_assert(settings.show_pace && settings.show_ghost && settings.look.shove_preview);
    text_free(&text);
}

TEST(settings_with_the_pace_the_ghost_and_the_shove_preview_still_load) {
    Diagnostics diagnostics = {0};
    Text text = {0};
    ck_assert(file_read("tests/frozen/settings-1-ghost.txt", 1 << 20, &text, &diagnostics));
    const Settings settings = parse_clean(text.data, text.length);
    ck_assert(settings.show_pace && !settings.show_ghost && !settings.look.shove_preview);
    text_free(&text);
}
