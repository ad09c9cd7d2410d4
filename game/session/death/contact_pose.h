// By the end of a defeat's last tick the ship is a wreck, the bullet is spent and the bodies have
// been pushed apart. This runs that tick, and then puts those that met back as they were when they
// touched. The world is then only fit to be drawn.
#pragma once

#include "session/death/trace.h"

void contact_pose_step(World *world, const Command *commands, const DeathTrace *trace,
                       const Defeat *defeat);
