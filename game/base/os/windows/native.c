// Looks at files and folders. native_write.c changes them.
#include "base/os/native.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>

#include "base/os/windows/wide.h"

static int64_t seconds_since_1970(LARGE_INTEGER time) {
    return time.QuadPart / 10000000 - 11644473600; // from tenths of a microsecond since 1601
}

static DWORD read_status(HANDLE file, NativeStatus *status) {
    if (GetFileType(file) != FILE_TYPE_DISK)
        return ERROR_SUCCESS;
    BY_HANDLE_FILE_INFORMATION found;
    FILE_BASIC_INFO times;
    if (!GetFileInformationByHandle(file, &found) ||
        !GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times))
        return GetLastError();
    *status = (NativeStatus){
        .type = found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? ENTRY_FOLDER : ENTRY_FILE,
        .size = (uint64_t)found.nFileSizeHigh << 32 | found.nFileSizeLow,
        .device = found.dwVolumeSerialNumber,
        .number = (uint64_t)found.nFileIndexHigh << 32 | found.nFileIndexLow,
        .modified = seconds_since_1970(times.LastWriteTime)};
    // The number shows a save by rename. FAT has no change time, so the time of writing counts too.
    status->stamp = hash_u64(hash_u64(HASH_START, status->number), status->size);
    status->stamp = hash_u64(status->stamp, (uint64_t)times.ChangeTime.QuadPart);
    status->stamp = hash_u64(status->stamp, (uint64_t)times.LastWriteTime.QuadPart);
    return ERROR_SUCCESS;
}

Fault native_status(const char *path, NativeStatus *status) {
    *status = (NativeStatus){.type = ENTRY_SPECIAL};
    wchar_t *wide = wide_path(path);
    const bool is_device = wide_is_device(wide);
    free(wide);
    if (is_device) // merely opening one can have effects
        return NULL;
    HANDLE file = wide_open(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE)
        return wide_fault(GetLastError());
    const DWORD error = read_status(file, status);
    CloseHandle(file);
    return wide_fault(error);
}

// What the folder says of the path's last name.
static bool find_entry(const char *path, WIN32_FIND_DATAW *entry) {
    wchar_t *wide = wide_path(path);
    HANDLE search = wide_is_device(wide) ? INVALID_HANDLE_VALUE : FindFirstFileW(wide, entry);
    free(wide);
    return search != INVALID_HANDLE_VALUE && FindClose(search);
}

// Symbolic links and junctions are reparse points, but so are files that OneDrive keeps, whose tag
// says that they stand for no other name. Wine gives its links no tag.
bool native_is_link(const char *path) {
    WIN32_FIND_DATAW entry = {0};
    return find_entry(path, &entry) && entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
           (entry.dwReserved0 == 0 || IsReparseTagNameSurrogate(entry.dwReserved0));
}

bool native_is_spelt_as_stored(const char *path) {
    WIN32_FIND_DATAW entry;
    NativeStatus status;
    if (!find_entry(path, &entry))
        return native_status(path, &status) != NULL; // else it is a device or a stream
    char *stored = wide_to_utf8(entry.cFileName);
    const bool same = strcmp(stored, path_name(path)) == 0;
    free(stored);
    return same;
}

char *native_real_path(const char *path) {
    NativeStatus status;
    if (native_status(path, &status) || status.type == ENTRY_SPECIAL)
        return NULL;
    HANDLE file = wide_open(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING);
    const DWORD size = GetFinalPathNameByHandleW(file, NULL, 0, 0);
    wchar_t *final = NEW_ARRAY(wchar_t, size + 1);
    const DWORD length = GetFinalPathNameByHandleW(file, final, size + 1, 0);
    CloseHandle(file);
    if (length == 0 || length > size) { // RAM disks and some shared folders cannot tell
        free(final);
        final = wide_path(path);
    }
    char *real = wide_to_path(final), *simple = path_simplified(real);
    free(real);
    free(final);
    return simple;
}

char *native_start_folder(const char *root) {
    char *here = path_join(root, ".");
    wchar_t *wide = wide_path(here);
    char *folder = *wide ? wide_to_path(wide) : NULL;
    free(wide);
    free(here);
    return folder;
}

Fault native_list(const char *folder, bool (*visit)(const char *name, void *context),
                  void *context) {
    char *pattern = path_join(folder, "*");
    wchar_t *wide = wide_path(*folder ? pattern : "");
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide, &entry);
    const DWORD error = GetLastError();
    free(wide);
    free(pattern);
    if (search == INVALID_HANDLE_VALUE) // the top of an empty drive has not even "."
        return error == ERROR_FILE_NOT_FOUND ? NULL : wide_fault(error);
    for (bool more = true; more;) {
        char *name = wide_to_utf8(entry.cFileName);
        more = (strcmp(name, ".") == 0 || strcmp(name, "..") == 0 || visit(name, context)) &&
               FindNextFileW(search, &entry);
        free(name);
    }
    FindClose(search);
    return NULL;
}

Fault native_open(const char *path, FILE **file) {
    *file = NULL;
    HANDLE handle;
    int tries = 0;
    do
        handle = wide_open(path, GENERIC_READ, OPEN_EXISTING);
    while (handle == INVALID_HANDLE_VALUE && GetLastError() == ERROR_SHARING_VIOLATION &&
           wide_wait_to_retry(&tries));
    if (handle == INVALID_HANDLE_VALUE)
        return wide_fault(GetLastError());
    const int descriptor = _open_osfhandle((intptr_t)handle, _O_RDONLY | _O_BINARY);
    *file = descriptor < 0 ? NULL : _fdopen(descriptor, "rb");
    if (descriptor < 0)
        CloseHandle(handle);
    else if (!*file)
        _close(descriptor);
    return *file ? NULL : strerror(EMFILE);
}
