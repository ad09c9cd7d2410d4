#include "app/challenge_locks.h"

#include "modes/challenge_list.h"

bool challenge_is_open(const App *app, int index) {
    (void)app;
    return index < CHALLENGE_COUNT;
}

Phrase challenge_how_to_open(const App *app, int index) {
    return TR_WITH(app->language, "challenge.locked", CHALLENGE_NAMES[index]);
}
