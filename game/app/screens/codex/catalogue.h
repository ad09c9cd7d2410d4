// What the codex lists, with what the player has done with each, and the texts of an entry.
#pragma once

#include "profile/career/statistics.h"
#include "profile/language.h"
#include "profile/profile.h"

typedef enum {
    SHELF_ENEMIES,
    SHELF_BOSSES,
    SHELF_WEAPONS,
    SHELF_UPGRADES,
    SHELF_COMBINATIONS,
    SHELF_COUNT
} ShelfId;

typedef struct {
    KindRef kind;
    const char *name; // in the definitions
    bool met;
    bool locked; // an upgrade that no offer holds yet
    bool is_new; // it was met, and its page had not been read when the catalogue was made
    int tallies[TALLY_COUNT];
} CodexEntry;

typedef LIST(CodexEntry) Shelf;

// It holds only kinds that the shipped game can bring and that the career counts, so it can be
// completed. The definitions must outlive it.
typedef struct {
    const Defs *defs;
    Shelf shelves[SHELF_COUNT];
} Catalogue;

Catalogue catalogue_make(const Defs *defs, const Profile *profile);
void catalogue_free(Catalogue *catalogue);

const CodexEntry *catalogue_find(const Catalogue *catalogue, KindRef kind); // or NULL
int shelf_count_met(const Shelf *shelf);

// The entry with the most of that tally, or NULL when none has any.
const CodexEntry *catalogue_most(const Catalogue *catalogue, Sort sort, Tally tally);

Phrase entry_title(const Language *language, const CodexEntry *entry);

// These are for enemies and weapons, and return "" when there is no text.
const char *entry_lore(const Language *language, const CodexEntry *entry);
const char *entry_tip(const Language *language, const CodexEntry *entry);
