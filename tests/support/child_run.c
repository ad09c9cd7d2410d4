#include <stdlib.h>

#include "support/child.h"
#include "support/folder.h"
#include "support/test.h"

const char *child_game(void) {
    const char *path = getenv("PUSHOUT");
    ck_assert_msg(path != NULL, "PUSHOUT must name the program: run the tests through make");
    return path;
}

static void read_start(const TestPath *folder, const char *name, char *buffer, size_t size) {
    Text text = test_folder_read(folder, name);
    string_set(buffer, size, text_string(&text));
    text_free(&text);
}

Finished child_run(const char *const *words) {
    const TestPath folder = test_folder_make();
    Finished finished;
    finished.status = child_wait(child_start(words, test_folder_path(&folder, "out").text,
                                             test_folder_path(&folder, "err").text));
    read_start(&folder, "out", finished.output, sizeof finished.output);
    read_start(&folder, "err", finished.messages, sizeof finished.messages);
    test_folder_remove(&folder);
    return finished;
}
