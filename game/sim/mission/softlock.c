#include "sim/mission/softlock.h"

#include "sim/mission/forecast.h"
#include "sim/mission/outcome.h"
#include "sim/mission/recall.h"
#include "sim/query.h"

enum { CHECK_EVERY_TICKS = 90, QUIET_TICKS = 10 * TICKS_PER_SECOND };

// How long play may go on without progress.
enum {
    DOOMED_TICKS = 21 * TICKS_PER_SECOND,   // it certainly never could be won
    SPOILED_TICKS = 30 * TICKS_PER_SECOND,  // it seemed winnable as it started, and no longer does
    HOPELESS_TICKS = 45 * TICKS_PER_SECOND, // it never seemed so
    HALF_BUILT_TICKS = 120 * TICKS_PER_SECOND, // it has no way to an exit yet
    SEARCH_EVERY_TICKS = 15 * TICKS_PER_SECOND,
    MOST_STALLED = 999999999,
};

// What an endless wave or a spawner brings is no sign of progress.
static bool comes_once(const World *world, int index) {
    const LevelObject *object = world_object(world, index);
    return index != NO_OBJECT &&
           (object->wave == NO_NAME || world->names[object->wave].spawned < 2);
}

// A digest of all that only changes as the ships get on: wounds, keys, latches and first firings.
static int milestone_of(const World *world) {
    Hash hash = hash_int(HASH_START, world->progress.keys);
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        const LevelObject *object = world_object(world, enemy->object);
        if (enemy->alive && comes_once(world, enemy->object) &&
            (object->class == OBJECT_ENEMY ? object->kind == enemy->kind : object->brood.total > 0))
            hash = hash_float(hash, enemy->hp);
    }
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        if (obstacle->alive && obstacle->max_hp > 0 && comes_once(world, obstacle->object))
            hash = hash_float(hash, obstacle->hp);
    }
    for (int i = 0; i < world->level->triggers.count; i++)
        hash = hash_int(hash, world->triggers[i].fired > 0);
    return (int)(hash % MOST_STALLED);
}

static void note_progress(World *world) {
    Progress *progress = &world->progress;
    const int milestone = milestone_of(world);
    const bool first = progress->tick == CHECK_EVERY_TICKS;
    progress->stalled = milestone == progress->milestone || first
                            ? min_int(progress->stalled + CHECK_EVERY_TICKS, MOST_STALLED)
                            : 0;
    progress->milestone = milestone;
}

// An author may be trying out a level that is not finished.
static int patience(World *world, Confidence confidence) {
    Snag cause;
    if (forecast_start(world, confidence, &cause) != VERDICT_STUCK)
        return confidence == FORECAST_CERTAIN ? 0 : SPOILED_TICKS;
    if (cause.sort == SNAG_NOTHING_WINS ||
        (cause.sort == SNAG_WALLED_OFF && world_object(world, cause.object)->class == OBJECT_EXIT))
        return HALF_BUILT_TICKS;
    return confidence == FORECAST_CERTAIN ? DOOMED_TICKS : HOPELESS_TICKS;
}

static void end_if_stuck(World *world, Confidence confidence) {
    Snag cause;
    if (forecast_now(world, confidence, &cause) != VERDICT_STUCK ||
        world->progress.stalled < patience(world, confidence))
        return;
    // That trigger will end the level itself, and in the author's words.
    if (cause.sort == SNAG_LOSES_FIRST &&
        trigger_is_timed(&world->level->triggers.items[cause.trigger]))
        return;
    world->progress.snag = cause;
    outcome_lose(world, LOSS_IMPOSSIBLE);
}

void softlock_update(World *world) {
    Progress *progress = &world->progress;
    progress->quiet++;
    if (progress->tick % CHECK_EVERY_TICKS != 0 || progress->outcome != OUTCOME_UNFINISHED ||
        world->level->goal == GOAL_NONE || progress->returning > 0)
        return;
    if (progress->quiet >= QUIET_TICKS)
        recall_strays(world);
    note_progress(world);
    end_if_stuck(world, FORECAST_CERTAIN);
    if (progress->outcome == OUTCOME_UNFINISHED && progress->stalled >= SPOILED_TICKS &&
        progress->stalled % SEARCH_EVERY_TICKS == 0)
        end_if_stuck(world, FORECAST_LIKELY);
}
