#include "base/os/program.h"

#include <string.h>
#include <windows.h>

#include "base/os/windows/console.h"
#include "base/os/windows/wide.h"
#include "base/os/windows/wildcards.h"

#define FILETIME_SECONDS 1e-7

// By Windows' rules "my pack\" ends in a quote, and any spaces after it, rather than a backslash.
// No file's name has a quote, and a shell completes a folder's name to that.
static void restore_last_backslash(char *word) {
    char *quote = strchr(word, '"');
    if (quote && quote[1 + strspn(quote + 1, " ")] == '\0')
        memcpy(quote, "\\", sizeof "\\");
}

// argv is in the system's code page, which before Windows 10 1903 cannot be UTF-8.
PathList program_start(int argc, char **argv) {
    (void)argv;
    console_attach();
    PathList words = {0};
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &argc);
    for (int i = 0; wide && i < argc; i++) {
        char *word = wide_to_utf8(wide[i]);
        restore_last_backslash(word);
        wildcards_expand(word, &words);
        free(word);
    }
    LocalFree((void *)wide);
    return words;
}

static double seconds_in(FILETIME time) {
    return (double)((ULONGLONG)time.dwHighDateTime << 32 | time.dwLowDateTime) * FILETIME_SECONDS;
}

// clock() is the time of day here.
double program_cpu_seconds(void) {
    FILETIME created, ended, kernel = {0}, user = {0};
    GetProcessTimes(GetCurrentProcess(), &created, &ended, &kernel, &user);
    return seconds_in(kernel) + seconds_in(user);
}
