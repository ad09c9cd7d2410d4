#include "content/sections.h"

#include <string.h>

#include "base/text/value.h"

enum { MAX_NUMBER = 9999, MAX_KEY_BYTES = 255 };

static bool find_sort(const ConfigSection *section, DefSection *found, bool *must_be_numbered,
                      Diagnostics *diagnostics) {
    for (Sort sort = 0; sort < SORT_COUNT; sort++) {
        const char *heading = SORTS[sort].heading, *numbered = SORTS[sort].numbered;
        found->sort = sort;
        *must_be_numbered = strcmp(section->type, heading) != 0;
        if (!*must_be_numbered || (numbered && strcmp(section->type, numbered) == 0))
            return true;
    }
    const char *headings[2 * SORT_COUNT];
    const int count = sorts_list_headings(headings);
    diagnose_unknown(diagnostics, section->place, "heading", section->type, headings, count);
    return false;
}

// Reads "NAME", or "NAME 2" under the heading of a sort's numbered sections.
static bool read_name(const ConfigSection *section, DefSection *found, bool must_be_numbered,
                      Diagnostics *diagnostics) {
    const char *numbered = SORTS[found->sort].numbered;
    string_set(found->name, sizeof found->name, section->name);
    if (SORTS[found->sort].any_case)
        string_lower(found->name);
    const size_t length = strspn(found->name, "abcdefghijklmnopqrstuvwxyz0123456789_");
    const char *rest = section->name + length;
    const bool has_number = *rest == ' ' && numbered && strcmp(section->type, numbered) == 0;
    if (length == 0 || length >= NAME_SIZE || (*rest && !has_number)) {
        diagnose_error(diagnostics, section->place,
                       "give it a name of 1 to %d small letters, digits or _, as in [%s wasp%s]",
                       NAME_SIZE - 1, section->type, must_be_numbered ? " 2" : "");
        return false;
    }
    found->name[length] = '\0';
    if (has_number)
        return value_int((Value){"the heading's number", rest + strspn(rest, " "), section->place},
                         1, MAX_NUMBER, &found->number, diagnostics);
    if (must_be_numbered)
        diagnose_error(diagnostics, section->place, "say whose it is and which, as in [%s %s 2]",
                       section->type, found->name);
    return !must_be_numbered;
}

// Each heir of a section reads its keys again.
static bool keys_are_short(const ConfigSection *section, Diagnostics *diagnostics) {
    for (int i = 0; i < section->entries.count; i++) {
        if (strlen(section->entries.items[i].key) > MAX_KEY_BYTES) {
            diagnose_error(diagnostics, section->entries.items[i].key_place,
                           "a key has at most %d bytes", MAX_KEY_BYTES);
            return false;
        }
    }
    return true;
}

static bool is_replaceable(const DefSection *section) {
    const ConfigEntry *entry = config_find(section->own, "replaceable");
    Diagnostics ignored = {0}; // a bad value is reported when the section is read
    bool replaceable = false;
    if (entry)
        config_bool(entry, &replaceable, &ignored);
    diagnostics_free(&ignored);
    return replaceable;
}

// A numbered section takes no `replaceable`, so it counts when it follows its kind's own.
static bool is_newer(const DefSections *sections, const DefSection *section) {
    if (section->layer != SHIPPED_LAYER)
        return false;
    if (section->number == 0 || sections->list.count == 0)
        return is_replaceable(section);
    const DefSection *last = &sections->list.items[sections->list.count - 1];
    return last->newer && last->sort == section->sort && strcmp(last->name, section->name) == 0;
}

void sections_add(DefSections *sections, const ConfigSection *section, int layer,
                  Diagnostics *diagnostics) {
    DefSection found = {.own = section, .kind = NO_KIND, .layer = layer, .replaced_in = MAX_LAYERS};
    bool must_be_numbered = false;
    if (section->entries.count > MAX_SECTION_KEYS)
        diagnose_error(diagnostics, section->place, "a section has at most %d keys",
                       MAX_SECTION_KEYS);
    else if (sections->list.count == MAX_SECTIONS)
        diagnose_error(diagnostics, section->place, "there can be at most %d sections in all",
                       MAX_SECTIONS);
    else if (keys_are_short(section, diagnostics) &&
             find_sort(section, &found, &must_be_numbered, diagnostics) &&
             read_name(section, &found, must_be_numbered, diagnostics)) {
        found.newer = is_newer(sections, &found);
        LIST_PUSH(&sections->list, found);
    }
}

static bool have_one_name(const DefSection *a, const DefSection *b) {
    return (a->sort == b->sort || (SORTS[a->sort].placed && SORTS[b->sort].placed)) &&
           a->number == b->number && strcmp(a->name, b->name) == 0;
}

// True when a user's section below `heir`, or that one itself, is like the kind of this section.
static bool is_built_on(const DefSections *sections, const DefSection *section,
                        const DefSection *heir) {
    for (int i = 0; i < sections->list.count; i++) {
        const DefSection *other = &sections->list.items[i];
        const ConfigEntry *like = config_find(other->own, "like");
        if ((other == heir || other->layer < heir->layer) && other->sort == section->sort && like &&
            !other->newer && string_equal_fold(like->value, section->name))
            return true;
    }
    return false;
}

// This lets a user's kind survive when a later release ships one of the same name. A shipped
// enemy or obstacle also makes way for a pack's or a level's, which then keeps its place in the
// order of kinds, and so the hashes of its levels. So does what is a piece of a shipped enemy.
static bool yields(const DefSections *sections, const DefSection *section) {
    if (!is_replaceable(section))
        return false;
    for (int i = 0; i < sections->list.count; i++) {
        const DefSection *other = &sections->list.items[i];
        if (other == section || !have_one_name(section, other))
            continue;
        if (other->layer == section->layer && !is_replaceable(other))
            return true;
        if (section->layer == SHIPPED_LAYER && other->layer > SHIPPED_LAYER &&
            (SORTS[section->sort].placed || SORTS[section->sort].of_enemies))
            return !is_built_on(sections, section, other);
    }
    return false;
}

// The kinds that format 1 of level files has without a definition. This list must never grow, or a
// user's definition could become an error. For later built-in kinds, schema_find_kind prefers a
// definition of the same name.
static bool name_is_reserved(const char *name) {
    static const char *const RESERVED[] = {"floor",  "wall",  "start", "exit",   "area",
                                           "sign",   "decor", "light", "health", "ammo",
                                           "weapon", "key",   "scrap"};
    return string_find(name, RESERVED, COUNT_OF(RESERVED)) >= 0;
}

// The latest declared section before this one that has its name, or NULL.
static DefSection *earlier_namesake(DefSections *sections, const DefSection *section) {
    for (ptrdiff_t i = section - sections->list.items - 1; i >= 0; i--)
        if (sections->list.items[i].kind != NO_KIND &&
            have_one_name(section, &sections->list.items[i]))
            return &sections->list.items[i];
    return NULL;
}

static int declare_kind(const DefSection *section, Defs *defs, Diagnostics *diagnostics) {
    const int kind = defs_declare(defs, section->sort, section->name);
    if (kind == NO_KIND)
        diagnose_error(diagnostics, section->own->place, "there can be at most %d kinds of %s",
                       SORTS[section->sort].limit, SORTS[section->sort].heading);
    return kind;
}

static void declare(DefSections *sections, DefSection *section, Defs *defs,
                    Diagnostics *diagnostics) {
    const SortTraits *sort = &SORTS[section->sort];
    const Place place = section->own->place;
    DefSection *earlier = earlier_namesake(sections, section);
    if (sort->placed && name_is_reserved(section->name)) {
        diagnose_error(diagnostics, place,
                       "%s already has a meaning in level files; choose another name",
                       section->name);
    } else if (earlier && earlier->layer == section->layer) {
        diagnose_error(diagnostics, place, "%s is defined twice; rename or remove one",
                       section->own->name);
    } else if (section->number > 0) {
        section->kind = defs_require(defs, section->sort, section->name, place, diagnostics);
    } else if (earlier && earlier->sort != section->sort) {
        diagnose_error(diagnostics, place, "there is already an %s called %s; choose another name",
                       SORTS[earlier->sort].heading, section->name);
    } else if (earlier) {
        section->kind = earlier->kind;
        section->below = earlier;
        earlier->replaced_in = section->layer;
    } else {
        section->kind = declare_kind(section, defs, diagnostics);
    }
}

// It goes by the letters alone, since keeping a kind that nothing needs does no harm.
static bool newer_ones_name(const DefSections *sections, const DefSection *section) {
    for (int i = 0; i < sections->list.count; i++) {
        const DefSection *other = &sections->list.items[i];
        for (int k = 0; other->newer && k < other->own->entries.count; k++)
            if (strstr(other->own->entries.items[k].value, section->name))
                return true;
    }
    return false;
}

// A shipped kind that has yielded stays for the shipped kinds that are made with it. The user's
// kind of that name was not written for them, and might not fit them.
static void find_those_set_aside(DefSections *sections) {
    for (int i = 0; i < sections->list.count; i++) {
        DefSection *section = &sections->list.items[i];
        if (!section->newer || !SORTS[section->sort].of_enemies)
            continue;
        section->set_aside = section->number > 0
                                 ? section[-1].set_aside
                                 : yields(sections, section) && newer_ones_name(sections, section);
        sections->any_set_aside |= section->set_aside;
    }
}

static void find_namesakes(DefSections *sections) {
    DefSection *items = sections->list.items;
    for (int i = 0; i < sections->list.count; i++)
        for (int k = i + 1; items[i].newer && k < sections->list.count; k++)
            items[k].namesake |=
                items[k].layer > SHIPPED_LAYER && have_one_name(items + i, items + k);
}

// Numbered sections come after the others, since they may stand before the kind that they belong
// to. Those that are set aside come last of all, so that a search by name finds the user's.
void sections_declare(DefSections *sections, Defs *defs, Diagnostics *diagnostics) {
    find_namesakes(sections);
    find_those_set_aside(sections);
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < sections->list.count; i++) {
            DefSection *section = &sections->list.items[i];
            if ((section->number > 0) == (pass == 1) && !section->set_aside &&
                !yields(sections, section))
                declare(sections, section, defs, diagnostics);
        }
    }
    for (int i = 0; i < sections->list.count; i++) {
        DefSection *section = &sections->list.items[i];
        if (section->set_aside)
            section->kind =
                section->number > 0 ? section[-1].kind : declare_kind(section, defs, diagnostics);
    }
}

static bool is_in_a_newer_section(const DefSections *sections, const ConfigEntry *entry) {
    for (int i = 0; i < sections->list.count; i++) {
        const DefSection *section = &sections->list.items[i];
        for (int k = 0; section->newer && k < section->own->entries.count; k++)
            if (section->own->entries.items[k].value == entry->value) // its heirs hold copies
                return true;
    }
    return false;
}

int sections_require(const DefReader *reader, const ConfigEntry *entry, Sort sort, Value name) {
    const DefSections *sections = reader->sections;
    for (int i = 0; sections->any_set_aside && i < sections->list.count; i++) {
        const DefSection *section = &sections->list.items[i];
        if (section->set_aside && section->sort == sort &&
            string_equal_fold(section->name, name.text) && is_in_a_newer_section(sections, entry))
            return section->kind;
    }
    return defs_require(reader->defs, sort, name.text, name.place, reader->diagnostics);
}

void sections_free(DefSections *sections) {
    for (int i = 0; i < sections->list.count; i++)
        free(sections->list.items[i].merged.entries.items);
    free(sections->list.items);
    *sections = (DefSections){0};
}

const DefSection *sections_find(const DefSections *sections, Sort sort, int kind) {
    for (int i = 0; i < sections->list.count; i++) {
        const DefSection *section = &sections->list.items[i];
        if (section->sort == sort && section->kind == kind && section_is_in_force(section))
            return section;
    }
    return NULL;
}

bool sections_have_stranger(const DefSections *sections, Sort sort, int kind) {
    const DefSection *in_force = sections_find(sections, sort, kind);
    for (const DefSection *link = in_force; link; link = link->parent)
        if (link->newer && strcmp(link->name, in_force->name) == 0)
            return false;
    for (int i = 0; in_force && i < sections->list.count; i++)
        if (sections->list.items[i].newer && have_one_name(&sections->list.items[i], in_force))
            return true;
    return false;
}
