// The sound generator, which `make assets` runs. docs/sound.md describes its recipes.
#include "effects.h"
#include "encode.h"
#include "perform.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_RECIPE_ARGUMENT = 3, EXIT_USAGE = 2 };

static void music_generate(const char *path, char *const recipe_paths[], int recipe_count) {
    Song *song = song_read(recipe_paths, recipe_count);
    Clip clip = perform_song(song);
    encode_ogg(&clip, ENCODE_STEREO, path);
    clip_free(&clip);
    free(song);
}

int main(int argc, char *argv[]) {
    int recipe_count = argc - FIRST_RECIPE_ARGUMENT;
    if (recipe_count > 0 && strcmp(argv[1], "effects") == 0) {
        effects_generate(argv[2], argv + FIRST_RECIPE_ARGUMENT, recipe_count);
    } else if (recipe_count > 0 && strcmp(argv[1], "music") == 0) {
        music_generate(argv[2], argv + FIRST_RECIPE_ARGUMENT, recipe_count);
    } else {
        fputs("usage: soundgen effects FOLDER RECIPE...\n"
              "       soundgen music FILE.ogg RECIPE...\n",
              stderr);
        return EXIT_USAGE;
    }
    return EXIT_SUCCESS;
}
