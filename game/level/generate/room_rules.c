// What each role asks of a room, and what no room may have.
#include <string.h>

#include "level/generate/room.h"

static const struct {
    int doors, spots; // at the least
} NEEDS[ROOM_ROLE_COUNT] = {
    [ROOM_FIGHT] = {2, 3}, [ROOM_FEATURE] = {2, 0}, [ROOM_PASSAGE] = {2, 0}, [ROOM_ARENA] = {1, 3},
    [ROOM_CAVE] = {2, 3},  [ROOM_VAULT] = {1, 0},   [ROOM_SECRET] = {1, 0},  [ROOM_EXIT] = {1, 0},
};

typedef struct {
    const Room *room;
    const Document *document;
    Diagnostics *diagnostics;
    Place role_place;
} Rules;

static void check_doors(const Rules *rules) {
    const Room *room = rules->room;
    int uses[DOOR_USE_COUNT] = {0};
    for (int i = 0; i < room->door_count; i++)
        uses[room->doors[i].use]++;
    const int least = NEEDS[room->role].doors;
    if (room->door_count < least)
        diagnose_error(rules->diagnostics, rules->role_place,
                       "this room has %d of the %d doorways that it needs: put three tiles of "
                       "`area name=door` in its outer wall",
                       room->door_count, least);
    else if (room->role == ROOM_PASSAGE && (uses[DOOR_IN] == 0 || uses[DOOR_OUT] == 0))
        diagnose_error(rules->diagnostics, rules->role_place,
                       "a passage needs a doorway named in and one named out");
    else if (uses[DOOR_OUT] == room->door_count)
        diagnose_error(rules->diagnostics, rules->role_place,
                       "this room has no way in: name a doorway door or in");
    else if (uses[DOOR_IN] == room->door_count && !role_is_closet(room->role) &&
             room->role != ROOM_VAULT)
        diagnose_error(rules->diagnostics, rules->role_place,
                       "this room has no way out: name a doorway door or out");
}

static void check_fight(const Rules *rules) {
    const Room *room = rules->room;
    const int least = NEEDS[room->role].spots;
    if (role_is_closet(room->role)) {
        if (room->spots.count > 0 || room->wins)
            diagnose_error(rules->diagnostics, rules->role_place,
                           "a secret or an exit has no fight: remove its spots and any `win`");
    } else if (room->spots.count < least) {
        diagnose_error(rules->diagnostics, rules->role_place,
                       "this room has %d of the %d spots that it needs: mark where waves land "
                       "with `chaser name=spot`",
                       room->spots.count, least);
    } else if (room->spots.count == 0 && !room->wins) {
        diagnose_error(rules->diagnostics, rules->role_place,
                       "nothing ends this room: give it spots, or a trigger that says win");
    }
}

// A room is cut out along its walls, so a gap would open on its neighbours.
static void check_outer_wall(const Rules *rules) {
    const Room *room = rules->room;
    for (int i = 0; i < room->width * room->height; i++) {
        const int x = i % room->width, y = i / room->width;
        if (room->ground[i] == GROUND_OPEN &&
            (x == 0 || y == 0 || x == room->width - 1 || y == room->height - 1)) {
            diagnose_error(rules->diagnostics,
                           document_place(rules->document, room->blueprint->row_lines[y],
                                          room->blueprint->indent + x + 1),
                           "the edge of a room's map must be wall or doorway, and a short row "
                           "ends in floor");
            return;
        }
    }
}

static void check_name(const Rules *rules, const char *name, Place place) {
    if (name && utf8_count(name) > ROOM_MAX_NAME)
        diagnose_error(rules->diagnostics, place, "a name in a room has at most %d letters: %s",
                       ROOM_MAX_NAME, name);
}

static void check_things(const Rules *rules) {
    const Room *room = rules->room;
    const Schema *schema = room->blueprint->schema;
    bool has_exit = false;
    for (int i = 0; i < room->things.count; i++) {
        const Thing *thing = &room->things.items[i];
        const Place place = document_place(rules->document, thing->line, thing->column);
        has_exit |= thing->kind->class == OBJECT_EXIT;
        if (thing->kind->class == OBJECT_EXIT && room->role != ROOM_EXIT)
            diagnose_error(rules->diagnostics, place,
                           "only a room of the role exit has one: use an area, and `on enter "
                           "NAME: win`");
        if (name_is_spot(thing->settings[PROPERTY_NAME].text) ||
            name_is_spot(thing->settings[PROPERTY_WAVE].text))
            diagnose_error(rules->diagnostics, place, "only an enemy can mark a spot");
        for (Property property = 0; property < PROPERTY_COUNT; property++)
            if (schema->properties[property].type == FIELD_NAME)
                check_name(rules, thing->settings[property].text, place);
    }
    if (room->role == ROOM_EXIT && !has_exit)
        diagnose_error(rules->diagnostics, rules->role_place, "this room needs an exit: add an X");
}

static bool is_mark(const char *name) {
    static const char *const MARKS[] = {ROOM_SPOT_NAME, ROOM_POST_NAME, "door", "in", "out"};
    return name && string_find(name, MARKS, COUNT_OF(MARKS)) >= 0;
}

static bool has_thing_named(const Room *room, const char *name) {
    for (int i = 0; i < room->things.count; i++) {
        const char *own = room->things.items[i].settings[PROPERTY_NAME].text;
        if (own && strcmp(own, name) == 0)
            return true;
    }
    return false;
}

// `on_spots` is true where the trigger may use the name of the spots.
static void check_subject(const Rules *rules, const char *name, bool on_spots, Place place) {
    check_name(rules, name, place);
    if (is_mark(name) && !(on_spots && name_is_spot(name)) && !has_thing_named(rules->room, name))
        diagnose_error(rules->diagnostics, place,
                       "the generator replaces what is named %s. Of its marks, a trigger can use "
                       "only `dead spot`, `left spot N` and `spawn spot`",
                       name);
}

static void check_trigger(const Rules *rules, const TriggerSpec *trigger) {
    for (int i = 0; i < trigger->condition_count; i++) {
        const ConditionSpec *condition = &trigger->conditions[i];
        check_subject(rules, condition->name,
                      condition->when == WHEN_DEAD || condition->when == WHEN_LEFT,
                      document_place(rules->document, trigger->line, condition->column));
    }
    for (int i = 0; i < trigger->action_count; i++) {
        const ActionSpec *action =
            &rules->room->blueprint->actions.items[trigger->first_action + i];
        if (ACTION_TRAITS[action->type].subject != NAMES_NONE)
            check_subject(rules, action->text, ACTION_TRAITS[action->type].spawns,
                          document_place(rules->document, trigger->line, action->column));
    }
}

void room_check_rules(const Room *room, const Document *document, Diagnostics *diagnostics) {
    const Blueprint *blueprint = room->blueprint;
    const HeaderValue *role = &blueprint->header[HEADER_ROOM];
    const Rules rules = {room, document, diagnostics,
                         document_place(document, role->line, role->column)};
    if (blueprint->schema->own_defs)
        diagnose_error(diagnostics, rules.role_place,
                       "a room cannot hold definitions: move them to its pack's defs/");
    check_doors(&rules);
    check_fight(&rules);
    check_outer_wall(&rules);
    check_things(&rules);
    for (int i = 0; i < blueprint->triggers.count; i++)
        check_trigger(&rules, &blueprint->triggers.items[i]);
}
