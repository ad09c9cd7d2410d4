// Says what kept the bot from its task: what shuts the way, or what held it up on the way.
#include "bot/combat/target.h"
#include "bot/fixtures.h"
#include "bot/planning/approach.h"
#include "bot/report/inquiry.h"
#include "sim/query.h"

typedef bool ObstacleTest(const Inquiry *inquiry, const Obstacle *obstacle, Vec2 from, Vec2 to);

// The first obstacle along the route that passes the test, or NULL.
static const Obstacle *first_on_route(const Inquiry *inquiry, ObstacleTest *test) {
    const World *world = inquiry->world;
    const Vec2 *points = inquiry->route.points.items;
    for (int i = inquiry->route.points.count - 1; i > 0; i--)
        for (int slot = 0; slot < world->obstacles.count; slot++)
            if (world->obstacles.items[slot].alive &&
                test(inquiry, &world->obstacles.items[slot], points[i], points[i - 1]))
                return &world->obstacles.items[slot];
    return NULL;
}

static bool ship_overlaps(const Shape *shape, Vec2 position) {
    const Shape ship = ship_at(position);
    return aabb_overlap(shape_bounds(&ship), shape_bounds(shape)) &&
           shape_separation(&ship, shape).depth > 1;
}

static bool runs_against(const Inquiry *inquiry, const Obstacle *obstacle, Vec2 from, Vec2 to) {
    return shape_contains(&obstacle->body.shape, to) &&
           -vec2_dot(fixture_drift(inquiry->world, obstacle), vec2_direction(from, to)) >
               0.7f * inquiry->context.build->stats[STAT_SPEED];
}

static bool sweeps(const Inquiry *inquiry, const Obstacle *obstacle, Vec2 from, Vec2 to) {
    (void)from;
    if (!wall_is_moving(inquiry->world, obstacle))
        return false;
    const WallMotion motion = wall_motion_of(inquiry->world, obstacle);
    const Shape lane = wall_motion_lane(&motion);
    return ship_overlaps(&lane, to);
}

static bool stands_in_way(const Inquiry *inquiry, const Obstacle *obstacle, Vec2 from, Vec2 to) {
    (void)from;
    const World *world = inquiry->world;
    const Shape *ship = &inquiry->context.ship->body.shape;
    return ship_overlaps(&obstacle->body.shape, to) &&
           (fixture_is_solid(world, obstacle) || obstacle_traits(world, obstacle)->opens) &&
           !fixture_is_passable(world, obstacle, ship, inquiry->context.grid->transient);
}

static bool shuts_way(const Inquiry *inquiry, const Obstacle *obstacle, Vec2 from, Vec2 to) {
    const World *world = inquiry->world;
    return (runs_against(inquiry, obstacle, from, to) ||
            (!fixture_is_expendable(world, obstacle) && !wall_is_moving(world, obstacle) &&
             stands_in_way(inquiry, obstacle, from, to)));
}

static void blame_current(Inquiry *inquiry, const Obstacle *current) {
    inquiry_blame(inquiry, STOP_PUSHED_BACK, "it was pushed back by ",
                  thing_of_obstacle(inquiry->world, current), "");
}

static const Trigger *find_repeated_teleport(const World *world) {
    const Level *level = world->level;
    for (int i = 0; i < level->triggers.count; i++) {
        const Trigger *trigger = &level->triggers.items[i];
        for (int j = 0; world->triggers[i].fired > 2 && j < trigger->action_count; j++)
            if (action_traits(&level->actions.items[trigger->first_action + j])->teleports)
                return trigger;
    }
    return NULL;
}

void inquire_into_hindrance(Inquiry *inquiry) {
    const World *world = inquiry->world;
    const Obstacle *current = first_on_route(inquiry, runs_against);
    const Obstacle *mover = first_on_route(inquiry, sweeps);
    const Obstacle *block = mover ? mover : first_on_route(inquiry, stands_in_way);
    const Task *task = &inquiry->task;
    if (current) {
        blame_current(inquiry, current);
    } else if (block &&
               !(task->type == TASK_DESTROY && block == &world->obstacles.items[task->slot])) {
        inquiry_blame(inquiry, STOP_BLOCKED, "it could not get past ",
                      thing_of_obstacle(world, block), "");
    } else if (task_is_attack(task)) {
        const Enemy *enemy = task->type == TASK_KILL ? &world->enemies.items[task->slot] : NULL;
        inquiry_blame(inquiry, STOP_CANNOT_HURT, "it could not hurt ", thing_of_task(world, task),
                      !enemy          ? ""
                      : enemy->warded ? ", which another enemy shields"
                      : !vec2_is_zero(target_open_side(world, enemy))
                          ? ", whose armour stopped its shots"
                          : "");
    } else if (find_repeated_teleport(world)) {
        inquiry_blame(inquiry, STOP_PUSHED_BACK, "",
                      thing_of_trigger(find_repeated_teleport(world)), " kept teleporting it");
    } else {
        inquiry->stop.reason = STOP_STUCK;
        text_add(&inquiry->why, "it knew a way, but did not get there");
    }
}

static bool explain_plates(Inquiry *inquiry, int name) {
    const World *world = inquiry->world;
    for (int slot = 0; slot < world->obstacles.count; slot++) {
        const Obstacle *plate = &world->obstacles.items[slot];
        const bool holds = fixture_needs_weight(world, plate);
        if (world_object(world, plate->object)->opens != name ||
            (holds ? fixture_is_weighted(world, plate, world->progress.leader) : plate->active))
            continue;
        const StopThing thing = thing_of_obstacle(world, plate);
        const bool reached = inquiry->watch ? bot_watch_saw_active(inquiry->watch, slot) : holds;
        text_add(&inquiry->why,
                 holds && reached ? ", and it got nothing to stay on " : ", and it never pressed ");
        thing_describe(&thing, &inquiry->why);
        return true;
    }
    return false;
}

static bool explain_triggers(Inquiry *inquiry, int name, bool is_machine) {
    const Level *level = inquiry->world->level;
    for (int i = 0; i < level->triggers.count; i++) {
        const Trigger *trigger = &level->triggers.items[i];
        for (int j = 0; inquiry->world->triggers[i].fired == 0 && j < trigger->action_count; j++) {
            const Action *action = &level->actions.items[trigger->first_action + j];
            const ActionTraits *traits = action_traits(action);
            if (action->name != name ||
                !(is_machine ? traits->starts || traits->stops : traits->opens))
                continue;
            text_format(&inquiry->why, ", and its trigger (line %d) never fired", trigger->line);
            trigger_describe_wait(inquiry->world, trigger, &inquiry->why);
            return true;
        }
    }
    return false;
}

static void blame_gate(Inquiry *inquiry, const Obstacle *gate) {
    const World *world = inquiry->world;
    const LevelObject *object = world_object(world, gate->object);
    const bool opened = inquiry->watch &&
                        bot_watch_saw_active(inquiry->watch, (int)(gate - world->obstacles.items));
    const bool timed = opened && object->time > 0;
    inquiry_blame(inquiry, STOP_SHUT_OUT, "there was no way, because ",
                  thing_of_obstacle(world, gate),
                  timed            ? " shut before it got through"
                  : opened         ? " did not stay open"
                  : inquiry->watch ? " never opened"
                                   : " was shut");
    if (obstacle_traits(world, gate)->takes_key)
        text_format(&inquiry->why, ", and it had no %s key", KEY_COLOR_NAMES[object->color]);
    else if (!timed && object->name != NO_NAME && !explain_plates(inquiry, object->name))
        explain_triggers(inquiry, object->name, false);
}

static void blame_obstacle(Inquiry *inquiry, const Obstacle *obstacle) {
    const World *world = inquiry->world;
    const FixtureTraits *traits = obstacle_traits(world, obstacle);
    const int name = world_object(world, obstacle->object)->name;
    if (traits->opens)
        blame_gate(inquiry, obstacle);
    else if (!vec2_is_zero(fixture_drift(world, obstacle)))
        blame_current(inquiry, obstacle);
    else
        inquiry_blame(inquiry, STOP_NO_WAY, "there was no way past ",
                      thing_of_obstacle(world, obstacle),
                      traits->breaks_by_slam ? ", and it got nothing to break that" : "");
    if (traits->machine && name != NO_NAME)
        explain_triggers(inquiry, name, true);
    if (task_is_attack(&inquiry->task) && !traits->opens)
        text_add(&inquiry->why, ", and no line of fire within range");
}

static bool find_route(Inquiry *inquiry) {
    const BotContext *context = &inquiry->context;
    flood_start(&inquiry->flood, context->grid, context->position);
    flood_spread(&inquiry->flood, context->grid, UNREACHED - 1);
    Task task = inquiry->task;
    task.type = task_is_slam(&task) || task.type == TASK_PUSH ? TASK_PRESS : task.type;
    const int cell = approach_directly(context, &inquiry->flood, &task).cell;
    inquiry_trace(inquiry, cell);
    return cell != NO_CELL;
}

// Takes away more and more of what shuts the way, until a route shows which of it matters.
static const Obstacle *find_what_shuts_way(Inquiry *inquiry) {
    const World *world = inquiry->world;
    NavGrid *grid = inquiry->context.grid;
    for (int i = 0; i < grid->marked.count; i++)
        grid->cells[grid->marked.items[i]].barred = 0;
    for (int stage = 0; stage < 3; stage++) {
        for (int wall = world->level->walls.count; stage > 0 && wall < grid->fixed.count; wall++) {
            const FixtureTraits *traits =
                obstacle_traits(world, &world->obstacles.items[grid->obstacle_slots[wall]]);
            if (stage > 1 || traits->opens || traits->machine || traits->breaks_by_slam)
                nav_grid_set_passable(grid, wall, grid->shots_pass[wall] = true);
        }
        if (find_route(inquiry))
            return first_on_route(inquiry, shuts_way);
    }
    return NULL;
}

static bool blame_stopped_teleporter(Inquiry *inquiry) {
    const World *world = inquiry->world;
    for (int slot = 0; slot < world->obstacles.count; slot++) {
        const Obstacle *pad = &world->obstacles.items[slot];
        if (!pad->stopped || !obstacle_traits(world, pad)->teleports)
            continue;
        inquiry_blame(inquiry, STOP_NO_WAY, "there was no way, and ", thing_of_obstacle(world, pad),
                      " was stopped");
        explain_triggers(inquiry, world_object(world, pad->object)->name, true);
        return true;
    }
    return false;
}

void inquire_into_no_way(Inquiry *inquiry) {
    const Obstacle *obstacle = find_what_shuts_way(inquiry);
    inquiry->stop.reason = STOP_NO_WAY;
    if (obstacle)
        blame_obstacle(inquiry, obstacle);
    else if (inquiry->route.points.count > 0 && inquiry->context.wishes->no_go.count > 0)
        text_add(&inquiry->why, "every way there would set off a trigger that says `lose`");
    else if (inquiry->route.points.count > 0)
        text_add(&inquiry->why, "it could get there, but found no way to do that");
    else if (!blame_stopped_teleporter(inquiry))
        text_add(&inquiry->why, "walls leave no way there that is wide enough for a ship");
}
