// Wine hands its console on to a program with a window, and Windows does not. So commands.sh cannot
// try what happens on Windows, and this starts the game without a console on purpose.
#include "windows/support/system.h"

#include <wchar.h>

#include "support/child.h"
#include "support/test.h"

enum { CELLS = 800 };

TEST(a_game_that_starts_without_a_console_prints_to_that_of_its_parent) {
    FreeConsole();
    ck_assert(AllocConsole());
    char line[] = "pushout check Нет.lvl";
    STARTUPINFOA startup = {.cb = sizeof startup};
    PROCESS_INFORMATION game;
    ck_assert(CreateProcessA(child_game(), line, NULL, NULL, FALSE, DETACHED_PROCESS, NULL, NULL,
                             &startup, &game));
    CloseHandle(game.hThread);
    ck_assert_int_eq(child_wait((pid_t)game.hProcess), 1);

    HANDLE console = CreateFileW(L"CONOUT$", GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                                 OPEN_EXISTING, 0, NULL);
    wchar_t screen[CELLS + 1] = {0};
    DWORD count = 0;
    ck_assert(ReadConsoleOutputCharacterW(console, screen, CELLS, (COORD){0, 0}, &count));
    const wchar_t *message = wcsstr(screen, L"Нет.lvl: error: cannot open");
    ck_assert_ptr_nonnull(message);
    ck_assert_ptr_nonnull(wcsstr(message, L"Нет.lvl: failed, 1 error"));
    CloseHandle(console);
    FreeConsole();
}
