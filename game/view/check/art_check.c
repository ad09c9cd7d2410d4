#include "view/check/art_check.h"

#include "platform/audio/pack_sounds.h"
#include "view/actors/actors.h"
#include "view/check/art_names.h"
#include "view/check/text_check.h"

void art_check(SearchPath search, const Defs *defs, Diagnostics *diagnostics) {
    Canvas *canvas = canvas_create_blind(search, diagnostics);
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

void art_check_level(SearchPath search, const Level *level, const char *path,
                     Diagnostics *diagnostics) {
    if (!level->music[0])
        return;
    Diagnostics ignored = {0}; // art_check reports them
    SoundBank bank;
    bank_open(&bank, search.assets, &ignored);
    if (search.pack)
        pack_sounds_list_pieces(&bank, search.pack, &ignored);
    art_names_check_piece(&bank, level->music, (Place){path, level->music_line, 1, NULL},
                          diagnostics);
    bank_close(&bank);
    diagnostics_free(&ignored);
}
