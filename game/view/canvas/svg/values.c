#include "view/canvas/svg/values.h"

#include <string.h>

#include "base/math/angle.h"
#include "view/draw_math.h"

#define LARGEST_NUMBER 1e6f

enum { NUMBER_SIZE = 64, MATRIX_NUMBERS = 6 };

static const char DIGITS[] = "0123456789";

static Vec2 affine_turn(Affine transform, Vec2 vector) {
    return vec2_add_scaled(vec2_scale(transform.x, vector.x), transform.y, vector.y);
}

Vec2 affine_apply(Affine transform, Vec2 point) {
    return vec2_add(affine_turn(transform, point), transform.shift);
}

Affine affine_multiply(Affine outer, Affine inner) {
    return (Affine){affine_turn(outer, inner.x), affine_turn(outer, inner.y),
                    affine_apply(outer, inner.shift)};
}

float affine_scale(Affine transform) {
    return max_float(vec2_length(transform.x), vec2_length(transform.y));
}

void svg_skip_separators(const char **at) {
    *at += strspn(*at, " ,\t\r\n");
}

// Numbers may run together, as in "1.5.5-2".
bool svg_take_number(const char **at, float *number) {
    svg_skip_separators(at);
    const char *end = *at + (**at == '-' || **at == '+');
    end += strspn(end, DIGITS);
    if (*end == '.')
        end += 1 + strspn(end + 1, DIGITS);
    if (*end == 'e' || *end == 'E') {
        const char *exponent = end + 1 + (end[1] == '-' || end[1] == '+');
        if (strspn(exponent, DIGITS) > 0)
            end = exponent + strspn(exponent, DIGITS);
    }
    char digits[NUMBER_SIZE] = "";
    if (end - *at >= NUMBER_SIZE)
        return false;
    memcpy(digits, *at, (size_t)(end - *at));
    if (!number_parse(digits, number) || fabsf(*number) > LARGEST_NUMBER)
        return false;
    *at = end;
    return true;
}

bool svg_take_length(const char **at, float whole, float *length) {
    const struct {
        const char *name;
        float pixels;
    } units[] = {{"px", 1},          {"pt", 96.0f / 72}, {"pc", 16}, {"mm", 96 / 25.4f},
                 {"cm", 96 / 2.54f}, {"in", 96},         {"em", 16}, {"%", whole / 100}};
    if (!svg_take_number(at, length))
        return false;
    for (int i = 0; i < COUNT_OF(units); i++) {
        if (string_starts_with(*at, units[i].name)) {
            *at += strlen(units[i].name);
            *length *= units[i].pixels;
            break;
        }
    }
    return true;
}

static Affine rotation(float degrees, Vec2 pivot) {
    const Vec2 x = angle_vector(degrees);
    Affine turned = {x, vec2_perp(x), {0, 0}};
    turned.shift = vec2_sub(pivot, affine_turn(turned, pivot));
    return turned;
}

static bool make_step(const char *name, const float *n, int count, Affine *step) {
    *step = AFFINE_IDENTITY;
    if (strcmp(name, "matrix") == 0 && count == MATRIX_NUMBERS)
        *step = (Affine){{n[0], n[1]}, {n[2], n[3]}, {n[4], n[5]}};
    else if (strcmp(name, "translate") == 0)
        step->shift = vec2(n[0], n[1]);
    else if (strcmp(name, "scale") == 0)
        *step = (Affine){{n[0], 0}, {0, n[count > 1]}, {0, 0}};
    else if (strcmp(name, "rotate") == 0)
        *step = rotation(n[0], vec2(n[1], n[2]));
    else if (strcmp(name, "skewX") == 0)
        step->y.x = tanf(n[0] * PI_FLOAT / 180);
    else if (strcmp(name, "skewY") == 0)
        step->x.y = tanf(n[0] * PI_FLOAT / 180);
    else
        return false;
    return count > 0;
}

bool svg_parse_transform(const char *text, Affine *transform) {
    *transform = AFFINE_IDENTITY;
    for (svg_skip_separators(&text); *text; svg_skip_separators(&text)) {
        char name[sizeof "translate"] = "";
        const size_t length = strcspn(text, " (");
        if (length >= sizeof name)
            return false;
        memcpy(name, text, length);
        text += length + strspn(text + length, " (");
        float numbers[MATRIX_NUMBERS] = {0};
        int count = 0;
        while (count < MATRIX_NUMBERS && svg_take_number(&text, &numbers[count]))
            count++;
        svg_skip_separators(&text);
        Affine step;
        if (*text != ')' || !make_step(name, numbers, count, &step))
            return false;
        text++;
        *transform = affine_multiply(*transform, step);
        if (!(affine_scale(*transform) + vec2_length(transform->shift) <= LARGEST_NUMBER))
            return false;
    }
    return true;
}

void svg_add_number(Text *out, float number) {
    text_format(out, " %.7g", (double)number);
}
