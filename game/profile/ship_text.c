#include "profile/ship_text.h"

#include "profile/gains.h"

Phrase ship_text_name(const Language *language, const char *sort, const char *name) {
    const char *given = tr_name(language, sort, name);
    Phrase phrase;
    string_set(phrase.text, sizeof phrase.text, given);
    for (char *c = phrase.text; given == name && *c; c++) {
        if (*c == '_')
            *c = ' ';
        else if ((c == phrase.text || c[-1] == ' ') && *c >= 'a' && *c <= 'z')
            *c = (char)(*c - 'a' + 'A');
    }
    return phrase;
}

static bool add_given_text(const Language *language, const char *sort, const char *name,
                           Text *out) {
    char key[2 * NAME_SIZE];
    snprintf(key, sizeof key, "%s.about", name);
    const char *given = tr_name(language, sort, key);
    if (given != key)
        text_add(out, given);
    return given != key;
}

static void add_line(Text *out, const char *line) {
    text_format(out, "%s%s", out->length > 0 ? "\n" : "", line);
}

bool ship_text_upgrade_about(const Language *language, const UpgradeDef *upgrade, Text *out) {
    char key[2 * NAME_SIZE];
    snprintf(key, sizeof key, "upgrade.%s.about", upgrade->name);
    return (!upgrade->stranger || language_pack_gives(language, key)) &&
           add_given_text(language, "upgrade", upgrade->name, out);
}

bool ship_text_combination_about(const Language *language, const CombinationDef *combination,
                                 Text *out) {
    return add_given_text(language, "combination", combination->name, out);
}

void ship_text_ship(const Language *language, const Defs *defs, const ShipDef *ship, Text *out) {
    if (add_given_text(language, "ship", ship->name, out))
        return;
    for (int i = 0; i < SHIP_WEAPONS && ship->weapons[i] != NO_KIND; i++) {
        const Phrase name =
            ship_text_name(language, "weapon", defs->weapons[ship->weapons[i]].name);
        add_line(out, TR_WITH(language, "hangar.weapon", name.text).text);
    }
    for (int i = 0; i < defs->upgrade_count; i++) {
        if (ship->upgrades[i] == 0)
            continue;
        const Phrase name = ship_text_name(language, "upgrade", defs->upgrades[i].name);
        add_line(out,
                 TR_WITH(language, ship->upgrades[i] > 1 ? "hangar.upgrades" : "hangar.upgrade",
                         name.text, phrase_number(ship->upgrades[i]).text)
                     .text);
    }
    for (int i = 0; i < ship->effects.count; i++)
        add_line(out, gain_of_effect(language, defs, &ship->effects.items[i]).text);
}
