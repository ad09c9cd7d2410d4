// What the files of this folder share: one for each sort of actor, called in order by actors.c.
#pragma once

#include "view/actors/actors.h"
#include "view/actors/art.h"
#include "view/actors/figure.h"
#include "view/actors/motion.h"

#define SLAM_SQUASH 0.45f // the share of its size that a slam flattens
#define FIRE_COLOR RGB(0xff8a2au)
#define WARNING_COLOR RGB(0xffcf33u)

struct Actors {
    Rigs rigs;
    Motion motion;
};

// False when neither the shape nor its lights and shadow can be on screen.
bool actor_is_visible(const Frame *frame, const Shape *shape);

// The white of a hit with `ticks` left, as far as the player allows flashes.
Color actor_flash(const Frame *frame, int ticks);

// Offsets an actor's clock by its slot, so that a crowd does not move in step.
float actor_seconds(const Frame *frame, int slot);

// Nothing while it is unhurt.
void actor_draw_health(const Frame *frame, const Shape *shape, float share, Color color);
void actor_draw_fire(const Frame *frame, const Shape *shape, float seconds);

void ships_draw(const Actors *actors, const Frame *frame, Pass pass);
void ships_draw_marks(const Frame *frame);

void enemies_draw(const Actors *actors, const Frame *frame, bool flying, Pass pass);

// From its centre to the far side of its farthest hitbox.
float enemy_reach(const EnemyDef *def);

// The figure of one hitbox, given that of the whole enemy.
Figure enemy_part_figure(const Canvas *canvas, const EnemyDef *def, int part, Figure whole);

void telegraphs_draw_floor(const Frame *frame);
void telegraphs_draw(const Frame *frame);

void obstacles_draw(const Actors *actors, const Frame *frame, Pass pass);
void obstacles_draw_marks(const Frame *frame);
Figure obstacle_figure(const Canvas *canvas, const ObstacleDef *def, KeyColor color, Shape shape);

// Fixtures are the obstacles that come as rects of any size.
bool role_is_fixture(ObstacleRole role);
void fixtures_draw_floor(const Frame *frame);
void fixture_draw(const Frame *frame, const Obstacle *obstacle, Pass pass);
void fixture_draw_object(Canvas *canvas, const ObstacleDef *def, const LevelObject *object,
                         Color tint);

// Keeps a sprite's border at its size, and repeats its middle to fill `area`.
void draw_sliced(Canvas *canvas, SpriteId sprite, Aabb area, Color tint);

void pickups_draw(const Actors *actors, const Frame *frame, Pass pass);
void pickup_draw_figure(const Actors *actors, Canvas *canvas, const Figure *figure,
                        const WeaponDef *weapon, Pass pass);

// Exits and signs.
void landmarks_draw(const Actors *actors, const Frame *frame, Pass pass);
Figure landmark_figure(const Canvas *canvas, const LevelObject *object);
