#include "view/actors/ghost_ship.h"

#include "view/actors/ship_art.h"

#define GHOST_COLOR RGB(0xd8dee9u)
#define GHOST_OPACITY 0.34f
#define RIVAL_OPACITY 0.6f
#define UNSEEN_WITHIN TILE // of the ship, so that the two are never confused
#define FADE_DISTANCE TILE

enum { TRAIL_DOTS = 6, TRAIL_TICKS = 5 };

// It is a flat grey shape with a label, and has none of a ship's colour, ring, shadow or flame.
void ghost_ship_draw(const Frame *frame, const Ghost *ghost) {
    const World *world = frame->world;
    const float tick = (float)world->progress.tick - 1 + frame->between_ticks;
    GhostPose pose;
    if (!ghost || !ghost_pose(ghost, tick, &pose))
        return;
    const Vec2 ship = body_position(&world->players[0].body, frame->between_ticks);
    const float apart = vec2_length(vec2_sub(pose.at, ship));
    const bool is_rival = ghost->name[0] != '\0';
    const Color color =
        color_alpha(GHOST_COLOR, (is_rival ? RIVAL_OPACITY : GHOST_OPACITY) *
                                     clamp_float((apart - UNSEEN_WITHIN) / FADE_DISTANCE, 0, 1));
    GhostPose behind;
    for (int i = 2; i <= TRAIL_DOTS; i++)
        if (ghost_pose(ghost, tick - (float)(i * TRAIL_TICKS), &behind))
            draw_disc(frame->canvas, behind.at, 1.3f,
                      color_alpha(color, 1 - (float)i / (TRAIL_DOTS + 2)));
    const ShipDef *kind = is_rival
                              ? &world->defs->ships[defs_ship_or_default(world->defs, ghost->ship)]
                              : ship_def(world, 0);
    const FittedSprite hull = art_ship(frame->canvas, kind, 0);
    draw_sprite(frame->canvas, hull.sprite,
                (Pose){.center = pose.at,
                       .degrees = pose.degrees,
                       .scale = hull.scale,
                       .tint = color,
                       .silhouette = true});
    if (!is_rival) // whose name the HUD shows
        draw_text(frame->canvas, tr(frame->language, "hud.ghost"), vec2(pose.at.x, pose.at.y - 22),
                  (TextStyle){.size = 10, .color = color, .align = ALIGN_CENTER, .bold = true});
}
