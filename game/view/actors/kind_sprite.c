#include "view/actors/kind_sprite.h"

#include <string.h>

#include "view/actors/art.h"

// The range of a sprite's height, as a share of its hitbox's, in which it keeps its own size.
#define LEAST_COVER 0.7f
#define MOST_COVER 1.8f
#define MOST_LENGTH 3.0f // likewise of its width, since a barrel may stick out

SpriteId sprite_named(const Canvas *canvas, const char *prefix, const char *name) {
    return art_named(canvas, strchr(name, '/') ? "" : prefix, name);
}

SpriteId lineage_sprite(const Canvas *canvas, const Lineage *look, int link, SpriteId sprite) {
    const bool shipped = sprite != NO_SPRITE && !sprite_is_from_pack(canvas, sprite);
    return shipped && look->namesakes[link] ? NO_SPRITE : sprite;
}

KindSprite kind_sprite_find(const Canvas *canvas, const char *prefix, const Lineage *look,
                            const NamedArt *named) {
    for (int link = 0; link < look->count; link++) {
        const SpriteId chosen = named->name[0] && named->link == link
                                    ? sprite_named(canvas, prefix, named->name)
                                    : NO_SPRITE;
        if (chosen != NO_SPRITE)
            return (KindSprite){chosen, link, true};
        const SpriteId own =
            lineage_sprite(canvas, look, link, art_named(canvas, prefix, look->names[link]));
        if (own != NO_SPRITE)
            return (KindSprite){own, link, false};
    }
    return (KindSprite){NO_SPRITE, MAX_LINEAGE, false};
}

SpriteId kind_sprite_tinted(const Canvas *canvas, SpriteId sprite, const KindArt *art, int link) {
    return art->tinted && link >= art->tint_link
               ? canvas_dye_sprite(canvas, sprite, (Dye){.to = RGB(art->tint)})
               : sprite;
}

Vec2 sprite_drawn_half(const Canvas *canvas, SpriteId sprite, Vec2 half) {
    if (!sprite_is_from_pack(canvas, sprite))
        return half;
    const Vec2 own = vec2_scale(sprite_size(canvas, sprite), 0.5f);
    const bool fits = own.y >= LEAST_COVER * half.y && own.y <= MOST_COVER * half.y &&
                      own.x <= MOST_LENGTH * half.x;
    return fits ? half : vec2(0, 0);
}

Vec2 kind_sprite_half(const Canvas *canvas, KindSprite found, const KindArt *art) {
    if (found.sprite == NO_SPRITE)
        return vec2(0, 0);
    return sprite_drawn_half(canvas, found.sprite,
                             found.named ? art->sprite_half : art->halves[found.link]);
}
