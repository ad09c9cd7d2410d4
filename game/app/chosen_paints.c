#include "app/chosen_paints.h"

#include "profile/career/locks.h"
#include "profile/career/paints.h"

void chosen_paints_apply(App *app) {
    Profile *profile = app->profile;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const char *name = profile->save.career.paints[player];
        profile->settings.look.paints[player] =
            lock_is_open(profile, LOCK_PAINT, name) ? paint_find(name) : PLAIN_PAINT;
    }
}

void chosen_paint_remember(App *app, int player, int paint) {
    string_set(app->profile->save.career.paints[player], NAME_SIZE,
               paint == PLAIN_PAINT ? "" : PAINTS[paint].name);
    chosen_paints_apply(app);
}
