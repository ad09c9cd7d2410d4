#include "level/generate/generate.h"

#include <inttypes.h>
#include <string.h>

#include "level/generate/plan.h"

enum {
    DESTROY_PERCENT = 35,
    PAR_SECONDS_PER_ROOM = 6,
    PAR_KILLS_PER_SECOND = 5,
    NAMES_PER_THEME = 5,
};

typedef struct {
    const char *english, *japanese;
} LocalName;

const char *const GENERATED_KIND_NAMES[GENERATED_KIND_COUNT] = {"ordinary", "elite", "vault"};

static const LocalName TITLE_PREFIXES[STOCK_THEME_COUNT][NAMES_PER_THEME] = {
    {{"Cargo", "貨物"},
     {"Customs", "税関"},
     {"Mooring", "係留"},
     {"Ballast", "バラスト"},
     {"Transfer", "積替"}},
    {{"Slag", "鉱滓"},
     {"Casting", "鋳造"},
     {"Cinder", "灰燼"},
     {"Rolling", "圧延"},
     {"Furnace", "溶鉱"}},
    {{"Frost", "霜"},
     {"Coolant", "冷却"},
     {"Rime", "氷結"},
     {"Condenser", "凝縮"},
     {"Sleeper", "休眠"}},
    {{"Flux", "磁束"},
     {"Isotope", "同位体"},
     {"Relay", "中継"},
     {"Neutron", "中性子"},
     {"Coil", "コイル"}},
    {{"Fern", "シダ"},
     {"Orchard", "果樹"},
     {"Seedling", "育苗"},
     {"Compost", "堆肥"},
     {"Trellis", "つる棚"}},
    {{"Keel", "竜骨"},
     {"Gantry", "足場"},
     {"Rivet", "鋲打ち"},
     {"Launch", "進水"},
     {"Rigging", "艤装"}},
};

static const LocalName TITLE_SUFFIXES[] = {
    {"Deck", "デッキ"}, {"Spur", "支線"},  {"Gallery", "回廊"},  {"Annex", "別棟"},
    {"Yard", "ヤード"}, {"Works", "工区"}, {"Vaults", "保管庫"},
};

static const struct {
    char symbol;
    const char *meaning;
} LEGEND[] = {
    {CELL_GLASS, "glass"},
    {CELL_MIRROR, "mirror"},
    {CELL_PIT, "pit"},
    {CELL_BUMPER, "bumper"},
    {CELL_LIVE_WALL, "live_wall"},
    {CELL_CRACKED_WALL, "cracked_wall"},
    {CELL_ICE, "ice"},
    {CELL_FAN_RIGHT, "fan facing=0"},
    {CELL_FAN_LEFT, "fan facing=180"},
    {CELL_BELT_RIGHT, "conveyor facing=0"},
    {CELL_BELT_DOWN, "conveyor facing=90"},
    {CELL_BELT_LEFT, "conveyor facing=180"},
    {CELL_BELT_UP, "conveyor facing=270"},
    {'G', "generator"},
    {'$', "scrap"},
};

static const char *const ROLE_NOTES[ROOM_ROLE_COUNT] = {
    [ROOM_START] = "the start",
    [ROOM_HALL] = "guarded",
    [ROOM_ARENA] = "an arena that locks",
    [ROOM_VAULT] = "a key under guard",
    [ROOM_CACHE] = "supplies",
    [ROOM_EXIT] = "the way out",
};

static void build(LevelPlan *plan) {
    plan->goal = plan->depth > 1 && plan_roll(plan, DESTROY_PERCENT) ? GOAL_DESTROY : GOAL_EXIT;
    plan->first_color = rng_int(&plan->rng, 0, KEY_COLOR_COUNT - 1);
    plan->cast = roster_cast(&plan->rng, plan->depth, plan->theme);
    plan_layout(plan);
    for (int i = 0; i < plan->room_count; i++)
        plan_shape_room(plan, &plan->rooms[i]);
    plan_carve(plan);
    for (int i = 0; i < plan->room_count; i++) {
        const PlanRoom *room = &plan->rooms[i];
        text_format(&plan->objects, "// Room %d, %s: %s.\n", i + 1, room->motif->name,
                    ROLE_NOTES[room->role]);
        plan_furnish_room(plan, i);
        plan_populate_room(plan, i);
        text_add(&plan->objects, "\n");
    }
    text_add(&plan->objects, "// The corridors.\n");
    plan_furnish_corridors(plan);
    text_add(&plan->objects, "\n// Landmarks.\n");
    plan_add_landmarks(plan);
}

static void write_map(const LevelPlan *plan, Text *out) {
    text_add(out, "\n[map]\n");
    for (int y = 0; y < plan->height; y++) {
        text_add_bytes(out, plan_tile(plan, (Spot){0, y}), (size_t)plan->width);
        text_add(out, "\n");
    }
    text_add(out, "\n[legend]\n");
    for (int i = 0; i < COUNT_OF(LEGEND); i++)
        if (memchr(plan->map, LEGEND[i].symbol, (size_t)plan->width * (size_t)plan->height))
            text_format(out, "%c = %s\n", LEGEND[i].symbol, LEGEND[i].meaning);
}

bool generate_level(const GenerateRequest *request, Text *out, Diagnostics *diagnostics) {
    (void)diagnostics;
    const uint64_t seed = request->seed;
    LevelPlan *plan = NEW(LevelPlan);
    plan->depth = clamp_int(request->depth, 1, GENERATE_MAX_DEPTH);
    plan->rng =
        rng_seeded(hash_int(hash_u64(HASH_START, seed), plan->depth) + (uint64_t)request->lane);
    plan->theme = generate_theme(seed, plan->depth);
    build(plan);
    const LocalName *prefix =
        &TITLE_PREFIXES[plan->theme][rng_int(&plan->rng, 0, NAMES_PER_THEME - 1)];
    const LocalName *suffix = &TITLE_SUFFIXES[rng_int(&plan->rng, 0, COUNT_OF(TITLE_SUFFIXES) - 1)];

    text_format(out, "// Written by: pushout generate --seed %" PRIu64 " --depth %d\n", seed,
                plan->depth);
    text_format(out, "format = 1\ntitle = %s %s\ngoal = %s\ntheme = %s\n", prefix->english,
                suffix->english, GOAL_NAMES[plan->goal], STOCK_THEME_NAMES[plan->theme]);
    text_format(out, "weapons = blaster, %s\npar = %d\n", plan_pick_weapon(plan),
                plan->room_count * PAR_SECONDS_PER_ROOM + plan->enemies / PAR_KILLS_PER_SECOND);
    write_map(plan, out);
    text_format(out, "\n[objects]\n%s\n[triggers]%s", plan->objects.data, plan->triggers.data);
    text_format(out, "\n[translations]\nja \"%s %s\" = \"%s%s\"\n", prefix->english,
                suffix->english, prefix->japanese, suffix->japanese);

    text_free(&plan->objects);
    text_free(&plan->triggers);
    free(plan->map);
    free(plan);
    return true;
}
