// These drawing helpers are private to hud/: panels, bars, icons and key caps. They draw under the
// screen's lens, and apply the context's opacity.
#pragma once

#include "view/frame.h"
#include "view/hud/hud.h"
#include "view/hud/state.h"

#define HUD_MARGIN 14.0f
#define HUD_TEXT RGB(0xf2f6ffu)
#define HUD_DIM RGB(0x9fb0d0u)
#define HUD_BACK RGB(0x070a14u)
#define HUD_ALARM RGB(0xff5c47u)
#define STATUS_WIDTH 232.0f // of the plate in each top corner

enum { MAX_FOCUSES = MAX_PLAYERS + 4 };

// What panels must not hide: the ships and the bosses, on screen.
typedef struct {
    Aabb areas[MAX_FOCUSES];
    int count;
} Focuses;

// One frame of the HUD.
typedef struct {
    const struct Hud *hud;
    const Frame *frame;
    const HudInfo *info;
    const World *world;
    Canvas *canvas;
    Vec2 size;              // of the screen
    float opacity;          // of all that is drawn with this
    PanelList *panels;      // drawn so far; NULL for a sample
    const Focuses *focuses; // likewise
} HudContext;

static inline Aabb hud_box(float x, float y, float width, float height) {
    return (Aabb){{x, y}, {x + width, y + height}};
}

Vec2 hud_from_world(const HudContext *context, Vec2 point);

Focuses hud_find_focuses(const HudContext *context);

// Finds room for a marker of that half size, clear of the panels and of earlier markers.
Vec2 hud_claim(const HudContext *context, Vec2 wanted, Vec2 half);

// From 0, with a ship or a boss under `area`, to 1 with none near.
float hud_clearance(const HudContext *context, Aabb area);

// The same for enemies that are awake, and for their bullets.
float hud_threat_clearance(const HudContext *context, Aabb area);

// Notes that a panel is there, and returns the context for it, which is faint when a ship or a boss
// is underneath.
HudContext hud_cover(const HudContext *context, Aabb area);

// The same, and draws the panel.
HudContext hud_panel(const HudContext *context, Aabb area, Color accent);

// A panel that lies over the fight. Its backing thins while a threat is underneath.
HudContext hud_message_panel(const HudContext *context, Aabb area, Color accent);

float hud_text(const HudContext *context, const char *text, Vec2 at, TextStyle style);
void hud_icon(const HudContext *context, SpriteId sprite, Vec2 center, float scale, Color tint);
void hud_symbol(const HudContext *context, const char *name, Vec2 center, float scale, Color tint);
void hud_arrow(const HudContext *context, Vec2 center, float degrees, float scale, Color tint);
void hud_slant(const HudContext *context, Aabb area, Color color);
void hud_bar(const HudContext *context, Aabb area, float share, Color color);

// Draws the name of a key or button on a cap, starting at `left` and centred on its y. Both
// functions return its width.
float hud_keycap(const HudContext *context, const char *label, Vec2 left, float size);
float hud_keycap_width(const HudContext *context, const char *label, float size);

// Oscillates between 0 and 1, to draw attention. It is constant when flashes are off.
float hud_blink(const HudContext *context, float cycles_per_second);

// The strength of a highlight with `ticks` left, from 1 down to 0.
float hud_highlight(int ticks);

// Eases from 0 to 1 as a message appears, and back to 0 as it ends.
float message_opacity(const HudMessage *message);
