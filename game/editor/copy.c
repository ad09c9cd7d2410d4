#include "editor/copy.h"

#include "editor/name_uses.h"

typedef struct {
    const ParsedLevel *parsed;
    NameSet inside; // the names, waves and counters that count as copied things

    // The waves with a selected member, each with its index, and those with any other member.
    NameSet waves, waves_outside;
    StringIndex counted; // the counters that copied things change
} CopiedNames;

static void take_wave(CopiedNames *names, int member) {
    const Thing *thing = &names->parsed->things.items[member];
    name_set_add(&names->inside, names->parsed->blueprint.schema, thing, PROPERTY_WAVE, 0);
}

// For the subject of a condition whose trigger acts on something that is copied.
static void take_cause(CopiedNames *names, NameLink cause) {
    const int member = string_index_find(&names->waves.of[cause.sort], *cause.name);
    if (member >= 0 && string_index_find(&names->waves_outside.of[cause.sort], *cause.name) < 0)
        take_wave(names, member);
    if (cause.sort == NAMES_COUNTERS && string_index_find(&names->counted, *cause.name) >= 0)
        string_index_set(&names->inside.of[NAMES_COUNTERS], *cause.name, 0);
}

static void follow_trigger(CopiedNames *names, WholeTrigger *trigger) {
    const NameLinks conditions = condition_links(&trigger->spec);
    const bool from_inside = name_set_find(&names->inside, &conditions) >= 0;
    for (int i = 0; i < trigger->spec.action_count; i++) {
        const ActionTraits *traits = &ACTION_TRAITS[trigger->actions[i].type];
        const NameLinks subject = action_links(&trigger->actions[i]);
        const int called = traits->spawns ? name_set_find(&names->waves, &subject) : -1;
        if (from_inside && called >= 0)
            take_wave(names, called);
        if (from_inside && traits->subject == NAMES_COUNTERS)
            string_index_set(&names->counted, trigger->actions[i].text, 0);
        const bool to_inside = called >= 0 || name_set_find(&names->inside, &subject) >= 0;
        for (int j = 0; to_inside && j < conditions.count; j++)
            take_cause(names, conditions.items[j]);
    }
}

static int count_found(const CopiedNames *names) {
    return names->inside.of[NAMES_WAVES].count + names->inside.of[NAMES_COUNTERS].count +
           names->counted.count;
}

static NameSet find_copied_names(const ParsedLevel *parsed) {
    const Blueprint *blueprint = &parsed->blueprint;
    CopiedNames names = {.parsed = parsed};
    for (int i = 0; i < parsed->things.count; i++) {
        const Thing *thing = &parsed->things.items[i];
        name_set_add(parsed->selected[i] ? &names.waves : &names.waves_outside, blueprint->schema,
                     thing, PROPERTY_WAVE, i);
        if (parsed->selected[i])
            name_set_add(&names.inside, blueprint->schema, thing, PROPERTY_NAME, 0);
    }
    for (int found = -1; found < count_found(&names);) {
        found = count_found(&names);
        for (int i = 0; i < blueprint->triggers.count; i++) {
            WholeTrigger trigger;
            whole_trigger_get(&trigger, blueprint, i);
            follow_trigger(&names, &trigger);
        }
    }
    string_index_free(&names.counted);
    name_set_free(&names.waves);
    name_set_free(&names.waves_outside);
    return names.inside;
}

static void keep_actions_on(WholeTrigger *trigger, const NameSet *inside) {
    bool wanted[MAX_TRIGGER_ACTIONS] = {false};
    for (int i = 0; i < trigger->spec.action_count; i++) {
        const NameLinks subject = action_links(&trigger->actions[i]);
        wanted[i] = name_set_find(inside, &subject) >= 0;
    }
    whole_trigger_keep(trigger, wanted);
}

static void copy_triggers(const ParsedLevel *parsed, Text *out) {
    NameSet inside = find_copied_names(parsed);
    for (int i = 0, count = 0; i < parsed->blueprint.triggers.count; i++) {
        WholeTrigger trigger;
        whole_trigger_get(&trigger, &parsed->blueprint, i);
        const NameLinks conditions = condition_links(&trigger.spec);
        if (name_set_find(&inside, &conditions) < 0)
            keep_actions_on(&trigger, &inside);
        if (trigger.spec.action_count == 0)
            continue;
        text_add(out, count++ ? "" : "[triggers]\n");
        write_trigger(&trigger.spec, trigger.actions, out);
        text_add(out, "\n");
    }
    name_set_free(&inside);
}

static void copy_walls(const ParsedLevel *parsed, Text *out) {
    const TileRect region = parsed->region;
    text_add(out, region.width > 0 ? "[map]\n" : "");
    for (int y = region.y; y < region.y + region.height; y++) {
        const uint32_t *row = &parsed->blueprint.tiles[y * parsed->blueprint.width];
        for (int x = region.x; x < region.x + region.width; x++)
            text_add(out, blueprint_is_wall(&parsed->blueprint, row[x]) ? "#" : ".");
        text_add(out, "\n");
    }
}

void selection_copy(const Editor *editor, Text *out) {
    const ParsedLevel *parsed = editor->parsed;
    const MapCell corner = selection_corner(editor);
    const Transform to_origin = transform_shift(vec2((float)-corner.x, (float)-corner.y));
    StringPool strings = {0};
    copy_walls(parsed, out);
    text_add(out, "[objects]\n");
    for (int i = 0; i < parsed->things.count; i++) {
        Thing thing = parsed->things.items[i];
        if (!parsed->selected[i] || thing.kind->class == OBJECT_START)
            continue;
        thing_transform(editor->schema, &thing, to_origin, &strings);
        write_thing(editor->schema, &thing, out);
        text_add(out, "\n");
    }
    copy_triggers(parsed, out);
    pool_free(&strings);
}
