#include "view/actors/built_walls.h"

#include "view/actors/common.h"

#define WALL_HEIGHT 8.0f
#define BLOCK_LENGTH 18.0f
#define BLOCK_FACE RGB(0x55668cu)
#define BLOCK_TOP RGB(0x8ea1c8u)
#define RISE_TICKS 5.0f   // of one block
#define RIPPLE_TICKS 4.0f // from the middle block to the ends
#define FLASH_FADE_TICKS 14.0f
#define FAILING_TICKS 45.0f

typedef struct {
    Shape shape;
    Vec2 along;
    float age, life; // ticks
    float strain;    // how far its blocks are shaken
    Color color;
} Slab;

static Aabb box_at(const Slab *slab, float at, float half_length, float half_thickness) {
    const Vec2 half =
        slab->along.x != 0 ? vec2(half_length, half_thickness) : vec2(half_thickness, half_length);
    const Shape box = shape_rect(vec2_add_scaled(slab->shape.center, slab->along, at), half);
    return shape_bounds(&box);
}

// `place` runs from -1 to 1 along the wall. The blocks rise from the middle out, and the lamp of
// each goes dark in turn from the ends in, which shows the time that is left.
static void draw_block(const Frame *frame, const Slab *slab, float place, float half_length) {
    const float risen = clamp_float((slab->age - RIPPLE_TICKS * fabsf(place)) / RISE_TICKS, 0, 1);
    const float size = risen * (1 + 1.2f * risen * (1 - risen)) *
                       lerp_float(0.7f, 1, min_float(slab->life / FAILING_TICKS, 1));
    if (size == 0)
        return;
    const float at = place * vec2_dot(slab->shape.half, slab->along);
    const float thickness = min_float(slab->shape.half.x, slab->shape.half.y) - 2;
    const Vec2 shake = vec2_scale(vec2_perp(slab->along),
                                  slab->strain * oscillate(frame->seconds + 1 + place, 13));
    const Aabb face =
        aabb_moved(box_at(slab, at, size * (half_length - 0.8f), size * thickness), shake);
    const float flash = frame->look->flashes * max_float(1 - slab->age / FLASH_FADE_TICKS, 0);
    draw_rect(frame->canvas, face, color_mix(BLOCK_FACE, WHITE, flash));
    draw_rect(frame->canvas, (Aabb){face.min, vec2_add_scaled(face.max, vec2(1.5f, 2.5f), -size)},
              color_mix(BLOCK_TOP, WHITE, flash));
    const bool lit = fabsf(place) < slab->life / (slab->life + slab->age);
    const Aabb lamp = aabb_moved(box_at(slab, at, size * half_length * 0.55f, size * 1.6f),
                                 vec2_add(shake, vec2(-0.6f, -1)));
    draw_rect(frame->canvas, aabb_grown(lamp, size), INK);
    if (lit)
        draw_rect(frame->canvas, lamp, slab->color);
}

static void draw_slab(const Frame *frame, const Slab *slab) {
    const Aabb area = shape_bounds(&slab->shape);
    const float half_length = vec2_dot(slab->shape.half, slab->along);
    const int blocks = max_int(round_int(2 * half_length / BLOCK_LENGTH), 1);
    const float height = WALL_HEIGHT * min_float(slab->age / RISE_TICKS, 1);
    const float blink = slab->life < FAILING_TICKS
                            ? 0.6f + 0.4f * frame->look->flashes * oscillate(frame->seconds, 3)
                            : 1;
    draw_rect(frame->canvas, aabb_union(area, aabb_moved(area, shadow_offset(height))),
              SHADOW_COLOR);
    draw_rect(frame->canvas, area, INK);
    for (int i = 0; i < blocks; i++)
        draw_block(frame, slab, (2 * (float)i + 1) / (float)blocks - 1,
                   half_length / (float)blocks);
    // The frame is the hitbox, and is whole from the first tick to the last.
    draw_rect_outline(frame->canvas, area, 1.4f, color_alpha(slab->color, blink));
}

void built_walls_draw(const Frame *frame) {
    const World *world = frame->world;
    for (int i = 0; i < world->setup.player_count * MAX_BUILT_WALLS; i++) {
        const int player = i / MAX_BUILT_WALLS;
        const BuiltWall *wall = &world->players[player].walls[i % MAX_BUILT_WALLS];
        if (wall->life == 0 || !actor_is_visible(frame, &wall->shape))
            continue;
        const float life = (float)wall->life + 1 - frame->between_ticks;
        const Slab slab = {.shape = wall->shape,
                           .along =
                               wall->shape.half.x > wall->shape.half.y ? vec2(1, 0) : vec2(0, 1),
                           .age = max_float(ship_stat(world, player, STAT_WALL_TIME) + 1 - life, 0),
                           .life = life,
                           .strain = 0.15f * (float)wall->strain,
                           .color = frame->palette.players[player]};
        draw_slab(frame, &slab);
    }
}
