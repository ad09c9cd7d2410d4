// A scene draws a world as the player sees it: camera, environment, actors, effects and HUD. Play,
// the title, replays, the editor and screenshots all draw through it. It never changes the world.
#pragma once

#include "profile/ghost.h"
#include "view/actors/actors.h"
#include "view/environment/decor.h"
#include "view/frame.h"
#include "view/hud/hud.h"
#include "view/inspector/inspector.h"

typedef struct Scene Scene;

// Reads the decor and rigs on the search path. Returns NULL after errors. The canvas, look and
// language must outlive the scene.
Scene *scene_create(Canvas *canvas, SearchPath search, const Look *look, const Language *language,
                    Diagnostics *diagnostics);
void scene_free(Scene *scene);

// Keeps the old art after errors.
bool scene_reload(Scene *scene, SearchPath search, Diagnostics *diagnostics);

// Clears the effects and snaps the camera into place. Call it for a new world, or after a jump in
// time.
void scene_reset(Scene *scene, const World *world);

// Call after every world_step. Returns the ticks of hit-stop that its events ask for.
int scene_tick(Scene *scene, const World *world);

typedef struct {
    float between_ticks;
    const Lens *lens;           // NULL follows the ships
    const HudInfo *hud;         // NULL hides the HUD
    const Inspector *inspector; // its shapes go under the HUD; may be NULL
    bool shows_all; // nothing is disguised or hidden, as is also so while the inspector is shown
    const Ghost *ghost; // may be NULL
} SceneView;

// Returns the frame that it drew, for overlays and for turning the mouse into world space.
Frame scene_draw(Scene *scene, const World *world, SceneView view);

float scene_texts_height(const Scene *scene);      // as hud_texts_height, or 0 without a HUD
const char *scene_new_speaker(const Scene *scene); // as hud_new_speaker

// The lens that shows all of the map.
Lens scene_whole_lens(const Scene *scene, const Level *level);

const Actors *scene_actors(const Scene *scene); // until the next reload
const Decor *scene_decor(const Scene *scene);   // likewise

// The lens that follows the ships, for a caller that shifts it.
Lens scene_camera_lens(const Scene *scene, float between_ticks);
