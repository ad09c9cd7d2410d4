#include "session/defeat.h"

Defeat defeat_of(const World *world) {
    Defeat defeat = {.loss = world->progress.loss,
                     .snag = world->progress.snag,
                     .player = NO_PLAYER,
                     .player_count = world->setup.player_count,
                     .blow = {.enemy = NO_KIND, .obstacle = NO_KIND},
                     .defs = world->defs,
                     .level = world->level};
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
