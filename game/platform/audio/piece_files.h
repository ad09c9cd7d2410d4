// Finds the layers of a piece of music by their names, and opens them.
#pragma once

#include "platform/audio/bank.h"
#include "platform/audio/music_layers.h"
#include "platform/audio/sound_file.h"

// Only files in the piece's own folder count, so a pack's dock.ogg gets no shipped layers. `piece`
// may be NULL. The paths belong to the bank.
MusicFiles piece_files(const SoundBank *bank, const MusicPiece *piece);

// True when the file's name is that of a layer, such as tide.fight.ogg.
bool piece_is_layer(const MusicPiece *piece);

// Opens the layer. It is NULL after errors, and after a warning that it could not keep time with
// `base`.
SoundFile *piece_open_layer(const char *path, const SoundFile *base, Diagnostics *diagnostics);

// Opens every file that is not shipped, and reports those that will not play.
void piece_check_pack(const SoundBank *bank, Diagnostics *diagnostics);
