#include "platform/start.h"

#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/host.h"

enum { INHERITED_DESCRIPTORS = 1024 };

static bool variable_is(const char *name, const char *value) {
    const char *held = getenv(name);
    return held && strcmp(held, value) == 0;
}

// GLib names the very process that it launches, so a script that inherits this does not match.
bool start_was_by_desktop(void) {
    char pid[24];
    snprintf(pid, sizeof pid, "%jd", (intmax_t)getpid());
    return variable_is("GIO_LAUNCHED_DESKTOP_FILE_PID", pid) && !isatty(STDERR_FILENO);
}

static bool has_terminal(void) {
    const int terminal = open("/dev/tty", O_RDONLY | O_NONBLOCK | O_NOCTTY);
    if (terminal >= 0)
        close(terminal);
    return terminal >= 0;
}

// These are where desktops send what a program prints.
static bool leads_nowhere(int stream) {
    struct stat own, nothing;
    if (fstat(stream, &own) != 0)
        return true;
    char identity[48];
    snprintf(identity, sizeof identity, "%ju:%ju", (uintmax_t)own.st_dev, (uintmax_t)own.st_ino);
    return variable_is("JOURNAL_STREAM", identity) ||
           (S_ISCHR(own.st_mode) && stat("/dev/null", &nothing) == 0 &&
            own.st_rdev == nothing.st_rdev);
}

// A file manager's start looks like that of a script that discards all output. The child closes
// what it inherited, since the script may wait for the end of a pipe.
void start_leave_error_behind(const char *text) {
    if (has_terminal() || !leads_nowhere(STDOUT_FILENO) || !leads_nowhere(STDERR_FILENO) ||
        fork() != 0)
        return;
    setsid();
    for (int descriptor = STDERR_FILENO + 1; descriptor < INHERITED_DESCRIPTORS; descriptor++)
        close(descriptor);
    if (freopen("/dev/null", "r", stdin))
        host_show_error(text);
    _exit(EXIT_FAILURE);
}
