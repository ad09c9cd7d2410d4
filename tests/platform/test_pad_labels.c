#include "platform/input.h"
#include "support/test.h"

#define FACES "a:b0,b:b1,x:b2,y:b3,start:b6,leftshoulder:b9,leftx:a0,lefty:a1,"
#define WHOLE FACES "rightx:a2,righty:a3,righttrigger:a5,dpup:b11,"

typedef struct {
    Uint16 vendor, product;
    const char *name;
} Model;

static Input plug_with_mapping(Model model, const char *fields) {
    ck_assert_int_eq(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER), 0);
    const int index = SDL_JoystickAttachVirtualEx(
        &(SDL_VirtualJoystickDesc){.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                   .naxes = 6,
                                   .nbuttons = 15,
                                   .vendor_id = model.vendor,
                                   .product_id = model.product,
                                   .name = model.name});
    char guid[33], line[512];
    SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(index), guid, sizeof guid);
    snprintf(line, sizeof line, "%s,Pad,%s", guid, fields);
    ck_assert_int_ge(SDL_GameControllerAddMapping(line), 0);
    Input input = {0};
    const Settings settings = settings_default();
    input_configure(&input, &settings);
    input_reopen_pads(&input);
    ck_assert(input_is_connected(&input, FIRST_PAD));
    return input;
}

// The labels of SDL's A, B, X, Y, Start and left shoulder, and of the control that fires.
static void assert_labels(Model model, const char *fields, SDL_GameControllerType type,
                          const char *expected) {
    static const SDL_GameControllerButton BUTTONS[] = {
        SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_B,     SDL_CONTROLLER_BUTTON_X,
        SDL_CONTROLLER_BUTTON_Y, SDL_CONTROLLER_BUTTON_START, SDL_CONTROLLER_BUTTON_LEFTSHOULDER};
    Input input = plug_with_mapping(model, fields);
    ck_assert_int_eq(SDL_GameControllerGetType(input.devices[FIRST_PAD].pad), type);
    Text labels = {0};
    for (int i = 0; i < COUNT_OF(BUTTONS); i++)
        text_format(&labels, "%s ", input_button_label(&input, FIRST_PAD, BUTTONS[i]).text);
    text_add(&labels, input_label(&input, FIRST_PAD, CONTROL_FIRE).text);
    ck_assert_str_eq(labels.data, expected);
    text_free(&labels);
    input_close(&input);
    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
}

TEST(each_type_of_pad_has_its_own_labels) {
    static const struct {
        Model model;
        SDL_GameControllerType type;
        const char *labels;
    } PADS[] = {
        {{0x1234, 0x5678, "Any"}, SDL_CONTROLLER_TYPE_VIRTUAL, "A B X Y Start LB RT"},
        {{0x045e, 0x028e, "Any"}, SDL_CONTROLLER_TYPE_XBOX360, "A B X Y Start LB RT"},
        {{0x045e, 0x02ea, "Any"}, SDL_CONTROLLER_TYPE_XBOXONE, "A B X Y Menu LB RT"},
        {{0x054c, 0x0268, "Any"}, SDL_CONTROLLER_TYPE_PS3, "× ○ □ △ Start L1 R2"},
        {{0x054c, 0x09cc, "Any"}, SDL_CONTROLLER_TYPE_PS4, "× ○ □ △ Options L1 R2"},
        {{0x054c, 0x0ce6, "Any"}, SDL_CONTROLLER_TYPE_PS5, "× ○ □ △ Options L1 R2"},
        {{0x1949, 0x0419, "Any"}, SDL_CONTROLLER_TYPE_AMAZON_LUNA, "A B X Y Menu LB RT"},
        {{0x18d1, 0x9400, "Any"}, SDL_CONTROLLER_TYPE_GOOGLE_STADIA, "A B X Y Menu L1 R2"},
        {{0x0955, 0x7214, "Any"}, SDL_CONTROLLER_TYPE_NVIDIA_SHIELD, "A B X Y Start LB RT"},
        {{0x057e, 0x2009, "Any"}, SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO, "A B X Y + L ZR"},
        {{0x057e, 0x2008, "Any"},
         SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR,
         "A B X Y + L ZR"},
        {{0x057e, 0x2006, "Pair"},
         SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT,
         "A B X Y + L ZR"},
        {{0x057e, 0x2017, "SNES"}, SDL_CONTROLLER_TYPE_VIRTUAL, "A B X Y Start L ZR"},
        {{0x057e, 0x2007, "NES Controller (R)"}, SDL_CONTROLLER_TYPE_VIRTUAL, "A B X Y Start L ZR"},
        {{0x057e, 0x2019, "N64"}, SDL_CONTROLLER_TYPE_VIRTUAL, "A B C C Start L ZR"},
        {{0x057e, 0x0337, "GameCube"}, SDL_CONTROLLER_TYPE_VIRTUAL, "A B X Y Start ZL R"},
    };
    for (int i = 0; i < COUNT_OF(PADS); i++)
        assert_labels(PADS[i].model, WHOLE NINTENDO_ORDER_FIELD, PADS[i].type, PADS[i].labels);
    SDL_Quit();
}

// SDL turns a lone Joy-Con's buttons with it, and it has no trigger to name.
TEST(a_sideways_joy_con_is_labelled_by_what_is_printed_on_it) {
    const Model left = {0x057e, 0x2006, "Left"}, right = {0x057e, 0x2007, "Right"};
    assert_labels(left, FACES NINTENDO_ORDER_FIELD, SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT,
                  "→ ↓ ↑ ← - SL ");
    assert_labels(right, FACES NINTENDO_ORDER_FIELD,
                  SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT, "X A Y B + SL ");
    assert_labels(right, FACES, SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT, "A X B Y + SL ");
    SDL_Quit();
}

TEST(a_nintendo_pad_that_is_mapped_by_position_selects_with_its_b) {
    assert_labels((Model){0x057e, 0x2009, "Pro"}, WHOLE, SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO,
                  "B A Y X + L ZR");
    SDL_Quit();
}

TEST(a_prompt_names_the_second_binding_when_the_pad_lacks_the_first) {
    Input input = plug_with_mapping((Model){0x057e, 0x2007, "Right"}, FACES "paddle3:b14,");
    Settings settings = settings_default();
    settings_bind(&settings, BINDING_PAD, CONTROL_FIRE, 1, "paddle3");
    input_configure(&input, &settings);
    ck_assert_str_eq(input_label(&input, FIRST_PAD, CONTROL_FIRE).text, "ZR");
    input_close(&input);
    SDL_Quit();
}
