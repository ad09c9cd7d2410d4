// A pin is recorded play on one campaign level, with the hash of the state that it ends in. The
// recording holds its own level and definitions, so it can tell a change to the code from a change
// to those files.
#pragma once

#include "base/config.h"
#include "base/os/file.h"
#include "replay/playback.h"

#define PINS_FILE "tests/pins/hashes.txt"
#define PINS_RECORDINGS "tests/pins/recordings"

enum { PIN_NAME_SIZE = 64 };

typedef struct {
    char name[PIN_NAME_SIZE]; // the level's file name without its ending
    Hash hash;
} Pin;

typedef struct {
    int rules; // the RULES_VERSION that made them
    LIST(Pin) list;
} Pins;

// Empty when there is no file. Free `list.items`.
Pins pins_load(void);
const Pin *pins_find(const Pins *pins, const char *name); // or NULL

// One for each campaign level, with no hash. Free `list.items`.
Pins pins_for_campaign(void);

char *pin_level_path(const Pin *pin); // the caller frees both
char *pin_recording_path(const Pin *pin);
Replay *pin_load_recording(const Pin *pin); // NULL after errors, which it prints

// The first tick at which today's code leaves the recording, or NO_TICK.
int pin_first_difference(const Pin *pin, const Replay *recording);

// True when the recorded commands give the pinned hash on today's level and definitions.
bool pin_holds(const Pin *pin, const Replay *recording, const Defs *defs);
