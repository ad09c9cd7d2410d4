#include "collision/locate.h"

static void locate_portably(const Grid *grid, const Circles *circles, int first, int count,
                            int32_t *cells, ProbeBox *boxes) {
    for (int i = 0, at = first; i < count; i++, at++) {
        Vec2 middle = {circles->x[at], circles->y[at]};
        Vec2 half = {circles->radius[at], circles->radius[at]};
        if (circles->motion_x) {
            const Vec2 halfway = {circles->motion_x[at] * 0.5f, circles->motion_y[at] * 0.5f};
            middle = vec2_add(middle, halfway);
            half = vec2_add(half, vec2(fabsf(halfway.x), fabsf(halfway.y)));
        }
        const int cell =
            grid_row(grid, middle.y) * grid->layout.columns + grid_column(grid, middle.x);
        cells[i] = max_float(half.x, half.y) > grid->reach ? MANY_CELLS : cell;
        boxes[i] = (ProbeBox){
            {middle.x + half.x, middle.y + half.y, half.x - middle.x, half.y - middle.y}};
    }
}

#ifdef LANES_SSE2

// One axis of four circles.
typedef struct {
    __m128 middle, half;
} Extents;

static inline Extents swept(Extents still, const float *motion) {
    const __m128 halfway = _mm_mul_ps(_mm_loadu_ps(motion), _mm_set1_ps(0.5f));
    const __m128 magnitude = _mm_andnot_ps(_mm_set1_ps(-0.0f), halfway);
    return (Extents){_mm_add_ps(still.middle, halfway), _mm_add_ps(still.half, magnitude)};
}

// lane_of, for four.
static inline __m128i lanes_of(__m128 at, float origin, float cells_per_unit, int count) {
    const __m128 lane =
        _mm_mul_ps(_mm_sub_ps(at, _mm_set1_ps(origin)), _mm_set1_ps(cells_per_unit));
    const __m128 last = _mm_set1_ps((float)(count - 1));
    return _mm_cvttps_epi32(_mm_min_ps(_mm_max_ps(lane, _mm_setzero_ps()), last));
}

static inline void store_boxes(Extents x, Extents y, ProbeBox *boxes) {
    __m128 a = _mm_add_ps(x.middle, x.half), b = _mm_add_ps(y.middle, y.half);
    __m128 c = _mm_sub_ps(x.half, x.middle), d = _mm_sub_ps(y.half, y.middle);
    _MM_TRANSPOSE4_PS(a, b, c, d);
    _mm_store_ps(boxes[0].sides, a);
    _mm_store_ps(boxes[1].sides, b);
    _mm_store_ps(boxes[2].sides, c);
    _mm_store_ps(boxes[3].sides, d);
}

void locate_circles(const Grid *grid, const Circles *circles, int first, int count, int32_t *cells,
                    ProbeBox *boxes) {
    // Local copies, so that the compiler need not assume that the stores below change them.
    const Circles all = *circles;
    const GridLayout layout = grid->layout;
    const float cells_per_unit = grid->cells_per_unit;
    const __m128 reach = _mm_set1_ps(grid->reach);
    const __m128i columns = _mm_set1_epi32(layout.columns);
    int i = 0;
    for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
        const int at = first + i;
        const __m128 radius = _mm_loadu_ps(all.radius + at);
        Extents x = {_mm_loadu_ps(all.x + at), radius}, y = {_mm_loadu_ps(all.y + at), radius};
        if (all.motion_x) {
            x = swept(x, all.motion_x + at);
            y = swept(y, all.motion_y + at);
        }
        const __m128i column = lanes_of(x.middle, layout.origin.x, cells_per_unit, layout.columns);
        const __m128i row = lanes_of(y.middle, layout.origin.y, cells_per_unit, layout.rows);
        const __m128i row_start = _mm_madd_epi16(row, columns); // both fit in 16 bits
        // A comparison that holds is all ones, which is MANY_CELLS.
        const __m128i too_large = _mm_castps_si128(_mm_cmpgt_ps(_mm_max_ps(x.half, y.half), reach));
        _mm_storeu_si128((__m128i *)(cells + i),
                         _mm_or_si128(_mm_add_epi32(row_start, column), too_large));
        store_boxes(x, y, boxes + i);
    }
    locate_portably(grid, circles, first + i, count - i, cells + i, boxes + i);
}

#else

void locate_circles(const Grid *grid, const Circles *circles, int first, int count, int32_t *cells,
                    ProbeBox *boxes) {
    locate_portably(grid, circles, first, count, cells, boxes);
}

#endif
