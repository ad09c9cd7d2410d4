// The sorts of definition, such as enemy and weapon. The rows are in sort_table.h.
#pragma once

#include "content/defs.h"

typedef enum {
#define SORT(UPPER, ...) SORT_##UPPER,
#include "content/sort_table.h"
#undef SORT
    SORT_COUNT
} Sort;

typedef struct DefSection DefSection;
typedef struct DefSections DefSections;

// What the reader of a section works with. `defs` already has the name of every kind.
typedef struct {
    Defs *defs;
    const DefSections *sections;
    Diagnostics *diagnostics;
} DefReader;

typedef void SectionFunction(const DefReader *reader, const DefSection *section);

typedef struct {
    const char *heading;
    size_t list_offset, count_offset, size;
    int limit;
    SectionFunction *read;  // fills in the kind that the section defines
    SectionFunction *check; // runs once all kinds were read without an error; may be NULL
    bool placed;            // levels place it, so it shares its names with the others that are
    const char *numbered;   // the heading of its numbered sections, as in [phase NAME 2]
    bool of_enemies;        // it is an enemy, or something that enemies are made with
    bool any_case;          // its name may have capitals

    // Whether a section without `like` still derives from the one that it replaces. May be NULL.
    bool (*amends)(const ConfigSection *section);
} SortTraits;

extern const SortTraits SORTS[SORT_COUNT];

#define SORT(UPPER, heading, list, count, read, ...) SectionFunction read;
#include "content/sort_table.h"
#undef SORT
SectionFunction bullet_def_check;
SectionFunction weapon_def_check, obstacle_def_check;
SectionFunction enemy_def_check;
SectionFunction upgrade_def_check;

// True for a section that has no stat and no effect, as all had in release 1.0.
bool upgrade_def_is_bare(const ConfigSection *section);

// Fills in every word that a heading can start with, and returns how many there are.
int sorts_list_headings(const char *headings[2 * SORT_COUNT]);

int defs_count(const Defs *defs, Sort sort);
const char *defs_name(const Defs *defs, Sort sort, int kind);
int defs_find(const Defs *defs, Sort sort, const char *name); // ignoring case; or NO_KIND

// As defs_find, but an unknown name is an error at `place`, with a suggestion.
int defs_require(const Defs *defs, Sort sort, const char *name, Place place,
                 Diagnostics *diagnostics);

// Adds a kind that has only its name. NO_KIND when the list is full.
int defs_declare(Defs *defs, Sort sort, const char *name);
