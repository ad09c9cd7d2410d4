// The system's tables of the Windows code pages.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef enum { CODE_PAGE_JAPANESE = 932, CODE_PAGE_WESTERN = 1252 } CodePage;

// The one character that these one or two bytes stand for, or 0 when they stand for none.
uint16_t code_page_character(CodePage page, const char *bytes, size_t size);
