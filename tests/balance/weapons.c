#include "balance/weapons.h"

#include "sim/query.h"

#define TARGET_HP 20000.0f

enum { FIRING_TICKS = 5 * TICKS_PER_SECOND, SETTLING_TICKS = 4 * TICKS_PER_SECOND };

typedef struct {
    const char *name;
    int tiles; // to the first target
    bool crowd;
} FiringRange;

static const FiringRange RANGES[] = {{"3 tiles", 3, false},
                                     {"6 tiles", 6, false},
                                     {"12 tiles", 12, false},
                                     {"nine at 3-5", 3, true}};

// The ship has its back to a wall, so that recoil does not change the range.
static Level *build_range(const Defs *defs, const char *weapon, FiringRange range) {
    Text text = {0};
    text_format(&text, "goal = none\nweapons = %s\n[map]\n", weapon);
    for (int row = 0; row < 15; row++)
        text_format(&text, "%c.......................\n", row == 7 ? 'P' : '.');
    text_add(&text, "[objects]\n");
    for (int i = 0; i < (range.crowd ? 9 : 1); i++)
        text_format(&text, "dummy x=%d.5 y=%d.5\n", range.tiles + i / 3, 6 + (i + 1) % 3);
    Diagnostics diagnostics = {0};
    Level *level = level_parse("firing range", text.data, text.length, defs, &diagnostics);
    if (!level)
        diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    text_free(&text);
    return level;
}

// Fires for a while, then waits for what is still flying or burning.
static float measure(const Defs *defs, const Level *level, int weapon) {
    World *world = world_create(level, &(Setup){.seed = 1,
                                                .difficulty = DIFFICULTY_NORMAL,
                                                .player_count = 1,
                                                .invulnerable = true});
    const Player *ship = &world->players[0];
    const int reload = max_int(defs->weapons[weapon].reload, 1);
    const int firing = FIRING_TICKS / reload * reload;
    for (int tick = 0; tick < firing + SETTLING_TICKS; tick++) {
        const bool fires = tick < firing && ship->weapons[ship->hand] == weapon;
        const Command command = command_make(vec2(0, 0), 0, fires ? BUTTON_FIRE : 0);
        world_step(world, &command);
    }
    float damage = 0;
    for (int slot = 0; slot < world->enemies.count; slot++)
        damage += world->enemies.items[slot].max_hp - world->enemies.items[slot].hp;
    world_free(world);
    return damage * TICKS_PER_SECOND / (float)firing;
}

static bool print_weapon(const Defs *defs, int weapon) {
    const WeaponDef *def = &defs->weapons[weapon];
    printf("%-12s", def->name);
    for (int i = 0; i < COUNT_OF(RANGES); i++) {
        Level *level = build_range(defs, def->name, RANGES[i]);
        if (!level)
            return false;
        printf(" %12.1f", (double)measure(defs, level, weapon));
        level_free(level);
    }
    if (def->ammo > 0)
        printf(" %12.0f s\n", (double)(def->ammo * def->reload) / TICKS_PER_SECOND);
    else
        printf(" %14s\n", "endless");
    return true;
}

bool weapons_report(const Defs *defs) {
    const int dummy = defs_find_enemy(defs, "dummy");
    if (dummy == NO_KIND)
        return false;
    Defs *fixed = NEW(Defs);
    *fixed = *defs;
    fixed->enemies[dummy].hp = TARGET_HP;
    fixed->enemies[dummy].mass = 0;

    printf("\nDamage a second on fixed dummies.\n\n%-12s", "weapon");
    for (int i = 0; i < COUNT_OF(RANGES); i++)
        printf(" %12s", RANGES[i].name);
    printf(" %14s\n", "ammunition");
    bool done = true;
    for (int weapon = 0; done && weapon < fixed->weapon_count; weapon++)
        done = print_weapon(fixed, weapon);
    free(fixed);
    return done;
}
