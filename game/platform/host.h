// What differs between a desktop and a web page as the game's surroundings. desktop/ and web/ each
// define all of these.
#pragma once

#include <stdbool.h>

// True in a web page, where the player can neither quit nor see the game's folders.
bool host_is_browser(void);

// A page downloads the sounds and the Japanese font after the title. Until one has come, its file
// is empty, and this is false and starts its download.
bool host_file_is_ready(const char *path);

// Says which screen is on top and which language is in use, so that a page can follow.
void host_show_state(const char *screen, const char *language);

// For when the game cannot start at all. A desktop shows the text in a box, and waits for the
// player.
void host_show_error(const char *text);
