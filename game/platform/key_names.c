#include "platform/key_names.h"

#include <utf8proc.h>

#define NUMBERED "Key %d"

enum { NO_BREAK_SPACE = 0xa0, SOFT_HYPHEN = 0xad, LAST_OF_LATIN_A = 0x17e };
enum { LAST_LATIN = 0x2af }; // with the phonetic letters, such as the schwa of Azerbaijani

typedef struct {
    SDL_Scancode key;
    const char *name; // NULL for SDL's
    const char *cap;
    bool varies; // layouts print different characters on it, and `cap` is for when they have none
} SpecialKey;

static const SpecialKey SPECIAL_KEYS[] = {
    {SDL_SCANCODE_UP, NULL, "↑", false},
    {SDL_SCANCODE_DOWN, NULL, "↓", false},
    {SDL_SCANCODE_LEFT, NULL, "←", false},
    {SDL_SCANCODE_RIGHT, NULL, "→", false},
    {SDL_SCANCODE_ESCAPE, NULL, "Esc", false},
    {SDL_SCANCODE_RETURN, NULL, "Enter", false},
    {SDL_SCANCODE_RETURN2, "Return 2", "Enter 2", false},
    {SDL_SCANCODE_NONUSBACKSLASH, "ISO", "<>", true},
    {SDL_SCANCODE_INTERNATIONAL1, "Ro", "ろ", true}, // / in Brazil
    {SDL_SCANCODE_INTERNATIONAL2, "Kana", "かな", false},
    {SDL_SCANCODE_INTERNATIONAL3, "Yen", "¥", false},
    {SDL_SCANCODE_INTERNATIONAL4, "Henkan", "変換", false},
    {SDL_SCANCODE_INTERNATIONAL5, "Muhenkan", "無変換", false},
    {SDL_SCANCODE_LANG1, "Hangul", "Hangul", false},
    {SDL_SCANCODE_LANG2, "Hanja", "Hanja", false},
    {SDL_SCANCODE_LANG3, "Katakana", "カタカナ", false},
    {SDL_SCANCODE_LANG4, "Hiragana", "ひらがな", false},
    {SDL_SCANCODE_LANG5, "Zenkaku", "半角/全角", false},
};

static SpecialKey special(SDL_Scancode key) {
    for (int i = 0; i < COUNT_OF(SPECIAL_KEYS); i++)
        if (SPECIAL_KEYS[i].key == key)
            return SPECIAL_KEYS[i];
    return (SpecialKey){key, NULL, NULL, true};
}

static Label label_of(const char *text) {
    Label label;
    string_set(label.text, sizeof label.text, text);
    return label;
}

static Label numbered(int key) {
    Label label;
    snprintf(label.text, sizeof label.text, NUMBERED, key);
    return label;
}

Label key_name(SDL_Scancode key) {
    if (special(key).name)
        return label_of(special(key).name);
    const char *name = SDL_GetScancodeName(key);
    return SDL_GetScancodeFromName(name) == key ? label_of(name) : numbered((int)key);
}

// Any key may be given by number, since another version of SDL may have more names.
SDL_Scancode key_from_name(const char *name) {
    for (int i = 0; i < COUNT_OF(SPECIAL_KEYS); i++)
        if (SPECIAL_KEYS[i].name && string_equal_fold(SPECIAL_KEYS[i].name, name))
            return SPECIAL_KEYS[i].key;
    const SDL_Scancode named = SDL_GetScancodeFromName(name);
    for (int key = 1; key < SDL_NUM_SCANCODES && named == SDL_SCANCODE_UNKNOWN; key++)
        if (string_equal_fold(numbered(key).text, name))
            return (SDL_Scancode)key;
    return named;
}

// Play has all of these.
static bool suits_a_cap(SDL_Keycode character) {
    return (character >= '!' && character <= '~') ||
           (character > NO_BREAK_SPACE && character <= LAST_OF_LATIN_A && character != SOFT_HYPHEN);
}

static bool layout_has(SDL_Keycode letter) {
    return SDL_GetScancodeFromKey(letter) != SDL_SCANCODE_UNKNOWN;
}

// A letter stays small if its capital is another letter's too, as with the dotless i of Turkish.
static Label capital_of(SDL_Keycode character) {
    const SDL_Keycode capital = utf8proc_toupper(character);
    const bool its_own = suits_a_cap(capital) && utf8proc_tolower(capital) == character;
    Label label = {""};
    utf8proc_encode_char(its_own ? capital : character, (utf8proc_uint8_t *)label.text);
    return label;
}

// Keyboards for other scripts carry the US characters as well, and those are shown. A Russian
// player would take the Cyrillic letter on H for the Latin P.
Label key_cap(SDL_Scancode key, SDL_Keycode typed) {
    const SpecialKey known = special(key);
    // A Japanese layout types a backslash with both ro and yen.
    if (!known.varies || (key == SDL_SCANCODE_INTERNATIONAL1 && typed == '\\'))
        return label_of(known.cap);
    if (suits_a_cap(typed) && (known.cap || layout_has(SDLK_a)))
        return capital_of(typed);
    const bool is_named = (typed & SDLK_SCANCODE_MASK) || typed == SDLK_RETURN ||
                          typed == SDLK_ESCAPE || typed == SDLK_BACKSPACE || typed == SDLK_TAB ||
                          typed == SDLK_DELETE;
    if (is_named && !known.cap && SDL_GetKeyName(typed)[0] != '\0')
        return label_of(SDL_GetKeyName(typed));
    return known.cap ? label_of(known.cap) : key_name(key);
}

SDL_Keycode key_for_shortcut(SDL_Keysym key) {
    if (key.scancode < SDL_SCANCODE_A || key.scancode > SDL_SCANCODE_Z ||
        (key.sym >= SDLK_a && key.sym <= SDLK_z))
        return key.sym;
    const SDL_Keycode in_qwerty = SDLK_a + (int)key.scancode - SDL_SCANCODE_A;
    // Dvorak has a semicolon where QWERTY has Z, but it has a Z elsewhere. Greek has no Q at all.
    return key.sym <= LAST_LATIN && layout_has(in_qwerty) ? key.sym : in_qwerty;
}
