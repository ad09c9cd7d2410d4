// The sound generator, which `make assets` runs. docs/sound.md describes its recipes.
#include "effects.h"
#include "encode.h"
#include "perform.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_RECIPE_ARGUMENT = 3, EXIT_USAGE = 2 };

// A layer is never heard alone, so it is mono and a step lower in quality, to keep its file small.
// One that the song no longer has is removed.
static void write_layer(const Song *song, const Clip *clip, MusicLayer layer, const char *base) {
    const char *extension = strrchr(base, '.');
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%.*s.%s.ogg", (int)(extension - base), base,
             MUSIC_LAYER_NAMES[layer]);
    if (clip->frames)
        encode_ogg(clip, ENCODE_MONO, fmax(song->quality - 1, LOWEST_QUALITY), path);
    else
        remove(path);
}

static void music_generate(const char *path, char *const recipe_paths[], int recipe_count) {
    Song *song = song_read(recipe_paths, recipe_count);
    Clip layers[MUSIC_LAYER_COUNT];
    perform_song(song, layers);
    encode_ogg(&layers[MUSIC_BASE], ENCODE_STEREO, song->quality, path);
    for (MusicLayer layer = MUSIC_FIGHT; layer < MUSIC_LAYER_COUNT; layer++)
        write_layer(song, &layers[layer], layer, path);
    for (MusicLayer layer = 0; layer < MUSIC_LAYER_COUNT; layer++)
        clip_free(&layers[layer]);
    free(song);
}

static bool is_ogg(const char *path) {
    const char *extension = strrchr(path, '.');
    return extension && strcmp(extension, ".ogg") == 0;
}

int main(int argc, char *argv[]) {
    int recipe_count = argc - FIRST_RECIPE_ARGUMENT;
    if (recipe_count > 0 && strcmp(argv[1], "effects") == 0) {
        effects_generate(argv[2], argv + FIRST_RECIPE_ARGUMENT, recipe_count);
    } else if (recipe_count > 0 && strcmp(argv[1], "music") == 0 && is_ogg(argv[2])) {
        music_generate(argv[2], argv + FIRST_RECIPE_ARGUMENT, recipe_count);
    } else {
        fputs("usage: soundgen effects FOLDER RECIPE...\n"
              "       soundgen music FILE.ogg RECIPE...\n",
              stderr);
        return EXIT_USAGE;
    }
    return EXIT_SUCCESS;
}
