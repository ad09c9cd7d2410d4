// Turns effect recipes into files: NAME-1.ogg, NAME-2.ogg and so on for the variants of each
// effect, and index.txt, from which the game learns their names, voice caps and priorities.
#pragma once

// Reads every recipe before it writes anything, so a bad one leaves `folder` as it was.
void effects_generate(const char *folder, char *const recipe_paths[], int recipe_count);
