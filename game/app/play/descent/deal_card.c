#include "app/play/descent/deal_card.h"

#include "app/widgets/card_frame.h"
#include "app/widgets/descent_marks.h"
#include "app/widgets/upgrade_card.h"
#include "app/widgets/widgets.h"
#include "profile/deal_text.h"
#include "view/actors/art.h"
#include "view/panels.h"

#define CARDS_LEFT 324.0f
#define CARDS_WIDTH 916.0f
#define CARDS_TOP 104.0f
#define CARDS_HEIGHT 490.0f
#define WIDEST_CARD 292.0f
#define LOW_CARD 128.0f
#define CARD_GAP 12.0f
#define TAG_HEIGHT 36.0f
#define BARGAIN_HEIGHT 104.0f // under an upgrade that costs more than scrap
enum { CARDS_A_ROW = 4 };

Aabb deal_card_place(int index, int count) {
    const bool low = index >= CARDS_A_ROW;
    const int columns = min_int(count, CARDS_A_ROW);
    const float pitch =
        min_float((CARDS_WIDTH + CARD_GAP) / (float)columns, WIDEST_CARD + CARD_GAP);
    const float row = pitch * (float)(low ? count - CARDS_A_ROW : columns) - CARD_GAP;
    const float tall = CARDS_HEIGHT - (count > CARDS_A_ROW ? LOW_CARD + CARD_GAP : 0);
    return ui_box(CARDS_LEFT + (CARDS_WIDTH - row) / 2 + pitch * (float)(index % CARDS_A_ROW),
                  low ? CARDS_TOP + tall + CARD_GAP : CARDS_TOP, pitch - CARD_GAP,
                  low ? LOW_CARD : tall);
}

static void draw_icon(App *app, DealRef ref, Vec2 center, float size) {
    const Deal *deal = deal_of(ref);
    const int weapon = deal_weapon(ref.run->defs, deal);
    if (weapon != NO_KIND) {
        ui_sprite_by_id(app->ui, art_weapon(app->canvas, &ref.run->defs->weapons[weapon]), center,
                        1.25f * size, WHITE);
        return;
    }
    const SpriteId own = art_named(app->canvas, "ui/deal_", DEAL_NAMES[deal->type]);
    if (own == NO_SPRITE)
        stop_draw(app, deal_def(deal->type)->stop, center, size, WHITE);
    else
        ui_sprite_by_id(app->ui, own, center, size, WHITE);
}

static void draw_face(App *app, DealRef ref, Aabb area, float glow) {
    const Deal *deal = deal_of(ref);
    const Color color = stop_color(deal_def(deal->type)->stop);
    const float height = area.max.y - area.min.y, width = area.max.x - area.min.x;
    TextStyle name = {
        .size = 25, .color = UI_TEXT, .align = ALIGN_CENTER, .bold = true, .max_width = width - 20};
    DealLines lines = {0};
    deal_lines_terms(app, ref, &lines);
    if (height <= LOW_CARD) {
        draw_icon(app, ref, vec2(area.min.x + 38, ui_center(area).y + 2), 50);
        area.min.x += 70;
        area.max.x -= 6;
        name.size = 19;
        name.max_width = area.max.x - area.min.x;
        ui_text(app->ui, deal_title(app->language, deal), vec2(ui_center(area).x, area.min.y + 20),
                name);
        deal_lines_draw(app, &lines, (Aabb){{area.min.x, area.min.y + 33}, area.max}, 15);
        return;
    }
    const float size = height > 400 ? 112 : 84;
    const Vec2 icon = {ui_center(area).x, area.min.y + 24 + size / 2};
    draw_glow(app->canvas, icon, 0.9f * size,
              ui_fade(app->ui, color_alpha(color, 0.14f + 0.24f * glow)));
    draw_icon(app, ref, vec2(icon.x, icon.y - 4 * glow), size);
    ui_text(app->ui, deal_title(app->language, deal), vec2(icon.x, area.min.y + size + 52), name);
    area = (Aabb){{area.min.x + 14, area.min.y + size + 72}, {area.max.x - 14, area.max.y - 4}};
    widget_fitted_text(app, about_text(app, "deal", DEAL_NAMES[deal->type]), ui_cut_top(&area, 42),
                       16, UI_MUTED);
    deal_lines_draw(app, &lines, area, 21);
}

static void draw_bargain(App *app, DealRef ref, const DealLines *lines, Aabb area) {
    draw_rect(app->canvas, area, ui_fade(app->ui, color_alpha(UI_INK, 0.5f)));
    ui_text(app->ui, deal_title(app->language, deal_of(ref)),
            vec2(ui_center(area).x, area.min.y + 17),
            (TextStyle){.size = 19,
                        .color = stop_color(deal_def(deal_of(ref)->type)->stop),
                        .align = ALIGN_CENTER,
                        .bold = true,
                        .max_width = area.max.x - area.min.x - 16});
    deal_lines_draw(app, lines,
                    (Aabb){{area.min.x + 8, area.min.y + 30}, {area.max.x - 8, area.max.y}}, 18);
}

static void draw_tag(App *app, DealRef ref, Aabb area, float glow) {
    const Deal *deal = deal_of(ref);
    const DealDef *def = deal_def(deal->type);
    const Phrase refusal = deal_lines_refusal(app, ref);
    const bool refused = refusal.text[0] != '\0',
               priced = deal->price > 0 && deal->state == DEAL_OPEN;
    const Color color = stop_color(def->stop);
    draw_cut_panel(app->canvas, area, 6,
                   ui_fade(app->ui, color_mix(UI_INK, color, refused ? 0 : 0.1f + 0.2f * glow)),
                   ui_fade(app->ui, refused ? UI_EDGE : color_alpha(color, 0.35f + 0.65f * glow)));
    Vec2 at = ui_center(area);
    TextStyle style = {
        .size = 20, .color = refused ? UI_BAD : color, .align = ALIGN_CENTER, .bold = true};
    float room = area.max.x - area.min.x - 16;
    if (priced) {
        style.align = refused ? ALIGN_LEFT : ALIGN_CENTER;
        room -= 6 + scrap_draw(app, phrase_number(deal->price).text,
                               refused ? vec2(area.min.x + 8, at.y) : at, style);
        if (!refused)
            return;
        style.align = ALIGN_RIGHT;
        at.x = area.max.x - 8;
    }
    style.size = refused ? 15 : 17;
    style.max_width = room;
    if (deal->state != DEAL_OPEN)
        style.color = UI_GOLD;
    else if (ref.refusal == REFUSAL_ONLY_ONE)
        style.color = UI_FAINT;
    ui_text(app->ui,
            refused ? refusal.text : app_text(app, def->odds > 0 ? "deals.risk" : "deals.take"), at,
            style);
}

// What a shop has sold goes dark. Where there is one choice, that stays lit and the rest go dark.
static void draw_veil(App *app, DealRef ref, Aabb area) {
    const Deal *deal = deal_of(ref);
    const bool taken = deal->state != DEAL_OPEN;
    const bool chosen = taken && deal_def(deal->type)->stop != STOP_SHOP;
    const float shade = chosen ? 0 : (taken || ref.refusal == REFUSAL_ONLY_ONE ? 0.65f : 0.3f);
    draw_cut_panel(app->canvas, area, CARD_CUT, ui_fade(app->ui, color_alpha(UI_INK, shade)),
                   ui_fade(app->ui, color_alpha(UI_GOLD, chosen ? 1 : 0)));
}

UiItem deal_card(App *app, DealRef ref, Aabb area) {
    const Deal *deal = deal_of(ref);
    const RunState *state = &ref.run->state;
    const bool open = ref.refusal == REFUSAL_NONE;
    const int upgrade = deal_upgrade(ref.run->defs, deal);
    const Aabb face = {area.min, {area.max.x, area.max.y - TAG_HEIGHT}};
    UiItem item;
    if (upgrade != NO_KIND) {
        DealLines lines = {0};
        deal_lines_terms(app, ref, &lines);
        const bool named = deal_def(deal->type)->item == ITEM_OWNED;
        const float bargain = lines.count > 0 ? BARGAIN_HEIGHT : (named ? TAG_HEIGHT : 0);
        const Loadout loadout = run_loadout(ref.run, ref.player);
        const UpgradeCard card = {.defs = ref.run->defs,
                                  .loadout = &loadout,
                                  .run = state,
                                  .difficulty = state->difficulty,
                                  .upgrade = upgrade,
                                  .footer = TAG_HEIGHT + bargain,
                                  .as_fitted = deal->state != DEAL_OPEN};
        // A disabled card is too dark to read, and the player should see what to save up for.
        item = open ? upgrade_card(app, &card, area) : ui_item(app->ui, area, false);
        if (!open)
            upgrade_card_draw(app, &card, area);
        if (bargain > 0)
            draw_bargain(
                app, ref, &lines,
                (Aabb){{face.min.x + 6, face.max.y - bargain}, {face.max.x - 6, face.max.y - 2}});
    } else {
        item = ui_card(app->ui, area, stop_color(deal_def(deal->type)->stop), open);
        draw_face(app, ref, face, item.glow);
        card_frame_focus(app, area, 6, open ? item.glow : 0);
    }
    if (!open)
        draw_veil(app, ref, area);
    draw_tag(app, ref, (Aabb){{area.min.x + 8, face.max.y}, {area.max.x - 8, area.max.y - 8}},
             item.glow);
    return item;
}
