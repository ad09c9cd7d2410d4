#include "replay/replay.h"

static Hash hash_body(Hash hash, const Body *body) {
    return hash_float(hash_float(hash, body->shape.center.x), body->shape.center.y);
}

uint16_t replay_check(const World *world) {
    const Progress *progress = &world->progress;
    Hash hash = hash_u64(HASH_START, progress->rng.state);
    hash = hash_int(hash_int(hash, progress->score), (int)progress->outcome);
    hash = hash_int(hash_int(hash, world->player_bullets.count), world->enemy_bullets.count);
    for (int i = 0; i < world->setup.player_count; i++) {
        const Player *player = &world->players[i];
        hash = hash_float(hash_body(hash, &player->body), player->aim);
        hash = hash_int(hash_int(hash, player->hp), player->buttons);
    }
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy->alive)
            hash = hash_float(hash_body(hash, &enemy->body), enemy->hp);
    }
    return (uint16_t)(hash ^ hash >> 16 ^ hash >> 32 ^ hash >> 48);
}

void replay_free(Replay *replay) {
    if (!replay)
        return;
    text_free(&replay->level_text);
    text_free(&replay->defs_text);
    free(replay->commands.items);
    free(replay->checks.items);
    free(replay->hashes.items);
    for (int i = 0; i < replay->keyframes.count; i++)
        text_free(&replay->keyframes.items[i].packed);
    free(replay->keyframes.items);
    free(replay);
}
