// The words for a defeat. A user's own kinds have no translation, and go by their plain names.
#pragma once

#include "profile/language.h"
#include "session/defeat.h"

const char *defeat_title(const Language *language, const Defeat *defeat); // "Tug destroyed"
Phrase defeat_cause(const Language *language, const Defeat *defeat);      // "Shot by a gunner"
Phrase defeat_tip(const Language *language, const Defeat *defeat);

// Labels for the replay. Each is NULL when there is nothing to label.
const char *defeat_killer_label(const Language *language, const Defeat *defeat); // "Gunner"
const char *defeat_threat_label(const Language *language, const Defeat *defeat); // "Bullet"
const char *defeat_victim_label(const Language *language, const Defeat *defeat); // "Your core"
