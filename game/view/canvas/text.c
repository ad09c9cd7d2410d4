// Lines and paragraphs, laid out in whole pixels so that every glyph is as crisp as its font.
#include <string.h>

#include "base/text/unicode.h"
#include "view/canvas/batch.h"

enum { ELLIPSIS = 0x2026, FIRST_IDEOGRAPHIC = 0x2e80 };
enum { MAX_BALANCED_LINES = 4, BALANCING_STEPS = 4 };
enum { EXACT_PIXELS = 48, MAX_PIXELS = 320 };

#define BASELINE 0.33f    // below the middle of a line, in font sizes
#define LINE_HEIGHT 1.35f // in font sizes
#define MIN_SHRINK 0.78f  // before a long line is cut instead

// A size of a font. Large sizes share a few rasterised ones, so that animating them stays cheap.
typedef struct {
    int pixels;
    float stretch;
    bool bold;
} SizedFont;

typedef struct {
    const char *start, *end;
    float width;    // pixels
    bool truncated; // an ellipsis follows, which the width includes
} TextRun;

static uint32_t next_character(const char **text) {
    const uint32_t character = utf8_next(text);
    return char_is_control(character) || character < ' ' ? ' ' : character;
}

static SizedFont font_at_size(float size, bool bold) {
    const int wanted = clamp_int(round_int(size), 4, 100000);
    int pixels = min_int(wanted, EXACT_PIXELS);
    while (pixels < wanted && pixels < MAX_PIXELS)
        pixels += pixels / 8;
    return (SizedFont){pixels, wanted > EXACT_PIXELS ? size / (float)pixels : 1, bold};
}

static float advance_of(Canvas *canvas, SizedFont font, uint32_t character) {
    return fonts_glyph(canvas->fonts, (GlyphKey){character, font.pixels, font.bold})->advance *
           font.stretch;
}

// As much of the text as fits in `limit` pixels.
static TextRun run_within(Canvas *canvas, SizedFont font, const char *text, float limit) {
    TextRun run = {text, text, 0, false};
    while (*run.end) {
        const char *next = run.end;
        const float advance = advance_of(canvas, font, next_character(&next));
        if (run.width + advance > limit)
            break;
        run.width += advance;
        run.end = next;
    }
    return run;
}

static TextRun fit_line(Canvas *canvas, const char *text, TextStyle style, SizedFont *font) {
    const float size = style.size * canvas->lens.scale;
    const float limit = style.max_width * canvas->lens.scale + 0.01f;
    *font = font_at_size(size, style.bold);
    TextRun run = run_within(canvas, *font, text, INFINITY);
    if (style.max_width <= 0)
        return run;
    float smaller = size;
    while (run.width > limit && smaller > size * MIN_SHRINK) {
        smaller = max_float(size * MIN_SHRINK, min_float(smaller * limit / run.width, smaller - 1));
        *font = font_at_size(smaller, style.bold);
        run = run_within(canvas, *font, text, INFINITY);
    }
    if (run.width > limit) {
        const float dots = advance_of(canvas, *font, ELLIPSIS);
        run = run_within(canvas, *font, text, limit - dots);
        run.truncated = dots <= limit;
        run.width += run.truncated ? dots : 0;
    }
    return run;
}

static float draw_glyph(Canvas *canvas, SizedFont font, uint32_t character, Vec2 at, Color color) {
    Glyph *glyph = fonts_glyph(canvas->fonts, (GlyphKey){character, font.pixels, font.bold});
    if (character != ' ' && batch_is_visible(canvas, at, 2 * (float)font.pixels * font.stretch)) {
        Atlas *atlas = &canvas->atlases[canvas->filter];
        AtlasRegion *region = &glyph->regions[canvas->filter];
        batch_use(canvas, atlas);
        if (!atlas_holds(atlas, region))
            *region = canvas_store(canvas, atlas, fonts_rasterise(canvas->fonts, glyph));
        const Aabb box = {vec2_add_scaled(at, glyph->box.min, font.stretch),
                          vec2_add_scaled(at, glyph->box.max, font.stretch)};
        batch_box(canvas, box, region->uv, color);
    }
    return glyph->advance * font.stretch;
}

static void draw_glyphs(Canvas *canvas, SizedFont font, TextRun run, Vec2 at, Color color) {
    for (const char *next = run.start; next < run.end;)
        at.x += draw_glyph(canvas, font, next_character(&next), at, color);
    if (run.truncated)
        draw_glyph(canvas, font, ELLIPSIS, at, color);
}

static void draw_run(Canvas *canvas, SizedFont font, TextRun run, Vec2 at, TextStyle style) {
    static const float SHARE[] = {[ALIGN_LEFT] = 0, [ALIGN_CENTER] = 0.5f, [ALIGN_RIGHT] = 1};
    const Vec2 anchor = batch_pixel(canvas, at);
    const float size = (float)font.pixels * font.stretch;
    if (style.color.a == 0 || !batch_is_visible(canvas, anchor, run.width + size))
        return;
    const Vec2 start = vec2((float)round_int(anchor.x - run.width * SHARE[style.align]),
                            (float)round_int(anchor.y + BASELINE * size));
    if (style.shadow) {
        const float drop = (float)max_int(round_int(size / 16), 1);
        const Color shade = {2, 4, 10, (uint8_t)(style.color.a * 7 / 8)};
        draw_glyphs(canvas, font, run, vec2_add(start, vec2(drop, drop)), shade);
    }
    draw_glyphs(canvas, font, run, start, style.color);
}

float draw_text(Canvas *canvas, const char *text, Vec2 at, TextStyle style) {
    SizedFont font;
    const TextRun run = fit_line(canvas, text, style, &font);
    draw_run(canvas, font, run, at, style);
    return run.width / canvas->lens.scale;
}

float measure_text(Canvas *canvas, const char *text, TextStyle style) {
    SizedFont font;
    return fit_line(canvas, text, style, &font).width / canvas->lens.scale;
}

static bool is_among(uint32_t character, const char *characters) {
    while (*characters)
        if (next_character(&characters) == character)
            return true;
    return false;
}

// Japanese may break between any two characters, except before closing punctuation and small kana,
// or after an opening bracket.
static bool may_break(uint32_t before, uint32_t after) {
    if (after == ' ')
        return before != ' ';
    return before != ' ' && (before >= FIRST_IDEOGRAPHIC || after >= FIRST_IDEOGRAPHIC) &&
           !is_among(after,
                     "、。，．・：；？！ー…）」』】ぁぃぅぇぉっゃゅょァィゥェォッャュョ,.!?)") &&
           !is_among(before, "（「『【(");
}

static TextRun wrap_line(Canvas *canvas, SizedFont font, const char *text, float limit) {
    TextRun run = {text, text, 0, false}, last_break = run;
    uint32_t before = ' ';
    while (*run.end && *run.end != '\n') {
        const char *next = run.end;
        const uint32_t character = next_character(&next);
        if (may_break(before, character))
            last_break = run;
        const float advance = advance_of(canvas, font, character);
        if (run.width + advance > limit && run.end > text)
            return last_break.end > text ? last_break : run;
        run.width += advance;
        run.end = next;
        before = character;
    }
    return run;
}

static const char *after_line(TextRun run) {
    const char *next = run.end + strspn(run.end, " ");
    return next + (*next == '\n');
}

// Stops counting at `most`. A word that had to be split counts as too many.
static int count_lines(Canvas *canvas, SizedFont font, const char *text, float limit, int most) {
    int lines = 0;
    for (; *text && lines < most; lines++) {
        const TextRun run = wrap_line(canvas, font, text, limit);
        text = after_line(run);
        if (text == run.end && *text && (unsigned char)*text < 0x80 &&
            (unsigned char)text[-1] < 0x80)
            return most;
    }
    return lines;
}

// The smallest width that needs no more lines, so that the last centred line is not left with a
// word or two.
static float balanced_limit(Canvas *canvas, SizedFont font, const char *text, float limit) {
    const int lines = count_lines(canvas, font, text, limit, MAX_BALANCED_LINES + 1);
    float too_narrow = limit / 2;
    for (int i = 0; i < BALANCING_STEPS && lines > 1 && lines <= MAX_BALANCED_LINES; i++) {
        const float middle = (too_narrow + limit) / 2;
        if (count_lines(canvas, font, text, middle, lines + 1) > lines)
            too_narrow = middle;
        else
            limit = middle;
    }
    return limit;
}

static float flow_paragraph(Canvas *canvas, const char *text, const Vec2 *at, TextStyle style) {
    const SizedFont font = font_at_size(style.size * canvas->lens.scale, style.bold);
    float limit = style.max_width > 0 ? style.max_width * canvas->lens.scale : INFINITY;
    if (style.align == ALIGN_CENTER && style.max_width > 0)
        limit = balanced_limit(canvas, font, text, limit);
    const float line_height = style.size * LINE_HEIGHT;
    float height = 0;
    while (*text) {
        const TextRun run = wrap_line(canvas, font, text, limit);
        if (at)
            draw_run(canvas, font, run, vec2(at->x, at->y + height + line_height / 2), style);
        height += line_height;
        text = after_line(run);
    }
    return height;
}

float draw_paragraph(Canvas *canvas, const char *text, Vec2 at, TextStyle style) {
    return flow_paragraph(canvas, text, &at, style);
}

float measure_paragraph(Canvas *canvas, const char *text, TextStyle style) {
    return flow_paragraph(canvas, text, NULL, style);
}
