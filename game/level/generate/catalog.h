// The rooms that a level can be made of. Only their headers are read until one is picked.
#pragma once

#include "base/math/rng.h"
#include "level/generate/generate.h"
#include "level/generate/room.h"

typedef struct {
    Document document;
    RoomRole role;
    int weight; // 0 when it does not suit the level
    bool shipped, trial;
    bool taken; // by the layout that is being tried

    // These are set once it has been picked.
    Schema *schema;
    Blueprint blueprint;
    Room room;
} CatalogEntry;

typedef struct {
    LIST(CatalogEntry) entries;
    const Defs *defs;
    Diagnostics *diagnostics;
    bool failed; // an error has been reported
} Catalog;

// False after errors. Free the catalog either way.
bool catalog_open(Catalog *catalog, const GenerateRequest *request, Diagnostics *diagnostics);
void catalog_free(Catalog *catalog);

bool catalog_has(const Catalog *catalog, RoomRole role);
const CatalogEntry *catalog_trial(const Catalog *catalog); // NULL without one

// Picks a room by weight, and one that is already taken only when there is no other. The trial room
// comes first. NULL when the role has none, or after errors.
CatalogEntry *catalog_pick(Catalog *catalog, Rng *rng, RoomRole role);
void catalog_return_all(Catalog *catalog);
