// Says what ended a lost level, and what a level that gave the bot nothing to do was waiting for.
#include "bot/fixtures.h"
#include "bot/report/inquiry.h"
#include "level/objects.h"
#include "sim/mission/goal.h"
#include "sim/mission/waves.h"
#include "sim/query.h"

static const char *const HARMS[HARM_COUNT] = {
    [HARM_NONE] = "it was hit by ",
    [HARM_BULLET] = "it was shot by ",
    [HARM_BEAM] = "it was hit by the beam of ",
    [HARM_SHELL] = "it was hit by a shell from ",
    [HARM_EXPLOSION] = "it was caught in the blast of ",
    [HARM_RAM] = "it was rammed by ",
    [HARM_CONTACT] = "it ran into ",
    [HARM_PIN] = "it was pinned to a wall by ",
    [HARM_FIXTURE] = "it was crushed by ",
};

// A blow names only a kind. Of several, the nearest dealt it, unless it came from afar.
static StopThing find_killer(const World *world, const Blow *blow) {
    const bool by_enemy = blow->enemy != NO_KIND;
    if (!by_enemy && blow->obstacle == NO_KIND)
        return thing_of_kind("hazard");
    const bool from_afar =
        blow->harm == HARM_BULLET || blow->harm == HARM_BEAM || blow->harm == HARM_SHELL;
    StopThing killer = thing_of_kind(by_enemy ? world->defs->enemies[blow->enemy].name
                                              : world->defs->obstacles[blow->obstacle].name);
    const StopThing unknown = killer;
    float least = INFINITY;
    for (int slot = 0; slot < (by_enemy ? world->enemies.count : world->obstacles.count); slot++) {
        const bool suspect = by_enemy ? world->enemies.items[slot].kind == blow->enemy
                                      : world->obstacles.items[slot].kind == blow->obstacle;
        const BodyRef body = {by_enemy ? LIST_ENEMIES : LIST_OBSTACLES, slot};
        const Shape *shape = &body_view(world, body)->shape;
        const float distance = vec2_distance(shape->center, blow->shape.center);
        if (suspect && from_afar && least < INFINITY)
            return unknown;
        if (!suspect || distance >= least)
            continue;
        least = distance;
        killer = thing_of_task(
            world,
            &(Task){.type = by_enemy ? TASK_KILL : TASK_DESTROY, .slot = slot, .place = *shape});
    }
    return killer;
}

static const Trigger *trigger_with(const Level *level, int action) {
    const Trigger *trigger = level->triggers.items;
    while (action < trigger->first_action ||
           action >= trigger->first_action + trigger->action_count)
        trigger++;
    return trigger;
}

static void blame_lost_core(Inquiry *inquiry) {
    const World *world = inquiry->world;
    StopThing core = thing_of_kind("core");
    for (int slot = 0; slot < world->obstacles.count; slot++) {
        const Obstacle *obstacle = &world->obstacles.items[slot];
        if (!obstacle->alive && obstacle_traits(world, obstacle)->objective == OBJECTIVE_DEFEND)
            core = thing_of_obstacle(world, obstacle);
    }
    inquiry_blame(inquiry, STOP_CORE_LOST, "", core, " was destroyed");
}

void inquire_into_blow(Inquiry *inquiry, const Blow *blow) {
    inquiry_blame(inquiry, STOP_DESTROYED, HARMS[blow->harm], find_killer(inquiry->world, blow),
                  "");
}

void inquire_into_loss(Inquiry *inquiry) {
    const World *world = inquiry->world;
    const int action = world->progress.losing_action;
    if (world->progress.loss == LOSS_CORE) {
        blame_lost_core(inquiry);
    } else if (world->progress.loss == LOSS_FAILED && action != NO_ACTION) {
        inquiry_blame(inquiry, STOP_TRIGGER, "",
                      thing_of_trigger(trigger_with(world->level, action)), " said `lose`");
        if (world->level->actions.items[action].text[0])
            text_format(&inquiry->why, ", with \"%s\"", world->level->actions.items[action].text);
    } else if (world->progress.loss == LOSS_STROKES) {
        inquiry->stop.reason = STOP_STUCK;
        text_add(&inquiry->why, "it spent its last stroke");
    } else {
        inquire_into_blow(inquiry, &world->players[last_ship_hurt(world)].blow);
    }
}

void inquire_into_waiting(Inquiry *inquiry) {
    const World *world = inquiry->world;
    const Level *level = world->level;
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = world_object(world, i);
        if (object->wave == NO_NAME || !object_is_in_play(world, object) || !goal_awaits(world, i))
            continue;
        inquiry_blame(inquiry, STOP_WAITING, "the goal needs ", thing_of_object(world, i), "");
        text_format(&inquiry->why, ", but its wave '%s' never came",
                    level->names.items[object->wave]);
        return;
    }
    for (int slot = 0; slot < world->obstacles.count; slot++) {
        const Obstacle *spawner = &world->obstacles.items[slot];
        if (obstacle_has_more_to_spawn(world, spawner) &&
            object_must_die(level, world->defs, world_object(world, spawner->object))) {
            inquiry_blame(inquiry, STOP_WAITING, "the goal needs the enemies of ",
                          thing_of_obstacle(world, spawner), ", which never made them all");
            return;
        }
    }
    for (int i = 0; i < level->actions.count; i++)
        if (action_traits(&level->actions.items[i])->wins) {
            const Trigger *trigger = trigger_with(level, i);
            inquiry_blame(inquiry, STOP_WAITING, "", thing_of_trigger(trigger),
                          ", which wins the level, never fired");
            trigger_describe_wait(world, trigger, &inquiry->why);
            return;
        }
    inquiry->stop.reason = STOP_STUCK;
    text_add(&inquiry->why, "it found nothing more to do");
}
