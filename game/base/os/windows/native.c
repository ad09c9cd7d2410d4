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

// The number shows a save by rename. FAT has no change time, so the time of writing counts too.
static Hash stamp_of(uint64_t number, uint64_t size, LARGE_INTEGER changed, LARGE_INTEGER written) {
    const Hash stamp = hash_u64(hash_u64(HASH_START, number), size);
    return hash_u64(hash_u64(stamp, (uint64_t)changed.QuadPart), (uint64_t)written.QuadPart);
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
    status->stamp = stamp_of(status->number, status->size, times.ChangeTime, times.LastWriteTime);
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

static bool visit_entry(const FILE_ID_BOTH_DIR_INFO *entry, NativeVisitor visit, void *context) {
    wchar_t *wide = memory_zeroed(entry->FileNameLength + sizeof(wchar_t), 1);
    memcpy(wide, entry->FileName, entry->FileNameLength);
    char *name = wide_to_utf8(wide);
    NativeName found = {.name = name};
    if (!(entry->FileAttributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_REPARSE_POINT)))
        found.stamp =
            stamp_of((uint64_t)entry->FileId.QuadPart, (uint64_t)entry->EndOfFile.QuadPart,
                     entry->ChangeTime, entry->LastWriteTime);
    const bool more = strcmp(name, ".") == 0 || strcmp(name, "..") == 0 || visit(found, context);
    free(name);
    free(wide);
    return more;
}

// Not FindFirstFile, which tells neither a file's number nor its change time. Opening each file for
// those would take many times as long.
Fault native_list(const char *folder, NativeVisitor visit, void *context) {
    enum { BLOCK_BYTES = 1 << 16 };
    NativeStatus status;
    const Fault fault = native_status(folder, &status);
    if (fault || status.type != ENTRY_FOLDER)
        return fault ? fault : strerror(ENOTDIR);
    HANDLE handle = wide_open(folder, FILE_LIST_DIRECTORY, OPEN_EXISTING);
    if (handle == INVALID_HANDLE_VALUE)
        return wide_fault(GetLastError());
    char *block = memory_resized(NULL, BLOCK_BYTES);
    bool more = true;
    while (more &&
           GetFileInformationByHandleEx(handle, FileIdBothDirectoryInfo, block, BLOCK_BYTES))
        for (DWORD at = 0, step = 1; more && step > 0; at += step) {
            const FILE_ID_BOTH_DIR_INFO *entry = (const void *)(block + at);
            more = visit_entry(entry, visit, context);
            step = entry->NextEntryOffset;
        }
    const DWORD error = more ? GetLastError() : ERROR_SUCCESS;
    free(block);
    CloseHandle(handle);
    // The top of an empty drive has not even ".".
    return error == ERROR_NO_MORE_FILES || error == ERROR_FILE_NOT_FOUND ? NULL : wide_fault(error);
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
