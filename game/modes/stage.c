// Creates a run, and reads or generates its next level.
#include <inttypes.h>
#include <string.h>

#include "content/pack/campaign/ships.h"
#include "level/check/check.h"
#include "level/tiled/open.h"
#include "modes/challenge_list.h"
#include "modes/descent/descent.h"

static void copy_campaign(Run *run, const Pack *pack) {
    const Campaign *campaign = &pack->campaign;
    string_set(run->pack_id, sizeof run->pack_id, pack->id);
    run->campaign = campaign_paths(campaign);
    run->level_ids = (PathList){0};
    for (int i = 0; i < campaign->level_ids.count; i++)
        LIST_PUSH(&run->level_ids, string_copy(campaign->level_ids.items[i]));
    run->offers_upgrades = campaign->offers_upgrades || !mode_def(run->state.mode)->takes_pack;
    campaign_fit_ships(campaign, run->defs, run->state.loadouts, MAX_PLAYERS);
}

Run *run_create(const RunState *state, const LevelSources *sources, Diagnostics *diagnostics) {
    Run *run = NEW(Run);
    *run = (Run){.state = *state, .defs = sources->defs};
    run->levels_folder = string_copy(sources->folder);
    run->challenge = challenge_at(sources->folder, sources->file);
    copy_campaign(run, sources->pack);
    const ModeDef *mode = mode_def(state->mode);
    run->paths = mode->list_levels(sources, diagnostics);
    if (mode->endless)
        return run;
    if (run->paths.count == 0) {
        run_free(run);
        return NULL;
    }
    // Levels may have been removed since the run was saved.
    run->state.stage = min_int(state->stage, run->paths.count - 1);
    return run;
}

void run_follow_pack(Run *run, const Pack *pack) {
    const Campaign *campaign = &pack->campaign;
    if (campaign->levels.count == 0)
        return;
    path_list_free(&run->campaign);
    path_list_free(&run->level_ids);
    copy_campaign(run, pack);
    if (run->state.mode != MODE_CAMPAIGN || run_is_over(run))
        return;
    const CampaignLevel *level = campaign_level_at(campaign, run->paths.items[run->state.stage]);
    run->state.stage = level ? (int)(level - campaign->levels.items)
                             : min_int(run->state.stage, campaign->levels.count - 1);
    path_list_free(&run->paths);
    run->paths = campaign_paths(campaign);
}

void run_free(Run *run) {
    if (!run)
        return;
    path_list_free(&run->paths);
    path_list_free(&run->campaign);
    path_list_free(&run->level_ids);
    free(run->choices.items);
    free(run->levels_folder);
    free(run);
}

// Compares files and not names, because a level maker's own folder may also be called campaign.
static int campaign_index(const Run *run, const char *path) {
    for (int i = 0; i < run->campaign.count; i++)
        if (strcmp(path, run->campaign.items[i]) == 0 || file_is_same(path, run->campaign.items[i]))
            return i;
    return -1;
}

void stage_key(const char *path, const Level *level, char *key, size_t size) {
    const char *name = path_name(path);
    const char *ending = strrchr(name, '.');
    const size_t length = ending ? (size_t)(ending - name) : strlen(name);
    char plain[40] = "";
    for (size_t i = 0; i < length && i + 1 < sizeof plain; i++) {
        const char c = name[i];
        const bool keeps =
            (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
        plain[i] = (char)(keeps ? c : '-');
    }
    if (level)
        snprintf(key, size, "%s%c%016" PRIx64, plain, STAGE_KEY_HASH_MARK, level->hash);
    else
        snprintf(key, size, "%s", plain);
}

void stage_campaign_key(const char *pack_id, const char *path, const Level *level, char *key,
                        size_t size) {
    stage_key(path, pack_id[0] || level->changed_defs ? level : NULL, key, size);
}

bool run_leads_on(const Run *run, const RunStage *stage) {
    return mode_def(run->state.mode)->single_level && run->pack_id[0] && stage->campaign_index >= 0;
}

void run_lead_on(Run *run, const RunStage *stage) {
    const int next = campaign_index(run, stage->path) + 1;
    if (next == 0 || next == run->campaign.count)
        return;
    free(run->paths.items[0]);
    run->paths.items[0] = string_copy(run->campaign.items[next]);
    run->state.stage = 0;
    run->state.outcome = OUTCOME_UNFINISHED;
    run->state.unranked = false;
}

// NULL when the level is to be generated.
static const char *next_path(const Run *run) {
    if (mode_def(run->state.mode)->has_route)
        return descent_boss_path(run);
    return run->paths.items[min_int(run->state.stage, run->paths.count - 1)];
}

bool run_lends_ammunition(const Run *run) {
    const char *path = next_path(run);
    Diagnostics ignored = {0}; // run_load_stage reports them
    Level *level = path ? level_load_any(path, run->defs, &ignored) : NULL;
    bool lends = false;
    for (int slot = 0; level && slot < WEAPON_SLOTS; slot++)
        lends |=
            level->weapons[slot] != NO_KIND && level->defs->weapons[level->weapons[slot]].ammo > 0;
    level_free(level);
    diagnostics_free(&ignored);
    return lends;
}

static void read_stage(const Run *run, const char *path, RunStage *stage,
                       Diagnostics *diagnostics) {
    OpenedLevel opened = {0};
    // A single level may be half built, so warn its maker of any faults.
    if (level_open(&opened, path, run->defs, diagnostics) &&
        mode_def(run->state.mode)->single_level)
        level_check_imported(opened.level, path, CHECK_LENIENT, diagnostics);
    *stage = (RunStage){
        .path = string_copy(path),
        .campaign_index = campaign_index(run, path),
        .text = opened.source,
        .files = opened.files,
        .level = opened.level,
    };
}

static RoomSource run_rooms(const Run *run) {
    return (RoomSource){run->levels_folder, NULL, run->defs};
}

static void generate_stage(const Run *run, RunStage *stage, Diagnostics *diagnostics) {
    const int depth = run->state.stage + 1;
    Text name = {0};
    text_format(&name, "depth-%d.lvl", depth);
    *stage = (RunStage){.path = name.data, .generated = true, .campaign_index = -1};
    const GenerateRequest request = descent_request(&run->state, run_rooms(run));
    if (!generate_level(&request, &stage->text, diagnostics))
        return;
    stage->level =
        level_parse(stage->path, stage->text.data, stage->text.length, run->defs, diagnostics);
}

bool run_load_stage(const Run *run, RunStage *stage, Diagnostics *diagnostics) {
    const char *path = next_path(run);
    if (path)
        read_stage(run, path, stage, diagnostics);
    else
        generate_stage(run, stage, diagnostics);
    if (stage->level && stage->campaign_index >= 0)
        stage_campaign_key(run->pack_id, stage->path, stage->level, stage->key, sizeof stage->key);
    else if (stage->level)
        stage_key(stage->path, stage->level, stage->key, sizeof stage->key);
    return stage->level != NULL;
}

void stage_free(RunStage *stage) {
    free(stage->path);
    text_free(&stage->text);
    path_list_free(&stage->files);
    level_free(stage->level);
    *stage = (RunStage){0};
}
