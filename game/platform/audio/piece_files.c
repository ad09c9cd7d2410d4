#include "platform/audio/piece_files.h"

#include <string.h>

#include "base/os/file.h"

// The layer that the end of the file's name gives, or MUSIC_BASE.
static MusicLayer layer_of(const MusicPiece *file) {
    const char *dot = strrchr(file->name, '.');
    for (MusicLayer layer = MUSIC_FIGHT; dot && layer < MUSIC_LAYER_COUNT; layer++)
        if (string_equal_fold(dot + 1, MUSIC_LAYER_NAMES[layer]))
            return layer;
    return MUSIC_BASE;
}

bool piece_is_layer(const MusicPiece *piece) {
    return layer_of(piece) != MUSIC_BASE;
}

static bool is_shipped(const SoundBank *bank, const MusicPiece *file) {
    return path_under(bank->folder, file->path);
}

// The piece that the file is a layer of, or NULL.
static const MusicPiece *base_of(const SoundBank *bank, const MusicPiece *file) {
    if (!piece_is_layer(file))
        return NULL;
    char name[SOUND_NAME_SIZE];
    string_set(name, (size_t)(strrchr(file->name, '.') - file->name) + 1, file->name);
    const MusicPiece *base = bank_find_piece(bank, name);
    return base && is_shipped(bank, base) == is_shipped(bank, file) ? base : NULL;
}

MusicFiles piece_files(const SoundBank *bank, const MusicPiece *piece) {
    MusicFiles files = {{piece ? piece->path : NULL}};
    for (int i = 0; piece && i < bank->pieces.count; i++)
        if (base_of(bank, &bank->pieces.items[i]) == piece)
            files.paths[layer_of(&bank->pieces.items[i])] = bank->pieces.items[i].path;
    return files;
}

SoundFile *piece_open_layer(const char *path, const SoundFile *base, Diagnostics *diagnostics) {
    SoundFile *file = sound_file_open(path, SOUND_MUSIC, diagnostics);
    if (!file)
        return NULL;
    const SoundLength own = sound_file_length(file), wanted = sound_file_length(base);
    if (own.frames == wanted.frames && own.rate == wanted.rate)
        return file;
    diagnose_warning(diagnostics, (Place){.path = path},
                     "this layer is left out, since it would drift: it has %d samples at %d Hz, "
                     "and its piece has %d at %d Hz",
                     own.frames, own.rate, wanted.frames, wanted.rate);
    sound_file_close(file);
    return NULL;
}

static void check_piece(MusicFiles files, Diagnostics *diagnostics) {
    SoundFile *base = sound_file_open(files.paths[MUSIC_BASE], SOUND_MUSIC, diagnostics);
    for (MusicLayer layer = MUSIC_FIGHT; base && layer < MUSIC_LAYER_COUNT; layer++)
        if (files.paths[layer])
            sound_file_close(piece_open_layer(files.paths[layer], base, diagnostics));
    sound_file_close(base);
}

void piece_check_pack(const SoundBank *bank, Diagnostics *diagnostics) {
    for (int i = 0; i < bank->pieces.count; i++) {
        const MusicPiece *file = &bank->pieces.items[i];
        if (is_shipped(bank, file) || base_of(bank, file))
            continue;
        if (piece_is_layer(file))
            diagnose_warning(diagnostics, (Place){.path = file->path},
                             "this is named as a layer, but the pack has no piece called %.*s",
                             (int)(strrchr(file->name, '.') - file->name), file->name);
        check_piece(piece_files(bank, file), diagnostics);
    }
}
