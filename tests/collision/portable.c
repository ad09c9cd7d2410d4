#ifndef PUSHOUT_NO_SIMD
#define PUSHOUT_NO_SIMD
#endif

#define grid_create portable_grid_create
#define grid_create_fixed portable_grid_create_fixed
#define grid_build portable_grid_build
#define grid_free portable_grid_free
#define grid_fill_cells portable_fill_cells
#define locate_circles portable_locate
#define batch_run portable_batch_run
#define decide_contacts portable_decide_contacts
#define decide_sweeps portable_decide_sweeps
#define pass_circles portable_circles
#define pass_swept_circles portable_swept_circles
#define pass_shapes portable_shapes
#define pass_within portable_within

// NOLINTBEGIN(bugprone-suspicious-include)
#include "collision/batch.c"
#include "collision/cells.c"
#include "collision/decide.c"
#include "collision/grid.c"
#include "collision/locate.c"
#include "collision/pass.c"
// NOLINTEND(bugprone-suspicious-include)
