#include "view/environment/theme.h"

#include <string.h>

#include "view/actors/kind_sprite.h"

typedef struct {
    char text[NAME_SIZE + 2 * ART_NAME_SIZE];
} SheetName;

// `variant` counts from 1, and is 0 for a sprite that has none.
static SheetName sheet_name(const char *theme, const char *sheet, int variant) {
    SheetName name;
    snprintf(name.text, sizeof name.text, variant > 0 ? "themes/%s/%s_%d" : "themes/%s/%s", theme,
             sheet, variant);
    return name;
}

static SpriteId link_sprite(const ThemeDef *def, const Canvas *canvas, int link, const char *sheet,
                            int variant) {
    const SpriteId sprite =
        canvas_sprite(canvas, sheet_name(def->look.names[link], sheet, variant).text);
    return lineage_sprite(canvas, &def->look, link, sprite);
}

static Color color_of(uint32_t color) {
    return color == NO_COLOR ? (Color){0} : RGB(color);
}

// A shipped sprite was drawn for the farthest link of its name, and a pack's for the nearest.
static SpriteId dyed_sheet(const ThemeDef *def, const Canvas *canvas, SpriteId sprite, int link,
                           ThemeColor surface) {
    while (!sprite_is_from_pack(canvas, sprite) && link + 1 < def->look.count &&
           strcmp(def->look.names[link], def->look.names[link + 1]) == 0)
        link++;
    const uint32_t from = (surface == THEME_FLOOR ? def->floors : def->walls)[link];
    const uint32_t to = def->colors[surface];
    return from == to || from == NO_COLOR || to == NO_COLOR
               ? sprite
               : canvas_dye_sprite(canvas, sprite, (Dye){.from = RGB(from), .to = RGB(to)});
}

// The nearest link that has any variant supplies them all, repeating its own where it has too few,
// since those of two themes would not meet without a seam.
static void find_sheets(const ThemeDef *def, const Canvas *canvas, const char *sheet,
                        ThemeColor surface, SpriteId *sprites, int count) {
    int found = 0;
    for (int link = 0; link < def->look.count && found == 0; link++)
        for (int i = 0; i < count; i++) {
            const SpriteId sprite = link_sprite(def, canvas, link, sheet, count > 1 ? i + 1 : 0);
            if (sprite != NO_SPRITE)
                sprites[found++] = dyed_sheet(def, canvas, sprite, link, surface);
        }
    for (int i = found; i < count; i++)
        sprites[i] = found > 0 ? sprites[i % found] : NO_SPRITE;
}

// The nearest link that has a `pit` supplies all three sprites, since they are one picture.
Depths theme_depths(const ThemeDef *def, const Canvas *canvas) {
    Depths depths = {.sheet = NO_SPRITE,
                     .glow = NO_SPRITE,
                     .far = NO_SPRITE,
                     .shade = color_of(def->colors[THEME_PIT_SHADE]),
                     .light = color_of(def->colors[THEME_PIT_LIGHT]),
                     .drift = def->pit_drift,
                     .depth = def->pit_depth};
    for (int link = 0; link < def->look.count && depths.sheet == NO_SPRITE; link++) {
        depths.sheet = link_sprite(def, canvas, link, "pit", 0);
        depths.glow = link_sprite(def, canvas, link, "pit_glow", 0);
        depths.far = link_sprite(def, canvas, link, "pit_far", 0);
    }
    return depths;
}

// A pack that redraws an obstacle for all themes outranks the shipped themes' pictures of it.
SpriteId theme_obstacle_sprite(const ThemeDef *def, const Canvas *canvas, SpriteId usual) {
    const char *name = sprite_name(canvas, usual);
    if (!string_starts_with(name, "obstacles/"))
        return usual;
    for (int link = 0; link < def->look.count; link++) {
        const SpriteId own = link_sprite(def, canvas, link, name, 0);
        if (own != NO_SPRITE &&
            (sprite_is_from_pack(canvas, own) || !sprite_is_from_pack(canvas, usual)))
            return own;
    }
    return usual;
}

Theme theme_make(const ThemeDef *def, const Canvas *canvas, const Decor *decor) {
    Theme theme = {.shade = color_of(def->colors[THEME_SHADE]),
                   .wall_shade = color_of(def->colors[THEME_WALL_SHADE]),
                   .floor = color_of(def->colors[THEME_FLOOR]),
                   .wall = color_of(def->colors[THEME_WALL]),
                   .rim = color_of(def->colors[THEME_RIM]),
                   .lamp = color_of(def->colors[THEME_LAMP]),
                   .pool = color_of(def->colors[THEME_POOL]),
                   .paint = color_of(def->colors[THEME_PAINT]),
                   .prop_density = def->prop_density,
                   .depths = theme_depths(def, canvas),
                   .open = def->open,
                   .ambient = def->life,
                   .ambient_color = color_of(def->colors[THEME_LIFE_COLOR])};
    find_sheets(def, canvas, "floor", THEME_FLOOR, theme.floors, FLOOR_VARIANTS);
    find_sheets(def, canvas, "mass", THEME_WALL, theme.masses, MASS_VARIANTS);
    find_sheets(def, canvas, "cap", THEME_WALL, &theme.cap, 1);
    find_sheets(def, canvas, "face", THEME_WALL, &theme.face, 1);
    for (int i = 0; i < def->prop_count; i++) {
        const DecorKind *kind = decor_find(decor, def->props[i]);
        if (kind)
            theme.props[theme.prop_count++] = kind;
    }
    return theme;
}

void theme_require_sprites(const Canvas *canvas, const char *name, Diagnostics *diagnostics) {
    for (int variant = 1; variant <= FLOOR_VARIANTS; variant++)
        canvas_require_sprite(canvas, sheet_name(name, "floor", variant).text, diagnostics);
    for (int variant = 1; variant <= MASS_VARIANTS; variant++)
        canvas_require_sprite(canvas, sheet_name(name, "mass", variant).text, diagnostics);
    canvas_require_sprite(canvas, sheet_name(name, "cap", 0).text, diagnostics);
    canvas_require_sprite(canvas, sheet_name(name, "face", 0).text, diagnostics);
    canvas_require_sprite(canvas, sheet_name(name, "pit", 0).text, diagnostics);
}
