// Ambient particles: dust, embers, snow, spores or signals. Each cell of a grid computes a few from
// its position and the time, so nothing is stored. All are too small and dim to be mistaken for
// bullets.
#include "view/environment/environment.h"

#define CELL (4 * TILE)
#define FARTHEST_DRIFT (3 * TILE)

typedef struct {
    Vec2 start;
    float age;     // 0 to 1
    float variety; // 0 to 1
} AmbientParticle;

static const struct {
    int per_cell;
    float seconds;
} AMBIENT_TYPES[AMBIENT_COUNT] = {[AMBIENT_MOTES] = {2, 9},
                                  [AMBIENT_EMBERS] = {2, 3.2f},
                                  [AMBIENT_SNOW] = {4, 4.5f},
                                  [AMBIENT_PULSES] = {1, 1.7f},
                                  [AMBIENT_SPORES] = {3, 7}};

static void draw_drifting(const Environment *env, AmbientParticle particle, Vec2 travel, float sway,
                          Color color) {
    Vec2 at =
        vec2_add_scaled(particle.start, travel, (particle.age - 0.5f) * (0.5f + particle.variety));
    at.x += sway * sinf(9 * particle.age + 40 * particle.variety);
    draw_glow(env->frame->canvas, at, 1.7f + 1.7f * particle.variety, color);
}

// Runs along the seams between the floor's tiles.
static void draw_signal(const Environment *env, AmbientParticle particle, Color color) {
    static const Vec2 HEADINGS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const Vec2 heading = HEADINGS[(int)(particle.variety * 4)];
    const Vec2 node =
        vec2(roundf(particle.start.x / (2 * TILE)), roundf(particle.start.y / (2 * TILE)));
    const Vec2 head = vec2_add_scaled(vec2_scale(node, 2 * TILE), heading, particle.age * CELL);
    if (outline_overlaps(env->outline, aabb_grown(aabb_of_point(head), 4)))
        return;
    for (int i = 0; i < 4; i++)
        draw_line(env->frame->canvas, vec2_add_scaled(head, heading, -6 * (float)i),
                  vec2_add_scaled(head, heading, -6 * (float)(i + 1)), 1.2f,
                  color_alpha(color, 0.6f / (float)(i + 1)));
    draw_glow(env->frame->canvas, head, 6, color_alpha(color, 0.35f));
}

// Most are specks that wander upward. The rest are leaves, which tumble as they fall.
static void draw_spore(const Environment *env, AmbientParticle particle, Color color) {
    if (particle.variety < 0.75f) {
        draw_drifting(env, particle, vec2(30, -70), 14, color_alpha(color, 0.7f));
        return;
    }
    const float turn = 11 * particle.age + 90 * particle.variety;
    const Vec2 at = vec2_add(particle.start, vec2(16 * sinf(turn), 120 * (particle.age - 0.5f)));
    const Vec2 along = vec2_scale(angle_vector(50 * turn), 5);
    const Vec2 across = vec2_scale(vec2_perp(along), 0.15f + 0.3f * fabsf(cosf(turn)));
    draw_convex(env->frame->canvas,
                (const Vec2[]){vec2_add(at, along), vec2_add(at, across), vec2_sub(at, along),
                               vec2_sub(at, across)},
                4, color_alpha(color, 0.2f));
}

static void draw_particle(const Environment *env, AmbientParticle particle) {
    const Color color = color_alpha(env->theme->ambient_color, sinf(PI_FLOAT * particle.age));
    switch (env->theme->ambient) {
    case AMBIENT_EMBERS:
        draw_drifting(env, particle, vec2(26, -110), 7, color);
        break;
    case AMBIENT_SNOW:
        draw_drifting(env, particle, vec2(-90, 120), 6, color_alpha(color, 0.7f));
        break;
    case AMBIENT_PULSES:
        draw_signal(env, particle, color);
        break;
    case AMBIENT_SPORES:
        draw_spore(env, particle, color);
        break;
    default:
        draw_drifting(env, particle, vec2(60, 22), 5, color_alpha(color, 0.4f));
    }
}

// Drifting haze in the particles' colour, over about one cell in four.
static void draw_haze(const Environment *env, int x, int y) {
    if (position_noise(x, y, 11) > 0.22f || env->theme->ambient == AMBIENT_PULSES)
        return;
    const float phase = position_noise(x, y, 12);
    const Vec2 at = vec2(((float)x + environment_pulse(env, 31, phase)) * CELL,
                         ((float)y + 0.5f * environment_pulse(env, 23, 2 * phase)) * CELL);
    draw_glow(env->frame->canvas, at, 0.8f * CELL,
              color_alpha(env->theme->ambient_color, 0.07f * environment_pulse(env, 13, phase)));
}

void ambient_draw(const Environment *env) {
    const Look *look = env->frame->look;
    if (env->zoomed_out || look->high_contrast || env->theme->ambient == AMBIENT_NONE)
        return;
    const AmbientType ambient = env->theme->ambient;
    const int count = look->effects == EFFECTS_LOW ? 1 : AMBIENT_TYPES[ambient].per_cell;
    const CellRect cells = cell_rect_of(aabb_grown(env->view, FARTHEST_DRIFT), CELL);
    for (int y = cells.top; y <= cells.bottom; y++)
        for (int x = cells.left; x <= cells.right; x++) {
            if (look->effects == EFFECTS_HIGH)
                draw_haze(env, x, y);
            for (int i = 0; i < count; i++) {
                const float time =
                    env->frame->seconds / AMBIENT_TYPES[ambient].seconds + position_noise(x, y, i);
                const int salt = 32 * floor_int(time) + 4 * i;
                const Vec2 cell = vec2((float)x + position_noise(x, y, salt + 1),
                                       (float)y + position_noise(x, y, salt + 2));
                draw_particle(env, (AmbientParticle){vec2_scale(cell, CELL), time - floorf(time),
                                                     position_noise(x, y, salt + 3)});
            }
        }
}
