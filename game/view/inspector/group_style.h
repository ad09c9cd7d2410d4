// How the inspector shows each collision group.
#pragma once

#include "view/inspector/context.h"

typedef enum {
    LOOK_BODY,
    LOOK_BACKDROP, // large, and under other shapes, so it is filled lightly
    LOOK_RANGE,    // a thin outline alone
    LOOK_SEAM,     // a faint outline, since the walls' faces are drawn by themselves
} GroupLook;

typedef struct {
    uint32_t rgb;
    GroupLook look;
    bool whole_path; // its path is its very shape, as with a beam
    bool brief;      // it may last for only a tick, so it is held on screen as it fades
} GroupStyle;

extern const GroupStyle GROUP_STYLES[GROUP_COUNT];

Color group_color(Group group);
const char *group_label(const InspectorContext *context, Group group);
