#include "support/child.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/test.h"

enum { CANNOT_RUN = 127, SIGNALLED = 128 };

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
