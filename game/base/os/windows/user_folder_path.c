#include "base/os/user_folder.h"
#include "base/os/windows/wide.h"

char *user_folder_path(void) {
    const DWORD size = GetEnvironmentVariableW(L"APPDATA", NULL, 0);
    wchar_t *wide = NEW_ARRAY(wchar_t, size + 1);
    GetEnvironmentVariableW(L"APPDATA", wide, size);
    char *data = wide_to_path(wide), *folder = *data ? path_join(data, "pushout") : NULL;
    free(data);
    free(wide);
    return folder;
}
