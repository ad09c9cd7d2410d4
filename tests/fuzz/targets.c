#include "fuzz/targets.h"

#include <string.h>

#include "bot/bot.h"
#include "fuzz/art_targets.h"
#include "fuzz/campaign_target.h"
#include "fuzz/link_target.h"
#include "fuzz/pack_targets.h"
#include "fuzz/require.h"
#include "fuzz/run_target.h"
#include "level/check/check.h"
#include "level/tiled/import.h"
#include "profile/save.h"
#include "profile/settings.h"
#include "replay/playback.h"
#include "replay/script.h"
#include "sim/enemies/enemy.h"
#include "sim/query.h"
#include "sim/state/fields.h"
#include "support/random_play.h"

enum { BRAWL_TICKS = 100, STORE_TICKS = 25, BOT_TICKS = 10, REPLAY_TICKS = 40 };

static bool same(const Text *text, const char *bytes, size_t size) {
    return text->length == size && memcmp(text_string(text), bytes, size) == 0;
}

// Nothing may be refused without a word.
static void finish(Diagnostics *diagnostics, bool accepted) {
    require(accepted || diagnostics->errors > 0, "a refusal comes with an error");
    diagnostics_free(diagnostics);
}

static const Defs *shipped_defs(void) {
    static Defs *defs;
    if (!defs) {
        Diagnostics diagnostics = {0};
        defs = defs_load("assets/defs", &diagnostics);
        diagnostics_free(&diagnostics);
        require(defs != NULL, "run from the project's top folder");
    }
    return defs;
}

// Cuts the enemies' waits short and wears them down, so that a brawl reaches their attacks, their
// later phases and their deaths.
static void hurry(World *world) {
    enum { LONGEST_WAIT = 2, BLOWS = 3 };
    for (int i = 0; i < world->enemies.count; i++) {
        Enemy *enemy = &world->enemies.items[i];
        if (!enemy_is_present(enemy))
            continue;
        if (enemy->state != ENEMY_ATTACKING)
            enemy->timer = min_int(enemy->timer, LONGEST_WAIT);
        const Damage blow = {
            CAUSE_CRUSH, enemy->max_hp / BLOWS, 0, enemy->body.shape.center, {0, -1}};
        if (world->progress.tick % (BRAWL_TICKS / BLOWS) == 0)
            enemy_damage(world, enemy, 0, blow);
    }
}

// A keyframe with a value outside its range is refused as corrupt.
static void require_storable(const World *world) {
    const StateTables tables = world_tables(world);
    for (const StateTable *table = tables.items; table < tables.items + tables.count; table++)
        for (int row = 0; row < table->count; row++)
            for (const StateField *field = table->fields;
                 field < table->fields + table->field_count; field++)
                require(table_set(world, table, row, field, table_get(table, row, field)),
                        "play keeps each field within its range");
}

static void simulate(const Level *level, size_t seed, bool hurried) {
    const Setup setup = {.seed = seed,
                         .difficulty = (Difficulty)(seed % 3),
                         .player_count = 1 + (int)(seed / 3 % 2)};
    World *world = world_create(level, &setup);
    Rng rng = rng_seeded(seed);
    Command commands[MAX_PLAYERS] = {0};
    for (int tick = 0; tick < BRAWL_TICKS; tick++) {
        random_play_command(&rng, &commands[tick % 2]);
        world_step(world, commands);
        if (hurried)
            hurry(world);
        if (tick % STORE_TICKS == STORE_TICKS - 1)
            require_storable(world);
    }
    BotTeam team = bot_team_create(world, SKILL_EXPERT);
    bot_team_play(&team, world, BRAWL_TICKS + BOT_TICKS);
    bot_team_free(&team);
    require(isfinite(vec2_length(world->players[0].body.shape.center)), "the ship is somewhere");
    world_free(world);
}

static void feed_level(const char *bytes, size_t size) {
    Diagnostics diagnostics = {0};
    Document document = {0};
    if (document_parse(&document, "fuzz.lvl", bytes, size, &diagnostics)) {
        Text written = {0};
        document_write(&document, &written);
        require(same(&written, bytes, size), "opening and saving changes no byte");
        text_free(&written);
    }
    document_free(&document);
    Level *level =
        level_check("fuzz.lvl", bytes, size, shipped_defs(), CHECK_LENIENT, &diagnostics);
    finish(&diagnostics, level != NULL);
    if (level) {
        simulate(level, size, false);
        level_free(level);
    }
}

// The content decides whether it is read as XML or as JSON.
static void feed_tmx(const char *bytes, size_t size) {
    Diagnostics diagnostics = {0};
    OpenedLevel opened = {0};
    const ImportOptions options = {
        .walls = size % 4 ? NULL : "Walls", .pick_start = size % 2 == 0, .sealed = true};
    const bool read =
        tiled_import(&opened, "fuzz.tmx", bytes, size, shipped_defs(), options, &diagnostics);
    finish(&diagnostics, read);
    if (read)
        simulate(opened.level, size, false);
    opened_level_free(&opened);
}

// A level with one of each kind that the definitions have, but the enemies before `first_enemy`.
static void write_showroom(const Defs *defs, int first_enemy, Text *text) {
    text_format(text, "weapons = %s\n[map]\n", defs->weapons[defs->weapon_count - 1].name);
    for (int row = 0; row < 16; row++)
        text_add(text, row == 8 ? "#.......P......#\n" : "#..............#\n");
    text_add(text, "[objects]\n");
    for (int i = first_enemy; i < defs->enemy_count; i++)
        text_format(text, "%s x=%d y=%d\n", defs->enemies[i].name, 2 + i % 6 * 2,
                    2 + i / 6 % 3 * 2);
    for (int i = 0; i < defs->obstacle_count; i++) {
        const FixtureTraits *traits = obstacle_def_traits(&defs->obstacles[i]);
        text_format(text, "%s x=%d y=%d", defs->obstacles[i].name, 2 + i % 6 * 2,
                    10 + i / 6 % 3 * 2);
        if (traits->spawns && defs->enemy_count > 0)
            text_format(text, " type=%s", defs->enemies[defs->enemy_count - 1].name);
        text_add(text, traits->follows_path ? " path=lane\n" : "\n");
    }
    text_add(text, "path name=lane points=\"2,10 13,10\"\n");
}

// False when the definitions make that level invalid.
static bool play_showroom(const Defs *defs, int first_enemy, size_t seed) {
    Diagnostics ignored = {0};
    Text text = {0};
    write_showroom(defs, first_enemy, &text);
    Level *level = level_parse("showroom.lvl", text.data, text.length, defs, &ignored);
    const bool valid = level != NULL;
    if (valid)
        simulate(level, seed, true);
    level_free(level);
    text_free(&text);
    diagnostics_free(&ignored);
    return valid;
}

// As a pack or a level has them: over the shipped ones, and with only their own enemies on show.
static void feed_defs_layer(const char *bytes, size_t size) {
    Diagnostics diagnostics = {0};
    Config config;
    if (config_parse(&config, "fuzz.def", bytes, size, &diagnostics)) {
        Defs *defs = defs_extend(shipped_defs(), "fuzz.def", config.sections.items + 1,
                                 config.sections.count - 1, &diagnostics);
        Defs *again =
            defs ? defs_parse("again.def", defs->source.data, defs->source.length, &diagnostics)
                 : NULL;
        require(!defs || again, "the definitions that a replay stores read again");
        if (defs)
            play_showroom(defs, shipped_defs()->enemy_count, size);
        defs_free(again);
        defs_free(defs);
    }
    config_free(&config);
    diagnostics_free(&diagnostics);
}

static void feed_whole_defs(const char *bytes, size_t size) {
    Diagnostics diagnostics = {0};
    Defs *defs = defs_parse("fuzz.def", bytes, size, &diagnostics);
    if (defs)
        play_showroom(defs, 0, size);
    finish(&diagnostics, defs != NULL);
    defs_free(defs);
}

static void feed_defs(const char *bytes, size_t size) {
    static bool showroom_opens;
    showroom_opens =
        showroom_opens || play_showroom(shipped_defs(), shipped_defs()->enemy_count, 0);
    require(showroom_opens, "the showroom is a valid level under the shipped definitions");
    feed_whole_defs(bytes, size);
    feed_defs_layer(bytes, size);
}

static void feed_save(const char *bytes, size_t size) {
    Diagnostics diagnostics = {0};
    Save save = {0};
    const bool read = save_parse(&save, "save.txt", bytes, size, &diagnostics);
    if (read) {
        Text text = {0};
        Save again = {0};
        save_write(&save, &text);
        require(save_parse(&again, "again.txt", text.data, text.length, &diagnostics) &&
                    again.levels.count == save.levels.count,
                "a save that was written reads whole");
        Text second = {0};
        save_write(&again, &second);
        require(strcmp(text.data, second.data) == 0, "a save is written the same way twice");
        text_free(&second);
        save_free(&again);
        text_free(&text);
    }
    save_free(&save);
    finish(&diagnostics, read);
}

static void feed_settings(const char *bytes, size_t size) {
    Diagnostics diagnostics = {0};
    Settings settings = settings_default();
    const bool read = settings_parse(&settings, "settings.txt", bytes, size, &diagnostics);
    Text text = {0};
    settings_write(&settings, &text);
    require(settings_parse(&settings, "again.txt", text.data, text.length, &diagnostics),
            "settings that were written read");
    Text second = {0};
    settings_write(&settings, &second);
    require(strcmp(text.data, second.data) == 0, "settings are written the same way twice");
    text_free(&second);
    text_free(&text);
    finish(&diagnostics, read);
}

static void feed_replay(const char *bytes, size_t size) {
    Diagnostics diagnostics = {0};
    Replay *replay = replay_parse("fuzz.replay", bytes, size, &diagnostics);
    Playback *playback = replay ? playback_create(replay, "fuzz.replay", &diagnostics) : NULL;
    finish(&diagnostics, playback != NULL);
    if (playback) {
        for (int i = 0; i < replay->keyframes.count && i < 3; i++) {
            playback_seek(playback,
                          replay->keyframes.items[replay->keyframes.count - 1 - i].tick + 1,
                          REPLAY_TICKS);
            for (int tick = 0; tick < REPLAY_TICKS; tick++)
                playback_step(playback);
        }
        playback_free(playback);
    }
    if (replay)
        replay_free(replay);
}

static void feed_script(const char *bytes, size_t size) {
    Diagnostics diagnostics = {0};
    Script script = {0};
    const bool read = script_parse(&script, "fuzz.txt", bytes, size, &diagnostics);
    for (int i = 0; read && i < script.count; i++)
        require(script.items[i].ticks >= 0 &&
                    vec2_length(command_move(script.items[i].command)) < 1.01f,
                "a step is one that a player could make");
    free(script.items);
    finish(&diagnostics, read);
}

const FuzzTarget FUZZ_TARGETS[] = {
    {"level", feed_level},   {"tmx", feed_tmx},           {"defs", feed_defs},
    {"save", feed_save},     {"settings", feed_settings}, {"replay", feed_replay},
    {"script", feed_script}, {"campaign", feed_campaign}, {"svg", feed_svg},
    {"png", feed_png},       {"sound", feed_sound},       {"rigs", feed_rigs},
    {"decor", feed_decor},   {"effects", feed_effects},   {"lang", feed_lang},
    {"zip", feed_zip},       {"manifest", feed_manifest}, {"run", feed_run},
    {"link", feed_link},
};
const int FUZZ_TARGET_COUNT = COUNT_OF(FUZZ_TARGETS);
