#include "sound/sound_folder.h"

#include <ftw.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/os/file.h"
#include "support/test.h"

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static void remove_folder(void) {
    nftw(sound_folder_root(), remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

const char *sound_folder_root(void) {
    static char folder[] = "/tmp/pushout-sound-XXXXXX";
    static bool made;
    if (!made) {
        made = true;
        ck_assert_ptr_nonnull(mkdtemp(folder));
        atexit(remove_folder);
        mkdir(sound_folder(), 0700);
        mkdir(sound_folder_path("effects"), 0700);
        mkdir(sound_folder_path("music"), 0700);
    }
    return folder;
}

const char *sound_folder(void) {
    static char folder[64];
    snprintf(folder, sizeof folder, "%s/sound", sound_folder_root());
    return folder;
}

const char *sound_folder_path(const char *name) {
    static char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/%s", sound_folder(), name);
    return path;
}

void sound_folder_write(const char *name, const char *text) {
    Diagnostics diagnostics = {0};
    ck_assert(file_write(sound_folder_path(name), text, strlen(text), &diagnostics));
}

static int generate(const char *command, const char *output, const char *recipe, Text *messages) {
    const char *generator = getenv("SOUNDGEN");
    ck_assert_msg(generator, "SOUNDGEN is not set: run `make test-sound`");
    sound_folder_write("recipe.txt", recipe);
    const pid_t child = fork();
    if (child == 0) {
        if (generator && chdir(sound_folder()) == 0 && freopen("messages", "w", stderr))
            execl(generator, generator, command, output, "recipe.txt", (char *)NULL);
        _exit(127);
    }
    int status = 0;
    waitpid(child, &status, 0);
    ck_assert(WIFEXITED(status));
    Diagnostics diagnostics = {0};
    if (messages)
        ck_assert(file_read(sound_folder_path("messages"), 1 << 16, messages, &diagnostics));
    return WEXITSTATUS(status);
}

int sound_folder_make_effects(const char *recipe, Text *messages) {
    return generate("effects", "effects", recipe, messages);
}

int sound_folder_make_music(const char *piece, const char *recipe, Text *messages) {
    char output[FILENAME_MAX];
    snprintf(output, sizeof output, "music/%s.ogg", piece);
    return generate("music", output, recipe, messages);
}
