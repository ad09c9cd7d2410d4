#include "base/math/scalar.h"
#include "base/os/file.h"
#include "base/text/source.h"
#include "platform/pads/device.h"
#include "platform/pads/joysticks.h"
#include "platform/pads/style.h"
#include "support/folder.h"
#include "support/test.h"
#include "support/virtual_pad.h"

#define GUID VIRTUAL_JOYSTICK_GUID
#define OTHER "03000000aaaa0000bbbb000000000000"

static void assert_line(const char *line, const char *fields, const char *warning) {
    Diagnostics diagnostics = {0};
    PadMapping mapping;
    const bool usable = mapping_parse(&mapping, (Place){"db", 7, 1, line}, &diagnostics);
    ck_assert_msg(usable == (fields != NULL), "%s", line);
    ck_assert_msg(diagnostics.warnings == (warning != NULL), "%s", line);
    if (fields)
        ck_assert_str_eq(mapping.fields.data, fields);
    if (warning) {
        assert_contains(diagnostics.list.items[0].message, warning);
        ck_assert_int_eq(diagnostics.list.items[0].line, 7);
    }
    mapping_free(&mapping);
    diagnostics_free(&diagnostics);
}

TEST(a_mapping_is_read_as_people_write_it) {
    assert_line(GUID ",Pad,a:b0,-leftx:h0.8,lefty:a1~,lefttrigger:+a2,platform:Linux,",
                "a:b0,-leftx:h0.8,lefty:a1~,lefttrigger:+a2,", NULL);
    assert_line(" " GUID " , Pad , A : B0 ,, Platform: linux ", "a:b0,", NULL);
    assert_line(GUID "，Pad，ａ：ｂ０， # mine", "a:b0,", NULL);
    assert_line(GUID ",,a:b0,guide:,misc2:b9,type:switchpro,crc:12ab", "a:b0,", NULL);
    assert_line("xinput,XInput Controller,a:b0,", "a:b0,", NULL);
    assert_line(GUID ",Pad," NINTENDO_ORDER_FIELD "a:b1,", "a:b1," NINTENDO_ORDER_FIELD, NULL);
}

TEST(comments_and_lines_for_other_systems_are_passed_over) {
    assert_line("# Linux", NULL, NULL);
    assert_line("  ", NULL, NULL);
    assert_line(GUID ",Pad,a:b0,platform:Windows,", NULL, NULL);
    assert_line("oops,Pad,a:q,platform:Mac OS X,", NULL, NULL);
    assert_line(GUID ",Pad,a:b0,hint:!SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,", NULL, NULL);
}

TEST(a_bad_line_gets_a_warning_with_its_cause) {
    assert_line("0300,Pad,a:b0,", NULL, "GUID of 32");
    assert_line(",", NULL, "GUID of 32");
    assert_line(GUID, NULL, "no controls");
    assert_line(GUID ",Pad,platform:Linux,", NULL, "no controls");
    assert_line(GUID ",a:b0,b:b1,", NULL, "name is missing");
    assert_line(GUID ",Pad,a=b0,", NULL, "`a=b0` should be");
    assert_line(GUID ",Pad,lefttriger:a2,", NULL, "did you mean lefttrigger?");
    assert_line(GUID ",Pad,a:b0,crc:xyz,", NULL, "four hexadecimal");
    assert_line(GUID ",Pad,a:b0,platform:Linx,", NULL, "did you mean Linux?");
    const char *const inputs[] = {"0", "b", "b1x", "-b1", "b1~", "b999", "h0", "h0.", "h0.16", "+"};
    for (int i = 0; i < COUNT_OF(inputs); i++) {
        char line[128];
        snprintf(line, sizeof line, GUID ",Pad,x:%s,", inputs[i]);
        assert_line(line, NULL, "the input of `x`");
    }
}

TEST(every_mapping_that_sdl_ships_is_accepted) {
    ck_assert_int_eq(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER), 0);
    ck_assert_int_gt(SDL_GameControllerNumMappings(), 100);
    for (int i = 0; i < SDL_GameControllerNumMappings(); i++) {
        char *line = SDL_GameControllerMappingForIndex(i);
        Diagnostics diagnostics = {0};
        PadMapping mapping;
        ck_assert_msg(mapping_parse(&mapping, (Place){"db", 1, 1, line}, &diagnostics), "%s", line);
        mapping_free(&mapping);
        SDL_free(line);
    }
    SDL_Quit();
}

TEST(saving_keeps_every_other_byte_in_any_encoding) {
    const TestPath folder = test_folder_make(), path = test_folder_path(&folder, "db.txt");
    PadMapping added = {GUID, "パッド", .line = 0};
    text_add(&added.fields, "a:b3,");
    for (Encoding encoding = ENCODING_UTF8; encoding <= ENCODING_UTF32_BE; encoding++) {
        Text before = {0}, expected = {0}, after = {0};
        Diagnostics diagnostics = {0};
        source_encode(encoding,
                      "\uFEFF" GUID ",Old,a:b0,\r\n# mine\r\nbroken\r\n" GUID
                      ",Old,a:b0,platform:Windows,\r\n" OTHER ",Other,a:b1",
                      &before);
        source_encode(encoding,
                      "\uFEFF# " GUID ",Old,a:b0,\r\n# mine\r\nbroken\r\n" GUID
                      ",Old,a:b0,platform:Windows,\r\n" OTHER ",Other,a:b1\r\n" GUID
                      ",パッド,a:b3,platform:Linux,\r\n",
                      &expected);
        ck_assert(file_write(path.text, before.data, before.length, &diagnostics));
        ck_assert(mapping_file_replace(path.text, GUID, &added, &diagnostics));
        ck_assert(file_read(path.text, 1 << 16, &after, &diagnostics));
        ck_assert(text_equal(&after, &expected));
        MappingList list = mapping_file_read(path.text, &diagnostics);
        ck_assert_int_eq(list.count, 2);
        ck_assert_int_eq(diagnostics.warnings, 1);
        ck_assert_int_eq(diagnostics.list.items[0].line, 3);
        mapping_list_free(&list);
        diagnostics_free(&diagnostics);
        text_free(&before);
        text_free(&expected);
        text_free(&after);
    }
    mapping_free(&added);
    test_folder_remove(&folder);
}

typedef struct {
    TestPath folder;
    Joysticks *joysticks;
    Joystick *joystick;
    Diagnostics diagnostics;
} Desk;

static Desk desk_open(const char *file, bool known_to_sdl) {
    Desk desk = {.folder = test_folder_make()};
    test_folder_write(&desk.folder, MAPPING_FILE_NAME, file);
    ck_assert_int_eq(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER), 0);
    desk.joysticks = joysticks_create(desk.folder.text, &desk.diagnostics);
    SDL_JoystickClose(known_to_sdl ? virtual_pad_plug() : virtual_joystick_plug("Odd, hint:pad"));
    ck_assert_int_eq(joysticks_scan(desk.joysticks), 1);
    desk.joystick = &desk.joysticks->plugged.items[0];
    return desk;
}

static void desk_close(Desk *desk) {
    joysticks_free(desk->joysticks);
    diagnostics_free(&desk->diagnostics);
    test_folder_remove(&desk->folder);
    SDL_Quit();
}

// The raw button that is A, or -1 without a mapping.
static int button_a(void) {
    SDL_GameController *pad = pad_open(0);
    if (!pad)
        return -1;
    const int button =
        SDL_GameControllerGetBindForButton(pad, SDL_CONTROLLER_BUTTON_A).value.button;
    SDL_GameControllerClose(pad);
    return button;
}

TEST(the_closest_line_wins_and_each_reset_goes_back_one) {
    Desk desk = desk_open(GUID ",First,a:b1,\n" GUID ",Last,a:b2,\n"
                               "ff000000341200007856000009007600,Other version,a:b3,\n" OTHER
                               ",Other,a:b4,\n",
                          false);
    ck_assert_int_eq(button_a(), 2);
    ck_assert_int_eq(joysticks_remap(desk.joysticks, desk.joystick, "a:b5,", &desk.diagnostics),
                     REMAP_SAVED);
    const int expected[] = {5, 2, 3};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        ck_assert_int_eq(desk.joystick->mapped_by, MAPPED_BY_USER);
        ck_assert_int_eq(button_a(), expected[i]);
        ck_assert_int_eq(joysticks_reset(desk.joysticks, desk.joystick, &desk.diagnostics),
                         REMAP_SAVED);
    }
    ck_assert_int_eq(desk.joystick->mapped_by, MAPPED_BY_NONE);
    ck_assert_int_eq(button_a(), -1);
    MappingList left = mapping_file_read(desk.joysticks->path, &desk.diagnostics);
    ck_assert_int_eq(left.count, 1);
    ck_assert_str_eq(left.items[0].name, "Other");
    ck_assert_int_eq(desk.diagnostics.list.count, 0);
    mapping_list_free(&left);
    desk_close(&desk);
}

TEST(a_reset_brings_back_the_mapping_that_sdl_made) {
    Desk desk = desk_open("default,Any,a:b9,\n", true);
    ck_assert_int_eq(desk.joystick->mapped_by, MAPPED_BY_SDL);
    joysticks_remap(desk.joysticks, desk.joystick, "a:b5,", &desk.diagnostics);
    ck_assert_int_eq(button_a(), 5);
    joysticks_reset(desk.joysticks, desk.joystick, &desk.diagnostics);
    ck_assert_int_eq(desk.joystick->mapped_by, MAPPED_BY_SDL);
    ck_assert_int_eq(button_a(), 0);
    desk_close(&desk);
}

TEST(a_file_that_is_not_text_is_left_alone_and_the_mapping_still_works) {
    const char binary[] = "\1\2\3\4\5\6\7\1\2\3";
    Desk desk = desk_open(binary, false);
    ck_assert_int_eq(desk.diagnostics.errors, 1);
    ck_assert_int_eq(joysticks_remap(desk.joysticks, desk.joystick, "a:b5,", &desk.diagnostics),
                     REMAP_UNSAVED);
    ck_assert_int_eq(button_a(), 5);
    Text kept = test_folder_read(&desk.folder, MAPPING_FILE_NAME);
    ck_assert_str_eq(kept.data, binary);
    text_free(&kept);
    desk_close(&desk);
}

TEST(a_mapping_from_the_environment_outranks_the_users_and_that_is_reported) {
    SDL_SetHint(SDL_HINT_GAMECONTROLLERCONFIG, GUID ",Steam,a:b7,");
    Desk desk = desk_open("", false);
    ck_assert_int_eq(joysticks_remap(desk.joysticks, desk.joystick, "a:b5,", &desk.diagnostics),
                     REMAP_OUTRANKED);
    ck_assert_int_eq(button_a(), 7);
    desk_close(&desk);
}
