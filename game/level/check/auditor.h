// What the parts of level_audit share.
#pragma once

#include "collision/walls.h"
#include "level/check/audit.h"
#include "level/objects.h"

// Beside the bits of Blocks: what neither opens nor breaks.
enum { BLOCKS_FOREVER = BLOCKS_ALL + 1 };

typedef struct {
    const Level *level;
    const Defs *defs;
    const Blueprint *blueprint;
    const Document *document;
    Strictness strictness;
    Diagnostics *diagnostics;
    int faults;

    // The level's walls and then one for each object, with no layers where it blocks nothing.
    Wall *wall_list;
    Walls *walls;
    bool *misplaced; // by object: reported already, so not to be reported as out of reach
} Auditor;

void audit_places(Auditor *auditor);
void audit_links(Auditor *auditor);
void audit_reach(Auditor *auditor);

__attribute__((format(printf, 4, 5))) void audit_report(Auditor *auditor, Severity severity,
                                                        Place place, const char *format, ...);

Place audit_place_of(const Auditor *auditor, const LevelObject *object);
const char *audit_kind_name(const Auditor *auditor, const LevelObject *object);
