// Draws feats and their rewards, for every screen that shows one.
#pragma once

#include "app/app.h"
#include "profile/career/feats.h"

Color feat_color(const Feat *feat);

// A medal with its icon once it is earned, and until then a dim one with a ring of progress.
void feat_badge_draw(App *app, const Feat *feat, Vec2 center, float radius, float opacity);

void reward_icon_draw(App *app, Reward reward, Vec2 center, float size);

// The names of what it opens, with dots between them. The caller frees the text.
Text feat_rewards_text(const App *app, const Feat *feat);

// A bar that shows how far the player has got, with the count at its right end.
void feat_progress_draw(App *app, const Feat *feat, Aabb area);

// Feats that have just been earned, with their rewards, in as many rows as `area` has room for.
// Those that do not fit are shown as badges alone. An empty list draws nothing.
void feat_strip_draw(App *app, const FeatList *feats, Aabb area);
