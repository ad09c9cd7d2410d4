// Finds the sprite of a kind: the one that it names, its own, or that of a kind that it is like.
#pragma once

#include "content/defs.h"
#include "view/canvas.h"

typedef struct {
    SpriteId sprite; // or NO_SPRITE
    int link;        // of the lineage, whose sprite it is
    bool named;      // by a key
} KindSprite;

// A name is looked for after `prefix`, as in "enemies/", unless it has a slash.
SpriteId sprite_named(const Canvas *canvas, const char *prefix, const char *name);

KindSprite kind_sprite_find(const Canvas *canvas, const char *prefix, const Lineage *look,
                            const NamedArt *named);

// The sprite in the kind's tint, if it has one that holds at that link.
SpriteId kind_sprite_tinted(const Canvas *canvas, SpriteId sprite, const KindArt *art, int link);

// Half of the hitbox that the sprite was drawn for. Zero when that is not known, and for a pack's
// sprite that is far from that size, as a picture from a paint program is.
Vec2 kind_sprite_half(const Canvas *canvas, KindSprite found, const KindArt *art);
Vec2 sprite_drawn_half(const Canvas *canvas, SpriteId sprite, Vec2 half);

// The sprite that has the name of this link, or NO_SPRITE when it was drawn for a shipped namesake.
SpriteId lineage_sprite(const Canvas *canvas, const Lineage *look, int link, SpriteId sprite);
