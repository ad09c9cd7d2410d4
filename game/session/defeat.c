#include "session/defeat.h"

#include "sim/query.h"

int defeat_lost_core(const World *world) {
    for (int i = 0; world->progress.loss == LOSS_CORE && i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        if (!obstacle->alive && obstacle_traits(world, obstacle)->objective == OBJECTIVE_DEFEND)
            return i;
    }
    return -1;
}

Defeat defeat_of(const World *world) {
    Defeat defeat = {.loss = world->progress.loss,
                     .snag = world->progress.snag,
                     .player = NO_PLAYER,
                     .player_count = world->setup.player_count,
                     .blow = {.enemy = NO_KIND, .obstacle = NO_KIND},
                     .defs = world->defs,
                     .level = world->level};
    const int core = defeat_lost_core(world);
    if (core >= 0)
        defeat.core = obstacle_def(world, &world->obstacles.items[core]);
    const int losing = world->progress.losing_action;
    if (losing != NO_ACTION && *world->level->actions.items[losing].text)
        defeat.words = world->level->actions.items[losing].text;
    for (int i = 0; defeat.loss == LOSS_DESTROYED && i < defeat.player_count; i++) {
        if (world->players[i].blow.tick > defeat.blow.tick) {
            defeat.player = i;
            defeat.blow = world->players[i].blow;
        }
    }
    return defeat;
}

bool defeat_has_moment(const Defeat *defeat) {
    return defeat->loss == LOSS_CORE || defeat->blow.harm != HARM_NONE;
}

const EnemyDef *defeat_enemy(const Defeat *defeat) {
    return defeat->blow.enemy == NO_KIND ? NULL : &defeat->defs->enemies[defeat->blow.enemy];
}

const ObstacleDef *defeat_obstacle(const Defeat *defeat) {
    const int kind = defeat->blow.obstacle;
    return kind == NO_KIND ? NULL : &defeat->defs->obstacles[kind];
}
