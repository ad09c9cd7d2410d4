// Where the game keeps a user's data: ~/.local/share/pushout or under $XDG_DATA_HOME on Linux,
// %APPDATA%\pushout on Windows, and /user in the browser.
#pragma once

// The folder, which need not exist. The caller frees it. NULL when the system has none.
char *user_folder_path(void);

// The same, after making it and clearing what a kill left in it. NULL when it cannot be made.
char *user_folder_open(void);
