#include "view/actors/ship_art.h"

#include <string.h>

// `number` is the player's from 1, or 0 for none.
static ArtName art_name(const char *folder, const char *name, int number) {
    ArtName art;
    if (number > 0)
        snprintf(art.text, sizeof art.text, "%s/%s_%d", folder, name, number);
    else
        snprintf(art.text, sizeof art.text, "%s/%s", folder, name);
    return art;
}

ArtName ship_art(const Canvas *canvas, const ShipDef *ship, int player) {
    const int numbers[] = {player + 1, 0, 1};
    for (int i = 0; i < ship->look.count; i++) {
        for (int n = 0; n < COUNT_OF(numbers); n++) {
            const ArtName art = art_name("ships", ship->look.names[i], numbers[n]);
            if (canvas_sprite(canvas, art.text) != NO_SPRITE)
                return art;
        }
    }
    return art_name("ships", "tug", player + 1);
}

ArtName ship_gun_art(const Canvas *canvas, const ShipDef *ship, int player) {
    const ArtName hull = ship_art(canvas, ship, player), tug = art_name("ships", "tug", player + 1);
    return strcmp(hull.text, tug.text) == 0 ? art_name("ships", "gun", player + 1) : (ArtName){""};
}

ArtName upgrade_art(const Canvas *canvas, const UpgradeDef *upgrade) {
    for (int i = 0; upgrade && i < upgrade->look.count; i++) {
        const ArtName art = art_name("upgrades", upgrade->look.names[i], 0);
        if (canvas_sprite(canvas, art.text) != NO_SPRITE)
            return art;
    }
    return art_name("upgrades", "unknown", 0);
}
