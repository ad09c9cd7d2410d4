// The parts of the definitions that say how things look and sound. The simulation reads none of
// them. Colours are 0xRRGGBB, and sprites, effects and pieces of music are names, which the view
// looks up.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/math/units.h"
#include "base/math/vec2.h"
#include "content/lineage.h"

enum { ART_NAME_SIZE = 64, MAX_THEMES = 140, MAX_PROPS = 16 };

// Art that a key names outright. A file that is named after a nearer link still wins over it.
// A link is an index into a Lineage.
typedef struct {
    char name[ART_NAME_SIZE]; // "" for none
    int link;                 // whose section has the key
} NamedArt;

typedef enum {
    KIND_SOUND_FIRE,
    KIND_SOUND_WINDUP,
    KIND_SOUND_DEATH, // of an enemy; an obstacle's breaking
    KIND_SOUND_KNOCK,
    KIND_SOUND_COUNT
} KindSound;

typedef struct {
    NamedArt sprite;
    // Half of the size that each link's sprite, and the named one, was drawn for; zero if unknown.
    Vec2 halves[MAX_LINEAGE], sprite_half;
    bool tinted;
    uint32_t tint;
    int tint_link; // the sprites of nearer links keep their colours
    NamedArt sounds[KIND_SOUND_COUNT];
} KindArt;

typedef enum { TRAIL_NONE, TRAIL_SMOKE, TRAIL_WAKE, TRAIL_LONG_WAKE, TRAIL_COUNT } ShotTrail;

typedef struct {
    NamedArt sprite;
    const char *stand_in;     // the shipped shot that is drawn when no other is found
    float radii[MAX_LINEAGE]; // of each link's shots; 0 where they are of another type
    bool player_color;        // in place of `color`
    uint32_t color;
    bool recolored; // `color` is not the one that the shipped sprite was drawn in
    float flash;    // the length of the muzzle flash
    float kick;     // of the camera
    float streak;   // the length of the light behind a bullet
    ShotTrail trail;
    bool casing;
    bool flame; // a bullet grows and cools as it flies
} ShotLook;

typedef enum {
    AMBIENT_MOTES,
    AMBIENT_EMBERS,
    AMBIENT_SNOW,
    AMBIENT_PULSES,
    AMBIENT_SPORES,
    AMBIENT_NONE,
    AMBIENT_COUNT
} AmbientType;

typedef enum {
    THEME_SHADE, // ambient light
    THEME_WALL_SHADE,
    THEME_FLOOR, // flat colours, for a zoomed-out map and for debris
    THEME_WALL,
    THEME_RIM,  // a wall's lit edge
    THEME_LAMP, // lights on the walls and overhead
    THEME_POOL,
    THEME_PAINT, // of words on the floor
    THEME_LIFE_COLOR,
    THEME_ACCENT,    // in menus
    THEME_PIT_SHADE, // multiplies what is seen in a pit
    THEME_PIT_LIGHT, // that a pit throws on the floor around it
    THEME_COLOR_COUNT
} ThemeColor;

#define NO_COLOR 0xff000000u // a light that is off

typedef struct {
    char name[NAME_SIZE];
    Lineage look; // it ends in a shipped theme
    uint32_t colors[THEME_COLOR_COUNT];
    uint32_t floors[MAX_LINEAGE], walls[MAX_LINEAGE]; // what each link's sprites were drawn for
    char props[MAX_PROPS][NAME_SIZE];                 // kinds of decor
    int prop_count;
    float prop_density; // 0 to 1
    AmbientType life;
    float pit_drift; // units a second
    float pit_depth; // the share of the camera's movement that a pit's contents follow
    bool open;       // what is in the pits is also seen behind the walls
    bool replaceable;
    char music[ART_NAME_SIZE], boss_music[ART_NAME_SIZE];
} ThemeDef;
