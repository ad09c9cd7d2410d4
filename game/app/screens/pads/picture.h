// Draws a pad whose controls light up.
#pragma once

#include "app/app.h"
#include "platform/pads/setup.h"

typedef enum { PART_MISSING, PART_WAITING, PART_ASKED, PART_KNOWN } PartState;

typedef struct {
    PadStyle style;
    PartState states[PART_COUNT];
    float values[PART_COUNT]; // how far each is worked, from 0 to 1
} PadPicture;

Source pad_part_source(PadPart part);

// At a scale of 1 it is about 600 wide and 400 high.
void pad_picture_draw(App *app, const PadPicture *picture, Vec2 center, float scale);
