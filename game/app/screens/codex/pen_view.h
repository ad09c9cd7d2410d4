// Runs a pen and draws it, silently, in part of a page.
#pragma once

#include "app/app.h"
#include "app/screens/codex/pen.h"

// Zero is ready to use.
typedef struct {
    Scene *scene; // its own, since the application's draws the backdrop
    Pen pen;
    KindRef wanted;
    float age; // seconds since that was asked for, or since its show began again
    bool failed;
    TickClock clock;
} PenView;

void pen_view_run(PenView *view, App *app, KindRef kind, Aabb area, float seconds);
void pen_view_free(PenView *view);
