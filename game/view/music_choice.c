#include "view/music_choice.h"

#include "content/sorts.h"
#include "sim/query.h"

#define FIGHT_REACH (18 * TILE) // a little beyond the edge of the view
#define MULTIPLIER_GAIN 0.5f    // leaves a chain something to add

enum { ROUSING_CHAIN = 4, ROUSING_MULTIPLIER = 8 };

static const Enemy *awake_boss(const World *world) {
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy->alive && !enemy->asleep && enemy_def(world, enemy)->boss)
            return enemy;
    }
    return NULL;
}

// A boss's namesake takes the place of the usual piece, but not of one that a theme has chosen.
static const char *theme_piece(const Audio *audio, const ThemeDef *theme, const EnemyDef *boss) {
    if (!boss)
        return theme->music;
    for (int link = 0; link < boss->look.count && strcmp(theme->boss_music, "boss") == 0; link++)
        if (audio_has_piece(audio, boss->look.names[link]))
            return boss->look.names[link];
    return theme->boss_music;
}

const char *music_for(const Audio *audio, const World *world) {
    const Defs *defs = world->defs;
    const int chosen = world->progress.music_action;
    if (chosen != NO_ACTION && audio_has_piece(audio, world->level->actions.items[chosen].text))
        return world->level->actions.items[chosen].text;
    const Enemy *boss = awake_boss(world);
    const char *own = boss ? enemy_phase(world, boss)->music : world->level->music;
    if (audio_has_piece(audio, own))
        return own;
    const Lineage *themes = &level_theme(world->level)->look;
    for (int link = 0; link < themes->count; link++) {
        const int theme = defs_find(defs, SORT_THEME, themes->names[link]);
        const char *piece =
            theme_piece(audio, &defs->themes[theme], boss ? enemy_def(world, boss) : NULL);
        if (audio_has_piece(audio, piece))
            return piece;
    }
    return audio_has_piece(audio, themes->names[themes->count - 1])
               ? themes->names[themes->count - 1]
               : NULL;
}

// An enemy counts from its spawn warning on, so the drums arrive with it.
static bool is_fighting(const World *world) {
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (!enemy->alive || enemy->asleep)
            continue;
        for (int p = 0; p < world->setup.player_count; p++)
            if (vec2_distance(enemy->body.shape.center, world->players[p].body.shape.center) <
                FIGHT_REACH)
                return true;
    }
    return false;
}

MusicMix music_mix_for(const World *world) {
    const Progress *progress = &world->progress;
    MusicMix mix = {0};
    if (progress->outcome != OUTCOME_UNFINISHED)
        return mix;
    const Enemy *boss = awake_boss(world);
    if (boss || progress->chain > 0 || is_fighting(world))
        mix.gains[MUSIC_FIGHT] = 1;
    for (int i = 0; boss && i < boss->phase && MUSIC_PHASE_2 + i <= MUSIC_PHASE_4; i++)
        mix.gains[MUSIC_PHASE_2 + i] = 1;
    if (progress->chain >= ROUSING_CHAIN)
        mix.gains[MUSIC_CHAIN] = 1;
    else if (progress->multiplier >= ROUSING_MULTIPLIER)
        mix.gains[MUSIC_CHAIN] = MULTIPLIER_GAIN;
    return mix;
}

void music_follow(Audio *audio, const World *world) {
    audio_play_layers(audio, music_for(audio, world), music_mix_for(world));
}
