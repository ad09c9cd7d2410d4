#include "view/actors/ship_art.h"

#include "view/actors/kind_sprite.h"

#define DRAWN_SIZE 30.0f // of the tug's sprite

static SpriteId find_hull(const Canvas *canvas, const char *name, int player) {
    char numbered[ART_NAME_SIZE + NAME_SIZE];
    snprintf(numbered, sizeof numbered, "%s_%d", name, player + 1);
    const SpriteId own = sprite_named(canvas, "ships/", numbered);
    const SpriteId shared = own != NO_SPRITE ? own : sprite_named(canvas, "ships/", name);
    return shared != NO_SPRITE || player == 0 ? shared : find_hull(canvas, name, 0);
}

static KindSprite find_ship(const Canvas *canvas, const ShipDef *ship, int player) {
    const NamedArt *named = &ship->art.sprite;
    for (int link = 0; link < ship->look.count; link++) {
        SpriteId sprite = NO_SPRITE;
        if (named->name[0] && named->link == link)
            sprite = find_hull(canvas, named->name, player);
        if (sprite == NO_SPRITE)
            sprite = lineage_sprite(canvas, &ship->look, link,
                                    find_hull(canvas, ship->look.names[link], player));
        if (sprite != NO_SPRITE)
            return (KindSprite){.sprite = sprite, .link = link};
    }
    return (KindSprite){.sprite = find_hull(canvas, "tug", player), .link = MAX_LINEAGE};
}

// All hulls are of one size, so a sprite that is far from it is scaled.
FittedSprite art_ship(const Canvas *canvas, const ShipDef *ship, int player) {
    const KindSprite found = find_ship(canvas, ship, player);
    if (found.sprite == NO_SPRITE)
        return (FittedSprite){NO_SPRITE, {1, 1}};
    const Vec2 size = sprite_size(canvas, found.sprite);
    const float longest = max_float(max_float(size.x, size.y), 1);
    const bool fits = longest >= 2 * SHIP_HALF && longest <= 4 * SHIP_HALF;
    const float scale = fits ? 1 : DRAWN_SIZE / longest;
    return (FittedSprite){kind_sprite_tinted(canvas, found.sprite, &ship->art, found.link),
                          {scale, scale}};
}

SpriteId art_ship_gun(const Canvas *canvas, SpriteId hull, int player) {
    const SpriteId gun = art_for_player(canvas, "ships/gun_", player);
    static const char *const SHIPPED[] = {"ships/tug_", "ships/hook_", "ships/mason_",
                                          "ships/comet_"};
    for (int i = 0; i < COUNT_OF(SHIPPED) && gun != NO_SPRITE; i++)
        if (sprite_undyed(hull) == art_for_player(canvas, SHIPPED[i], player))
            return sprite_dyed_like(gun, hull);
    return NO_SPRITE;
}

static SpriteId icon_of(const Canvas *canvas, const Lineage *look, const KindArt *art,
                        const char *stand_in) {
    const KindSprite found = kind_sprite_find(canvas, "upgrades/", look, &art->sprite);
    return kind_sprite_tinted(
        canvas, found.sprite == NO_SPRITE ? canvas_sprite(canvas, stand_in) : found.sprite, art,
        found.link);
}

SpriteId art_upgrade(const Canvas *canvas, const UpgradeDef *upgrade) {
    const char *stand_in = upgrade && upgrade->rule ? "upgrades/unknown_rule" : "upgrades/unknown";
    return upgrade ? icon_of(canvas, &upgrade->look, &upgrade->art, stand_in)
                   : canvas_sprite(canvas, stand_in);
}

SpriteId art_combination(const Canvas *canvas, const CombinationDef *combination) {
    return icon_of(canvas, &combination->look, &combination->art, "upgrades/unknown_combination");
}
