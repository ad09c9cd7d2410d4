#include "base/text/text.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"

static void make_room(Text *text, size_t count) {
    if (text->data && text->length + count < text->capacity)
        return;
    text->capacity = (text->length + count) * 3 / 2 + 16;
    text->data = memory_resized(text->data, text->capacity);
}

void text_add_bytes(Text *text, const char *bytes, size_t count) {
    make_room(text, count);
    if (count)
        memcpy(text->data + text->length, bytes, count);
    text->length += count;
    text->data[text->length] = '\0';
}

void text_add(Text *text, const char *string) {
    text_add_bytes(text, string, strlen(string));
}

void text_format_list(Text *text, const char *format, va_list arguments) {
    va_list measured;
    va_copy(measured, arguments);
    const int length = vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    if (length < 0)
        return;
    make_room(text, (size_t)length);
    vsnprintf(text->data + text->length, (size_t)length + 1, format, arguments);
    text->length += (size_t)length;
}

void text_format(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, format, arguments);
    va_end(arguments);
}

const char *text_string(const Text *text) {
    return text->data ? text->data : "";
}

bool text_equal(const Text *a, const Text *b) {
    return a->length == b->length && memcmp(text_string(a), text_string(b), a->length) == 0;
}

void text_clear(Text *text) {
    text->length = 0;
    if (text->data)
        text->data[0] = '\0';
}

void text_free(Text *text) {
    free(text->data);
    *text = (Text){0};
}

static int lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

void string_lower(char *string) {
    for (; *string; string++)
        *string = (char)lower(*string);
}

bool string_equal_fold(const char *a, const char *b) {
    for (; lower(*a) == lower(*b); a++, b++)
        if (!*a)
            return true;
    return false;
}

bool string_starts_with(const char *string, const char *prefix) {
    return strncmp(string, prefix, strlen(prefix)) == 0;
}

void string_unescape_lines(char *string) {
    char *out = string;
    for (const char *in = string; *in; in++) {
        const bool line_break = in[0] == '\\' && in[1] == 'n';
        *out++ = (char)(line_break ? '\n' : *in);
        in += line_break;
    }
    *out = '\0';
}

bool string_set(char *buffer, size_t size, const char *string) {
    if (size == 0)
        return false;
    size_t length = 0;
    while (length < size - 1 && string[length] != '\0')
        length++;
    const bool whole = string[length] == '\0';
    while (length > 0 && (string[length] & 0xC0) == 0x80)
        length--;
    memmove(buffer, string, length);
    buffer[length] = '\0';
    return whole;
}

int string_find(const char *word, const char *const *names, int count) {
    for (int i = 0; i < count; i++)
        if (string_equal_fold(word, names[i]))
            return i;
    return -1;
}
