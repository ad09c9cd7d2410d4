// What the files of the HUD share. They draw under the screen's lens, in the order of hud.c.
#pragma once

#include "view/hud/hud.h"

#define HUD_MARGIN 14.0f
#define HUD_TEXT RGB(0xf2f6ffu)
#define HUD_DIM RGB(0x9fb0d0u)
#define HUD_BACK RGB(0x070a14u)
#define HUD_ALARM RGB(0xff5c47u)
#define STATUS_WIDTH 232.0f // of the plate in each top corner

typedef enum { BANNER_TITLE, BANNER_WAVE, BANNER_EXIT, BANNER_BOSS, BANNER_PHASE } BannerType;
typedef enum { TOAST_WEAPON, TOAST_DRY, TOAST_KEY, TOAST_LOCKED } ToastType;

// Something that is shown for a while. Zero shows nothing.
typedef struct {
    int age, duration; // ticks
    int detail;        // the kind, number, colour or action that it is about
} Notice;

// Ticks since each thing happened, counting down from FLOURISH_TICKS.
enum { FLOURISH_TICKS = 30 };

typedef struct {
    float hp_trail; // follows the hull down, to show what was just lost
    int hurt, swapped, charged;
} Gauges;

struct Hud {
    Gauges gauges[MAX_PLAYERS];
    int score; // rolls up to the real one
    int slammed;
    float boss_trail;
    bool waves_end;

    Notice banner, toast, hint, sign;
    BannerType banner_type;
    ToastType toast_type;
};

// One frame of the HUD.
typedef struct {
    const Hud *hud;
    const Frame *frame;
    const HudInfo *info;
    const World *world;
    Canvas *canvas;
    Vec2 size;     // of the screen
    float opacity; // of all that is drawn with this
} Overlay;

static inline Aabb hud_box(float x, float y, float width, float height) {
    return (Aabb){{x, y}, {x + width, y + height}};
}

Vec2 hud_from_world(const Overlay *overlay, Vec2 point);

// Draws a plate, and returns the overlay for what goes on it: faint when a ship is underneath.
Overlay hud_plate(const Overlay *overlay, Aabb area, Color accent);

float hud_text(const Overlay *overlay, const char *text, Vec2 at, TextStyle style);
void hud_icon(const Overlay *overlay, SpriteId sprite, Vec2 center, float scale, Color tint);
void hud_symbol(const Overlay *overlay, const char *name, Vec2 center, float scale, Color tint);
void hud_slant(const Overlay *overlay, Aabb area, Color color);
void hud_bar(const Overlay *overlay, Aabb area, float share, Color color);

// The name of a key or button on a cap, from `left` and centred on its y. Both return its width.
float hud_keycap(const Overlay *overlay, const char *label, Vec2 left, float size);
float hud_keycap_width(const Overlay *overlay, const char *label, float size);

// From 0 to 1 and back, for what asks for attention; steady when flashes are off.
float hud_beat(const Overlay *overlay, float cycles_per_second);

// From 1 as it happens down to 0.
float hud_flourish(int ticks);

// Eases from 0 to 1 as a notice comes, and back as it goes.
float notice_presence(const Notice *notice);

void status_draw(const Overlay *overlay);
void status_draw_alarm(const Overlay *overlay);
void score_draw(const Overlay *overlay);
void objective_draw(const Overlay *overlay);
void notices_draw(const Overlay *overlay);
void markers_draw(const Overlay *overlay);
void minimap_draw(const Overlay *overlay);
