#include "profile/ghost.h"

#include "base/math/angle.h"

#define LONGEST_STEP (GHOST_STEP * MAX_DASH_SPEED) // a longer one was a teleport
#define LEAST_WAY 6.0f                             // that gives a heading

enum { HEADING_SAMPLES = 150 }; // how far back a ghost at rest looks for its heading

void ghost_free(Ghost *ghost) {
    free(ghost->samples.items);
    *ghost = (Ghost){0};
}

void ghost_follow(Ghost *ghost, const World *world) {
    const Progress *progress = &world->progress;
    ghost->score = progress->score;
    if (progress->outcome != OUTCOME_UNFINISHED)
        return;
    const int index = progress->tick / GHOST_STEP;
    ghost->samples.count = min_int(ghost->samples.count, index + 1);
    if (ghost->samples.count == index && index < GHOST_MAX_SAMPLES)
        LIST_PUSH(&ghost->samples,
                  (GhostSample){world->players[0].body.shape.center, progress->score});
}

int ghost_lead(const Ghost *run, const Ghost *best) {
    const int last = run->samples.count - 1;
    return run->samples.items[last].score -
           best->samples.items[min_int(last, best->samples.count - 1)].score;
}

bool ghost_pose(const Ghost *ghost, float tick, GhostPose *pose) {
    const float place = max_float(tick, 0) / GHOST_STEP;
    const int index = floor_int(place);
    if (index >= ghost->samples.count - 1)
        return false;
    const GhostSample *samples = ghost->samples.items;
    const Vec2 from = samples[index].at, to = samples[index + 1].at;
    const bool jumps = vec2_length(vec2_sub(to, from)) > LONGEST_STEP;
    *pose = (GhostPose){.at = jumps ? from : vec2_lerp(from, to, place - (float)index)};
    for (int i = index - 1; i >= max_int(index - HEADING_SAMPLES, 0); i--) {
        const Vec2 way = vec2_sub(pose->at, samples[i].at);
        if (vec2_length(way) > LEAST_WAY) {
            pose->degrees = angle_of(way);
            break;
        }
    }
    return true;
}
