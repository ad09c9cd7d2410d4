// Copies a room's things and triggers into the level. They are turned with the room, their names
// get its number, and what the room says of its own start and end is said of its bout instead.
#include <string.h>

#include "base/os/path.h"
#include "level/format/write.h"
#include "level/generate/plan.h"

enum {
    GROWTH_PERCENT = 4, // of a room's own packs, for each level of depth
    LARGEST_PACK = 60,
};

#define SPAWNERS_NAME "spawners"

typedef struct {
    LevelPlan *plan;
    const Room *room;
    const Schema *schema;
    int index;
    int bout;             // -1 for a closet, whose triggers run from the level's start
    StringIndex spawners; // the names of those that wait for the bout
    StringIndex times;    // the names of the counters that stand for `time`
    Text triggers;        // its own, and those that hold its spawners
} Stitch;

__attribute__((format(printf, 2, 3))) static const char *kept(Stitch *stitch, const char *format,
                                                              ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&text, format, arguments);
    va_end(arguments);
    LIST_PUSH(&stitch->plan->strings, text.data);
    return text.data;
}

// A trigger may say `boss` for any boss, so that name stays.
static const char *renamed(Stitch *stitch, const char *name) {
    return !name || strcmp(name, "boss") == 0 ? name
                                              : kept(stitch, "room%d_%s", stitch->index + 1, name);
}

static const char *counter(Stitch *stitch, const char *what) {
    return kept(stitch, "bout%d_%s", stitch->bout + 1, what);
}

static void translate(Stitch *stitch, const char *text) {
    const Blueprint *blueprint = stitch->room->blueprint;
    for (int i = 0; text && i < blueprint->translations.count; i++)
        if (strcmp(blueprint->translations.items[i].translation.original, text) == 0)
            plan_translate(stitch->plan, &blueprint->translations.items[i].translation);
}

static void write_line(Stitch *stitch, const Thing *thing) {
    write_thing(stitch->schema, thing, &stitch->plan->objects);
    text_add(&stitch->plan->objects, "\n");
}

static void adapt_enemy(Stitch *stitch, Thing *enemy) {
    const int count = (int)thing_get(stitch->schema, enemy, PROPERTY_COPIES).number;
    const int grown = count + count * GROWTH_PERCENT * (stitch->plan->request.depth - 1) / 100;
    if (count > 1 && count < LARGEST_PACK)
        thing_set(enemy, PROPERTY_COPIES, (float)min_int(grown, min_int(2 * count, LARGEST_PACK)));
    if (!thing_has(enemy, PROPERTY_WAVE) && stitch->bout != 0)
        thing_set(enemy, PROPERTY_ASLEEP, 1);
}

// A spawner waits for its bout, and a hatch that never runs out stops with it.
static void hold_spawner(Stitch *stitch, Thing *spawner) {
    if (!thing_has(spawner, PROPERTY_NAME))
        thing_set_text(spawner, PROPERTY_NAME, counter(stitch, SPAWNERS_NAME));
    const char *name = spawner->settings[PROPERTY_NAME].text;
    const bool runs = spawner->settings[PROPERTY_STOPPED].number == 0;
    thing_set(spawner, PROPERTY_STOPPED, 1);
    if (string_index_find(&stitch->spawners, name) >= 0)
        return;
    string_index_set(&stitch->spawners, name, 0);
    Text *out = &stitch->triggers;
    if (runs)
        text_format(out, "on count %s 1: start %s\n", counter(stitch, "begun"), name);
    if (spawner->settings[PROPERTY_TOTAL].number == 0)
        text_format(out, "on count %s 1: stop %s\n", counter(stitch, "won"), name);
}

// Words on the floor are never upside down.
static void set_upright(Thing *decor) {
    const char *type = decor->settings[PROPERTY_DECOR].text;
    const float facing = decor->settings[PROPERTY_FACING].number;
    if (type[strspn(type, "abcdefghijklmnopqrstuvwxyz_0123456789")] && facing > 90 && facing < 270)
        thing_set(decor, PROPERTY_FACING, facing < 180 ? facing + 180 : facing - 180);
}

// In a vault or a secret, each piece of scrap stands for a pile.
static void add_pile(Stitch *stitch, Thing scrap) {
    static const Vec2 AROUND[] = {
        {-0.25f, -0.3125f}, {0.3125f, -0.25f}, {0.25f, 0.3125f}, {-0.3125f, 0.25f}};
    const Vec2 center = thing_position(&scrap);
    for (int i = 0; i < COUNT_OF(AROUND); i++) {
        thing_set_rounded(stitch->schema, &scrap, PROPERTY_X, center.x + AROUND[i].x);
        thing_set_rounded(stitch->schema, &scrap, PROPERTY_Y, center.y + AROUND[i].y);
        write_line(stitch, &scrap);
    }
}

static void copy_thing(Stitch *stitch, Thing thing, Transform transform) {
    const Schema *schema = stitch->schema;
    thing_transform(schema, &thing, transform, &stitch->plan->strings);
    for (Property property = 0; property < PROPERTY_COUNT; property++)
        if (schema->properties[property].type == FIELD_NAME && thing_has(&thing, property))
            thing_set_text(&thing, property, renamed(stitch, thing.settings[property].text));
    translate(stitch, thing.settings[PROPERTY_TEXT].text);
    const ObstacleDef *obstacle = thing_obstacle(schema, &thing);
    if (thing.kind->class == OBJECT_ENEMY)
        adapt_enemy(stitch, &thing);
    else if (thing.kind->class == OBJECT_DECOR)
        set_upright(&thing);
    else if (obstacle && obstacle_def_traits(obstacle)->spawns && stitch->bout >= 0)
        hold_spawner(stitch, &thing);
    write_line(stitch, &thing);
    if (thing.kind->class == OBJECT_PICKUP && thing.kind->kind == PICKUP_SCRAP &&
        (stitch->room->role == ROOM_VAULT || stitch->room->role == ROOM_SECRET))
        add_pile(stitch, thing);
}

static ConditionSpec counted(ConditionSpec condition, const char *name, int count) {
    condition.when = WHEN_COUNTED;
    condition.name = name;
    condition.number = (float)count;
    return condition;
}

// A counter that is raised that long after the bout has begun.
static const char *time_counter(Stitch *stitch, float seconds) {
    const char *name =
        kept(stitch, "%s%d", counter(stitch, "tick"), round_int(seconds * TICKS_PER_SECOND));
    if (string_index_find(&stitch->times, name) < 0) {
        string_index_set(&stitch->times, name, 0);
        Text *out = &stitch->triggers;
        text_format(out, "on count %s 1 after ", counter(stitch, "begun"));
        text_add_number(out, seconds);
        text_format(out, ": add %s\n", name);
    }
    return name;
}

// `left spot N` holds once the same share of the waves is beaten as of the spots' marks.
static ConditionSpec about_spots(Stitch *stitch, ConditionSpec condition) {
    const int spots = stitch->room->spots.count, waves = stitch->plan->bouts[stitch->bout].waves;
    const int gone = spots - (condition.when == WHEN_LEFT ? (int)condition.number : 0);
    if (gone <= 0)
        return counted(condition, counter(stitch, "begun"), 1);
    return counted(condition, counter(stitch, "beaten"), (gone * waves + spots - 1) / spots);
}

static ConditionSpec adapted_condition(Stitch *stitch, ConditionSpec condition) {
    if (stitch->bout >= 0 && condition.when == WHEN_START)
        return counted(condition, counter(stitch, "begun"), 1);
    if (stitch->bout >= 0 && condition.when == WHEN_TIME)
        return counted(condition, time_counter(stitch, condition.number), 1);
    if (stitch->bout >= 0 && name_is_spot(condition.name))
        return about_spots(stitch, condition);
    condition.name = renamed(stitch, condition.name);
    return condition;
}

static ActionSpec adapted_action(Stitch *stitch, ActionSpec action) {
    const ActionTraits *traits = &ACTION_TRAITS[action.type];
    if (traits->wins || (traits->spawns && name_is_spot(action.text)))
        return (ActionSpec){DO_ADD, counter(stitch, traits->wins ? "solved" : "called"),
                            .number = 1};
    if (traits->subject != NAMES_NONE)
        action.text = renamed(stitch, action.text);
    else if (traits->takes_text)
        translate(stitch, action.text);
    return action;
}

// A group such as `slam` or `not pressed a` would hold from anywhere in the level, so it also waits
// for the bout, where the trigger has room for that.
static void confine(Stitch *stitch, TriggerSpec *trigger) {
    ConditionSpec *conditions = trigger->conditions;
    bool confined = false;
    for (int i = 0; i < trigger->condition_count && trigger->condition_count < MAX_CONDITIONS;
         i++) {
        confined |= conditions[i].name && !conditions[i].negated;
        if (i + 1 < trigger->condition_count && !conditions[i + 1].alternative)
            continue;
        if (!confined) {
            i++;
            memmove(&conditions[i + 1], &conditions[i],
                    (size_t)(trigger->condition_count++ - i) * sizeof *conditions);
            conditions[i] = counted((ConditionSpec){0}, counter(stitch, "begun"), 1);
        }
        confined = false;
    }
}

static void copy_trigger(Stitch *stitch, TriggerSpec trigger) {
    ConditionSpec *first = &trigger.conditions[0];
    if (trigger.condition_count == 1 && first->when == WHEN_TIME && !first->negated) {
        trigger.delay = min_float(trigger.delay + first->number, MAX_TRIGGER_DELAY);
        first->when = WHEN_START;
    }
    for (int i = 0; i < trigger.condition_count; i++)
        trigger.conditions[i] = adapted_condition(stitch, trigger.conditions[i]);
    if (stitch->bout >= 0)
        confine(stitch, &trigger);
    ActionSpec actions[MAX_TRIGGER_ACTIONS];
    for (int i = 0; i < trigger.action_count; i++)
        actions[i] = adapted_action(
            stitch, stitch->room->blueprint->actions.items[trigger.first_action + i]);
    trigger.first_action = 0;
    write_trigger(&trigger, actions, &stitch->triggers);
    text_add(&stitch->triggers, "\n");
}

void plan_stitch_room(LevelPlan *plan, int index) {
    const Room *room = plan_room(plan, index);
    Stitch stitch = {plan, room, room->blueprint->schema, index,
                     .bout = plan_first_bout(plan, index)};
    const Transform transform =
        transform_then(plan->site.rooms[index].transform,
                       transform_shift(vec2_scale(tiles_bounds(plan->frame).min, -1)));
    char *name = string_copy(path_name(plan->sources[index]->document.path));
    name[strcspn(name, "\r\n")] = '\0';
    text_format(&plan->objects, "\n// Room %d: %s.\n", index + 1, name);
    for (int i = 0; i < room->things.count; i++)
        copy_thing(&stitch, room->things.items[i], transform);
    for (int i = 0; i < room->blueprint->triggers.count; i++)
        copy_trigger(&stitch, room->blueprint->triggers.items[i]);
    if (stitch.triggers.length > 0)
        text_format(&plan->triggers, "\n// Room %d: %s.\n%s", index + 1, name,
                    stitch.triggers.data);
    free(name);
    text_free(&stitch.triggers);
    string_index_free(&stitch.spawners);
    string_index_free(&stitch.times);
}
