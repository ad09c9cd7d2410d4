// This header defines what the HUD remembers between ticks. hud.c updates it from the events, and
// the other files of hud/ only read it.
#pragma once

#include "sim/world.h"

typedef enum { BANNER_TITLE, BANNER_WAVE, BANNER_EXIT, BANNER_BOSS, BANNER_PHASE } BannerType;
typedef enum { TOAST_WEAPON, TOAST_DRY, TOAST_KEY, TOAST_LOCKED } ToastType;

// Something that is shown for a while. Zero shows nothing.
typedef struct {
    int age, duration; // ticks
    int detail;        // the kind, number, colour or action that it is about
} HudMessage;

// Ticks since each thing happened, counting down from HIGHLIGHT_TICKS.
enum { HIGHLIGHT_TICKS = 30 };

typedef struct {
    float hp_trail; // follows the hull down, to show what was just lost
    int hurt, swapped, charged;
} PlayerGauges;

typedef struct Hud {
    PlayerGauges gauges[MAX_PLAYERS];
    int score; // rolls up to the real one
    int slammed;
    float boss_trail;
    bool waves_end;

    HudMessage banner, toast, hint, sign;
    BannerType banner_type;
    ToastType toast_type;
} Hud;
