// A console takes UTF-8 only if its code page is changed, which would outlast a killed program, and
// printf hands it each character in pieces. So the streams lead into a pipe, and a thread writes
// what comes out to the console as UTF-16.
#include "base/os/windows/console.h"

#include <fcntl.h>
#include <io.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { CHUNK_BYTES = 4096, LONGEST_CHARACTER = 4 };

static struct {
    HANDLE console, thread;
    int source, sink; // the ends of the pipe
} relay;

// Leaves out a last character that is not complete yet.
static int whole_length(const char *bytes, int count) {
    for (int back = 1; back < LONGEST_CHARACTER && back <= count; back++) {
        const unsigned char byte = (unsigned char)bytes[count - back];
        const int needed = byte >= 0xF0 ? 4 : byte >= 0xE0 ? 3 : byte >= 0xC0 ? 2 : 1;
        if ((byte & 0xC0) != 0x80)
            return needed > back ? count - back : count;
    }
    return count;
}

static DWORD WINAPI copy_to_console(void *unused) {
    (void)unused;
    char bytes[CHUNK_BYTES];
    wchar_t wide[CHUNK_BYTES];
    for (int held = 0, got;
         (got = _read(relay.source, bytes + held, (unsigned)(CHUNK_BYTES - held))) > 0;) {
        const int whole = whole_length(bytes, held + got);
        const int length = MultiByteToWideChar(CP_UTF8, 0, bytes, whole, wide, CHUNK_BYTES);
        DWORD written;
        WriteConsoleW(relay.console, wide, (DWORD)length, &written, NULL);
        held += got - whole;
        memmove(bytes, bytes + whole, (size_t)held);
    }
    return 0;
}

// The thread ends when the pipe is closed and empty.
static void finish_relay(void) {
    _close(relay.sink);
    WaitForSingleObject(relay.thread, INFINITE);
}

// One pipe serves both streams, which keeps their lines in order. False when there is no console.
static bool start_relay(void) {
    int ends[2];
    relay.console = CreateFileW(L"CONOUT$", GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                                OPEN_EXISTING, 0, NULL);
    if (relay.console == INVALID_HANDLE_VALUE ||
        _pipe(ends, CHUNK_BYTES, _O_BINARY | _O_NOINHERIT) != 0)
        return false;
    relay.source = ends[0];
    relay.sink = ends[1];
    relay.thread = CreateThread(NULL, 0, copy_to_console, NULL, 0, NULL);
    atexit(finish_relay);
    return relay.thread != NULL;
}

// NUL is a character device too, but has no console mode.
static bool is_redirected(FILE *file) {
    const int descriptor = _fileno(file);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library returns handles as integers
    HANDLE handle = descriptor < 0 ? NULL : (HANDLE)_get_osfhandle(descriptor);
    DWORD mode;
    return GetFileType(handle) != FILE_TYPE_UNKNOWN && !GetConsoleMode(handle, &mode);
}

void console_attach(void) {
    AttachConsole(ATTACH_PARENT_PROCESS); // it also fails when there is a console already
    FILE *const files[] = {stdout, stderr};
    for (int i = 0; i < 2; i++) {
        if (is_redirected(files[i])) {
            _setmode(_fileno(files[i]), _O_BINARY);
        } else if (relay.thread || start_relay()) {
            // A stream that started without a handle has no descriptor for dup2 or Wine's freopen.
            files[i]->_file = relay.sink;
            setvbuf(files[i], NULL, _IONBF, 0);
        }
    }
    setvbuf(stderr, NULL, _IONBF, 0); // Windows would buffer it in a file or a pipe
}
