// Windows' header, without two macros whose names the game uses. Include it before the game's
// headers.
#pragma once

#include <windows.h>

#undef SEVERITY_ERROR
#undef SearchPath
