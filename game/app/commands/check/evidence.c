#include "app/commands/check/evidence.h"

#include <inttypes.h>

#include "app/commands/bot_stop.h"
#include "app/commands/headless.h"
#include "app/ship_flag.h"
#include "base/os/file.h"
#include "bot/report/trial.h"
#include "content/pack/campaign/ships.h"
#include "content/sorts.h"
#include "replay/proof.h"
#include "sim/query.h"

static ProofDemand demand_of(const Arguments *arguments) {
    return (ProofDemand){.most_players = cli_has(arguments, FLAG_PLAYERS) ? arguments->players : 0,
                         .has_difficulty = cli_has(arguments, FLAG_DIFFICULTY),
                         .difficulty = arguments->difficulty,
                         .ship = arguments->ship};
}

static void describe_proof(Report *report, const Proof *proof) {
    json_t *facts = json_pack("{s:s, s:o}", "status", PROOF_STATUS_NAMES[proof->status], "path",
                              jsonl_text(proof->path));
    json_object_set_new(report->facts, "proof", facts);
    if (proof->status != PROOF_VALID)
        return;
    json_object_set_new(facts, "players", json_integer(proof->player_count));
    json_object_set_new(facts, "difficulty", json_string(DIFFICULTY_NAMES[proof->difficulty]));
    json_object_set_new(facts, "ticks", json_integer(proof->ticks));
    text_format(&report->summary, ", won in %s", proof->path);
    if (proof->player_count > 1)
        text_format(&report->summary, " by %d ships", proof->player_count);
}

static void save_beside(Proof *proof, const char *level_path, const Pack *pack,
                        Diagnostics *diagnostics) {
    char *path = proof_path_beside(level_path);
    Text bytes = {0};
    if (pack->sealed && file_is_mounted(level_path)) {
        diagnose_error(diagnostics, (Place){.path = level_path},
                       "a proof cannot be saved in a zip file: check the pack's folder");
    } else if (!file_is_same(path, proof->path) &&
               file_read(proof->path, REPLAY_MAX_BYTES, &bytes, diagnostics) &&
               file_write(path, bytes.data, bytes.length, diagnostics)) {
        free(proof->path);
        proof->path = string_copy(path);
    }
    text_free(&bytes);
    free(path);
}

// The user's own replays are searched only when there is a use for one.
static Proof find_proof(const Report *report, const Level *level, Diagnostics *diagnostics) {
    const Arguments *arguments = report->arguments;
    const ProofDemand demand = demand_of(arguments);
    if (arguments->proof) {
        const Proof given = proof_verify(arguments->proof, level, demand, diagnostics);
        if (given.status != PROOF_UNREADABLE)
            proof_warn(&given, diagnostics);
        return given;
    }
    Proof beside = proof_find_beside(report->path, level, demand);
    const bool wanted = diagnostics->doubts > 0 || arguments->save_proof;
    Proof own = beside.status != PROOF_VALID && wanted ? proof_find_own(level, demand) : (Proof){0};
    if (!own.path || !arguments->save_proof)
        proof_warn(&beside, diagnostics);
    if (!own.path)
        return beside;
    proof_free(&beside);
    return own;
}

static bool weigh_proof(Report *report, const Level *level, const Pack *pack,
                        Diagnostics *diagnostics) {
    Proof proof = find_proof(report, level, diagnostics);
    const bool valid = proof.status == PROOF_VALID;
    if (report->arguments->save_proof && valid)
        save_beside(&proof, report->path, pack, diagnostics);
    else if (report->arguments->save_proof && diagnostics->doubts == 0)
        text_add(&report->summary, ", no win to save and no doubt to settle");
    else if (report->arguments->save_proof)
        diagnose_warning(diagnostics, (Place){.path = report->path},
                         "no proof was saved, since none of your replays wins this version of the "
                         "level: win it in `pushout play` without assists");
    if (proof.path)
        describe_proof(report, &proof);
    proof_free(&proof);
    return valid;
}

static bool weigh_play(Report *report, const Level *level, const Pack *pack, bool proved,
                       Diagnostics *diagnostics) {
    const Arguments *arguments = report->arguments;
    if (level->goal == GOAL_NONE) {
        text_add(&report->summary, ", nothing for the bot to win");
        return false;
    }
    Setup setup = headless_setup(arguments);
    for (int player = 0; arguments->ship && player < MAX_PLAYERS; player++)
        string_set(setup.loadouts[player].ship, NAME_SIZE,
                   level->defs->ships[defs_find_ship(level->defs, arguments->ship)].name);
    campaign_fit_ships(&pack->campaign, level->defs, setup.loadouts, MAX_PLAYERS);
    const BotTrial trial = bot_try_level(level, &setup, arguments->ticks);
    json_t *facts =
        json_pack("{s:s, s:i, s:i, s:i, s:i, s:s}", "result", OUTCOME_NAMES[trial.progress.outcome],
                  "tries", trial.tries, "seed", (int)trial.seed, "ticks", trial.progress.tick,
                  "players", setup.player_count, "difficulty", DIFFICULTY_NAMES[setup.difficulty]);
    bot_stop_add_json(facts, &trial.stop);
    json_object_set_new(report->facts, "play", facts);
    const bool won = trial.progress.outcome == OUTCOME_WON;
    if (won)
        text_format(&report->summary, ", won by the bot in %.1f s",
                    (double)trial.progress.tick / TICKS_PER_SECOND);
    else
        diagnose_warning(diagnostics, bot_stop_place(&trial.stop, report->path),
                         "%s. That was seed %" PRIu64 ", and it won none of %d tries%s",
                         trial.stop.sentence, trial.seed, trial.tries,
                         proved ? ", though the proof shows that it can be won" : "");
    return won;
}

static bool ship_may_fly(const Arguments *arguments, const Level *level, const Pack *pack,
                         Diagnostics *diagnostics) {
    return !arguments->ship || (defs_require(level->defs, SORT_SHIP, arguments->ship,
                                             (Place){.path = "--ship"}, diagnostics) != NO_KIND &&
                                ship_flag_may_fly(arguments, &pack->campaign, diagnostics));
}

void evidence_weigh(Report *report, const Level *level, const Pack *pack,
                    Diagnostics *diagnostics) {
    const int doubts = diagnostics->doubts;
    if (!ship_may_fly(report->arguments, level, pack, diagnostics))
        return;
    bool won = weigh_proof(report, level, pack, diagnostics);
    if (report->arguments->play)
        won |= weigh_play(report, level, pack, won, diagnostics);
    if (won)
        diagnostics_remove_doubts(diagnostics);
    json_object_set_new(report->facts, "doubts", json_integer(diagnostics->doubts));
    json_object_set_new(report->facts, "disproved", json_integer(doubts - diagnostics->doubts));
}
