// The player's options, and their text form. The reader accepts the same encodings and punctuation
// as level files do. An invalid line is reported and leaves that option at its default.
#pragma once

#include "base/diagnostics.h"
#include "level/level.h"
#include "profile/look.h"

enum { SETTINGS_FORMAT = 1, BINDINGS_PER_CONTROL = 2 };

typedef enum {
    CONTROL_MOVE_UP,
    CONTROL_MOVE_DOWN,
    CONTROL_MOVE_LEFT,
    CONTROL_MOVE_RIGHT,
    CONTROL_AIM_UP,
    CONTROL_AIM_DOWN,
    CONTROL_AIM_LEFT,
    CONTROL_AIM_RIGHT,
    CONTROL_FIRE,
    CONTROL_DASH,
    CONTROL_PULSE,
    CONTROL_SWAP,
    CONTROL_PAUSE,
    CONTROL_RETRY,
    CONTROL_HITBOXES,
    CONTROL_EDITOR,
    CONTROL_FULLSCREEN,
    CONTROL_SCREENSHOT,
    CONTROL_COUNT
} Control;

typedef enum {
    BINDING_KEY,   // SDL's scancode names: "W", "Space", "Left Shift"
    BINDING_MOUSE, // "left", "middle", "right", "x1", "x2" or "wheel"
    BINDING_PAD,   // SDL's button and axis names: "a", "righttrigger", "-lefty", "+rightx"
    BINDING_TYPE_COUNT
} BindingType;

extern const char *const CONTROL_NAMES[CONTROL_COUNT];     // "move_up"
extern const char *const DEVICE_NAMES[BINDING_TYPE_COUNT]; // "keyboard"

// Plain data.
typedef struct {
    float master_volume, music_volume, effects_volume; // 0 to 1
    bool vsync, fullscreen;
    Look look;
    bool show_pace, show_ghost; // of the best run
    bool open_everything;       // see career/locks.h
    float game_speed;           // 0.5 to 1
    bool auto_fire, invulnerable;
    float dead_zone;          // 0 to 0.6 of a stick's reach
    float aim_assist, rumble; // 0 to 1
    Difficulty difficulty;    // the one last chosen
    char language[NAME_SIZE]; // a code such as "ja", or "" for the system's
    char pilot[NAME_SIZE];    // the name that exported replays get, or ""
    char bindings[BINDING_TYPE_COUNT][CONTROL_COUNT][BINDINGS_PER_CONTROL][NAME_SIZE]; // or ""
} Settings;

Settings settings_default(void);

// Binds `name` ("" clears the slot). A control that already had that binding gets the slot's
// previous one, so that one press never does two things.
void settings_bind(Settings *settings, BindingType type, Control control, int slot,
                   const char *name);
void settings_reset_bindings(Settings *settings, BindingType type);

// Makes in `settings` the changes that lead from `before` to `after`, and leaves the rest.
void settings_copy_changes(Settings *settings, const Settings *before, const Settings *after);

// True when scores are to be marked: the game is slowed, or the ship cannot be hurt.
bool settings_are_assisted(const Settings *settings);

// Returns false after an error. The valid options are still applied.
bool settings_parse(Settings *settings, const char *path, const char *bytes, size_t size,
                    Diagnostics *diagnostics);
void settings_write(const Settings *settings, Text *out);
