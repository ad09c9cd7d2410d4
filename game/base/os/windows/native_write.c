#include "base/os/file_name.h"
#include "base/os/native.h"
#include "base/os/windows/wide.h"

// Windows would drop a final dot, and take what follows a colon for a hidden stream of a file.
static Fault check_name(const char *path) {
    return file_name_is_legal(path_name(path)) ? NULL : wide_fault(ERROR_INVALID_NAME);
}

Fault native_write_target(const char *path, char **target) {
    *target = string_copy(path);
    const Fault fault = check_name(path);
    if (fault || !native_is_link(path))
        return fault;
    // Only an open file tells its path, so the end of a dangling link is made for a moment.
    HANDLE file = wide_open(path, FILE_READ_ATTRIBUTES, OPEN_ALWAYS);
    const DWORD error = GetLastError();
    if (file == INVALID_HANDLE_VALUE)
        return wide_fault(error);
    CloseHandle(file);
    char *real = native_real_path(path);
    if (!real)
        return wide_fault(ERROR_FILE_NOT_FOUND);
    free(*target);
    *target = real;
    return error == ERROR_ALREADY_EXISTS ? NULL : native_remove(real);
}

static DWORD write_all(HANDLE file, const char *bytes, size_t size) {
    enum { MOST_AT_ONCE = 1 << 24 };
    for (size_t done = 0; done < size;) {
        DWORD count = size - done < MOST_AT_ONCE ? (DWORD)(size - done) : MOST_AT_ONCE;
        if (!WriteFile(file, bytes + done, count, &count, NULL))
            return GetLastError();
        done += count;
    }
    return FlushFileBuffers(file) ? ERROR_SUCCESS : GetLastError();
}

static DWORD move(const wchar_t *from, const wchar_t *to) {
    const bool moved = MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
    return moved ? ERROR_SUCCESS : GetLastError();
}

// No rename replaces an open file, such as a pack in play. ReplaceFile moves it away first, where
// its readers allow that. If it fails after that step, the way is free for a rename.
static DWORD move_over_open_file(const wchar_t *from, const wchar_t *to) {
    HANDLE old = CreateFileW(to, DELETE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                             NULL, OPEN_EXISTING, 0, NULL);
    if (old == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_FILE_NOT_FOUND ? move(from, to) : GetLastError();
    CloseHandle(old);
    return ReplaceFileW(to, from, NULL, REPLACEFILE_IGNORE_MERGE_ERRORS, NULL, NULL)
               ? ERROR_SUCCESS
               : move(from, to);
}

static DWORD move_over(const wchar_t *from, const wchar_t *to) {
    int tries = 0;
    do {
        const DWORD error = move(from, to);
        if (error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION)
            return error;
    } while (wide_wait_to_retry(&tries));
    return move_over_open_file(from, to);
}

static DWORD replace(const wchar_t *path, const wchar_t *temporary, const char *bytes,
                     size_t size) {
    const DWORD old = GetFileAttributesW(path);
    if (old != INVALID_FILE_ATTRIBUTES && old & FILE_ATTRIBUTE_READONLY)
        return ERROR_ACCESS_DENIED;
    HANDLE file =
        CreateFileW(temporary, GENERIC_WRITE, 0, NULL, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return GetLastError();
    DWORD error = write_all(file, bytes, size);
    CloseHandle(file);
    if (!error)
        error = move_over(temporary, path);
    if (error)
        DeleteFileW(temporary);
    return error;
}

Fault native_replace(const char *path, const char *temporary, const char *bytes, size_t size) {
    wchar_t *to = wide_path(path), *from = wide_path(temporary);
    const DWORD error = replace(to, from, bytes, size);
    free(from);
    free(to);
    return wide_fault(error);
}

Fault native_remove(const char *path) {
    wchar_t *wide = wide_path(path);
    const DWORD attributes = GetFileAttributesW(wide);
    const bool is_folder =
        attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY;
    DWORD error = ERROR_SUCCESS;
    int tries = 0;
    do
        error = (is_folder ? RemoveDirectoryW(wide) : DeleteFileW(wide)) ? ERROR_SUCCESS
                                                                         : GetLastError();
    while (error == ERROR_SHARING_VIOLATION && wide_wait_to_retry(&tries));
    free(wide);
    return error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND ? NULL
                                                                          : wide_fault(error);
}

Fault native_make_folder(const char *path, bool is_private) {
    (void)is_private; // a folder in the user's profile inherits that
    const Fault fault = check_name(path);
    if (fault)
        return fault;
    wchar_t *wide = wide_path(path);
    const DWORD error = CreateDirectoryW(wide, NULL) ? ERROR_SUCCESS : GetLastError();
    free(wide);
    return error == ERROR_ALREADY_EXISTS ? NULL : wide_fault(error);
}

uint32_t native_process_id(void) {
    return GetCurrentProcessId();
}

static bool may_be_running(uint32_t id) {
    HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, id);
    if (!process)
        return GetLastError() != ERROR_INVALID_PARAMETER;
    const bool running = WaitForSingleObject(process, 0) != WAIT_OBJECT_0;
    CloseHandle(process);
    return running;
}

// A writer on another machine has the file open, and then it cannot be deleted.
void native_remove_abandoned(const char *temporary, uint32_t process) {
    if (process != native_process_id() && may_be_running(process))
        return;
    wchar_t *wide = wide_path(temporary);
    DeleteFileW(wide);
    free(wide);
}
