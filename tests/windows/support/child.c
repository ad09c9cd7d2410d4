// The twin of tests/support/child.c. A pid_t holds the child's handle.
#include "support/child.h"

#include <windows.h>

#include "support/test.h"

// By the rules of CommandLineToArgvW, under which only the backslashes before a quote are doubled.
static void add_quoted(Text *line, const char *word) {
    text_add(line, "\"");
    for (const char *at = word; *at; at++) {
        const char next = at[strspn(at, "\\")];
        if (next == '"' || next == '\0')
            text_add(line, "\\");
        text_add_bytes(line, at, 1);
    }
    text_add(line, "\" ");
}

static HANDLE open_stream(const char *path) {
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    return CreateFileA(path ? path : "NUL", GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                       &inherited, CREATE_ALWAYS, 0, NULL);
}

pid_t child_start(const char *const *words, const char *output, const char *messages) {
    Text line = {0};
    for (; *words; words++)
        add_quoted(&line, *words);
    STARTUPINFOA startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdOutput = open_stream(output),
                            .hStdError = open_stream(messages)};
    PROCESS_INFORMATION child;
    ck_assert_msg(
        CreateProcessA(NULL, line.data, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &child),
        "cannot run %s", line.data);
    CloseHandle(child.hThread);
    CloseHandle(startup.hStdOutput);
    CloseHandle(startup.hStdError);
    text_free(&line);
    return (pid_t)child.hProcess;
}

int child_wait(pid_t child) {
    HANDLE process = (HANDLE)child; // NOLINT(performance-no-int-to-ptr)
    DWORD status = 0;
    WaitForSingleObject(process, INFINITE);
    ck_assert(GetExitCodeProcess(process, &status));
    CloseHandle(process);
    return (int)status;
}
