#include "editor/range/save_plan.h"

#include <string.h>

#include "base/os/file_name.h"
#include "base/os/path.h"

static const DefFile *level_of(const Sheet *sheet) {
    return sheet->sources.files.items[sheet->sources.files.count - 1];
}

static void check_text(SavePlan *plan) {
    const DefFile *typed = plan->typed;
    const ConfigSection *top = &typed->config.sections.items[0];
    if (top->entries.count > 0)
        diagnose_error(&plan->problems, top->entries.items[0].key_place,
                       "put this below a heading, such as [enemy wasp]");
    for (int i = 0; i < typed->excerpts.count; i++) {
        const Excerpt *excerpt = &typed->excerpts.items[i];
        if (!plan->enemy && excerpt->sort == SORT_ENEMY && excerpt->number == 0)
            plan->enemy = excerpt->name;
        if (def_file_find(typed, excerpt->key) != excerpt)
            diagnose_error(&plan->problems, excerpt->section->place,
                           "%s is defined twice; rename or remove one", excerpt->section->name);
    }
}

static void add_section(SavePlan *plan, const Sheet *sheet, const char *key, const Excerpt *typed) {
    const Excerpt *stored = sources_find(&sheet->sources, key),
                  *base = def_file_find(sheet->base, key);
    const bool writable = stored && sources_can_write(&sheet->sources, stored->file);
    const SectionFate fate = excerpts_equal(typed, stored) ? SECTION_KEPT
                             : !typed                      ? SECTION_REMOVED
                             : !stored                     ? SECTION_NEW
                             : writable                    ? SECTION_EDITED
                                                           : SECTION_COPIED;
    LIST_PUSH(&plan->sections, (SectionPlan){fate, typed, stored,
                                             .conflicts = fate != SECTION_KEPT && writable &&
                                                          !excerpts_equal(stored, base)});
}

// A kind and its numbered sections replace those of a lower layer together.
static bool has_changed_sibling(const SavePlan *plan, const SectionPlan *section) {
    for (int i = 0; i < plan->sections.count; i++) {
        const SectionPlan *other = &plan->sections.items[i];
        if ((other->fate == SECTION_COPIED || other->fate == SECTION_REMOVED) &&
            other->stored->file->origin == section->stored->file->origin &&
            other->stored->sort == section->stored->sort &&
            strcmp(other->stored->name, section->stored->name) == 0)
            return true;
    }
    return false;
}

static void choose_files(SavePlan *plan, const Sheet *sheet) {
    const char *path = plan->pack_file ? plan->pack_file : level_of(sheet)->document.path;
    DefOrigin origin = plan->pack_file ? ORIGIN_PACK : ORIGIN_LEVEL;
    for (int i = 0; i < plan->sections.count; i++) {
        SectionPlan *section = &plan->sections.items[i];
        const DefFile *home = section->stored ? section->stored->file : NULL;
        const bool writable = home && sources_can_write(&sheet->sources, home);
        if (writable) {
            path = home->document.path;
            origin = home->origin;
        } else if (section->fate == SECTION_KEPT && has_changed_sibling(plan, section)) {
            section->fate = SECTION_COPIED;
        }
        const bool stays = home && section->fate != SECTION_COPIED;
        section->path = stays ? home->document.path : path;
        section->origin = stays ? home->origin : origin;
        plan->changes |= section->fate != SECTION_KEPT && (writable || !stays);
        plan->conflicts |= section->conflicts;
    }
}

// Whether the save keeps this section of a file only as the text has it, or not at all.
static bool is_superseded(const SavePlan *plan, const Sheet *sheet, const Excerpt *stored) {
    for (int i = 0; i < plan->sections.count; i++) {
        const SectionPlan *section = &plan->sections.items[i];
        if (section->stored == stored)
            return section->fate == SECTION_KEPT ||
                   sources_can_write(&sheet->sources, stored->file);
    }
    return false;
}

// The typed sections stand in for the stored ones, so that messages point into the text.
static Defs *add_layer(SavePlan *plan, const Sheet *sheet, const Defs *below, DefOrigin origin) {
    LIST(ConfigSection) sections = {0};
    for (int i = 0; origin == ORIGIN_PACK && i < sheet->sources.themes.count; i++)
        for (int k = 1; k < sheet->sources.themes.items[i].sections.count; k++)
            LIST_PUSH(&sections, sheet->sources.themes.items[i].sections.items[k]);
    for (int i = 0; i < sheet->sources.all.count; i++) {
        const Excerpt *stored = sheet->sources.all.items[i];
        if (stored->file->origin == origin && !is_superseded(plan, sheet, stored))
            LIST_PUSH(&sections, *stored->section);
    }
    for (int i = 0; i < plan->sections.count; i++)
        if (plan->sections.items[i].typed && plan->sections.items[i].origin == origin)
            LIST_PUSH(&sections, *plan->sections.items[i].typed->section);
    Defs *defs = defs_extend(below, SHEET_PATH, sections.items, sections.count, &plan->problems);
    free(sections.items);
    return defs;
}

static void try_definitions(SavePlan *plan, const Sheet *sheet) {
    Defs *with_pack = add_layer(plan, sheet, sheet->shipped, ORIGIN_PACK);
    Defs *with_level = with_pack ? add_layer(plan, sheet, with_pack, ORIGIN_LEVEL) : NULL;
    defs_free(with_pack);
    if (!plan->enemy && plan->problems.errors == 0)
        diagnose_error(&plan->problems, (Place){SHEET_PATH, 1, 1, NULL},
                       "the range needs an enemy: start with a heading such as [enemy wasp]");
    if (plan->problems.errors == 0)
        plan->defs = with_level;
    else
        defs_free(with_level);
}

SavePlan save_plan_create(const Sheet *sheet, const Text *text) {
    const DefFolders folders = sheet->sources.folders;
    SavePlan plan = {0};
    plan.typed = sheet_parse(text, &plan.problems);
    check_text(&plan);
    if (folders.pack && !folders.sealed) {
        Text path = {0};
        char *name = file_name_made_legal(plan.enemy ? plan.enemy : "enemies");
        text_format(&path, "%s/%s.def", folders.pack, name);
        free(name);
        plan.pack_file = path.data;
    }
    for (int i = 0; i < plan.typed->excerpts.count; i++)
        add_section(&plan, sheet, plan.typed->excerpts.items[i].key,
                    &plan.typed->excerpts.items[i]);
    for (int i = 0; i < sheet->base->excerpts.count; i++) {
        const char *key = sheet->base->excerpts.items[i].key;
        if (!def_file_find(plan.typed, key) && sources_find(&sheet->sources, key))
            add_section(&plan, sheet, key, NULL);
    }
    choose_files(&plan, sheet);
    if (plan.problems.errors == 0)
        try_definitions(&plan, sheet);
    diagnostics_sort(&plan.problems, 0);
    plan.changes |= plan.typed->excerpts.count == 0 && text->length > 0;
    return plan;
}

void save_plan_free(SavePlan *plan) {
    def_file_free(plan->typed);
    free(plan->sections.items);
    free(plan->pack_file);
    diagnostics_free(&plan->problems);
    defs_free(plan->defs);
    *plan = (SavePlan){0};
}
