#include "view/hud/status.h"

#include "view/actors/art.h"
#include "view/hud/prompt.h"
#include "view/hud/returns.h"

#define CELL_PITCH 25.0f
#define CARD_WIDTH 250.0f
#define CARD_HEIGHT 58.0f
#define LOW_AMMO 0.2f // of a full load

static bool hull_is_low(const Player *player) {
    return player_is_up(player) && player->hp * 3 <= player->max_hp;
}

// The next cell fills from the left as slam kills feed it.
static void draw_repair(const HudContext *context, SpriteId cell, Pose pose, float share) {
    const Vec2 size = sprite_size(context->canvas, cell);
    const Vec2 whole = {size.x * pose.scale.x, size.y * pose.scale.y};
    const float part = lerp_float(0.15f, 0.85f, share); // its slanted ends would hardly show
    draw_sprite_part(
        context->canvas, cell, (Aabb){{0, 0}, {part, 1}},
        hud_box(pose.center.x - whole.x / 2, pose.center.y - whole.y / 2, whole.x * part, whole.y),
        color_alpha(context->frame->palette.good, 0.8f * context->opacity));
}

static void draw_hull(const HudContext *context, int index, Aabb area) {
    const Player *player = &context->world->players[index];
    const PlayerGauges *gauges = &context->hud->gauges[index];
    const float height = area.max.y - area.min.y;
    const float pitch = (area.max.x - area.min.x) / (float)max_int(player->max_hp, 1);
    Color color = context->frame->palette.players[index];
    if (hull_is_low(player))
        color = color_mix(HUD_ALARM, WHITE, 0.45f * hud_blink(context, 2));
    const SpriteId full = canvas_sprite(context->canvas, "ui/cell");
    const SpriteId empty = canvas_sprite(context->canvas, "ui/cell_empty");
    const float jitter = 4 * hud_highlight(gauges->hurt) * context->frame->look->shake;
    for (int i = 0; i < player->max_hp; i++) {
        Pose pose = {.center = {area.min.x + pitch * ((float)i + 0.5f), area.min.y + height / 2},
                     .scale = {pitch / CELL_PITCH, height / 18},
                     .tint = color_alpha(WHITE, context->opacity)};
        pose.center.y += (gauges->hurt + i) % 2 ? jitter : -jitter;
        draw_sprite(context->canvas, empty, pose);
        const float left = clamp_float(gauges->hp_trail - (float)i, 0, 1);
        pose.tint = i < player->hp ? color_alpha(color, context->opacity)
                                   : color_alpha(WHITE, 0.55f * context->opacity * left);
        if (i == player->hp - 1 && gauges->mended > 0) {
            const float pop = hud_highlight(gauges->mended);
            pose.tint = color_alpha(color_mix(color, WHITE, pop), context->opacity);
            pose.scale = vec2_scale(pose.scale, 1 + 0.4f * pop);
            draw_glow(context->canvas, pose.center, 36,
                      color_alpha(context->frame->palette.good, pop * context->opacity));
        }
        draw_sprite(context->canvas, full, pose);
        if (i == player->hp && gauges->repair > 0)
            draw_repair(context, full, pose, gauges->repair);
    }
}

static void draw_pulse_bar(const HudContext *context, int index, Aabb area) {
    const Player *player = &context->world->players[index];
    const float shine = player->pulse >= 1 ? 0.2f + 0.5f * hud_blink(context, 1.5f) : 0;
    const float burst = hud_highlight(context->hud->gauges[index].charged);
    hud_bar(context, aabb_grown(area, 2 * burst), player->pulse,
            color_mix(context->frame->palette.accent, WHITE, shine));
}

// Draws the dash charges, ending at `right`. Returns the x of their left edge.
static float draw_dashes(const HudContext *context, int index, Vec2 right) {
    const Player *player = &context->world->players[index];
    const int count = ship_whole(context->world, index, STAT_DASHES);
    const float pitch = min_float(17, 85 / (float)count);
    for (int i = 0; i < count; i++)
        hud_symbol(context, "ui/dash", vec2(right.x - pitch * ((float)(count - i) - 0.5f), right.y),
                   0.72f, i < player->dash_charges ? HUD_TEXT : color_alpha(HUD_DIM, 0.25f));
    return right.x - pitch * (float)count;
}

static void draw_vitals(const HudContext *context) {
    const Player *player = &context->world->players[0];
    const Aabb area = hud_box(HUD_MARGIN, HUD_MARGIN, STATUS_WIDTH, 58);
    const HudContext panel = hud_panel(
        context, area, hull_is_low(player) ? HUD_ALARM : context->frame->palette.players[0]);
    draw_hull(&panel, 0, hud_box(area.min.x + 15, area.min.y + 10, STATUS_WIDTH - 30, 18));

    const float y = area.min.y + 43;
    const float right = draw_dashes(&panel, 0, vec2(area.max.x - 14, y));
    if (context->world->level->challenge.no_pulse) {
        const char *key = prompt_key(context->info, context->frame->language, "dash");
        hud_keycap(&panel, key, vec2(right - 5 - hud_keycap_width(context, key, 12), y), 12);
        return;
    }
    float left = area.min.x + 12;
    if (player->pulse >= 1) {
        left += hud_keycap(&panel, prompt_key(context->info, context->frame->language, "pulse"),
                           vec2(left, y), 12);
    } else {
        hud_symbol(&panel, "ui/pulse", vec2(left + 8, y), 0.7f, context->frame->palette.accent);
        left += 16;
    }
    draw_pulse_bar(&panel, 0, (Aabb){{left + 7, y - 3.5f}, {right - 9, y + 3.5f}});
}

// Draws the ammunition count, ending at `right`, and a bar of the share that is left.
static void draw_ammo(const HudContext *context, const Player *player, Vec2 right, Aabb bar) {
    const WeaponDef *weapon = ship_weapon(context->world, (int)(player - context->world->players),
                                          player->weapons[player->hand]);
    if (weapon->ammo == 0) {
        hud_symbol(context, "ui/endless", vec2(right.x - 10, right.y), 0.8f, HUD_DIM);
        hud_bar(context, bar, 1, color_alpha(HUD_DIM, 0.6f));
        return;
    }
    const int ammo = player->ammo[player->hand];
    const float share = (float)ammo / (float)weapon->ammo;
    const int reloaded = context->hud->gauges[player - context->world->players].reloaded;
    const float fed = hud_highlight(reloaded);
    const Color color = color_mix(share <= LOW_AMMO ? HUD_ALARM : HUD_TEXT,
                                  context->frame->palette.good, min_float(4 * fed, 1));
    if (fed > 0)
        draw_glow(
            context->canvas, vec2(right.x - 10, right.y), 34,
            color_alpha(color, 0.6f * fed * context->frame->look->flashes * context->opacity));
    hud_text(context, phrase_number(ammo).text, right,
             (TextStyle){
                 .size = 17, .color = color, .align = ALIGN_RIGHT, .bold = true, .max_width = 36});
    hud_bar(context, aabb_grown(bar, 1.5f * fed), share, color);
}

static void draw_weapon_icon(const HudContext *context, int index, int slot, Vec2 at, float scale) {
    const Player *player = &context->world->players[index];
    const bool in_hand = slot == player->hand;
    const float pop = in_hand ? 0.3f * hud_highlight(context->hud->gauges[index].swapped) : 0;
    hud_icon(context,
             art_weapon(context->canvas, &context->world->defs->weapons[player->weapons[slot]]), at,
             scale * (1 + pop), in_hand ? WHITE : color_alpha(WHITE, 0.7f));
}

static void draw_weapons(const HudContext *context) {
    const Player *player = &context->world->players[0];
    const Language *language = context->frame->language;
    const Color color = context->frame->palette.players[0];
    const Aabb area = hud_box(HUD_MARGIN, context->size.y - HUD_MARGIN - 48, STATUS_WIDTH, 48);
    const HudContext panel = hud_panel(context, area, color);
    const Vec2 icon = {area.min.x + 42, area.min.y + 25};
    draw_glow(panel.canvas, icon, 32, color_alpha(color, 0.3f * panel.opacity));
    draw_weapon_icon(&panel, 0, player->hand, icon, 1);
    const char *name = context->world->defs->weapons[player->weapons[player->hand]].name;
    hud_text(&panel, tr_name(language, "weapon", name), vec2(area.min.x + 82, area.min.y + 18),
             (TextStyle){.size = 17, .color = HUD_TEXT, .bold = true, .max_width = 98});
    draw_ammo(&panel, player, vec2(area.max.x - 14, area.min.y + 18),
              hud_box(area.min.x + 83, area.min.y + 32, STATUS_WIDTH - 99, 5));

    const int spare = (player->hand + 1) % WEAPON_SLOTS;
    if (player->weapons[spare] == NO_KIND)
        return;
    const char *key = prompt_key(context->info, language, "swap");
    const float key_width = hud_keycap_width(context, key, 12);
    const Aabb tab = hud_box(area.min.x, area.min.y - 33, key_width + 74, 28);
    const HudContext tab_panel = hud_panel(context, tab, color_alpha(HUD_DIM, 0.4f));
    hud_keycap(&tab_panel, key, vec2(tab.min.x + 12, tab.min.y + 14), 12);
    draw_weapon_icon(&tab_panel, 0, spare, vec2(tab.max.x - 32, tab.min.y + 14), 0.66f);
}

static void draw_card(const HudContext *context, int index, Aabb area) {
    const Player *player = &context->world->players[index];
    const Color color = context->frame->palette.players[index];
    const HudContext panel = hud_panel(context, area, player_is_up(player) ? color : HUD_ALARM);
    const float left = area.min.x + 12, split = area.max.x - 66;
    hud_icon(&panel, art_for_player(panel.canvas, "ui/mark_", index),
             vec2(left + 7, area.min.y + 19), 1.2f, color);
    if (!player_is_up(player)) {
        hud_text(&panel,
                 tr(context->frame->language, player->revive > 0 ? "hud.reviving" : "hud.down"),
                 vec2(left + 22, area.min.y + 19),
                 (TextStyle){.size = 15,
                             .color = color_mix(HUD_ALARM, WHITE, 0.5f * hud_blink(context, 1)),
                             .bold = true,
                             .max_width = area.max.x - left - 32});
        hud_bar(&panel, (Aabb){{left + 2, area.min.y + 38}, {area.max.x - 16, area.min.y + 45}},
                (float)player->revive / REVIVE_TICKS, context->frame->palette.good);
        return;
    }
    draw_hull(&panel, index, (Aabb){{left + 21, area.min.y + 11}, {split - 4, area.min.y + 27}});
    const float y = area.min.y + 42, right = draw_dashes(&panel, index, vec2(split - 4, y));
    if (!context->world->level->challenge.no_pulse)
        draw_pulse_bar(&panel, index, (Aabb){{left + 2, y - 3}, {right - 7, y + 3}});
    if (context->world->level->challenge.no_guns)
        return;
    draw_weapon_icon(&panel, index, player->hand, vec2(split + 31, area.min.y + 18), 0.8f);
    draw_ammo(&panel, player, vec2(area.max.x - 12, y - 2), hud_box(split + 6, y + 8, 46, 2.5f));
    const int spare = (player->hand + 1) % WEAPON_SLOTS;
    if (player->weapons[spare] != NO_KIND)
        draw_weapon_icon(&panel, index, spare, vec2(split + 13, y - 2), 0.32f);
}

static void draw_cards(const HudContext *context) {
    const int count = context->world->setup.player_count;
    const float room = context->size.x - 2 * HUD_MARGIN;
    const float width = min_float(CARD_WIDTH, (room + 8) / (float)count - 8);
    for (int i = 0; i < count; i++)
        draw_card(context, i,
                  hud_box(HUD_MARGIN + (room - width) * (float)i / (float)(count - 1),
                          context->size.y - HUD_MARGIN - CARD_HEIGHT, width, CARD_HEIGHT));
}

static void draw_keys(const HudContext *context, float top) {
    const int keys = context->world->progress.keys;
    int count = 0;
    for (int color = 0; color < KEY_COLOR_COUNT; color++)
        count += keys >> color & 1;
    if (count == 0)
        return;
    const HudContext panel =
        hud_panel(context, hud_box(HUD_MARGIN, top, 16 + 36 * (float)count, 32),
                  context->frame->palette.accent);
    Vec2 at = {HUD_MARGIN + 26, top + 16};
    for (int color = 0; color < KEY_COLOR_COUNT; color++) {
        if (keys & 1 << color) {
            hud_icon(&panel, art_pickup(panel.canvas, PICKUP_KEY, color), at, 1.2f, WHITE);
            at.x += 36;
        }
    }
}

static void draw_purse(const HudContext *context, Vec2 corner) {
    const Phrase total = phrase_number((int64_t)*context->info->purse + context->hud->scrap);
    const float pop = hud_highlight(context->hud->collected);
    const TextStyle style = {
        .size = 16, .color = color_mix(SCRAP_COLOR, WHITE, pop), .bold = true, .max_width = 70};
    const float width = min_float(measure_text(context->canvas, total.text, style), 70);
    const HudContext panel = hud_panel(context, hud_box(corner.x, corner.y, width + 46, 26),
                                       color_alpha(SCRAP_COLOR, 0.6f + 0.4f * pop));
    const Vec2 icon = {corner.x + 19, corner.y + 13};
    draw_glow(panel.canvas, icon, 26, color_alpha(SCRAP_COLOR, 0.5f * pop * panel.opacity));
    hud_symbol(&panel, "ui/scrap", icon, 0.6f + 0.2f * pop * pop, WHITE);
    hud_text(&panel, total.text, vec2(corner.x + 33, icon.y), style);
}

void status_draw(const HudContext *context) {
    const bool alone = context->world->setup.player_count == 1;
    if (alone) {
        draw_vitals(context);
        if (!context->world->level->challenge.no_guns)
            draw_weapons(context);
    } else {
        draw_cards(context);
    }
    float top = alone ? HUD_MARGIN + 64 : HUD_MARGIN;
    if (context->info->note && context->info->note[0] != '\0') {
        const TextStyle style = {
            .size = 14, .color = HUD_TEXT, .bold = true, .max_width = STATUS_WIDTH - 28};
        const float width =
            min_float(measure_text(context->canvas, context->info->note, style), style.max_width);
        const HudContext panel = hud_panel(context, hud_box(HUD_MARGIN, top, width + 28, 26),
                                           color_alpha(HUD_DIM, 0.6f));
        hud_text(&panel, context->info->note, vec2(HUD_MARGIN + 14, top + 13), style);
        if (context->info->purse)
            draw_purse(context, vec2(HUD_MARGIN + width + 34, top));
        top += 32;
    }
    draw_keys(context, returns_draw_tag(context, top));
}

// The screen's edges turn red on a hit, and pulse while every ship that is still up has low health.
void status_draw_alarm(const HudContext *context) {
    const World *world = context->world;
    float hurt = 0;
    int flying = 0, low = 0;
    for (int i = 0; i < world->setup.player_count; i++) {
        hurt = max_float(hurt, (float)context->hud->gauges[i].hurt / HIGHLIGHT_TICKS);
        flying += player_is_up(&world->players[i]);
        low += hull_is_low(&world->players[i]);
    }
    float strength = 0.3f * hurt * context->frame->look->flashes / (float)world->setup.player_count;
    if (low > 0 && low == flying && world->progress.outcome == OUTCOME_UNFINISHED)
        strength = max_float(strength, 0.1f + 0.14f * hud_blink(context, 1.1f));
    if (strength <= 0)
        return;
    const Color edge = color_alpha(RGB(0xe8281eu), strength), clear = color_alpha(edge, 0);
    const float width = context->size.x, height = context->size.y, depth = height / 8;
    draw_gradient(context->canvas, hud_box(0, 0, width, depth), edge, clear, true);
    draw_gradient(context->canvas, hud_box(0, height - depth, width, depth), clear, edge, true);
    draw_gradient(context->canvas, hud_box(0, 0, depth, height), edge, clear, false);
    draw_gradient(context->canvas, hud_box(width - depth, 0, depth, height), clear, edge, false);
}
