#include "bot/report/watch.h"

#include "bot/fixtures.h"
#include "bot/planning/wishes.h"
#include "sim/query.h"

#define PATCH (2 * TILE) // the side of a square of ground that is new or not as a whole

typedef struct {
    int generation;
    float hp;
} Wound;

struct BotWatch {
    int idle_ticks;
    int columns, rows;
    int era; // rises with each step forward, since going back over old ground then has a point
    int *ship_eras;      // by patch: the era in which a ship was last there
    bool *cargo_was;     // by patch
    Wound *enemies;      // by slot: the least health and plating so far
    Wound *obstacles;    // likewise
    bool *was_active;    // by obstacle slot
    bool *has_fired;     // by trigger
    int *best_counts;    // by name: the highest that a counter has been
    int *counts_awaited; // and the highest that a trigger waits for
    int keys, least_remaining;
    Blow death; // the latest,
    int deaths; // and how many there have been in this era
};

static void note_counts_awaited(BotWatch *watch, const Level *level) {
    for (int i = 0; i < level->triggers.count; i++)
        for (int j = 0; j < level->triggers.items[i].condition_count; j++) {
            const Condition *condition = &level->triggers.items[i].conditions[j];
            if (condition_traits(condition)->subject == NAMES_COUNTERS)
                watch->counts_awaited[condition->name] =
                    max_int(watch->counts_awaited[condition->name], condition->number);
        }
}

BotWatch *bot_watch_create(const World *world) {
    const Vec2 size = level_size(world->level);
    BotWatch *watch = NEW(BotWatch);
    watch->columns = floor_int(size.x / PATCH) + 1;
    watch->rows = floor_int(size.y / PATCH) + 1;
    watch->era = 1;
    watch->ship_eras = NEW_ARRAY(int, watch->columns * watch->rows);
    watch->cargo_was = NEW_ARRAY(bool, watch->columns * watch->rows);
    watch->enemies = NEW_ARRAY(Wound, world->enemies.capacity);
    watch->obstacles = NEW_ARRAY(Wound, world->obstacles.capacity);
    watch->was_active = NEW_ARRAY(bool, world->obstacles.capacity);
    watch->has_fired = NEW_ARRAY(bool, world->level->triggers.count);
    watch->best_counts = NEW_ARRAY(int, world->level->names.count);
    watch->counts_awaited = NEW_ARRAY(int, world->level->names.count);
    note_counts_awaited(watch, world->level);
    watch->least_remaining = world->progress.remaining;
    bot_watch_tick(watch, world);
    return watch;
}

void bot_watch_free(BotWatch *watch) {
    if (!watch)
        return;
    free(watch->ship_eras);
    free(watch->cargo_was);
    free(watch->enemies);
    free(watch->obstacles);
    free(watch->was_active);
    free(watch->has_fired);
    free(watch->best_counts);
    free(watch->counts_awaited);
    free(watch);
}

static int patch_at(const BotWatch *watch, Vec2 position) {
    return clamp_int(floor_int(position.y / PATCH), 0, watch->rows - 1) * watch->columns +
           clamp_int(floor_int(position.x / PATCH), 0, watch->columns - 1);
}

static bool is_first_time(bool *before, bool now) {
    const bool first = now && !*before;
    *before |= now;
    return first;
}

static bool is_deeper(Wound *wound, int generation, float hp) {
    const bool deeper = wound->generation == generation && hp < wound->hp;
    if (deeper || wound->generation != generation)
        *wound = (Wound){generation, hp};
    return deeper;
}

static bool enemies_were_hurt(BotWatch *watch, const World *world) {
    bool hurt = false;
    for (int slot = 0; slot < world->enemies.count; slot++) {
        const Enemy *enemy = &world->enemies.items[slot];
        if (!is_deeper(&watch->enemies[slot], enemy->generation,
                       enemy->alive ? enemy->hp + enemy->plating : 0))
            continue;
        const int wave = world_object(world, enemy->object)->wave;
        const bool comes_again = enemy->parent.generation != 0 || enemy_is_endless(world, enemy) ||
                                 (wave != NO_NAME && world->names[wave].spawned > 1);
        hurt |= !comes_again;
    }
    return hurt;
}

static bool obstacles_changed(BotWatch *watch, const World *world) {
    bool changed = false;
    for (int slot = 0; slot < world->obstacles.count; slot++) {
        const Obstacle *obstacle = &world->obstacles.items[slot];
        const LevelObject *object = world_object(world, obstacle->object);
        if (obstacle->object == NO_OBJECT || obstacle_traits(world, obstacle)->trap ||
            (object->wave != NO_NAME && world->names[object->wave].spawned > 1))
            continue;
        changed |= is_deeper(&watch->obstacles[slot], obstacle->generation,
                             obstacle->alive ? obstacle->hp : 0);
        changed |= is_first_time(&watch->was_active[slot], obstacle->active);
        if (fixture_is_cargo(world, obstacle))
            changed |= is_first_time(
                &watch->cargo_was[patch_at(watch, obstacle->body.shape.center)], true);
    }
    return changed;
}

static bool level_advanced(BotWatch *watch, const World *world) {
    bool advanced =
        world->progress.keys != watch->keys || world->progress.remaining < watch->least_remaining;
    watch->keys = world->progress.keys;
    watch->least_remaining = min_int(watch->least_remaining, world->progress.remaining);
    for (int i = 0; i < world->level->triggers.count; i++)
        advanced |= is_first_time(&watch->has_fired[i], world->triggers[i].fired > 0);
    for (int name = 0; name < world->level->names.count; name++) {
        const int count = min_int(world->names[name].counter, watch->counts_awaited[name]);
        advanced |= count > watch->best_counts[name];
        watch->best_counts[name] = max_int(watch->best_counts[name], count);
    }
    return advanced;
}

static bool ships_explored(BotWatch *watch, const World *world) {
    bool explored = false;
    for (int player = 0; player < world->setup.player_count; player++) {
        int *era = &watch->ship_eras[patch_at(watch, world->players[player].body.shape.center)];
        explored |= *era != watch->era;
        *era = watch->era;
    }
    return explored;
}

static void note_death(BotWatch *watch, const World *world) {
    const Blow *blow = &world->players[last_ship_hurt(world)].blow;
    if (blow->tick > watch->death.tick && world_nearest_player(world, vec2(0, 0)) == NO_PLAYER) {
        watch->death = *blow;
        watch->deaths++;
    }
}

void bot_watch_tick(BotWatch *watch, const World *world) {
    bool advanced = enemies_were_hurt(watch, world);
    advanced |= obstacles_changed(watch, world);
    advanced |= level_advanced(watch, world);
    watch->era += advanced;
    watch->deaths = advanced ? 0 : watch->deaths;
    note_death(watch, world);
    const bool moves_on = ships_explored(watch, world) || clock_is_running(world);
    watch->idle_ticks = moves_on ? 0 : watch->idle_ticks + 1;
}

bool bot_watch_is_stalled(const BotWatch *watch) {
    return watch->idle_ticks >= STALL_TICKS_ALLOWED;
}

int bot_watch_idle_ticks(const BotWatch *watch) {
    return watch->idle_ticks;
}

const Blow *bot_watch_repeated_death(const BotWatch *watch) {
    return watch->deaths > 1 ? &watch->death : NULL;
}

bool bot_watch_saw_active(const BotWatch *watch, int slot) {
    return watch->was_active[slot];
}
