// Works out which sections of the definition files are in force, and what each inherits.
//
// Definitions lie in layers: those built into the program, the shipped files, a pack's, and a
// level's own. A section replaces one of the same name in a lower layer, and keeps its number.
#pragma once

#include "base/config.h"
#include "base/string_index.h"
#include "base/text/value.h"
#include "content/sorts.h"

enum {
    BUILT_IN_LAYER = 0,
    SHIPPED_LAYER = 1,
    MAX_LAYERS = 16,
    MAX_SECTIONS = 4400,
    MAX_SECTION_KEYS = 128
};

struct DefSection {
    const ConfigSection *own; // as it was written
    ConfigSection merged;     // with the entries that it inherits first, and without `like`
    Sort sort;
    int kind; // its index among the kinds of its sort
    char name[NAME_SIZE];
    int number; // the 2 of [phase NAME 2]; 0 for a section that defines a kind
    int layer;
    int replaced_in;    // the layer that has the next section of its name, or MAX_LAYERS
    DefSection *below;  // the section that it replaces, or NULL
    DefSection *parent; // the section that `like` names, or NULL
    bool newer;         // it is shipped and replaceable, or is a phase of one that is
    bool namesake;      // it is a pack's or a level's, and a newer section has its name
    bool set_aside;     // a user's kind has its name, so only the newer sections can name it
};

struct DefSections {
    LIST(DefSection) list; // layer by layer, in the order of the files
    bool any_set_aside;
};

// Adds a section as it was read, or an error when its heading is not valid. It must stay valid.
void sections_add(DefSections *sections, const ConfigSection *section, int layer,
                  Diagnostics *diagnostics);

// Call once all were added. Gives `defs` the name of each kind, and fills in the sections.
void sections_declare(DefSections *sections, Defs *defs, Diagnostics *diagnostics);
void sections_inherit(DefSections *sections, Diagnostics *diagnostics);
void sections_free(DefSections *sections);

static inline bool section_is_in_force(const DefSection *section) {
    return section->kind != NO_KIND && section->number == 0 && section->replaced_in == MAX_LAYERS;
}

// The section in force for a kind.
const DefSection *sections_find(const DefSections *sections, Sort sort, int kind);

// True when a user's kind has taken the name of a newer shipped one, and is not derived from it.
bool sections_have_stranger(const DefSections *sections, Sort sort, int kind);

// The kind that a name in this entry stands for. An unknown name is an error, and gives NO_KIND.
int sections_require(const DefReader *reader, const ConfigEntry *entry, Sort sort, Value name);

// True when it only shares a shipped kind's name, and is `like` another, whose look it then keeps.
bool section_shuns_shipped_art(const DefSection *section);

// Its name, and then those of the kinds that it derives from.
Lineage section_lineage(const DefSection *section);
