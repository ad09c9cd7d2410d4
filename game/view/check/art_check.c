#include "view/check/art_check.h"

#include <string.h>

#include "content/sorts.h"
#include "platform/audio/pack_sounds.h"
#include "view/actors/actors.h"
#include "view/check/art_names.h"
#include "view/check/text_check.h"

void art_check(SearchPath search, const Defs *defs, Diagnostics *diagnostics) {
    Canvas *canvas = canvas_create_blind(search, SPRITES_READ, diagnostics);
    actors_free(actors_create(canvas, search, diagnostics));
    Decor *decor = decor_load(canvas, search, diagnostics);
    SoundBank bank;
    bank_open(&bank, search.assets, diagnostics);
    if (search.pack)
        pack_sounds_add(&bank, search.pack, diagnostics);
    if (defs)
        art_names_check_files((ArtAtHand){canvas, decor, &bank, defs}, search, diagnostics);
    text_check(search, defs, diagnostics);
    bank_close(&bank);
    free(decor);
    canvas_free(canvas);
}

static bool is_definition(const ConfigSection *section) {
    for (Sort sort = 0; sort < SORT_COUNT; sort++)
        if (strcmp(section->type, SORTS[sort].heading) == 0 ||
            (SORTS[sort].numbered && strcmp(section->type, SORTS[sort].numbered) == 0))
            return true;
    return false;
}

static void check_music_actions(const SoundBank *bank, const Level *level, const char *path,
                                Diagnostics *diagnostics) {
    for (int i = 0; i < level->triggers.count; i++) {
        const Trigger *trigger = &level->triggers.items[i];
        for (int j = 0; j < trigger->action_count; j++) {
            const Action *action = &level->actions.items[trigger->first_action + j];
            if (action_traits(action)->takes_piece)
                art_names_check_piece(bank, action->text,
                                      (Place){path, trigger->line, action->column, NULL},
                                      diagnostics);
        }
    }
}

void art_check_level(SearchPath search, const Level *level, const char *path, const Text *source,
                     Diagnostics *diagnostics) {
    bool changes_music = false;
    for (int i = 0; i < level->actions.count; i++)
        changes_music |= action_traits(&level->actions.items[i])->takes_piece;
    if (!level->music[0] && !level->own_defs && !changes_music)
        return;
    Diagnostics ignored = {0}; // art_check reports the pack's faults, and a map is not a config
    Canvas *canvas = canvas_create_blind(search, SPRITES_LISTED, &ignored);
    Decor *decor = decor_load(canvas, search, &ignored);
    SoundBank bank;
    bank_open(&bank, search.assets, &ignored);
    if (search.pack)
        pack_sounds_list(&bank, search.pack, &ignored);
    Config config = {0};
    config_parse(&config, path, text_string(source), source->length, &ignored);
    for (int i = 0; i < config.sections.count; i++)
        if (i == 0 || is_definition(&config.sections.items[i]))
            art_names_check((ArtAtHand){canvas, decor, &bank, level->defs},
                            &config.sections.items[i], diagnostics);
    check_music_actions(&bank, level, path, diagnostics);
    config_free(&config);
    bank_close(&bank);
    free(decor);
    canvas_free(canvas);
    diagnostics_free(&ignored);
}
