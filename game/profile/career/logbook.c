#include "profile/career/logbook.h"

#include <string.h>

#include "content/ship/combination.h"
#include "profile/career/outcome.h"
#include "sim/query.h"

#define SIGHT (9 * TILE) // an enemy that comes this near to a ship has been met

enum { LOOK_TICKS = 15 };

void logbook_open(Logbook *logbook, Career *career, const Run *run) {
    memset(logbook, 0, sizeof *logbook);
    logbook->career = career;
    logbook->run = run;
    memcpy(logbook->builds, run->state.loadouts, sizeof logbook->builds);
}

static void note_build(Career *career, const Defs *defs, const Loadout *old, const Loadout *new) {
    for (int i = 0; i < new->upgrade_count; i++) {
        const OwnedUpgrade *owned = &new->upgrades[i];
        const KindRef kind = {SORT_UPGRADE, defs_find_upgrade(defs, owned->name)};
        career_meet(career, defs, kind);
        career_add_tally(career, defs, kind, TALLY_PICKED,
                         owned->stacks - loadout_stacks(old, owned->name));
    }
    for (int i = 0; i < defs->combination_count; i++)
        if (loadout_has_combination(defs, new, i))
            career_add_tally(career, defs, (KindRef){SORT_COMBINATION, i},
                             loadout_has_combination(defs, old, i) ? TALLY_MET : TALLY_PICKED, 1);
}

void logbook_note_builds(Logbook *logbook) {
    const RunState *state = &logbook->run->state;
    for (int i = 0; i < state->player_count; i++)
        note_build(logbook->career, logbook->run->defs, &logbook->builds[i], &state->loadouts[i]);
    memcpy(logbook->builds, state->loadouts, sizeof logbook->builds);
}

void logbook_begin(Logbook *logbook, const RunStage *stage, const World *world, int date) {
    logbook_note_builds(logbook);
    logbook->earns = level_earns_feats(logbook->run, stage, world);
    logbook->date = date;
    logbook->tricks = (Tricks){0};
    logbook->earned.count = 0;
    memset(logbook->enemies, 0, sizeof logbook->enemies);
    memset(logbook->weapons, 0, sizeof logbook->weapons);
}

static void look_around(Logbook *logbook, const World *world) {
    for (int player = 0; player < world->setup.player_count; player++) {
        const Player *ship = &world->players[player];
        for (int slot = 0; slot < WEAPON_SLOTS; slot++)
            if (ship->weapons[slot] != NO_KIND)
                logbook->weapons[ship->weapons[slot]][TALLY_MET] = 1;
        for (int i = 0; i < world->enemies.count; i++) {
            const Enemy *enemy = &world->enemies.items[i];
            if (enemy_is_present(enemy) &&
                vec2_distance(enemy->body.shape.center, ship->body.shape.center) < SIGHT)
                logbook->enemies[enemy->kind][TALLY_MET] = 1;
        }
    }
}

// The weapon in hand, or NO_KIND when no ship made the kill.
static int weapon_behind(const World *world, const Event *kill) {
    const Player *ship = kill->player == NO_PLAYER ? NULL : &world->players[kill->player];
    return ship ? ship->weapons[ship->hand] : NO_KIND;
}

static void count_kill(Logbook *logbook, const World *world, const Event *kill) {
    logbook->enemies[kill->kind][TALLY_KILLED]++;
    if (weapon_behind(world, kill) != NO_KIND)
        logbook->weapons[weapon_behind(world, kill)][TALLY_KILLED]++;
}

// A fall is counted only here, since a crate's has the same event as an enemy's.
static void count_slam_kill(Logbook *logbook, const World *world, const Event *slam_kill) {
    const Event *victim = slam_kill_victim(world, slam_kill);
    if (!victim)
        return;
    logbook->enemies[victim->kind][TALLY_SLAMMED]++;
    if (victim->type != EVENT_ENEMY_KILLED)
        logbook->enemies[victim->kind][TALLY_KILLED]++;
    else if (weapon_behind(world, victim) != NO_KIND)
        logbook->weapons[weapon_behind(world, victim)][TALLY_KILLED]--;
}

static void count_event(Logbook *logbook, const World *world, const Event *event) {
    if (event->type == EVENT_ENEMY_KILLED)
        count_kill(logbook, world, event);
    else if (event->type == EVENT_SLAM_KILL)
        count_slam_kill(logbook, world, event);
    else if (event->type == EVENT_FIRE)
        logbook->weapons[event->kind][TALLY_FIRED]++;
    else if (event->type == EVENT_PICKUP && event->kind == PICKUP_WEAPON)
        logbook->weapons[(int)event->amount][TALLY_PICKED]++;
    else if (event->type == EVENT_PLAYER_DOWN &&
             world->players[event->player].blow.enemy != NO_KIND)
        logbook->enemies[world->players[event->player].blow.enemy][TALLY_KILLED_YOU]++;
}

void logbook_tick(Logbook *logbook, const World *world) {
    const Progress *progress = &world->progress;
    if (progress->outcome != OUTCOME_UNFINISHED && progress->tick > progress->end_tick)
        return;
    if (progress->tick % LOOK_TICKS == 1)
        look_around(logbook, world);
    if (logbook->run->state.unranked) // a rewind would count everything twice
        return;
    for (int i = 0; i < world->events.count; i++)
        count_event(logbook, world, &world->events.items[i]);
    if (!logbook->earns || !tricks_follow(&logbook->tricks, world))
        return;
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++)
        figure_reach(logbook->career, figure, logbook->tricks.best[figure]);
    feats_settle(logbook->career, logbook->date, &logbook->earned);
}

void logbook_end(Logbook *logbook, const World *world) {
    const Defs *defs = world->defs;
    for (Tally tally = 0; tally < TALLY_COUNT; tally++) {
        for (int kind = 0; kind < defs->enemy_count; kind++)
            career_add_tally(logbook->career, defs, (KindRef){SORT_ENEMY, kind}, tally,
                             logbook->enemies[kind][tally]);
        for (int kind = 0; kind < defs->weapon_count; kind++)
            career_add_tally(logbook->career, defs, (KindRef){SORT_WEAPON, kind}, tally,
                             logbook->weapons[kind][tally]);
    }
    logbook->earns = false;
}
