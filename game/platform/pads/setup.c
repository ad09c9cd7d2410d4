#include "platform/pads/setup.h"

#define BUTTON(name, button)                                                                       \
    { name, SDL_CONTROLLER_BUTTON_##button, 0, 0 }
#define AXIS(name, axis, sign)                                                                     \
    { name, 0, SDL_CONTROLLER_AXIS_##axis, sign }

const PartInfo PAD_PARTS[PART_COUNT] = {
    BUTTON("a", A),
    BUTTON("b", B),
    BUTTON("x", X),
    BUTTON("y", Y),
    AXIS("left_stick_right", LEFTX, 1),
    AXIS("left_stick_left", LEFTX, -1),
    AXIS("left_stick_down", LEFTY, 1),
    AXIS("left_stick_up", LEFTY, -1),
    BUTTON("left_stick_click", LEFTSTICK),
    AXIS("right_stick_right", RIGHTX, 1),
    AXIS("right_stick_left", RIGHTX, -1),
    AXIS("right_stick_down", RIGHTY, 1),
    AXIS("right_stick_up", RIGHTY, -1),
    BUTTON("right_stick_click", RIGHTSTICK),
    BUTTON("dpad_up", DPAD_UP),
    BUTTON("dpad_down", DPAD_DOWN),
    BUTTON("dpad_left", DPAD_LEFT),
    BUTTON("dpad_right", DPAD_RIGHT),
    BUTTON("left_shoulder", LEFTSHOULDER),
    BUTTON("right_shoulder", RIGHTSHOULDER),
    AXIS("left_trigger", TRIGGERLEFT, 1),
    AXIS("right_trigger", TRIGGERRIGHT, 1),
    BUTTON("back", BACK),
    BUTTON("start", START),
};

static bool is_trigger(PadPart part) {
    return part == PART_LEFT_TRIGGER || part == PART_RIGHT_TRIGGER;
}

static bool is_stick(PadPart part) {
    return PAD_PARTS[part].sign != 0 && !is_trigger(part);
}

// How many parts a skip at this step passes over.
static int skipped_together(PadPart part) {
    if (part == PART_LEFT_STICK_RIGHT || part == PART_RIGHT_STICK_RIGHT)
        return PART_RIGHT_STICK_RIGHT - PART_LEFT_STICK_RIGHT;
    return part == PART_DPAD_UP ? PART_LEFT_SHOULDER - PART_DPAD_UP : 1;
}

// What is held down at a change of step was not meant for the new step.
static void go_to(PadSetup *setup, int step) {
    setup->step = (PadPart)step;
    for (int part = step; part < PART_COUNT; part++)
        setup->answers[part] = (PartAnswer){0};
    setup->watch.dropped |= gesture_is_under_way(&setup->watch);
}

bool setup_skip(PadSetup *setup) {
    if (setup->step == PART_A || setup->step == PART_COUNT)
        return false;
    setup->answers[setup->step].asked = true;
    go_to(setup, (int)setup->step + skipped_together(setup->step));
    return true;
}

bool setup_go_back(PadSetup *setup) {
    for (int part = (int)setup->step - 1; part >= 0; part--)
        if (setup->answers[part].asked) {
            go_to(setup, part);
            return true;
        }
    return false;
}

void setup_restart(PadSetup *setup) {
    go_to(setup, PART_A);
    setup->watch.held = 0;
}

bool setup_takes_commands(const PadSetup *setup) {
    return setup->step > PART_B && setup->step < PART_COUNT;
}

static PadPart part_with(const PadSetup *setup, RawInput input) {
    for (PadPart part = 0; part < setup->step && input.type != RAW_NONE; part++)
        if (raw_input_equal(setup->answers[part].input, input) ||
            raw_input_equal(setup->answers[part].twin, input))
            return part;
    return PART_COUNT;
}

static RawInput reversed(RawInput axis) {
    return (RawInput){RAW_AXIS, axis.index, -axis.way};
}

static SetupNews answer(PadSetup *setup, Gesture gesture) {
    const PadPart part = setup->step;
    // A pad may report how hard each button is pressed as an axis too, and that is no stick.
    const bool has_axis = gesture.axis.type == RAW_AXIS;
    const bool centred = has_axis && raw_axis_is_centred(&setup->watch, gesture.axis.index);
    const bool takes_axis = gesture.digital.type == RAW_NONE || (is_trigger(part) && has_axis) ||
                            (is_stick(part) && centred);
    const RawInput input = takes_axis ? gesture.axis : gesture.digital;
    const PadPart by_button = part_with(setup, gesture.digital);
    setup->clash = by_button < PART_COUNT ? by_button : part_with(setup, input);
    if (setup_takes_commands(setup) && setup->clash == PART_A && setup_skip(setup))
        return SETUP_SKIPPED;
    if (setup_takes_commands(setup) && setup->clash == PART_B && setup_go_back(setup))
        return SETUP_WENT_BACK;
    if (setup->clash < PART_COUNT)
        return SETUP_CLASH;
    if (is_stick(part) && takes_axis && !centred)
        return SETUP_NOT_A_STICK;
    setup->answers[part] =
        (PartAnswer){.input = input, .from_end = takes_axis && !centred, .asked = true};
    if (is_trigger(part))
        setup->answers[part].twin = gesture.digital;
    const bool gives_both_ways = is_stick(part) && PAD_PARTS[part].sign > 0 && takes_axis &&
                                 part_with(setup, reversed(input)) == PART_COUNT;
    go_to(setup, (int)part + 1 + gives_both_ways);
    if (gives_both_ways)
        setup->answers[part + 1].input = reversed(input);
    return SETUP_TAKEN;
}

SetupNews setup_update(PadSetup *setup, float seconds) {
    Gesture gesture;
    if (!gesture_update(&setup->watch, seconds, is_trigger(setup->step), &gesture) ||
        setup->step == PART_COUNT)
        return SETUP_WAITING;
    return answer(setup, gesture);
}

static void format_input(RawInput input, bool whole_axis, Text *fields) {
    if (input.type == RAW_BUTTON)
        text_format(fields, "b%d,", input.index);
    else if (input.type == RAW_HAT)
        text_format(fields, "h%d.%d,", input.index, input.way);
    else if (whole_axis)
        text_format(fields, "a%d%s,", input.index, input.way < 0 ? "~" : "");
    else
        text_format(fields, "%ca%d,", input.way < 0 ? '-' : '+', input.index);
}

void setup_format(const PadSetup *setup, Text *fields) {
    for (PadPart part = 0; part < PART_COUNT; part++) {
        const PartInfo *info = &PAD_PARTS[part];
        const RawInput input = setup->answers[part].input;
        if (input.type == RAW_NONE || !setup->answers[part].asked)
            continue;
        const bool whole_stick =
            is_stick(part) && info->sign > 0 && !setup->answers[part + 1].asked;
        if (is_stick(part) && !whole_stick)
            text_add(fields, info->sign > 0 ? "+" : "-");
        text_format(
            fields, "%s:",
            info->sign != 0
                ? SDL_GameControllerGetStringForAxis((SDL_GameControllerAxis)info->axis)
                : SDL_GameControllerGetStringForButton((SDL_GameControllerButton)info->button));
        format_input(input, whole_stick || setup->answers[part].from_end, fields);
    }
    if (setup->style.nintendo_order)
        text_add(fields, NINTENDO_ORDER_FIELD);
}
