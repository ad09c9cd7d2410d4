// Reads an [obstacle] section.
#include "content/looks/art_keys.h"

static const Key OBSTACLE_KEYS[] = {
    CHOICE_KEY(ObstacleDef, role, ROLE_NAMES),
    KEY(ObstacleDef, shape, KEY_SHAPE, 0, 0),
    KEY(ObstacleDef, hp, KEY_NUMBER, 0, 100000),
    KEY(ObstacleDef, mass, KEY_NUMBER, 0, 1000),
    KEY(ObstacleDef, speed, KEY_PER_SECOND, 0, 900),
    KEY(ObstacleDef, blast_radius, KEY_NUMBER, 0, 512),
    KEY(ObstacleDef, blast_damage, KEY_NUMBER, 0, 10000),
    KEY(ObstacleDef, drop_chance, KEY_NUMBER, 0, 1),
    KEY(ObstacleDef, score, KEY_WHOLE, 0, 100000),
    KEY(ObstacleDef, replaceable, KEY_FLAG, 0, 0),
    OBSTACLE_ART_KEYS,
};

void obstacle_def_read(const DefReader *reader, const DefSection *section) {
    ObstacleDef *obstacle = &reader->defs->obstacles[section->kind];
    obstacle->look = section_lineage(section);
    obstacle->shape = shape_rect(vec2(0, 0), vec2(TILE / 2, TILE / 2));
    keys_read_section(reader, KEY_TABLE(OBSTACLE_KEYS), section, (char *)obstacle);
    obstacle_art_read(reader, section, obstacle);
    if (obstacle->mass > 0 && !obstacle_def_traits(obstacle)->takes_mass)
        diagnose_error(reader->diagnostics, section->own->place,
                       "a %s stays where it is put, so it takes no mass",
                       ROLE_NAMES[obstacle->role]);
}
