#include "windows/support/posix.h"

#include <errno.h>
#include <stdio.h>

#include "support/test.h"

int setenv(const char *name, const char *value, int replace) {
    if (strcmp(name, "XDG_DATA_HOME") == 0) // by which tests move the user's folder
        name = "APPDATA";
    return !replace && getenv(name) ? 0 : _putenv_s(name, value);
}

int unsetenv(const char *name) {
    return _putenv_s(name, "");
}

char *mkdtemp(char *pattern) {
    enum { DIGITS = 6, NAMES = 1000000 };
    for (int number = 0; number < NAMES; number++) {
        snprintf(pattern + strlen(pattern) - DIGITS, DIGITS + 1, "%06d", number);
        if (_mkdir(pattern) == 0)
            return pattern;
        if (errno != EEXIST)
            break;
    }
    return NULL;
}

int needs_posix(const char *call) {
    ck_abort_msg(NEEDS_POSIX "%s", call);
    return -1;
}
