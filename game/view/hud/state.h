// This header defines what the HUD remembers between ticks. hud.c and reading.c update it, and the
// other files of hud/ only read it.
#pragma once

#include "profile/language.h"
#include "sim/world.h"
#include "view/guide/guide.h"
#include "view/hud/panel_list.h"
#include "view/hud/stakes.h"

typedef enum { BANNER_TITLE, BANNER_EXIT, BANNER_BOSS, BANNER_PHASE } BannerType;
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
    const char *new_speaker; // whose line came up on the radio in the last tick, or NULL
} LevelTexts;

// The highlights, such as `hurt` and `slammed`, count down from this after their events.
enum { HIGHLIGHT_TICKS = 30 };

typedef struct {
    float hp_trail; // lags behind the hit points, to show what was just lost
    float repair;   // eases toward the ship's
    int hurt, swapped, charged;
    int mended, reloaded; // by slam kills
} PlayerGauges;

enum { RECENT_SHOTS = 64, PAYOUT_FLIGHT_TICKS = 14 };

typedef struct {
    Vec2 from;
    int ticks_left; // of its warning
} RecentShot;

// How far the marker's badge is behind the place where it should be. Drawing updates this.
typedef struct {
    bool shown;
    Vec2 wanted, lag;
    float seconds;
} BadgeGlide;

struct Hud {
    const Language *language;
    PlayerGauges gauges[MAX_PLAYERS];
    int score; // as displayed; it counts up to the real score
    int scrap; // likewise
    int slammed, collected;
    int returned; // counts down from HIGHLIGHT_TICKS after a return to a checkpoint
    float boss_trail;
    HudMessage payout; // a chain's bonus, on its way to the score
    int paid_chain;    // that chain's length
    bool waves_end, has_stakes;
    Stakes stakes;
    float headway; // as displayed, or below 0
    int new_wave;  // a highlight

    Guide *guide;
    Chore detour; // what a barrier asks for, beyond flying on; it is kept through short waits
    BadgeGlide glide;
    RecentShot shots[RECENT_SHOTS]; // enemies' volleys
    int next_shot;
    PanelList panels; // of the last frame, and then its markers
    int panel_count;  // how many of those are panels

    HudMessage banner, toast;
    LevelTexts texts;
    float texts_height; // of the screen's, in the last frame
    BannerType banner_type;
    ToastType toast_type;
};

// The part of the score that is not shown yet.
static inline int hud_unpaid_bonus(const struct Hud *hud) {
    return message_is_on(&hud->payout) ? hud->payout.detail : 0;
}
