#include "bot/planning/memory.h"

#include "bot/navigation/marks.h"
#include "sim/query.h"

// In world units of travel.
enum {
    ATTEMPT_COST = TIER_UNLOCK / 3,
    FAILED_TASK_COST = 8 << 24,
    STUCK_PENALTY = 400,
    MOST_ATTEMPTS_COUNTED = 15,
};

Hash memory_situation(const World *world) {
    Hash hash = hash_u64(HASH_START, (uint64_t)world->progress.keys);
    for (int slot = 0; slot < world->obstacles.count; slot++) {
        const Obstacle *obstacle = &world->obstacles.items[slot];
        if (obstacle->stopped || (obstacle_is_open(world, obstacle) && !obstacle->closing))
            hash = hash_u64(hash, (uint64_t)slot);
    }
    for (int name = 0; name < world->level->names.count; name++)
        hash = hash_u64(hash, (uint64_t)world->names[name].counter);
    return hash;
}

void memory_add_failure(BotMemory *memory, const Task *task, int tick) {
    memory->failures[memory->failure_count++ % MAX_REMEMBERED] =
        (FailedTask){*task, tick + FAILURE_TICKS};
}

void memory_add_stuck_spot(BotMemory *memory, Vec2 position, int tick) {
    memory->stuck_spots[memory->stuck_count++ % MAX_REMEMBERED] =
        (StuckSpot){position, tick + 2 * FAILURE_TICKS};
}

static bool is_repeatable(const Task *task) {
    return task->type == TASK_ENTER || task->type == TASK_PRESS || task->type == TASK_HOLD;
}

static Hash attempt_of(const Task *task, Hash situation) {
    return hash_u64(hash_u64(situation, (uint64_t)task->type), (uint64_t)task->slot);
}

void memory_add_attempt(BotMemory *memory, const Task *task, Hash situation) {
    if (is_repeatable(task))
        memory->attempts[memory->attempt_count++ % MAX_ATTEMPTS] = attempt_of(task, situation);
}

int memory_cost(const BotMemory *memory, const Task *task, Hash situation, int tick) {
    int cost = task->base_cost, attempts = 0;
    if (is_repeatable(task)) {
        const Hash attempt = attempt_of(task, situation);
        for (int i = 0; i < min_int(memory->attempt_count, MAX_ATTEMPTS); i++)
            attempts += memory->attempts[i] == attempt;
    }
    // Two side tasks that keep failing would otherwise take turns for ever, ahead of any toll.
    for (int i = 0; i < min_int(memory->failure_count, MAX_REMEMBERED); i++)
        attempts +=
            cost >= TIER_UNLOCK / 2 && task_is_same(task, &memory->failures[i].task) ? 2 : 0;
    cost += ATTEMPT_COST * min_int(attempts, MOST_ATTEMPTS_COUNTED);
    for (int i = 0; i < min_int(memory->failure_count, MAX_REMEMBERED); i++)
        if (tick < memory->failures[i].until && task_is_same(task, &memory->failures[i].task))
            cost = FAILED_TASK_COST + 64 * (memory->failures[i].until - tick);
    return cost;
}

bool memory_was_last_stuck_near(const BotMemory *memory, Vec2 position) {
    return memory->stuck_count > 0 &&
           vec2_distance(memory->stuck_spots[(memory->stuck_count - 1) % MAX_REMEMBERED].position,
                         position) < 1.5f * TILE;
}

void memory_mark_stuck_spots(const BotMemory *memory, NavGrid *grid, int tick) {
    for (int i = 0; i < min_int(memory->stuck_count, MAX_REMEMBERED); i++) {
        const Shape spot = shape_circle(memory->stuck_spots[i].position, 0);
        if (tick < memory->stuck_spots[i].until)
            marks_add_penalty(grid, &spot, CELL_SIZE / 2, STUCK_PENALTY);
    }
}
