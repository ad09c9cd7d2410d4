// Ambient life: dust, embers, snow or signals. Each cell of a lattice replays a few specks of its
// own, so nothing is stored. All are too small and dim to be taken for bullets.
#include "view/stage/stage.h"

#define CELL (4 * TILE)
#define FARTHEST_DRIFT (3 * TILE)

typedef struct {
    Vec2 start;
    float age;     // 0 to 1
    float variety; // 0 to 1
} Speck;

static const struct {
    int per_cell;
    float seconds;
} LIVES[LIFE_COUNT] = {[LIFE_MOTES] = {2, 9},
                       [LIFE_EMBERS] = {2, 3.2f},
                       [LIFE_SNOW] = {4, 4.5f},
                       [LIFE_PULSES] = {1, 1.7f}};

static void draw_drifter(const Stage *stage, Speck speck, Vec2 travel, float sway, Color color) {
    Vec2 at = vec2_add_scaled(speck.start, travel, (speck.age - 0.5f) * (0.5f + speck.variety));
    at.x += sway * sinf(9 * speck.age + 40 * speck.variety);
    draw_glow(stage->frame->canvas, at, 1.7f + 1.7f * speck.variety, color);
}

// Runs along the seams between the floor's tiles.
static void draw_signal(const Stage *stage, Speck speck, Color color) {
    static const Vec2 HEADINGS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const Vec2 heading = HEADINGS[(int)(speck.variety * 4)];
    const Vec2 node = vec2(roundf(speck.start.x / (2 * TILE)), roundf(speck.start.y / (2 * TILE)));
    const Vec2 head = vec2_add_scaled(vec2_scale(node, 2 * TILE), heading, speck.age * CELL);
    if (outline_overlaps(stage->outline, aabb_grown(aabb_of_point(head), 4)))
        return;
    for (int i = 0; i < 4; i++)
        draw_line(stage->frame->canvas, vec2_add_scaled(head, heading, -6 * (float)i),
                  vec2_add_scaled(head, heading, -6 * (float)(i + 1)), 1.2f,
                  color_alpha(color, 0.6f / (float)(i + 1)));
    draw_glow(stage->frame->canvas, head, 6, color_alpha(color, 0.35f));
}

static void draw_speck(const Stage *stage, Speck speck) {
    const Color color = color_alpha(stage->theme->life_color, sinf((float)M_PI * speck.age));
    switch (stage->theme->life) {
    case LIFE_EMBERS:
        draw_drifter(stage, speck, vec2(26, -110), 7, color);
        break;
    case LIFE_SNOW:
        draw_drifter(stage, speck, vec2(-90, 120), 6, color_alpha(color, 0.7f));
        break;
    case LIFE_PULSES:
        draw_signal(stage, speck, color);
        break;
    default:
        draw_drifter(stage, speck, vec2(60, 22), 5, color_alpha(color, 0.4f));
    }
}

// Banks of haze in the colour of the specks, which drift over one cell in four.
static void draw_haze(const Stage *stage, int x, int y) {
    if (place_noise(x, y, 11) > 0.22f || stage->theme->life == LIFE_PULSES)
        return;
    const float phase = place_noise(x, y, 12);
    const Vec2 at = vec2(((float)x + stage_pulse(stage, 31, phase)) * CELL,
                         ((float)y + 0.5f * stage_pulse(stage, 23, 2 * phase)) * CELL);
    draw_glow(stage->frame->canvas, at, 0.8f * CELL,
              color_alpha(stage->theme->life_color, 0.07f * stage_pulse(stage, 13, phase)));
}

void ambient_draw(const Stage *stage) {
    const Look *look = stage->frame->look;
    if (stage->distant || look->high_contrast)
        return;
    const Life life = stage->theme->life;
    const int count = look->effects == EFFECTS_LOW ? 1 : LIVES[life].per_cell;
    const Span cells = span_of(aabb_grown(stage->view, FARTHEST_DRIFT), CELL);
    for (int y = cells.top; y <= cells.bottom; y++)
        for (int x = cells.left; x <= cells.right; x++) {
            if (look->effects == EFFECTS_HIGH)
                draw_haze(stage, x, y);
            for (int i = 0; i < count; i++) {
                const float time =
                    stage->frame->seconds / LIVES[life].seconds + place_noise(x, y, i);
                const int salt = 32 * floor_int(time) + 4 * i;
                const Vec2 cell = vec2((float)x + place_noise(x, y, salt + 1),
                                       (float)y + place_noise(x, y, salt + 2));
                draw_speck(stage, (Speck){vec2_scale(cell, CELL), time - floorf(time),
                                          place_noise(x, y, salt + 3)});
            }
        }
}
