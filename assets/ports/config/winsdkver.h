// MinGW claims the Windows 10 SDK, but lacks the gaming input header that SDL then includes. This
// claims the one of Windows 8.1.
#pragma once

#define _WIN32_MAXVER 0x0603
