// The program that os.test.js runs in a page. It prints one line with all that it finds wrong.
#include <stdio.h>
#include <string.h>

#include "base/charset_cases.h"
#include "base/os/file.h"
#include "base/os/file_changes.h"
#include "base/os/user_folder.h"

static void expect(bool holds, const char *what, Text *faults) {
    if (!holds)
        text_format(faults, "%s\n", what);
}

static void check_files(Text *faults) {
    static const char PATH[] = "/user/面.lvl";
    Diagnostics diagnostics = {0};
    Text bytes = {0};
    free(user_folder_open());
    expect(file_write(PATH, "one", 3, &diagnostics), "the user's folder takes no file", faults);
    const Hash stamp = file_info(PATH).stamp;
    expect(file_write(PATH, "two", 3, &diagnostics) && file_read(PATH, 3, &bytes, &diagnostics) &&
               strcmp(bytes.data, "two") == 0,
           "a file is not replaced", faults);
    expect(file_info(PATH).stamp != stamp, "a save within a second is missed", faults);
    expect(file_remove(PATH, NULL) && !file_exists(PATH), "a replaced file comes back", faults);
    text_free(&bytes);
    diagnostics_free(&diagnostics);
}

int main(void) {
    Text faults = {0};
    charset_cases_run(&faults);
    check_files(&faults);
    for (size_t i = 0; i < faults.length; i++)
        if (faults.data[i] == '\n')
            faults.data[i] = ';';
    printf("faults: [%s]\n", text_string(&faults));
    text_free(&faults);
    return 0;
}
