// What the menus show of a challenge: its marks, its rules and its best attempt.
#pragma once

#include "app/app.h"
#include "profile/medals.h"

// The marks side by side, gold first. The medals up to `won` are lit.
void challenge_draw_marks(App *app, const Challenge *challenge, Medal won, Aabb row);

// Adds a line such as "Hook · 3 strokes · No guns".
void challenge_describe_rules(const App *app, const Level *level, Text *line);

// The best attempt of as many players as are seated, or NULL. `index` may be NO_CHALLENGE.
const ChallengeRecord *challenge_best(const App *app, int index, const char *path,
                                      const Level *level);

// Such as "2 in 7.45 s". The time is what breaks a tie.
Phrase challenge_record_text(const App *app, Metric metric, const ChallengeRecord *record);
