// This header defines what the HUD remembers between ticks. hud.c updates it from the events, and
// the other files of hud/ only read it.
#pragma once

#include "sim/world.h"

typedef enum { BANNER_TITLE, BANNER_WAVE, BANNER_EXIT, BANNER_BOSS, BANNER_PHASE } BannerType;
typedef enum { TOAST_WEAPON, TOAST_DRY, TOAST_KEY, TOAST_LOCKED } ToastType;

// A message that is shown for a limited time. A zeroed one shows nothing.
typedef struct {
    int age, duration; // ticks
    int detail;        // the kind, number, colour or action that it is about
} HudMessage;

typedef struct {
    HudMessage line;
    int waiting[16]; // actions
    int waiting_count;
} Radio;

// `hurt`, `swapped`, `charged` and `slammed` count down from this after their events.
enum { HIGHLIGHT_TICKS = 30 };

typedef struct {
    float hp_trail; // lags behind the hit points, to show what was just lost
    int hurt, swapped, charged;
} PlayerGauges;

struct Hud {
    PlayerGauges gauges[MAX_PLAYERS];
    int score; // as displayed; it counts up to the real score
    int slammed;
    float boss_trail;
    bool waves_end;

    HudMessage banner, toast, hint, sign;
    Radio radio;
    BannerType banner_type;
    ToastType toast_type;
};
