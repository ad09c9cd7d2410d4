#include "content/attack/formula.h"

#include "base/math/angle.h"
#include "base/math/scalar.h"

static float quotient(float a, float b) {
    return b != 0 ? clamp_float(a / b, -FORMULA_LIMIT, FORMULA_LIMIT) : 0;
}

float term_apply(TermType type, float a, float b) {
    switch (type) {
    case TERM_ADD:
        return clamp_float(a + b, -FORMULA_LIMIT, FORMULA_LIMIT);
    case TERM_SUBTRACT:
        return clamp_float(a - b, -FORMULA_LIMIT, FORMULA_LIMIT);
    case TERM_MULTIPLY:
        return clamp_float(a * b, -FORMULA_LIMIT, FORMULA_LIMIT);
    case TERM_DIVIDE:
        return quotient(a, b);
    case TERM_REMAINDER:
        return b > 0 ? clamp_float(a - b * (float)floor_int(quotient(a, b)), 0, b) : 0;
    case TERM_MIN:
        return min_float(a, b);
    case TERM_MAX:
        return max_float(a, b);
    case TERM_LESS:
        return (float)(a < b);
    case TERM_AT_MOST:
        return (float)(a <= b);
    case TERM_EQUAL:
        return (float)(a == b);
    case TERM_AND:
        return (float)(a != 0 && b != 0);
    case TERM_OR:
        return (float)(a != 0 || b != 0);
    case TERM_NOT:
        return (float)(a == 0);
    case TERM_NEGATE:
        return -a;
    case TERM_ABS:
        return fabsf(a);
    case TERM_FLOOR:
        return (float)floor_int(a);
    case TERM_ODD:
        return (float)(floor_int(a) % 2 != 0);
    case TERM_ALTERNATE:
        return floor_int(a) % 2 != 0 ? -1.0f : 1.0f;
    case TERM_SIN:
        return angle_vector(a).y;
    case TERM_COS:
        return angle_vector(a).x;
    default:
        return 0;
    }
}
