// Puts a fragment into the level, under names of its own.
#include "editor/batch.h"
#include "editor/fragment.h"
#include "editor/name_uses.h"
#include "editor/names.h"
#include "editor/schedule.h"
#include "editor/selection.h"

typedef struct {
    const Fragment *fragment;
    Placing placing;
    NameSet known;       // what the level and the fragment give names to
    NameSet renamed;     // the fragment's names that change, each with its index in `names`
    StringIndex spawned; // the waves that the fragment's triggers spawn
    NameList names;
    NameMaker maker;
} Naming;

static void add_known(NameSet *known, const Schema *schema, const ThingList *things) {
    for (int i = 0; i < things->count; i++) {
        name_set_add(known, schema, &things->items[i], PROPERTY_NAME, 0);
        name_set_add(known, schema, &things->items[i], PROPERTY_WAVE, 0);
    }
}

// The name or wave that is the thing's own in the fragment, or NULL.
static const char *own_name(const Naming *naming, const Thing *thing, Property property) {
    const char *name = thing->settings[property].text;
    const bool joins_wave =
        name && property == PROPERTY_WAVE && string_index_find(&naming->spawned, name) < 0;
    return joins_wave ? NULL : name;
}

static void rename_if_in_use(Naming *naming, const StringIndex *in_use, const Thing *thing,
                             Property property) {
    const char *name = own_name(naming, thing, property);
    if (!name || string_index_find(in_use, name) < 0)
        return;
    int index = string_index_find(&naming->renamed.of[NAMES_NONE], name);
    if (index < 0) {
        index = naming->names.count;
        LIST_PUSH(&naming->names, name_maker_next(&naming->maker, name, 2));
    }
    name_set_add(&naming->renamed, naming->fragment->blueprint.schema, thing, property, index);
}

static void add_counters(StringIndex *counters, const Blueprint *blueprint) {
    for (int i = 0; i < blueprint->actions.count; i++)
        if (ACTION_TRAITS[blueprint->actions.items[i].type].subject == NAMES_COUNTERS)
            string_index_set(counters, blueprint->actions.items[i].text, 0);
}

// A counter is the fragment's own when its triggers both change it and wait for it.
static void rename_counters(Naming *naming, const StringIndex *in_use) {
    const Blueprint *piece = &naming->fragment->blueprint;
    StringIndex changed = {0}, *renamed = &naming->renamed.of[NAMES_COUNTERS];
    add_counters(&changed, piece);
    for (int i = 0; i < piece->triggers.count; i++) {
        TriggerSpec trigger = piece->triggers.items[i];
        const NameLinks links = condition_links(&trigger);
        for (const NameLink *link = links.items; link < links.items + links.count; link++) {
            const char *name = *link->name;
            if (link->sort != NAMES_COUNTERS || string_index_find(&changed, name) < 0 ||
                string_index_find(in_use, name) < 0 || string_index_find(renamed, name) >= 0)
                continue;
            string_index_set(renamed, name, naming->names.count);
            LIST_PUSH(&naming->names, name_maker_next(&naming->maker, name, 2));
        }
    }
    string_index_free(&changed);
}

static void choose_names(Naming *naming, const ParsedLevel *parsed) {
    const Blueprint *piece = &naming->fragment->blueprint;
    const ThingList *things = &naming->fragment->things;
    NameMaker mentioned = name_maker_create(parsed->level);
    naming->maker = name_maker_create(parsed->level);
    add_known(&naming->known, piece->schema, &parsed->things);
    for (int i = 0; i < piece->actions.count; i++)
        if (ACTION_TRAITS[piece->actions.items[i].type].spawns)
            string_index_set(&naming->spawned, piece->actions.items[i].text, 0);
    for (int i = 0; i < things->count; i++)
        for (Property property = 0; property < PROPERTY_COUNT; property++)
            if (piece->schema->properties[property].type == FIELD_NAME &&
                thing_has(&things->items[i], property))
                name_maker_take(&naming->maker, things->items[i].settings[property].text);
    const StringIndex *in_use =
        naming->placing == PLACE_STAMP ? &mentioned.taken : &naming->known.of[NAMES_NONE];
    for (int i = 0; i < things->count; i++) {
        rename_if_in_use(naming, in_use, &things->items[i], PROPERTY_NAME);
        rename_if_in_use(naming, in_use, &things->items[i], PROPERTY_WAVE);
    }
    if (naming->placing == PLACE_STAMP || naming->names.count > 0) // else it restores a cut
        rename_counters(naming, &mentioned.taken);
    add_known(&naming->known, piece->schema, things);
    add_counters(&naming->known.of[NAMES_COUNTERS], piece);
    add_counters(&naming->known.of[NAMES_COUNTERS], &parsed->blueprint);
    name_maker_free(&mentioned);
}

static void free_names(Naming *naming) {
    name_set_free(&naming->known);
    name_set_free(&naming->renamed);
    string_index_free(&naming->spawned);
    free((void *)naming->names.items);
    name_maker_free(&naming->maker);
}

static void rename_thing(const Naming *naming, Thing *thing) {
    NameLinks links = thing_links(naming->fragment->blueprint.schema, thing);
    if (own_name(naming, thing, PROPERTY_NAME))
        links.items[links.count++] = (NameLink){&thing->settings[PROPERTY_NAME].text, NAMES_NONE};
    if (own_name(naming, thing, PROPERTY_WAVE))
        links.items[links.count++] = (NameLink){&thing->settings[PROPERTY_WAVE].text, NAMES_WAVES};
    links_rename(&links, &naming->renamed, naming->names.items);
}

static bool add_walls_and_things(Editor *editor, const Naming *naming, Transform transform) {
    const Fragment *fragment = naming->fragment;
    const Blueprint *piece = &fragment->blueprint;
    Batch batch = batch_begin(editor);
    const uint32_t wall =
        batch_symbol(&batch, &(Thing){.kind = schema_find_kind(editor->schema, "wall")});
    for (int i = 0; i < piece->width * piece->height; i++)
        batch_lay_tile(&batch,
                       transform_cell(transform, (MapCell){i % piece->width, i / piece->width}),
                       blueprint_is_wall(piece, piece->tiles[i]) ? wall : 0);
    for (int i = 0; i < fragment->things.count; i++) {
        Thing thing = fragment->things.items[i];
        thing_transform(editor->schema, &thing, transform, &batch.strings);
        rename_thing(naming, &thing);
        batch_add(&batch, &thing);
    }
    return batch_commit(&batch, true);
}

static bool is_known(const NameSet *known, NameSort sort, const char *name) {
    return sort == NAMES_NONE || !name || string_index_find(&known->of[sort], name) >= 0;
}

static void drop_loose_ends(WholeTrigger *trigger, const NameSet *known) {
    bool can_fire = true, wanted[MAX_TRIGGER_ACTIONS] = {false};
    for (int i = 0; i < trigger->spec.condition_count; i++) {
        const ConditionSpec *condition = &trigger->spec.conditions[i];
        const TriggerEventTraits *traits = &TRIGGER_EVENT_TRAITS[condition->when];
        can_fire &= traits->any_boss || is_known(known, traits->subject, condition->name);
    }
    for (int i = 0; i < trigger->spec.action_count; i++) {
        const ActionSpec *action = &trigger->actions[i];
        wanted[i] = can_fire && is_known(known, ACTION_TRAITS[action->type].subject, action->text);
    }
    whole_trigger_keep(trigger, wanted);
}

// From the text of each action of the level's triggers, with its conditions. A cut leaves the
// triggers behind, and pasting must not run their actions twice.
static StringIndex index_actions(const Blueprint *blueprint, StringPool *strings) {
    StringIndex actions = {0};
    for (int i = 0; i < blueprint->triggers.count; i++) {
        TriggerSpec one = blueprint->triggers.items[i];
        const int end = one.first_action + one.action_count;
        for (one.action_count = 1; one.first_action < end; one.first_action++) {
            Text text = {0};
            write_trigger(&one, blueprint->actions.items, &text);
            LIST_PUSH(strings, text.data);
            string_index_set(&actions, text.data, 0);
        }
    }
    return actions;
}

static bool adds_an_action(const WholeTrigger *trigger, const StringIndex *actions) {
    Text text = {0};
    bool adds = false;
    TriggerSpec one = trigger->spec;
    for (one.action_count = 1; one.first_action < trigger->spec.action_count; one.first_action++) {
        text_clear(&text);
        write_trigger(&one, trigger->actions, &text);
        adds |= string_index_find(actions, text.data) < 0;
    }
    text_free(&text);
    return adds;
}

static bool add_triggers(Editor *editor, const Naming *naming) {
    ParsedLevel *parsed = editor->parsed;
    const Blueprint *piece = &naming->fragment->blueprint;
    StringPool strings = {0}, lines = {0};
    StringIndex actions = index_actions(&parsed->blueprint, &strings);
    for (int i = 0; i < piece->triggers.count; i++) {
        WholeTrigger trigger;
        whole_trigger_get(&trigger, piece, i);
        if (naming->placing == PLACE_STAMP)
            drop_loose_ends(&trigger, &naming->known);
        whole_trigger_rename(&trigger, &naming->renamed, naming->names.items);
        if (!adds_an_action(&trigger, &actions))
            continue;
        Text line = {0};
        write_trigger(&trigger.spec, trigger.actions, &line);
        LIST_PUSH(&lines, line.data);
    }
    edit_add_all(&parsed->document, &parsed->blueprint, SECTION_TRIGGERS, &lines);
    string_index_free(&actions);
    pool_free(&strings);
    pool_free(&lines);
    return editor_commit(editor);
}

// A wave that is new to the level may have come without what spawned it.
static void schedule_new_waves(Editor *editor, const Naming *naming, const ParsedLevel *before) {
    enum { MAX_SCHEDULED = 16 }; // each is an edit of its own; `check` reports any others
    const ThingList *things = &naming->fragment->things;
    NameSet seen = {0};
    add_known(&seen, editor->schema, &before->things);
    for (int i = 0, scheduled = 0; i < things->count && scheduled < MAX_SCHEDULED; i++) {
        Thing thing = things->items[i];
        rename_thing(naming, &thing);
        const char *wave = thing.settings[PROPERTY_WAVE].text;
        if (wave && string_index_find(&seen.of[NAMES_WAVES], wave) < 0)
            scheduled += schedule_wave(editor, wave);
        name_set_add(&seen, editor->schema, &thing, PROPERTY_WAVE, 0);
    }
    name_set_free(&seen);
}

bool fragment_place(Editor *editor, const Fragment *fragment, Transform transform,
                    Placing placing) {
    if (!fragment->blueprint.schema || fragment->blueprint.refused)
        return false;
    const ParsedLevel *before = editor->parsed;
    Naming naming = {.fragment = fragment, .placing = placing};
    choose_names(&naming, before);
    editor_begin_group(editor);
    bool changed = add_walls_and_things(editor, &naming, transform);
    if (changed || fragment->things.count == 0)
        changed |= add_triggers(editor, &naming);
    if (changed) {
        schedule_new_waves(editor, &naming, before);
        if (fragment->has_map)
            selection_set_region(editor, transform_tiles(transform, fragment->tiles));
    }
    editor_end_group(editor);
    free_names(&naming);
    return changed;
}
