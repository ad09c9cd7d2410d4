// Between the game's UTF-8 and the UTF-16 of Windows. The caller frees each result.
#pragma once

#include <windows.h>

#include "base/os/native.h"

wchar_t *wide_from_utf8(const char *string);
char *wide_to_utf8(const wchar_t *string);

// The absolute path in the form \\?\C:\..., which may be longer than 260 characters. A device's
// starts with \\.\ instead. It is empty, and so leads nowhere, when Windows cannot make sense of
// it.
wchar_t *wide_path(const char *path);
bool wide_is_device(const wchar_t *path);

// The path as the game writes it: with forward slashes, and without \\?\ in front.
char *wide_to_path(const wchar_t *path);

// Opens a file or a folder without keeping others from anything. GetLastError says why it failed.
HANDLE wide_open(const char *path, DWORD access, DWORD disposition);

// Pauses and returns true, until the pauses come to half a second. Virus scanners and indexers hold
// a file for a moment after it is written. `tries` starts at 0.
bool wide_wait_to_retry(int *tries);

// An error of Windows in the words that Linux has for it, or else in the system's own.
Fault wide_fault(DWORD error);
