// Reads the keys that say how an enemy, weapon or obstacle looks and sounds.
#pragma once

#include "content/keys.h"

// Rows for each sort's table of keys.
#define ENEMY_ART_KEYS                                                                             \
    OTHER_KEY("sprite"), OTHER_KEY("tint"), OTHER_KEY("fire_sound"), OTHER_KEY("windup_sound"),    \
        OTHER_KEY("death_sound")
#define OBSTACLE_ART_KEYS                                                                          \
    OTHER_KEY("sprite"), OTHER_KEY("tint"), OTHER_KEY("knock_sound"), OTHER_KEY("break_sound")
#define WEAPON_ART_KEYS                                                                            \
    OTHER_KEY("sprite"), OTHER_KEY("tint"), OTHER_KEY("sound"), OTHER_KEY("shot_sprite"),          \
        OTHER_KEY("color"), OTHER_KEY("flash"), OTHER_KEY("kick"), OTHER_KEY("streak"),            \
        OTHER_KEY("trail"), OTHER_KEY("casing"), OTHER_KEY("flame")

// Call each once the kind's other keys are read.
void enemy_art_read(const DefReader *reader, const DefSection *section, EnemyDef *enemy);
void obstacle_art_read(const DefReader *reader, const DefSection *section, ObstacleDef *obstacle);
void weapon_art_read(const DefReader *reader, const DefSection *section, WeaponDef *weapon);

// The keys that all three share: the sprite, the tint and the sounds.
void kind_art_read(const DefReader *reader, const DefSection *section, KindArt *art);

// The nearest link of the section's lineage that sets the key, or MAX_LINEAGE.
int art_key_link(const DefSection *section, const char *key);

// Both leave the result alone when the section lacks the key, and after an error.
void art_key_read_named(const DefReader *reader, const DefSection *section, const char *key,
                        NamedArt *named);
void art_entry_read_name(const ConfigEntry *entry, char name[ART_NAME_SIZE],
                         Diagnostics *diagnostics);
