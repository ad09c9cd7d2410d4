// The passes as -DPUSHOUT_NO_SIMD builds them, under other names.
#pragma once

#include "collision/pass.h"

PassStats portable_circles(const Circles *circles, const Grid *targets, Pairs *pairs);
PassStats portable_swept_circles(const Circles *circles, const Grid *targets, SweptPairs *pairs);
PassStats portable_shapes(const Shape *shapes, int count, const Grid *targets, Pairs *pairs);
PassStats portable_within(const Grid *group, Pairs *pairs);
