#include "editor/range/range_world.h"

#include <string.h>

#include "base/math/angle.h"
#include "editor/range/single_out.h"
#include "sim/query.h"
#include "sim/state/snapshot.h"

#define ORBIT (7 * TILE)      // the ship's distance from the middle of the room
#define ORBIT_LEAD 25.0f      // degrees ahead of itself that a circling ship steers for
#define BRAKING (1.5f * TILE) // from its post, a standing ship slows down

enum { ROOM_WIDTH = 27, ROOM_HEIGHT = 19 }; // in tiles, with the walls
enum { LONGEST_WAIT = 600, TICKS_BEFORE_ATTACK = 12, TICKS_AFTER_END = 90 };

static const Vec2 MIDDLE = {ROOM_WIDTH * TILE / 2, ROOM_HEIGHT *TILE / 2};

static void write_level(const RangeSetup *setup, Text *text) {
    const Vec2 middle = vec2_scale(MIDDLE, 1 / TILE);
    text_format(text, "format = 1\ngoal = survive\ntime = 3600\ntheme = %s\n[map]\n", setup->theme);
    for (int y = 0; y < ROOM_HEIGHT; y++) {
        for (int x = 0; x < ROOM_WIDTH; x++)
            text_add(text, x % (ROOM_WIDTH - 1) == 0 || y % (ROOM_HEIGHT - 1) == 0 ? "#" : ".");
        text_add(text, "\n");
    }
    text_add(text, "[objects]\nstart x=");
    text_add_number(text, middle.x - ORBIT / TILE);
    text_add(text, " y=");
    text_add_number(text, middle.y);
    text_format(text, "\n%s facing=180 x=", setup->enemy);
    text_add_number(text, middle.x);
    text_add(text, " y=");
    text_add_number(text, middle.y);
    text_add(text, "\n");
}

static void start_phase(RangeWorld *room, int phase) {
    const Defs *defs = room->level->defs;
    if (!range_world_enemy(room))
        return;
    Enemy *enemy = &room->world->enemies.items[0];
    enemy->phase = phase;
    enemy->hp = enemy->max_hp * enemy_def_phase(defs, &defs->enemies[room->kind], phase)->below;
    world_refresh(room->world);
}

RangeWorld *range_world_create(const Defs *defs, RangeSetup *setup, Diagnostics *diagnostics) {
    RangeWorld *room = NEW(RangeWorld);
    Text text = {0};
    write_level(setup, &text);
    room->kind = defs_find_enemy(defs, setup->enemy);
    room->level = level_parse(setup->enemy, text.data, text.length,
                              single_out(room, defs, setup, diagnostics), diagnostics);
    text_free(&text);
    if (!room->level) {
        range_world_free(room);
        return NULL;
    }
    room->world = world_create(room->level, &(Setup){.seed = 1,
                                                     .difficulty = setup->difficulty,
                                                     .player_count = 1,
                                                     .invulnerable = true});
    start_phase(room, setup->phase);
    return room;
}

void range_world_free(RangeWorld *room) {
    if (!room)
        return;
    if (room->world)
        world_free(room->world);
    level_free(room->level);
    defs_free(room->own_defs);
    free((void *)room->attacks.items);
    free(room);
}

// It is the level's only object, so it has the first slot, until another enemy takes that over.
const Enemy *range_world_enemy(const RangeWorld *room) {
    const Enemy *enemy = room->world->enemies.items;
    return room->ticks_gone == 0 && room->world->enemies.count > 0 && enemy->alive &&
                   enemy->kind == room->kind
               ? enemy
               : NULL;
}

int range_world_enemy_health(const RangeWorld *room) {
    const Enemy *enemy = range_world_enemy(room);
    return enemy ? max_int(-floor_int(-enemy->hp), 0) : 0;
}

bool range_world_is_over(const RangeWorld *room) {
    return room->ticks_gone > TICKS_AFTER_END ||
           room->world->progress.outcome != OUTCOME_UNFINISHED;
}

void range_world_step(RangeWorld *room, Command command) {
    world_step(room->world, &command);
    for (int i = 0; i < room->world->events.count; i++)
        room->hits += room->world->events.items[i].type == EVENT_PLAYER_HURT;
    const Enemy *enemy = range_world_enemy(room);
    const AttackDef *attack = enemy ? enemy_attack(room->world, enemy) : NULL;
    room->ticks_gone += !enemy;
    room->attacking = attack && (enemy->state == ENEMY_WINDUP || enemy->state == ENEMY_ATTACKING);
    if (room->attacking)
        string_set(room->attack, sizeof room->attack, attack->name);
}

Command range_world_target_command(const RangeWorld *room, TargetMode target) {
    const Vec2 ship = room->world->players[0].body.shape.center;
    const Enemy *enemy = range_world_enemy(room);
    const float bearing =
        target == TARGET_CIRCLES ? angle_of(vec2_sub(ship, MIDDLE)) + ORBIT_LEAD : 180;
    const Vec2 post = vec2_add_scaled(MIDDLE, angle_vector(bearing), ORBIT);
    const Vec2 move =
        target == TARGET_FLOWN ? vec2(0, 0) : vec2_scale(vec2_sub(post, ship), 1 / BRAKING);
    return command_make(move, angle_of(vec2_sub(enemy ? enemy->body.shape.center : MIDDLE, ship)),
                        0);
}

// The world is deterministic, so one run finds the tick and a second one stops just before it.
void range_world_skip_wait(RangeWorld *room, TargetMode target) {
    if (room->attacks.count == 0)
        return;
    Snapshot start = {0};
    snapshot_take(&start, room->world);
    int wait = 0;
    for (; wait < LONGEST_WAIT && !room->attacking; wait++)
        range_world_step(room, range_world_target_command(room, target));
    snapshot_restore(&start, room->world);
    snapshot_free(&start);
    room->hits = room->ticks_gone = 0;
    room->attacking = false;
    room->attack[0] = '\0';
    for (int tick = 0; wait < LONGEST_WAIT && tick < wait - TICKS_BEFORE_ATTACK; tick++)
        range_world_step(room, range_world_target_command(room, target));
}
