// What differs between a desktop and a web page as the game's surroundings. desktop/ and web/ each
// define all of these.
#pragma once

#include <stdbool.h>

// True in a web page, where the player can neither quit nor see the game's folders.
bool host_is_browser(void);
