#include "app/widgets/upgrade_card.h"

#include "app/widgets/card_frame.h"
#include "app/widgets/card_text.h"
#include "app/widgets/widgets.h"
#include "content/ship/build.h"
#include "content/ship/combination.h"
#include "modes/offer_pool.h"
#include "modes/upgrade_use.h"
#include "profile/ship_text.h"
#include "view/panels.h"

#define SIDE 16.0f
#define CHIP_HEIGHT 20.0f
#define CHIP_GAP 5.0f
#define PART_ROW 32.0f

typedef struct {
    Vec2 icon;
    float icon_size;
    Aabb name, families, text;
    Align align;
} Layout;

Color rarity_color(Rarity rarity) {
    static const uint32_t COLORS[RARITY_COUNT] = {0xa9bbdau, 0x58e1ffu, 0xd98cffu};
    return RGB(COLORS[rarity]);
}

// A wide card has its icon beside the text. A short one has it beside the name.
static Layout lay_out(Aabb area, float footer) {
    const Vec2 size = vec2_sub(area.max, area.min);
    Aabb room = {{area.min.x + SIDE, area.min.y + CARD_BAND + 6},
                 {area.max.x - SIDE, area.max.y - 9 - footer}};
    const float height = room.max.y - room.min.y;
    const bool upright = height >= 340;
    Layout layout = {.align = upright ? ALIGN_CENTER : ALIGN_LEFT};
    Aabb head = room;
    if (upright) {
        layout.icon_size = clamp_float(min_float(height - 310, size.x * 0.34f), 56, 108);
        layout.icon = ui_center(ui_cut_top(&head, layout.icon_size + 4));
        head.min.y -= UI_GAP;
    } else {
        const bool lying = size.x > 1.5f * size.y;
        layout.icon_size = lying ? min_float(height, 84) : 50;
        layout.icon = vec2_add(room.min, vec2(layout.icon_size / 2, layout.icon_size / 2));
        head.min.x += layout.icon_size + (lying ? SIDE : UI_GAP);
        room.min.x = lying ? head.min.x : room.min.x;
    }
    const float width = head.max.x - head.min.x, name = upright ? 34 : 28;
    layout.name = ui_box(head.min.x, head.min.y, width, name);
    layout.families = ui_box(head.min.x, layout.name.max.y, width, CHIP_HEIGHT);
    layout.text = (Aabb){{room.min.x, layout.families.max.y + UI_GAP}, room.max};
    return layout;
}

static void draw_name(App *app, const Layout *layout, const char *name, Color color) {
    const Aabb row = layout->name;
    const Vec2 middle = ui_center(row);
    TextStyle style = {.size = (row.max.y - row.min.y) * 0.82f,
                       .color = color,
                       .align = layout->align,
                       .bold = true};
    const float width = row.max.x - row.min.x;
    while (style.size > 16 && measure_text(app->canvas, name, style) > width)
        style.size--;
    style.max_width = width;
    ui_text(app->ui, name, vec2(layout->align == ALIGN_CENTER ? middle.x : row.min.x, middle.y),
            style);
}

static int count_family(const UpgradeCard *card, Tag tag) {
    int count = 0;
    for (int i = 0; i < card->defs->upgrade_count; i++) {
        const UpgradeDef *def = &card->defs->upgrades[i];
        count += !def->rule && (def->tags & TAG_BIT(tag)) &&
                 loadout_fitted(card->loadout, card->defs, i) > 0;
    }
    return count;
}

// A family of which the ship has upgrades is lit, and says how many.
static void draw_families(App *app, const UpgradeCard *card, const Layout *layout) {
    struct {
        Phrase label;
        float width;
        bool lit;
    } chips[TAG_COUNT];
    const Aabb row = layout->families;
    TextStyle style = {.size = 13, .align = ALIGN_CENTER, .bold = true};
    int count = 0;
    float total = -CHIP_GAP;
    for (Tag tag = 0; tag < TAG_COUNT; tag++) {
        if (!(card->defs->upgrades[card->upgrade].tags & TAG_BIT(tag)))
            continue;
        const int owned = count_family(card, tag);
        chips[count].label =
            TR_WITH(app->language, owned > 0 ? "cards.family.owned" : "cards.family",
                    tr_name(app->language, "tag", TAG_NAMES[tag]), phrase_number(owned).text);
        chips[count].width = measure_text(app->canvas, chips[count].label.text, style) + 16;
        chips[count].lit = owned > 0;
        if (total + CHIP_GAP + chips[count].width <= row.max.x - row.min.x + SIDE)
            total += CHIP_GAP + chips[count++].width;
    }
    float x = layout->align == ALIGN_CENTER ? ui_center(row).x - total / 2 : row.min.x;
    for (int i = 0; i < count; i++) {
        const Aabb chip = ui_box(x, row.min.y, chips[i].width, CHIP_HEIGHT);
        ui_slant(app->ui, chip, chips[i].lit ? color_mix(UI_RAISED, UI_ACCENT, 0.3f) : UI_RAISED);
        style.color = chips[i].lit ? UI_TEXT : UI_MUTED;
        ui_text(app->ui, chips[i].label.text, ui_center(chip), style);
        x += chips[i].width + CHIP_GAP;
    }
}

// The parts that are missing once the card's own is fitted. -1 when the card is no part of it, or
// the ship could not use the others.
static int still_needed(const UpgradeCard *card, const CombinationDef *def) {
    const Defs *defs = card->defs;
    if (!def->enabled || !combination_needs(def, card->upgrade))
        return -1;
    const Trick trick = defs->ships[defs_ship_or_default(defs, card->loadout->ship)].trick;
    int needed = 0;
    for (int i = 0; i < def->need_count; i++) {
        if (def->needs[i] == card->upgrade ||
            loadout_fitted(card->loadout, defs, def->needs[i]) > 0)
            continue;
        if (!upgrade_suits_trick(&defs->upgrades[def->needs[i]], trick))
            return -1;
        needed++;
    }
    return needed;
}

static Phrase missing_parts(const Language *language, const UpgradeCard *card,
                            const CombinationDef *def) {
    Phrase names = {""};
    for (int i = 0; i < def->need_count; i++) {
        if (def->needs[i] == card->upgrade ||
            loadout_fitted(card->loadout, card->defs, def->needs[i]) > 0)
            continue;
        const char *part = card->defs->upgrades[def->needs[i]].name;
        Phrase name = ship_text_name(language, "upgrade", part);
        if (card->run && offer_is_withheld(card->run, part))
            name = TR_WITH(language, "cards.locked", name.text);
        names = names.text[0] ? TR_WITH(language, "cards.list", names.text, name.text) : name;
    }
    return names.text[0] ? TR_WITH(language, "cards.needs", names.text) : names;
}

// Of its combinations, the one that is nearest to being whole.
static CardCombination nearest_combination(const Language *language, const UpgradeCard *card) {
    CardCombination best = {0};
    int fewest = MAX_NEEDS, whole = 0;
    for (int i = 0; i < card->defs->combination_count; i++) {
        const CombinationDef *def = &card->defs->combinations[i];
        const int needed = still_needed(card, def);
        const bool started = needed < def->need_count - 1;
        whole += needed == 0;
        if (needed < 0 || needed > fewest || (needed == fewest && (best.started || !started)))
            continue;
        fewest = needed;
        best.def = def;
        best.started = started;
    }
    if (!best.def)
        return best;
    best.title = ship_text_name(language, "combination", best.def->name);
    if (whole > 1)
        best.title =
            TR_WITH(language, "cards.and_more", best.title.text, phrase_number(whole - 1).text);
    const bool is_new =
        !card->as_fitted && loadout_fitted(card->loadout, card->defs, card->upgrade) == 0;
    best.title = TR_WITH(
        language, fewest > 0 ? "cards.toward" : (is_new ? "cards.completes" : "cards.part_of"),
        best.title.text);
    best.completed = fewest == 0 && is_new;
    best.needs = missing_parts(language, card, best.def);
    return best;
}

static CardText gather_text(const App *app, const UpgradeCard *card) {
    const UpgradeDef *def = &card->defs->upgrades[card->upgrade];
    const int owned = loadout_fitted(card->loadout, card->defs, card->upgrade);
    CardText text = {.gains = card->as_fitted
                                  ? gains_of_stacks(app->language, card->defs, def->changes,
                                                    &def->effects, max_int(owned, 1))
                                  : gains_of_next_stack(app->language, card->defs, card->loadout,
                                                        (int)card->difficulty, card->upgrade),
                     .combination = nearest_combination(app->language, card)};
    ship_text_upgrade_about(app->language, def, &text.about);
    return text;
}

static Phrase stacks_text(const Language *language, const UpgradeCard *card) {
    const int owned = loadout_fitted(card->loadout, card->defs, card->upgrade);
    const int most = card->defs->upgrades[card->upgrade].stacks, shown = owned + !card->as_fitted;
    if (most <= 1 || shown == 0)
        return (Phrase){""};
    return TR_WITH(language,
                   most == MAX_STACKS || shown > most ? "cards.stacks" : "cards.stacks_of",
                   phrase_number(shown).text, phrase_number(most).text);
}

static CardFrame frame_of(const App *app, const UpgradeDef *def, float glow) {
    if (def->rule)
        return (CardFrame){UI_BAD, RARITY_COMMON, app_text(app, "cards.rule"), glow};
    return (CardFrame){rarity_color(def->rarity), (int)def->rarity,
                       tr_name(app->language, "cards.rarity", RARITY_NAMES[def->rarity]), glow};
}

static void draw_face(App *app, const UpgradeCard *card, Aabb area, float glow) {
    const UpgradeDef *def = &card->defs->upgrades[card->upgrade];
    const Layout layout = lay_out(area, card->footer);
    const CardFrame frame = frame_of(app, def, glow);
    card_frame_halo(app, &frame, layout.icon, layout.icon_size);
    card_frame_draw(app, &frame, area, stacks_text(app->language, card).text);
    widget_upgrade(app, def, vec2(layout.icon.x, layout.icon.y - 2 * glow), layout.icon_size);
    draw_name(app, &layout, ship_text_name(app->language, "upgrade", def->name).text, UI_TEXT);
    draw_families(app, card, &layout);
    CardText text = gather_text(app, card);
    card_text_draw(app, &text, layout.text, layout.align);
    card_text_free(&text);
    if (card->disabled)
        draw_cut_panel(app->canvas, aabb_grown(area, 1), CARD_CUT,
                       ui_fade(app->ui, color_alpha(UI_INK, 0.55f)), (Color){0});
}

UiItem upgrade_card(App *app, const UpgradeCard *card, Aabb area) {
    const Color color = rarity_color(card->defs->upgrades[card->upgrade].rarity);
    const UiItem item = ui_card(app->ui, area, color, !card->disabled);
    if (item.visible)
        draw_face(app, card, area, item.glow);
    return item;
}

void upgrade_card_draw(App *app, const UpgradeCard *card, Aabb area) {
    ui_panel(app->ui, area);
    draw_face(app, card, area, 0);
}

float upgrade_card_text_size(App *app, const UpgradeCard *card, Aabb area) {
    CardText text = gather_text(app, card);
    const float size = card_text_size(app, &text, lay_out(area, card->footer).text);
    card_text_free(&text);
    return size;
}

static void draw_parts(App *app, const Defs *defs, const Loadout *loadout,
                       const CombinationDef *def, Aabb room) {
    for (int i = 0; i < def->need_count; i++) {
        const UpgradeDef *part = &defs->upgrades[def->needs[i]];
        const bool fitted = loadout_fitted(loadout, defs, def->needs[i]) > 0;
        const Aabb row = ui_cut_top(&room, PART_ROW - UI_GAP);
        const float y = ui_center(row).y;
        widget_upgrade(app, part, vec2(row.min.x + 14, y), 28);
        const float taken = ui_text(
            app->ui, app_text(app, fitted ? "cards.fitted" : "cards.missing"), vec2(row.max.x, y),
            (TextStyle){.size = 15, .color = fitted ? UI_GOLD : UI_MUTED, .align = ALIGN_RIGHT});
        ui_text(app->ui, ship_text_name(app->language, "upgrade", part->name).text,
                vec2(row.min.x + 36, y),
                (TextStyle){.size = 17,
                            .color = fitted ? UI_TEXT : UI_MUTED,
                            .max_width = row.max.x - row.min.x - 44 - taken});
    }
}

void combination_card_draw(App *app, const Defs *defs, const Loadout *loadout, int combination,
                           Aabb area) {
    const CombinationDef *def = &defs->combinations[combination];
    Layout layout = lay_out(area, 0);
    const CardFrame frame = {
        .color = UI_GOLD, .grade = RARITY_COUNT, .word = app_text(app, "cards.combination")};
    ui_panel(app->ui, area);
    card_frame_halo(app, &frame, layout.icon, layout.icon_size);
    card_frame_draw(app, &frame, area, "");
    widget_combination(app, def, layout.icon, layout.icon_size, 1);
    draw_name(app, &layout, ship_text_name(app->language, "combination", def->name).text, UI_GOLD);
    Aabb parts = layout.text;
    parts.min.y = parts.max.y - (loadout ? PART_ROW * (float)def->need_count : 0);
    if (loadout)
        draw_parts(app, defs, loadout, def, parts);
    layout.text.min.y -= layout.align == ALIGN_CENTER ? CHIP_HEIGHT : 0;
    layout.text.max.y = parts.min.y - UI_GAP;
    CardText text = {.gains = gains_of_stacks(app->language, defs, def->changes, &def->effects, 1)};
    ship_text_combination_about(app->language, def, &text.about);
    card_text_draw(app, &text, layout.text, layout.align);
    card_text_free(&text);
}
