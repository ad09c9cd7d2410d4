#include "profile/career/records.h"

#include <string.h>
#include <time.h>

#include "base/os/date.h"
#include "level/tiled/open.h"
#include "profile/career/feats.h"
#include "profile/career/outcome.h"
#include "profile/career/statistics.h"
#include "profile/medals.h"

enum { FORMAT_WITH_OPEN_SHIPS = 2, FIRST_FORMAT_WITH_FEATS = 3 };

// Only a shipped level with the shipped definitions has a key without a hash.
static bool is_shipped(const LevelRecord *record) {
    return !strchr(record->level, STAGE_KEY_HASH_MARK);
}

// A level counts once, whatever the difficulty and the ships.
static int levels_ranked(const Save *save, Rank least) {
    Counts levels = {0};
    for (int i = 0; i < save->levels.count; i++)
        if (is_shipped(&save->levels.items[i]) && save->levels.items[i].rank >= least)
            counts_set(&levels, save->levels.items[i].level, 1);
    free(levels.items);
    return levels.count;
}

static void read_score(Career *career, const ModeScore *score) {
    const ModeDef *mode = mode_def(score->mode);
    if (mode->measure == MEASURE_WAVE)
        figure_reach(career, FIGURE_SURVIVAL_MINUTES, score->ticks / (60 * TICKS_PER_SECOND));
    if (mode->ranking == RANKING_TIME)
        figure_reach(career, FIGURE_RUSH_BOSSES, score->reached);
    if (mode->measure != MEASURE_DEPTH)
        return;
    const int won = min_int(score->reached, MAX_STAGE);
    figure_reach(career, FIGURE_LEVELS, won);
    figure_reach(career, FIGURE_DEPTH, won + 1);
    figure_reach(career, FIGURE_DAILY_DEPTH, mode->daily ? won + 1 : 0);
    figure_reach(career, FIGURE_DESCENTS, won >= DESCENT_LENGTH);
}

void career_read_records(Save *save) {
    Career *career = &save->career;
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        figure_reach(career, FIGURE_LEVELS, save->cleared[difficulty]);
        figure_reach(career, FIGURE_CAMPAIGN, save->cleared[difficulty]);
    }
    figure_reach(career, FIGURE_HARD_LEVELS, save->cleared[DIFFICULTY_HARD]);
    figure_reach(career, FIGURE_GOOD_RANKS, levels_ranked(save, RANK_A));
    figure_reach(career, FIGURE_TOP_RANKS, levels_ranked(save, RANK_S));
    figure_reach(career, FIGURE_MEDALS, save_count_medals(save, MEDAL_BRONZE));
    figure_reach(career, FIGURE_GOLD_MEDALS, save_count_medals(save, MEDAL_GOLD));
    for (int i = 0; i < save->levels.count; i++)
        if (is_shipped(&save->levels.items[i]))
            figure_reach(career, FIGURE_CHAIN, save->levels.items[i].chain);
    for (int i = 0; i < save->scores.count; i++)
        read_score(career, &save->scores.items[i]);
}

void career_settle(Save *save) {
    career_read_records(save);
    feats_settle(&save->career, date_utc(time(NULL)), NULL);
}

static void meet_with_offspring(Career *career, const Defs *defs, int kind) {
    for (int born = 0; kind != NO_KIND && born < defs->enemy_count; born++) {
        career_meet(career, defs, (KindRef){SORT_ENEMY, kind});
        kind = defs->enemies[kind].spawns;
    }
}

static void mark_boss_ships(Save *save, const char *key, const Defs *defs) {
    for (int i = 0; i < save->levels.count; i++) {
        int kinds[MAX_PLAYERS];
        const LevelRecord *record = &save->levels.items[i];
        const int count =
            strcmp(record->level, key) == 0 ? fleet_kinds(&record->fleet, defs, kinds) : 0;
        for (int ship = 0; ship < count; ship++)
            figure_mark(&save->career, FIGURE_BOSS_SHIPS, defs->ships[kinds[ship]].name);
    }
}

// A level that cannot be read is left out. The campaign's menu reports it.
static void adopt_level(Save *save, const char *path, const char *key, const Defs *defs) {
    Diagnostics ignored = {0};
    Level *level = level_load_any(path, defs, &ignored);
    diagnostics_free(&ignored);
    if (!level)
        return;
    for (int i = 0; i < level->objects.count; i++)
        if (level->objects.items[i].class == OBJECT_ENEMY)
            meet_with_offspring(&save->career, level->defs, level->objects.items[i].kind);
    const int boss = level->goal == GOAL_BOSS ? level_boss_kind(level) : NO_KIND;
    if (boss != NO_KIND) {
        figure_mark(&save->career, FIGURE_BOSSES, level->defs->enemies[boss].name);
        mark_boss_ships(save, key, defs);
    }
    level_free(level);
}

static void adopt_levels(Save *save, const Campaign *campaign, const Defs *defs) {
    for (int i = 0; i < campaign->levels.count; i++) {
        const char *path = campaign->levels.items[i].path;
        char key[LEVEL_KEY_SIZE];
        stage_key(path, NULL, key, sizeof key);
        bool won = false;
        for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
            won |= i < save->cleared[difficulty] || save_level_record(save, key, difficulty);
        if (won)
            adopt_level(save, path, key, defs);
    }
}

static void keep_ships_open(Career *career) {
    for (const Feat *feat = FEATS; feat < FEATS + FEAT_COUNT; feat++)
        for (int i = 0; i < feat_reward_count(feat); i++)
            if (feat->rewards[i].sort == LOCK_SHIP)
                counts_set(&career->books[BOOK_KEPT],
                           count_named(LOCK_SORT_NAMES[LOCK_SHIP], feat->rewards[i].name).name, 1);
}

void career_catch_up(Save *save, const Campaign *campaign, const Defs *defs) {
    Career *career = &save->career;
    if (career->read_format == FORMAT_WITH_OPEN_SHIPS)
        keep_ships_open(career);
    if (career->read_format > 0 && career->read_format < FIRST_FORMAT_WITH_FEATS)
        adopt_levels(save, campaign, defs);
    career_read_records(save);
    feats_settle(career, 0, NULL);
}
