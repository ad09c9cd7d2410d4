// The steps by which a player maps a pad: one for each control, answered with a gesture. Once the
// first two buttons are known, they skip a step and go back one.
#pragma once

#include "base/text/text.h"
#include "platform/pads/gesture.h"
#include "platform/pads/style.h"

// A stick's opposite directions follow each other.
typedef enum {
    PART_A,
    PART_B,
    PART_X,
    PART_Y,
    PART_LEFT_STICK_RIGHT,
    PART_LEFT_STICK_LEFT,
    PART_LEFT_STICK_DOWN,
    PART_LEFT_STICK_UP,
    PART_LEFT_STICK_CLICK,
    PART_RIGHT_STICK_RIGHT,
    PART_RIGHT_STICK_LEFT,
    PART_RIGHT_STICK_DOWN,
    PART_RIGHT_STICK_UP,
    PART_RIGHT_STICK_CLICK,
    PART_DPAD_UP,
    PART_DPAD_DOWN,
    PART_DPAD_LEFT,
    PART_DPAD_RIGHT,
    PART_LEFT_SHOULDER,
    PART_RIGHT_SHOULDER,
    PART_LEFT_TRIGGER,
    PART_RIGHT_TRIGGER,
    PART_BACK,
    PART_START,
    PART_COUNT
} PadPart;

// The part as SDL knows it: a button, or an axis and a direction.
typedef struct {
    const char *name;
    int button, axis, sign; // a button has the sign 0
} PartInfo;

extern const PartInfo PAD_PARTS[PART_COUNT];

typedef struct {
    RawInput input; // RAW_NONE when it was skipped
    RawInput twin;  // what else the same trigger works
    bool from_end;  // it is an axis that rests at one end
    bool asked;     // false when another step's answer settled it
} PartAnswer;

typedef struct {
    GestureWatch watch;
    PadStyle style;
    PadPart step; // PART_COUNT once all are answered
    PartAnswer answers[PART_COUNT];
    PadPart clash; // that already has the input last refused
} PadSetup;

typedef enum {
    SETUP_WAITING,
    SETUP_TAKEN,
    SETUP_SKIPPED,
    SETUP_WENT_BACK,
    SETUP_CLASH,
    SETUP_NOT_A_STICK, // a trigger was pulled for a stick
} SetupNews;

// Zero the setup, set its style and start its watch first.
SetupNews setup_update(PadSetup *setup, float seconds);

// Skipping the first step of a stick or of the D-pad skips all of it. A cannot be skipped.
bool setup_skip(PadSetup *setup);
bool setup_go_back(PadSetup *setup);
void setup_restart(PadSetup *setup);

// Whether the pad's own A and B skip and go back at this step.
bool setup_takes_commands(const PadSetup *setup);

// Adds the answers as the fields of a mapping.
void setup_format(const PadSetup *setup, Text *fields);
