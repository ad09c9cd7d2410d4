// Looks for the sprites, scenery, effects and music that definitions name, and for kinds that have
// no art. Another stands in for whatever is missing, so all but a theme's unknown prop are
// warnings.
#pragma once

#include "content/defs.h"
#include "platform/audio/bank.h"
#include "view/environment/decor.h"

typedef struct {
    const Canvas *canvas;
    const Decor *decor; // NULL when it has errors
    const SoundBank *bank;
    const Defs *defs;
} ArtAtHand;

// What one section names.
void art_names_check(ArtAtHand art, const ConfigSection *section, Diagnostics *diagnostics);

void art_names_check_piece(const SoundBank *bank, const char *name, Place place,
                           Diagnostics *diagnostics);

// Every section in the defs/ and themes/ of the pack, or without one of the assets. It also warns
// of each kind without art.
void art_names_check_files(ArtAtHand art, SearchPath search, Diagnostics *diagnostics);
