#include "view/music_choice.h"

#include "content/sorts.h"
#include "sim/query.h"

static const Enemy *awake_boss(const World *world) {
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy->alive && !enemy->asleep && enemy_def(world, enemy)->boss)
            return enemy;
    }
    return NULL;
}

static const char *theme_piece(const ThemeDef *theme, bool boss) {
    return boss ? theme->boss_music : theme->music;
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
        if (audio_has_piece(audio, theme_piece(&defs->themes[theme], boss)))
            return theme_piece(&defs->themes[theme], boss);
    }
    return audio_has_piece(audio, themes->names[themes->count - 1])
               ? themes->names[themes->count - 1]
               : NULL;
}
