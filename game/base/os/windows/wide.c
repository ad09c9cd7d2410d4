#include "base/os/windows/wide.h"

#include <errno.h>
#include <string.h>
#include <wchar.h>

#include "base/os/path_syntax.h"
#include "base/text/text.h"

wchar_t *wide_from_utf8(const char *string) {
    const int size = MultiByteToWideChar(CP_UTF8, 0, string, -1, NULL, 0);
    wchar_t *wide = NEW_ARRAY(wchar_t, size + 1);
    MultiByteToWideChar(CP_UTF8, 0, string, -1, wide, size);
    return wide;
}

char *wide_to_utf8(const wchar_t *string) {
    const int size = WideCharToMultiByte(CP_UTF8, 0, string, -1, NULL, 0, NULL, NULL);
    char *utf8 = NEW_ARRAY(char, size + 1);
    WideCharToMultiByte(CP_UTF8, 0, string, -1, utf8, size, NULL, NULL);
    return utf8;
}

bool wide_is_device(const wchar_t *path) {
    return wcsncmp(path, L"\\\\.\\", 4) == 0;
}

wchar_t *wide_path(const char *path) {
    wchar_t *given = wide_from_utf8(path);
    for (wchar_t *at = given; (at = wcschr(at, L'/'));)
        *at = L'\\';
    const DWORD size = GetFullPathNameW(given, 0, NULL, NULL);
    wchar_t *full = NEW_ARRAY(wchar_t, size + 1), *result = NEW_ARRAY(wchar_t, size + 9);
    const DWORD length = GetFullPathNameW(given, size, full, NULL);
    if (length > 0 && length < size) {
        const bool has_prefix = wide_is_device(full) || wcsncmp(full, L"\\\\?\\", 4) == 0;
        const bool on_server = !has_prefix && full[0] == L'\\';
        wcscpy(result, has_prefix ? L"" : on_server ? L"\\\\?\\UNC" : L"\\\\?\\");
        wcscat(result, full + on_server);
        // "\\?\C:\." comes to "\\?\C:", which is the volume and not its top folder.
        if (wcslen(result) == 6 && result[5] == L':' && !wide_is_device(result))
            wcscat(result, L"\\");
    }
    free(full);
    free(given);
    return result;
}

char *wide_to_path(const wchar_t *path) {
    char *given = wide_to_utf8(path);
    path_turn_backslashes(given);
    Text plain = {0};
    if (string_starts_with(given, "//?/UNC/"))
        text_format(&plain, "//%s", given + strlen("//?/UNC/"));
    else
        text_add(&plain, string_starts_with(given, "//?/") && given[4] && given[5] == ':'
                             ? given + 4
                             : given);
    free(given);
    return plain.data;
}

HANDLE wide_open(const char *path, DWORD access, DWORD disposition) {
    wchar_t *wide = wide_path(path);
    HANDLE file = CreateFileW(wide, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                              NULL, disposition, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    const DWORD error = GetLastError();
    free(wide);
    SetLastError(error);
    return file;
}

bool wide_wait_to_retry(int *tries) {
    enum { MOST_TRIES = 9 };
    if (*tries == MOST_TRIES)
        return false;
    Sleep(1U << (*tries)++);
    return true;
}

static Fault system_message(DWORD error) {
    static char message[256];
    wchar_t wide[200] = L"";
    DWORD length = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                                      FORMAT_MESSAGE_MAX_WIDTH_MASK,
                                  NULL, error, 0, wide, ARRAYSIZE(wide), NULL);
    while (length > 0 && wcschr(L". \r\n", wide[length - 1]))
        wide[--length] = L'\0';
    char *words = wide_to_utf8(wide);
    Text text = {0};
    text_format(&text, "%s%sWindows error %lu", words, *words ? ": " : "", error);
    string_set(message, sizeof message, text.data);
    text_free(&text);
    free(words);
    return message;
}

Fault wide_fault(DWORD error) {
    switch (error) {
    case ERROR_SUCCESS:
        return NULL;
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        return strerror(ENOENT);
    case ERROR_ACCESS_DENIED:
        return strerror(EACCES);
    case ERROR_DIRECTORY:
        return strerror(ENOTDIR);
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return strerror(ENOSPC);
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return "Another program is using it";
    case ERROR_INVALID_NAME:
        return "Windows does not allow this name";
    default:
        return system_message(error);
    }
}
