#include "view/effects/shot_sprite.h"

#include "view/actors/kind_sprite.h"

#define SHOT_PREFIX "fx/shot_"
#define LONGEST_SHOT 11.0f // radii: a pack's sprite that is longer is drawn at FITTED_SHOT
#define FITTED_SHOT 6.0f

const ShotLook *shot_look_for(const Defs *defs, int weapon) {
    return &defs->weapons[weapon >= 0 && weapon < defs->weapon_count ? weapon : 0].shot;
}

Color shot_color(const ShotLook *look, const Palette *palette, int player) {
    return look->player_color ? palette->players[clamp_int(player, 0, MAX_PLAYERS - 1)]
                              : RGB(look->color);
}

static KindSprite find_sprite(const Canvas *canvas, const WeaponDef *def) {
    Lineage look = def->look;
    for (int link = 0; link < look.count; link++)
        if (def->shot.radii[link] == 0) // a disc cannot borrow the sprite of a bullet
            look.names[link][0] = '\0';
    return kind_sprite_find(canvas, SHOT_PREFIX, &look, &def->shot.sprite);
}

// A shipped sprite keeps its size for the farthest link of its name.
static float drawn_radius(const WeaponDef *def, KindSprite found) {
    int link = found.link;
    while (!found.named && link + 1 < def->look.count &&
           string_equal_fold(def->look.names[link], def->look.names[link + 1]))
        link++;
    return link < def->look.count && def->shot.radii[link] > 0 ? def->shot.radii[link]
                                                               : def->radius;
}

ShotSprite shot_sprite_for(const Canvas *canvas, const WeaponDef *def) {
    const ShotLook *look = &def->shot;
    const KindSprite found = find_sprite(canvas, def);
    ShotSprite shot = {found.sprite != NO_SPRITE
                           ? found.sprite
                           : sprite_named(canvas, SHOT_PREFIX, look->stand_in),
                       def->radius / drawn_radius(def, found), look->player_color};
    if (sprite_is_from_pack(canvas, shot.sprite)) {
        const Vec2 size = sprite_size(canvas, shot.sprite);
        const float length = max_float(size.x, size.y);
        if (length * shot.scale > LONGEST_SHOT * def->radius)
            shot.scale = FITTED_SHOT * def->radius / length;
        shot.tinted = false;
        shot.sprite = kind_sprite_tinted(canvas, shot.sprite, &def->art, found.link);
    } else if (look->recolored) {
        shot.tinted = true;
        if (!look->player_color)
            shot.sprite = canvas_dye_sprite(canvas, shot.sprite, (Dye){.to = RGB(look->color)});
    }
    return shot;
}
