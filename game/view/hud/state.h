// This header defines what the HUD remembers between ticks. hud.c and reading.c update it, and the
// other files of hud/ only read it.
#pragma once

#include "profile/language.h"
#include "sim/world.h"

typedef enum { BANNER_TITLE, BANNER_WAVE, BANNER_EXIT, BANNER_BOSS, BANNER_PHASE } BannerType;
typedef enum { TOAST_WEAPON, TOAST_DRY, TOAST_KEY, TOAST_LOCKED } ToastType;

// A message that is shown for a limited time. A zeroed one shows nothing.
typedef struct {
    int age, duration; // ticks
    int detail;        // the kind, number, colour or action that it is about
} HudMessage;

enum { MESSAGE_FADE_TICKS = 12 };

static inline bool message_is_on(const HudMessage *message) {
    return message->age < message->duration;
}

// A hint, a radio line or a sign on screen, and how far the player has had time to read it.
typedef struct {
    HudMessage message;
    int page;
    float page_ticks;
    bool finished;
} Reading;

enum { MAX_WAITING_TEXTS = 256 };

typedef struct {
    Reading shown;
    int linger;                     // ticks that it stays once it has been read
    int waiting[MAX_WAITING_TEXTS]; // actions
    int waiting_count;
} TextQueue;

typedef struct {
    TextQueue hints, radio;
    Reading sign, lesson;
    bool hint_gives_way;
} LevelTexts;

// `hurt`, `swapped`, `charged` and `slammed` count down from this after their events.
enum { HIGHLIGHT_TICKS = 30 };

typedef struct {
    float hp_trail; // lags behind the hit points, to show what was just lost
    int hurt, swapped, charged;
} PlayerGauges;

struct Hud {
    const Language *language;
    PlayerGauges gauges[MAX_PLAYERS];
    int score; // as displayed; it counts up to the real score
    int slammed;
    int returned; // counts down from HIGHLIGHT_TICKS after a return to a checkpoint
    float boss_trail;
    bool waves_end;

    HudMessage banner, toast;
    LevelTexts texts;
    float texts_height; // of the screen's, in the last frame
    BannerType banner_type;
    ToastType toast_type;
};
