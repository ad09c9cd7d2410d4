#include "support/child.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/folder.h"
#include "support/test.h"

enum { CANNOT_RUN = 127, SIGNALLED = 128 };

const char *child_game(void) {
    const char *path = getenv("PUSHOUT");
    ck_assert_msg(path != NULL, "PUSHOUT must name the program: run the tests through make");
    return path;
}

static void redirect(int stream, const char *path) {
    if (path && dup2(open(path, O_WRONLY | O_CREAT | O_TRUNC, 0600), stream) < 0)
        _exit(CANNOT_RUN);
}

pid_t child_start(const char *const *words, const char *output, const char *messages) {
    const pid_t child = fork();
    ck_assert_int_ge(child, 0);
    if (child > 0)
        return child;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    redirect(STDOUT_FILENO, output);
    redirect(STDERR_FILENO, messages);
    execvp(words[0], (char *const *)words);
    _exit(CANNOT_RUN);
}

int child_wait(pid_t child) {
    int status = 0;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status);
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
