#include "view/canvas/coat.h"

#include "base/math/hash.h"
#include "profile/career/paints.h"
#include "view/canvas/dye.h"

#define PANEL_LIGHTNESS 0.88f // at which a panel shows the paint's own colour
#define TRIM_LIGHTNESS 0.6f   // and the same for the coloured parts

// A ship faces along x, and is about 28 units across.
typedef bool PatternTest(float x, float y);

// From 0 up to 1 over each period.
static float phase(float value, float period) {
    return value / period - floorf(value / period);
}

static bool stripes(float x, float y) {
    (void)x;
    return fabsf(fabsf(y) - 2.6f) < 1.5f || fabsf(fabsf(y) - 9) < 0.8f;
}

static bool hazard(float x, float y) {
    return phase(x + y, 9) < 0.42f;
}

static bool zebra(float x, float y) {
    return phase(x + 1.1f * sinf(0.6f * y), 4.6f) < 0.42f;
}

static bool claws(float x, float y) {
    return phase(x + 0.35f * fabsf(y), 6) < 0.06f + 0.036f * fabsf(y);
}

static bool chequer(float x, float y) {
    return (phase(x, 7.6f) < 0.5f) != (phase(y, 7.6f) < 0.5f);
}

static bool chevrons(float x, float y) {
    return phase(x + fabsf(y), 8) < 0.4f;
}

// The way from the nearest point of a grid whose every other row is shifted by half.
static Vec2 from_staggered_grid(float x, float y, Vec2 pitch) {
    const float shift = phase(y, 2 * pitch.y) < 0.5f ? 0 : pitch.x / 2;
    return vec2((phase(x + shift, pitch.x) - 0.5f) * pitch.x, (phase(y, pitch.y) - 0.5f) * pitch.y);
}

static bool spots(float x, float y) {
    return vec2_length(from_staggered_grid(x, fabsf(y) + 0.6f, vec2(7.4f, 5.6f))) < 2;
}

static bool blotches(float x, float y) {
    return sinf(0.7f * x + 1.6f * sinf(0.55f * y)) + sinf(0.8f * y + 1.4f * cosf(0.45f * x)) > 0.2f;
}

static bool traces(float x, float y) {
    const float bent = fabsf(y) - clamp_float(-x - 1, 0, 2.4f) + clamp_float(x - 5, 0, 2.4f);
    return phase(bent + 2.8f, 4.4f) < 0.3f;
}

static bool scales(float x, float y) {
    const Vec2 offset = from_staggered_grid(y, x, vec2(6.4f, 3.6f));
    return fabsf(vec2_length(vec2(offset.x, offset.y - 1.8f)) - 3.2f) < 0.6f;
}

static bool diamonds(float x, float y) {
    return chequer(0.55f * x + 0.85f * y, 0.55f * x - 0.85f * y);
}

static bool rings(float x, float y) {
    return phase(vec2_length(vec2(x, y)) + 1.6f, 7.4f) < 0.42f;
}

static bool bricks(float x, float y) {
    const Vec2 offset = from_staggered_grid(x, y + 2, vec2(8, 4));
    return fabsf(offset.x) > 3.45f || fabsf(offset.y) > 1.5f;
}

static bool flames(float x, float y) {
    return x > 4 - 13 * powf(fabsf(2 * phase(y, 5.6f) - 1), 1.6f);
}

static bool waves(float x, float y) {
    return phase(fabsf(y) + 1.3f * sinf(0.8f * x) + 1.6f, 5.4f) < 0.24f;
}

static bool rays(float x, float y) {
    return sinf(8 * atan2f(y, x + 4) + 1.57f) > 0.1f;
}

static bool stars(float x, float y) {
    const Hash cell = hash_int(hash_int(HASH_START, floor_int(x / 5)), floor_int(y / 5));
    const float size = 0.9f + 0.22f * (float)(cell >> 40 & 3);
    const float across = 5 * phase(x, 5) - 1.7f - 0.23f * (float)(cell >> 20 & 7);
    const float down = 5 * phase(y, 5) - 1.7f - 0.23f * (float)(cell >> 30 & 7);
    return sqrtf(fabsf(across)) + sqrtf(fabsf(down)) < size;
}

static bool gleam(float x, float y) {
    const float along = phase(x - 0.6f * y + 6, 15);
    return along < 0.14f || fabsf(along - 0.24f) < 0.03f;
}

static PatternTest *const PATTERNS[PATTERN_COUNT] = {
    [PATTERN_STRIPES] = stripes, [PATTERN_HAZARD] = hazard,     [PATTERN_ZEBRA] = zebra,
    [PATTERN_CLAWS] = claws,     [PATTERN_CHEQUER] = chequer,   [PATTERN_CHEVRONS] = chevrons,
    [PATTERN_SPOTS] = spots,     [PATTERN_BLOTCHES] = blotches, [PATTERN_TRACES] = traces,
    [PATTERN_SCALES] = scales,   [PATTERN_DIAMONDS] = diamonds, [PATTERN_RINGS] = rings,
    [PATTERN_BRICKS] = bricks,   [PATTERN_FLAMES] = flames,     [PATTERN_WAVES] = waves,
    [PATTERN_RAYS] = rays,       [PATTERN_STARS] = stars,       [PATTERN_GLEAM] = gleam,
};

// The share of the pixel that the pattern covers.
static float coverage(PatternTest *pattern, Vec2 at, float pixel) {
    static const Vec2 SAMPLES[] = {
        {-0.125f, -0.375f}, {0.375f, -0.125f}, {0.125f, 0.375f}, {-0.375f, 0.125f}};
    int covered = 0;
    for (int i = 0; i < COUNT_OF(SAMPLES); i++)
        covered += pattern(at.x + SAMPLES[i].x * pixel, at.y + SAMPLES[i].y * pixel);
    return (float)covered / (float)COUNT_OF(SAMPLES);
}

// From 0 at `low` to 1 at `high`.
static float ramp(float value, float low, float high) {
    return clamp_float((value - low) / (high - low), 0, 1);
}

static Color shaded(Color paint, float light, uint8_t alpha) {
    Color color = light < 1 ? color_mix(RGB(0x000000u), paint, light)
                            : color_mix(paint, WHITE, min_float(light - 1, 0.4f));
    color.a = alpha;
    return color;
}

Color coat_apply(const Dye *dye, Color color, Vec2 at, float pixel) {
    const float high = (float)max_int(color.r, max_int(color.g, color.b)) / 255;
    const float low = (float)min_int(color.r, min_int(color.g, color.b)) / 255;
    const float lightness = (high + low) / 2, pale = 1 - ramp(high - low, 0.22f, 0.38f);
    const float light = lightness / lerp_float(TRIM_LIGHTNESS, PANEL_LIGHTNESS, pale);
    const float paintable = ramp(lightness, 0.25f + 0.2f * pale, 0.4f + 0.15f * pale);
    const Coat *coat = &dye->coat;
    const Color trimmed = dye->to.a > 0 ? dye_apply(*dye, color) : color;
    const Color ground = color_mix(trimmed, shaded(coat->ground, light, color.a), pale * paintable);
    return color_mix(ground, shaded(coat->mark, min_float(light, 1), color.a),
                     paintable * coverage(PATTERNS[coat->pattern], at, pixel));
}
