#include "app/commands/replay_run.h"

#include <inttypes.h>
#include <string.h>

#include "app/commands/headless.h"
#include "app/known_packs.h"
#include "profile/rivals/run_verify.h"
#include "replay/playback.h"
#include "sim/query.h"

// False when the run was played in a pack that is not installed, and after errors.
static bool load_data(GameData *data, const PackLabel *pack, Diagnostics *diagnostics) {
    if (!pack->id[0])
        return data_load(data, diagnostics);
    InstalledPacks packs = known_packs();
    const InstalledPack *found = installed_find(&packs, pack->id);
    const bool loaded = found && found->pack && strcmp(found->pack->id, pack->id) == 0 &&
                        data_find(data, diagnostics) &&
                        data_use_pack(data, found->path, diagnostics);
    installed_free(&packs);
    return loaded;
}

static void explain_method(const RunReplay *replay, const RunReport *report, const PackLabel *pack,
                           Place place, Diagnostics *diagnostics) {
    if (report->rules != RULES_VERSION)
        diagnose_warning(diagnostics, place,
                         "this run was made under rules %d and these are rules %d, so it was "
                         "checked by its keyframes: the ships were on course at %d of %d, and the "
                         "result is the recorded one",
                         report->rules, RULES_VERSION, report->keyframes_on_course,
                         report->keyframes_met);
    else if (!run_replay_has_these_rules(replay))
        diagnose_warning(diagnostics, place,
                         "this run was made by a release with other levels or offers, so each "
                         "level was checked by itself, and the choices were not");
    else if (!report->derived)
        diagnose_warning(diagnostics, place,
                         "this run was played in the pack \"%s\", which is not installed, so each "
                         "level was checked by itself, and the choices were not",
                         pack->title);
}

static void explain_marks(const RunReplay *replay, Place place, Diagnostics *diagnostics) {
    const RunTotals *totals = &replay->totals;
    if (!run_is_new(&replay->first))
        diagnose_warning(diagnostics, place,
                         "this run was not recorded from the beginning: it starts at level %d with "
                         "%" PRId64 " points, and those and its ships are taken on trust",
                         replay->first.stage + 1, replay->first.score);
    if (totals->assisted)
        diagnose_warning(diagnostics, place, "this run was assisted");
    if (totals->unranked)
        diagnose_warning(diagnostics, place,
                         "this run sets no record, since it was rewound, reloaded or taken over "
                         "from another: its levels are taken on trust");
    if (totals->changed_defs)
        diagnose_warning(diagnostics, place, "this run used changed definitions");
}

static void print_json(const RunReplay *replay, const RunReport *report) {
    const RunTotals *totals = &replay->totals;
    json_t *line = json_pack(
        "{s:o, s:s, s:i, s:I, s:i, s:i, s:i, s:i, s:o, s:i, s:i, s:i, s:i, s:i, s:i, s:i, s:i}",
        "mode", jsonl_text(totals->mode), "result", OUTCOME_NAMES[totals->outcome], "ticks",
        totals->ticks, "score", (json_int_t)totals->score, "kills", totals->kills, "damage_taken",
        totals->damage_taken, "slams", report->slams, "grazes", report->grazes, "hash",
        jsonl_hash(report->hash), "returns", report->returns, "secrets_found",
        report->secrets_found, "secrets", report->secrets, "levels", report->levels, "levels_won",
        report->levels_won, "deaths", totals->deaths, "terms", totals->terms, "first_level",
        replay->first.stage + 1);
    json_object_update_new(line, json_pack("{s:b, s:b, s:b, s:b, s:b, s:b, s:i, s:b}", "from_start",
                                           run_is_new(&replay->first), "assisted", totals->assisted,
                                           "unranked", totals->unranked, "changed_definitions",
                                           totals->changed_defs, "known_seed", totals->known_seed,
                                           "verified", report->verified, "rules", report->rules,
                                           "exact", report->exact));
    if (report->failed_stage >= 0)
        json_object_set_new(line, "failed_level", json_integer(report->failed_stage + 1));
    if (report->first_difference != NO_TICK)
        json_object_set_new(line, "first_difference", json_integer(report->first_difference));
    if (!report->exact)
        json_object_set_new(
            line, "on_course",
            jsonl_float(report->keyframes_met == 0
                            ? 1
                            : (float)report->keyframes_on_course / (float)report->keyframes_met));
    jsonl_print(line);
}

static void print_sentence(const RunReplay *replay, const RunReport *report) {
    const RunTotals *totals = &replay->totals;
    const char *method = report->exact                    ? "verified"
                         : report->rules != RULES_VERSION ? "checked by keyframes"
                                                          : "checked level by level";
    printf("%s: %s %s after %d ticks (%.1f min): levels won %d, deaths %d, score %" PRId64
           ", kills %d, damage taken %d%s%s%s%s%s\n",
           method, totals->mode, OUTCOME_NAMES[totals->outcome], totals->ticks,
           (double)totals->ticks / (60 * TICKS_PER_SECOND), report->levels_won, totals->deaths,
           totals->score, totals->kills, totals->damage_taken,
           run_is_new(&replay->first) ? "" : ", not from the beginning",
           totals->assisted ? ", assisted" : "", totals->unranked ? ", no record" : "",
           totals->changed_defs ? ", changed definitions" : "",
           totals->known_seed ? ", known seed" : "");
}

void verify_run(const RunReplay *replay, const char *path, bool json, Diagnostics *diagnostics) {
    Replay *last = run_replay_level(replay, run_replay_last_level(replay), path, diagnostics);
    const PackLabel pack = last ? last->pack : (PackLabel){0};
    replay_free(last);
    GameData data = {0};
    const bool has_data =
        run_replay_has_these_rules(replay) && load_data(&data, &pack, diagnostics);
    if (diagnostics->errors == 0) {
        const LevelSources sources = data_sources(&data, NULL);
        const RunReport report = run_verify(replay, has_data ? &sources : NULL, path, diagnostics);
        if (report.verified) {
            explain_method(replay, &report, &pack, (Place){.path = path}, diagnostics);
            explain_marks(replay, (Place){.path = path}, diagnostics);
        }
        if (json)
            print_json(replay, &report);
        else if (report.verified)
            print_sentence(replay, &report);
    }
    data_free(&data);
}
