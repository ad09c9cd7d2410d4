#include "view/places/places.h"

#include "level/places.h"
#include "sim/query.h"

const Secrecy *places_secrecy(const Places *places) {
    return places ? places->secrecy : NULL;
}

bool places_hide(const Places *places, Vec2 point) {
    return secrecy_hides(places_secrecy(places), point);
}

int places_channel(const Places *places, int object) {
    return places && object != NO_OBJECT ? places->channels[object] : 0;
}

void places_free(Places *places) {
    free(places->channels);
    free(places->reveal.was_solid);
    secrecy_free(places->secrecy);
    outline_free(&places->outline);
    *places = (Places){0};
}

// Each teleporter takes the number of the first one on its way that has one, or else a new one.
static int *number_channels(const Level *level) {
    enum { UNNUMBERED = 0, ON_THIS_WAY = -1 };
    int *channels = NEW_ARRAY(int, level->objects.count);
    int *next = level_find_destinations(level);
    for (int first = 0, used = 0; first < level->objects.count; first++) {
        if (next[first] == NO_PLACE)
            continue;
        int at = first;
        for (; at != NO_PLACE && channels[at] == UNNUMBERED; at = next[at])
            channels[at] = ON_THIS_WAY;
        const int channel = at != NO_PLACE && channels[at] > 0 ? channels[at] : ++used;
        for (at = first; at != NO_PLACE && channels[at] == ON_THIS_WAY; at = next[at])
            channels[at] = channel;
    }
    free(next);
    return channels;
}

static Reveal begin_reveal(Places *places, const World *world) {
    for (int i = 0; places->secrecy && i < world->events.count; i++) {
        if (world->events.items[i].type != EVENT_SECRET)
            continue;
        const Reveal reveal = {places->secrecy->solid, world->events.items[i].position,
                               world->progress.tick};
        places->secrecy->solid = NULL;
        return reveal;
    }
    return (Reveal){0};
}

void places_update(Places *places, const World *world, bool shows_all) {
    const Hash key = hash_int(secrecy_key(world->level, world), shows_all);
    if (places->channels && key == places->key && !secrecy_hides_a_ship(places->secrecy, world))
        return;
    const Level *level = world->level;
    const bool same_map = places->level == level->hash;
    const Reveal reveal = same_map && !shows_all ? begin_reveal(places, world) : (Reveal){0};
    places_free(places);
    *places = (Places){.level = level->hash,
                       .key = key,
                       .channels = number_channels(level),
                       .secrecy = shows_all ? NULL : secrecy_create(level, world),
                       .reveal = reveal};
    if (places->secrecy && places->secrecy->disguises.count > 0) {
        const Level shown = secrecy_shown_level(places->secrecy, level);
        places->outline = outline_build(&shown);
    }
}
