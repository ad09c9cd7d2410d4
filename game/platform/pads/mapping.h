// One line of gamecontrollerdb.txt: "GUID,name,a:b0,leftx:a0,...,platform:Linux,". SDL takes any
// such text without complaint, so the mistakes are found here.
#pragma once

#include <SDL.h>

#include "base/diagnostics.h"

enum { PAD_NAME_SIZE = 96, PAD_GUID_SIZE = 33 };

typedef struct {
    char guid[PAD_GUID_SIZE]; // or SDL's "xinput" or "default"
    char name[PAD_NAME_SIZE];
    Text fields; // each ends in a comma; the platform is left out
    int line;    // from 1, or 0 when it is in no file
} PadMapping;

// False for a comment, a line that is not for this system, or a mistake, which adds a warning.
bool mapping_parse(PadMapping *mapping, Place line, Diagnostics *diagnostics);

PadMapping mapping_for_joystick(SDL_Joystick *joystick, const char *fields);
void mapping_free(PadMapping *mapping);

// Adds the line, without a line end.
void mapping_format(const PadMapping *mapping, Text *line);

// From the loosest fit to the closest.
typedef enum {
    FIT_NONE,
    FIT_DEFAULT, // for any device that has no mapping
    FIT_XINPUT,
    FIT_MODEL, // for another version of the device
    FIT_VERSION,
    FIT_EXACT, // with the checksum of its name too
} MappingFit;

MappingFit mapping_fit(const PadMapping *mapping, SDL_JoystickGUID device);
