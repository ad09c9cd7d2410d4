#include "app/challenge_locks.h"

#include "modes/challenge_list.h"
#include "profile/career/locks.h"

bool challenge_is_open(const App *app, int index) {
    return lock_is_open(app->profile, LOCK_CHALLENGE, CHALLENGE_NAMES[index]);
}

Phrase challenge_how_to_open(const App *app, int index) {
    return lock_hint(app->profile, app->language, LOCK_CHALLENGE, CHALLENGE_NAMES[index]);
}
