#ifndef PUSHOUT_NO_SIMD
#define PUSHOUT_NO_SIMD
#endif

#define locate_circles portable_locate
#define pass_circles portable_circles
#define pass_swept_circles portable_swept_circles
#define pass_shapes portable_shapes
#define pass_within portable_within

// NOLINTBEGIN(bugprone-suspicious-include)
#include "collision/locate.c"
#include "collision/pass.c"
// NOLINTEND(bugprone-suspicious-include)
