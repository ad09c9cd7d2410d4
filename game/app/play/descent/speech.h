// A character's portrait and line, on the screens of a Descent.
#pragma once

#include "app/app.h"

// `speaker` is one of the shipped campaign's. In a tall area the line is under the portrait, and
// in a wide one it is beside it.
void speech_draw(App *app, const char *speaker, const char *line, Aabb area);
