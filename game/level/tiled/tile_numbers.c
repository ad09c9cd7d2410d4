#include "level/tiled/tile_numbers.h"

#include "base/math/hash.h"

// Small enough that a map can hold a dozen such tilesets within Tiled's 28 bits.
enum { HASHED_TILES = 1 << 24 };

// By number. This list never changes.
// clang-format off
static const char *const TILES_OF_1_0[] = {
    "floor", "wall", "start", "exit", "foreman", "smelter", "glacier", "overseer", "chaser",
    "swarmer", "gunner", "turret", "sniper", "charger", "shielder", "splitter", "splinter", "miner",
    "drone", "hive", "warden", "mortar", "dozer", "dummy", "sprinkler", "fountain", "pillar",
    "crate", "barrel", "mine", "glass", "mirror", "door yellow", "door red", "door blue",
    "door green", "gate", "plate", "crusher", "conveyor", "pit", "core", "generator", "health",
    "ammo", "weapon blaster", "weapon scatter", "weapon repeater", "weapon ricochet", "weapon rail",
    "weapon rocket", "weapon flamer", "weapon seeker", "weapon ram", "weapon saw", "key yellow",
    "key red", "key blue", "key green", "scrap", "area", "sign", "decor", "light", "decor arrow",
    "decor bay", "decor beacon", "decor cable", "decor chevrons", "decor circuit", "decor crack",
    "decor drain", "decor fan", "decor frost", "decor grate", "decor hatch", "decor lava",
    "decor molten", "decor node", "decor pad", "decor pipe", "decor puddle", "decor rail",
    "decor scrap", "decor stain", "decor stripes", "decor vent", "decor warning",
};
// clang-format on

int tile_number(const char *name) {
    const int fixed = string_find(name, TILES_OF_1_0, COUNT_OF(TILES_OF_1_0));
    const Hash hash = hash_word(hash_string(HASH_START, name), 0);
    return fixed >= 0 ? fixed : FIRST_HASHED_TILE + (int)(hash % HASHED_TILES);
}

static Text name_of(const Swatch *swatch, const Schema *schema) {
    const Thing *thing = &swatch->thing;
    Text name = {0};
    text_add(&name, thing->kind ? thing->kind->name : "floor");
    for (Property i = 0; i < PROPERTY_COUNT; i++) {
        if (thing_has(thing, i)) {
            text_add(&name, " ");
            field_write(&schema->properties[i], thing->settings[i], &name);
        }
    }
    return name;
}

bool swatches_number(Swatches *swatches, const Schema *schema, const char *path,
                     Diagnostics *diagnostics) {
    const int errors_before = diagnostics->errors;
    for (int i = 0; i < swatches->count; i++) {
        Text name = name_of(&swatches->items[i], schema);
        swatches->items[i].number = tile_number(name.data);
        for (int earlier = 0; earlier < i; earlier++) {
            if (swatches->items[earlier].number != swatches->items[i].number)
                continue;
            Text other = name_of(&swatches->items[earlier], schema);
            diagnose_error(diagnostics, (Place){.path = path},
                           "%s and %s happen to get the same tile number; rename the newer one",
                           other.data, name.data);
            text_free(&other);
        }
        text_free(&name);
    }
    return diagnostics->errors == errors_before;
}
