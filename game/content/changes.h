// Which definitions differ from the stock ones, and which kinds depend on those. A level's hash
// includes the changes that it can meet in play and no others, so its records are kept apart.
#pragma once

#include "base/math/hash.h"
#include "content/sorts.h"

typedef struct {
    Sort sort;
    int kind;
} KindRef;

// One section of the definitions, whether or not it is in force.
typedef struct {
    char heading[2 * NAME_SIZE]; // such as "phase foreman 2"
    Hash fingerprint;
    Sort sort;
    bool stock;

    // Indices of sections. It takes keys from those that it builds on, and brings those that it
    // uses into play.
    LIST(int) builds_on, uses;
} DefNode;

struct DefChanges {
    LIST(DefNode) nodes;
    int *in_force[SORT_COUNT]; // the node of each kind
};

// For the loader, once every kind has been read. defs_free releases the result.
DefChanges *changes_survey(const Defs *defs, const DefSections *sections);
void changes_free(DefChanges *changes);

// The hash of the changed sections that these kinds depend on, or 0 when they are all stock.
Hash defs_hash_changes(const Defs *defs, const KindRef *kinds, int count);

// The same for a level's hash. It leaves out the weapons that stock upgrades and combinations fire,
// since a release may retune those, and the level must keep its records.
Hash defs_hash_level_changes(const Defs *defs, const KindRef *kinds, int count);

// Whether its own section is a shipped one, whatever has become of those that it depends on.
bool defs_is_stock(const Defs *defs, KindRef kind);

// Whether any kind of this sort, or anything that one depends on, is changed.
bool defs_sort_is_changed(const Defs *defs, Sort sort);
