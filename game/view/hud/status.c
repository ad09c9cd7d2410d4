// Each ship's hull, pulse, dashes and weapons, and the keys that they share. A lone player has two
// roomy plates on the left; a party has a card each along the bottom.
#include "view/hud/parts.h"

#include "view/actors/art.h"
#include "view/hud/prompt.h"

#define CELL_PITCH 25.0f
#define CARD_WIDTH 250.0f
#define CARD_HEIGHT 58.0f
#define LOW_AMMO 0.2f // of a full load

static bool hull_is_low(const Player *player) {
    return player_is_up(player) && player->hp * 3 <= player->max_hp;
}

static void draw_hull(const Overlay *overlay, int index, Aabb area) {
    const Player *player = &overlay->world->players[index];
    const Gauges *gauges = &overlay->hud->gauges[index];
    const float height = area.max.y - area.min.y;
    const float pitch = (area.max.x - area.min.x) / (float)max_int(player->max_hp, 1);
    Color color = overlay->frame->palette.players[index];
    if (hull_is_low(player))
        color = color_mix(HUD_ALARM, WHITE, 0.45f * hud_beat(overlay, 2));
    const SpriteId full = canvas_sprite(overlay->canvas, "ui/cell");
    const SpriteId empty = canvas_sprite(overlay->canvas, "ui/cell_empty");
    const float jitter = 4 * hud_flourish(gauges->hurt) * overlay->frame->look->shake;
    for (int i = 0; i < player->max_hp; i++) {
        Pose pose = {.center = {area.min.x + pitch * ((float)i + 0.5f), area.min.y + height / 2},
                     .scale = {pitch / CELL_PITCH, height / 18},
                     .tint = color_alpha(WHITE, overlay->opacity)};
        pose.center.y += (gauges->hurt + i) % 2 ? jitter : -jitter;
        draw_sprite(overlay->canvas, empty, pose);
        const float left = clamp_float(gauges->hp_trail - (float)i, 0, 1);
        pose.tint = i < player->hp ? color_alpha(color, overlay->opacity)
                                   : color_alpha(WHITE, 0.55f * overlay->opacity * left);
        draw_sprite(overlay->canvas, full, pose);
    }
}

static void draw_pulse_bar(const Overlay *overlay, int index, Aabb area) {
    const Player *player = &overlay->world->players[index];
    const float shine = player->pulse >= 1 ? 0.2f + 0.5f * hud_beat(overlay, 1.5f) : 0;
    const float burst = hud_flourish(overlay->hud->gauges[index].charged);
    hud_bar(overlay, aabb_grown(area, 2 * burst), player->pulse,
            color_mix(overlay->frame->palette.accent, WHITE, shine));
}

// From the right edge leftward. Returns where they end.
static float draw_dashes(const Overlay *overlay, int index, Vec2 right) {
    const Player *player = &overlay->world->players[index];
    const int count = player_max_dashes(player);
    const float pitch = 17;
    for (int i = 0; i < count; i++)
        hud_symbol(overlay, "ui/dash", vec2(right.x - pitch * ((float)(count - i) - 0.5f), right.y),
                   0.72f, i < player->dash_charges ? HUD_TEXT : color_alpha(HUD_DIM, 0.25f));
    return right.x - pitch * (float)count;
}

static void draw_vitals(const Overlay *overlay) {
    const Player *player = &overlay->world->players[0];
    const Aabb area = hud_box(HUD_MARGIN, HUD_MARGIN, STATUS_WIDTH, 58);
    const Overlay on = hud_plate(
        overlay, area, hull_is_low(player) ? HUD_ALARM : overlay->frame->palette.players[0]);
    draw_hull(&on, 0, hud_box(area.min.x + 15, area.min.y + 10, STATUS_WIDTH - 30, 18));

    const float y = area.min.y + 43;
    float left = area.min.x + 12;
    if (player->pulse >= 1) {
        left += hud_keycap(&on, prompt_key(overlay->info, overlay->frame->language, "pulse"),
                           vec2(left, y), 12);
    } else {
        hud_symbol(&on, "ui/pulse", vec2(left + 8, y), 0.7f, overlay->frame->palette.accent);
        left += 16;
    }
    const float right = draw_dashes(&on, 0, vec2(area.max.x - 14, y));
    draw_pulse_bar(&on, 0, (Aabb){{left + 7, y - 3.5f}, {right - 9, y + 3.5f}});
}

// The count ends at `right`, over a bar of the load that is left.
static void draw_ammo(const Overlay *overlay, const Player *player, Vec2 right, Aabb bar) {
    const WeaponDef *weapon = &overlay->world->defs->weapons[player->weapons[player->hand]];
    if (weapon->ammo == 0) {
        hud_symbol(overlay, "ui/endless", vec2(right.x - 10, right.y), 0.8f, HUD_DIM);
        hud_bar(overlay, bar, 1, color_alpha(HUD_DIM, 0.6f));
        return;
    }
    const int ammo = player->ammo[player->hand];
    const float share = (float)ammo / (float)weapon->ammo;
    const Color color = share <= LOW_AMMO ? HUD_ALARM : HUD_TEXT;
    hud_text(overlay, phrase_number(ammo).text, right,
             (TextStyle){
                 .size = 17, .color = color, .align = ALIGN_RIGHT, .bold = true, .max_width = 36});
    hud_bar(overlay, bar, share, color);
}

static void draw_weapon_icon(const Overlay *overlay, int index, int slot, Vec2 at, float scale) {
    const Player *player = &overlay->world->players[index];
    const bool in_hand = slot == player->hand;
    const float pop = in_hand ? 0.3f * hud_flourish(overlay->hud->gauges[index].swapped) : 0;
    hud_icon(overlay,
             art_weapon(overlay->canvas, &overlay->world->defs->weapons[player->weapons[slot]]), at,
             scale * (1 + pop), in_hand ? WHITE : color_alpha(WHITE, 0.7f));
}

static void draw_armoury(const Overlay *overlay) {
    const Player *player = &overlay->world->players[0];
    const Language *language = overlay->frame->language;
    const Color color = overlay->frame->palette.players[0];
    const Aabb area = hud_box(HUD_MARGIN, overlay->size.y - HUD_MARGIN - 48, STATUS_WIDTH, 48);
    const Overlay on = hud_plate(overlay, area, color);
    const Vec2 icon = {area.min.x + 42, area.min.y + 25};
    draw_glow(on.canvas, icon, 32, color_alpha(color, 0.3f * on.opacity));
    draw_weapon_icon(&on, 0, player->hand, icon, 1);
    const char *name = overlay->world->defs->weapons[player->weapons[player->hand]].name;
    hud_text(&on, tr_name(language, "weapon", name), vec2(area.min.x + 82, area.min.y + 18),
             (TextStyle){.size = 17, .color = HUD_TEXT, .bold = true, .max_width = 98});
    draw_ammo(&on, player, vec2(area.max.x - 14, area.min.y + 18),
              hud_box(area.min.x + 83, area.min.y + 32, STATUS_WIDTH - 99, 5));

    const int spare = (player->hand + 1) % WEAPON_SLOTS;
    if (player->weapons[spare] == NO_KIND)
        return;
    const char *key = prompt_key(overlay->info, language, "swap");
    const float key_width = hud_keycap_width(overlay, key, 12);
    const Aabb tab = hud_box(area.min.x, area.min.y - 33, key_width + 74, 28);
    const Overlay on_tab = hud_plate(overlay, tab, color_alpha(HUD_DIM, 0.4f));
    hud_keycap(&on_tab, key, vec2(tab.min.x + 12, tab.min.y + 14), 12);
    draw_weapon_icon(&on_tab, 0, spare, vec2(tab.max.x - 32, tab.min.y + 14), 0.66f);
}

static void draw_card(const Overlay *overlay, int index, Aabb area) {
    const Player *player = &overlay->world->players[index];
    const Color color = overlay->frame->palette.players[index];
    const Overlay on = hud_plate(overlay, area, player_is_up(player) ? color : HUD_ALARM);
    const float left = area.min.x + 12, split = area.max.x - 66;
    hud_icon(&on, art_for_player(on.canvas, "ui/mark_", index), vec2(left + 7, area.min.y + 19),
             1.2f, color);
    if (!player_is_up(player)) {
        hud_text(&on,
                 tr(overlay->frame->language, player->revive > 0 ? "hud.reviving" : "hud.down"),
                 vec2(left + 22, area.min.y + 19),
                 (TextStyle){.size = 15,
                             .color = color_mix(HUD_ALARM, WHITE, 0.5f * hud_beat(overlay, 1)),
                             .bold = true,
                             .max_width = area.max.x - left - 32});
        hud_bar(&on, (Aabb){{left + 2, area.min.y + 38}, {area.max.x - 16, area.min.y + 45}},
                (float)player->revive / REVIVE_TICKS, overlay->frame->palette.good);
        return;
    }
    draw_hull(&on, index, (Aabb){{left + 21, area.min.y + 11}, {split - 4, area.min.y + 27}});
    const float y = area.min.y + 42, right = draw_dashes(&on, index, vec2(split - 4, y));
    draw_pulse_bar(&on, index, (Aabb){{left + 2, y - 3}, {right - 7, y + 3}});
    draw_weapon_icon(&on, index, player->hand, vec2(split + 31, area.min.y + 18), 0.8f);
    draw_ammo(&on, player, vec2(area.max.x - 12, y - 2), hud_box(split + 6, y + 8, 46, 2.5f));
    const int spare = (player->hand + 1) % WEAPON_SLOTS;
    if (player->weapons[spare] != NO_KIND)
        draw_weapon_icon(&on, index, spare, vec2(split + 13, y - 2), 0.32f);
}

static void draw_cards(const Overlay *overlay) {
    const int count = overlay->world->setup.player_count;
    const float room = overlay->size.x - 2 * HUD_MARGIN;
    const float width = min_float(CARD_WIDTH, (room + 8) / (float)count - 8);
    for (int i = 0; i < count; i++)
        draw_card(overlay, i,
                  hud_box(HUD_MARGIN + (room - width) * (float)i / (float)(count - 1),
                          overlay->size.y - HUD_MARGIN - CARD_HEIGHT, width, CARD_HEIGHT));
}

static void draw_keys(const Overlay *overlay, float top) {
    const int keys = overlay->world->progress.keys;
    const int count = __builtin_popcount((unsigned)keys);
    if (count == 0)
        return;
    const Overlay on = hud_plate(overlay, hud_box(HUD_MARGIN, top, 16 + 36 * (float)count, 32),
                                 overlay->frame->palette.accent);
    Vec2 at = {HUD_MARGIN + 26, top + 16};
    for (int color = 0; color < KEY_COLOR_COUNT; color++) {
        if (keys & 1 << color) {
            hud_icon(&on, art_pickup(on.canvas, PICKUP_KEY, color), at, 1.2f, WHITE);
            at.x += 36;
        }
    }
}

void status_draw(const Overlay *overlay) {
    const bool alone = overlay->world->setup.player_count == 1;
    if (alone) {
        draw_vitals(overlay);
        draw_armoury(overlay);
    } else {
        draw_cards(overlay);
    }
    float top = alone ? HUD_MARGIN + 64 : HUD_MARGIN;
    if (overlay->info->note && overlay->info->note[0] != '\0') {
        const TextStyle style = {
            .size = 14, .color = HUD_TEXT, .bold = true, .max_width = STATUS_WIDTH - 28};
        const float width =
            min_float(measure_text(overlay->canvas, overlay->info->note, style), style.max_width);
        const Overlay on = hud_plate(overlay, hud_box(HUD_MARGIN, top, width + 28, 26),
                                     color_alpha(HUD_DIM, 0.6f));
        hud_text(&on, overlay->info->note, vec2(HUD_MARGIN + 14, top + 13), style);
        top += 32;
    }
    draw_keys(overlay, top);
}

// The screen's edges redden on a hit, and throb while the last ship flying is nearly gone.
void status_draw_alarm(const Overlay *overlay) {
    const World *world = overlay->world;
    float hurt = 0;
    int flying = 0, low = 0;
    for (int i = 0; i < world->setup.player_count; i++) {
        hurt = max_float(hurt, (float)overlay->hud->gauges[i].hurt / FLOURISH_TICKS);
        flying += player_is_up(&world->players[i]);
        low += hull_is_low(&world->players[i]);
    }
    float strength = 0.3f * hurt * overlay->frame->look->flashes / (float)world->setup.player_count;
    if (low > 0 && low == flying && world->progress.outcome == OUTCOME_UNFINISHED)
        strength = max_float(strength, 0.1f + 0.14f * hud_beat(overlay, 1.1f));
    if (strength <= 0)
        return;
    const Color edge = color_alpha(RGB(0xe8281eu), strength), clear = color_alpha(edge, 0);
    const float width = overlay->size.x, height = overlay->size.y, depth = height / 8;
    draw_gradient(overlay->canvas, hud_box(0, 0, width, depth), edge, clear, true);
    draw_gradient(overlay->canvas, hud_box(0, height - depth, width, depth), clear, edge, true);
    draw_gradient(overlay->canvas, hud_box(0, 0, depth, height), edge, clear, false);
    draw_gradient(overlay->canvas, hud_box(width - depth, 0, depth, height), clear, edge, false);
}
