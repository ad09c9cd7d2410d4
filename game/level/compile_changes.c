// The changed definitions that a level can meet in play.
#include "content/changes.h"
#include "level/compile.h"
#include "level/objects.h"

typedef struct {
    LIST(KindRef) list;
    bool noted[SORT_COUNT][MAX_UPGRADES];
} UsedKinds;

static void use(UsedKinds *used, Sort sort, int kind) {
    if (kind == NO_KIND || used->noted[sort][kind])
        return;
    used->noted[sort][kind] = true;
    LIST_PUSH(&used->list, (KindRef){sort, kind});
}

Hash compile_hash_changes(const Level *level) {
    UsedKinds used = {0};
    use(&used, SORT_SHIP, level->defs->default_ship);
    use(&used, SORT_SHIP, level->ship);
    use(&used, SORT_WEAPON, 0); // every ship falls back on it
    for (int i = 0; i < WEAPON_SLOTS; i++)
        use(&used, SORT_WEAPON, level->weapons[i]);
    for (int i = 0; i < level->upgrade_count; i++)
        use(&used, SORT_UPGRADE, level->upgrades[i]);
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        if (object_traits(level->defs, object)->spawns)
            use(&used, SORT_ENEMY, object->brood.enemy);
        if (object->drop.kind == PICKUP_WEAPON)
            use(&used, SORT_WEAPON, object->drop.detail);
        if (object->class == OBJECT_ENEMY)
            use(&used, SORT_ENEMY, object->kind);
        else if (object->class == OBJECT_OBSTACLE)
            use(&used, SORT_OBSTACLE, object->kind);
        else if (object->class == OBJECT_PICKUP && object->kind == PICKUP_WEAPON)
            use(&used, SORT_WEAPON, object->weapon);
    }
    const Hash changes = defs_hash_level_changes(level->defs, used.list.items, used.list.count);
    free(used.list.items);
    return changes;
}
