// Every joystick that is plugged in, with or without a mapping, and the user's mappings for them.
// A line of the user's file is given to SDL only once its device is there. That way SDL's own
// mapping can be noted first, and brought back later.
#pragma once

#include "platform/pads/mapping_file.h"

typedef enum { MAPPED_BY_NONE, MAPPED_BY_SDL, MAPPED_BY_USER } MappedBy;

typedef struct {
    SDL_Joystick *handle;
    SDL_JoystickID id;
    char name[PAD_NAME_SIZE]; // may be ""
    MappedBy mapped_by;
    float age;  // seconds since it was plugged in
    int button; // that is being held down, or -1
    float held; // seconds for which it has been
} Joystick;

typedef struct {
    SDL_JoystickGUID model;
    char *line; // from SDL, or NULL when it had none
} OwnMapping;

typedef struct Joysticks {
    char *path; // of the file; NULL without a user's folder
    MappingList mappings;
    LIST(OwnMapping) own;
    LIST(Joystick) plugged;
} Joysticks;

// Reads the file in `user_folder`, which may be NULL.
Joysticks *joysticks_create(const char *user_folder, Diagnostics *diagnostics);
void joysticks_free(Joysticks *joysticks);

// Follows the devices that have come and gone. Call it on each event that says so, before Input
// sees that. The new ones go last in `plugged`, and it returns how many there are.
int joysticks_scan(Joysticks *joysticks);

Joystick *joysticks_find(const Joysticks *joysticks, SDL_JoystickID id); // or NULL

typedef enum {
    REMAP_SAVED,
    REMAP_UNSAVED,   // it holds until the game ends
    REMAP_OUTRANKED, // saved, but SDL keeps the mapping from SDL_GAMECONTROLLERCONFIG
} RemapResult;

// Both take effect after input_reopen_pads. A reset gives up the user's mapping that is in use,
// which leaves the next best line of the file or else SDL's own.
RemapResult joysticks_remap(Joysticks *joysticks, const Joystick *joystick, const char *fields,
                            Diagnostics *diagnostics);
RemapResult joysticks_reset(Joysticks *joysticks, const Joystick *joystick,
                            Diagnostics *diagnostics);
