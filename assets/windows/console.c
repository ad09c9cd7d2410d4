// pushout.com. A shell does not wait for a program that has a window, so it would show its prompt
// before the output, and lose the exit status. For the command `pushout` it prefers this console
// program to pushout.exe. This one runs the other with the same arguments and streams, and waits.
#include <stdio.h>
#include <wchar.h>
#include <windows.h>

enum { LONGEST_PATH = 32768, STATUS_FAILED = 1 };

// The game gets Ctrl+C too, and decides when to end.
static BOOL WINAPI keep_waiting(DWORD event) {
    return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
}

// The game ends when this program is killed. What the game has opened, such as a folder, stays.
static void tie_to_this_program(HANDLE process) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK};
    HANDLE job = CreateJobObjectW(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, process);
}

int main(void) {
    static wchar_t game[LONGEST_PATH + MAX_PATH];
    GetModuleFileNameW(NULL, game, LONGEST_PATH);
    wchar_t *slash = wcsrchr(game, L'\\');
    wcscpy(slash ? slash + 1 : game, L"pushout.exe");

    STARTUPINFOW startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                            .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                            .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION started;
    SetConsoleCtrlHandler(keep_waiting, TRUE);
    if (!CreateProcessW(game, GetCommandLineW(), NULL, NULL, TRUE, CREATE_SUSPENDED, NULL, NULL,
                        &startup, &started)) {
        fprintf(stderr,
                "pushout: error: cannot start pushout.exe, which must be in the same folder as "
                "pushout.com (Windows error %lu)\n",
                GetLastError());
        return STATUS_FAILED;
    }
    tie_to_this_program(started.hProcess);
    ResumeThread(started.hThread);
    WaitForSingleObject(started.hProcess, INFINITE);
    DWORD status = STATUS_FAILED;
    GetExitCodeProcess(started.hProcess, &status);
    return (int)status;
}
