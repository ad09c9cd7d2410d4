#include "soak/mechanism_levels.h"

#include <string.h>

#include "base/math/scalar.h"

// Three rooms in a row. Columns 5 and 10 part them.
enum { WIDTH = 15, HEIGHT = 6, ROOM_STRIDE = 5, MAX_PHRASES = 64, PHRASE_SIZE = 32 };

typedef struct {
    char items[MAX_PHRASES][PHRASE_SIZE];
    int count;
} Phrases;

typedef struct {
    Rng *rng;
    char map[HEIGHT][WIDTH + 1];
    Text objects;
    Phrases conditions, actions; // those that make sense with what is placed
} Draft;

#define PICK(rng, choices) (choices)[rng_int(rng, 0, COUNT_OF(choices) - 1)]

// A character of the map, and the conditions and actions that it allows, each ended by a comma.
typedef struct {
    char symbol;
    const char *meaning, *conditions, *actions;
} Piece;

static const Piece DIVIDERS[] = {
    {'G', "gate name=g", "", "open g,open g,close g,toggle g,"},
    {'G', "gate name=g", "", "open g,open g,close g,toggle g,"},
    {'H', "gate name=h open", "", "open h,close h,toggle h,"},
    {'T', "gate name=t time=1", "", "open t,"},
    {'D', "door", "", ""},
    {'_', "pit", "", ""},
    {'_', "pit", "", ""},
    {'=', "glass name=pane", "dead pane,", ""},
    {'%', "cracked_wall", "", ""},
    {'W', "wall hp=4 drops=key", "", ""},
    {'<', "conveyor facing=180 speed=16 name=belt", "", "stop belt,toggle belt,"},
    {'>', "conveyor facing=0 speed=14", "", ""},
    {'F', "fan facing=180 speed=18 name=fan", "", "stop fan,"},
    {'K', "crusher facing=90 name=ram", "", "stop ram,"},
    {'S', "secret name=nook", "found nook,", ""},
    {'M', "mirror", "", ""},
    {'o', "pillar", "", ""},
    {'.', "floor", "", ""},
    {'#', "wall", "", ""},
};

static const Piece CONTENTS[] = {
    {'a', "plate name=a opens=g", "pressed a,", ""},
    {'b', "plate name=b opens=g hold", "pressed b,released b,", ""},
    {'b', "plate name=b opens=g hold", "pressed b,released b,", ""},
    {'i', "plate name=i opens=t", "pressed i,released i,", ""},
    {'j', "plate name=j hold", "pressed j,released j,", ""},
    {'A', "area name=hall", "enter hall,enter hall,leave hall,", "teleport hall,"},
    {'B', "crate", "slam,", ""},
    {'!', "barrel name=keg", "dead keg,slam keg,", ""},
    {'m', "mine", "", ""},
    {'d', "dummy name=doll", "dead doll,health doll 50,", ""},
    {'c', "chaser name=guard drops=key", "dead guard,", ""},
    {'s', "shielder", "", ""},
    {'f', "drone", "", ""},
    {'r', "charger", "", ""},
    {'l', "mortar", "", ""},
    {'t', "turret hp=3 name=gun target", "dead gun,", ""},
    {'Z', "generator hp=3", "", ""},
    {'w', "swarmer wave=w", "dead w,", "spawn w,spawn w,stop w,start w,"},
    {'u', "turret hp=2 wave=u", "dead u,", "spawn u,stop u,"},
    {'C', "crate wave=cargo", "", "spawn cargo,"},
    {'n', "spawner type=swarmer total=2 every=0.5 name=nest", "dead nest,",
     "stop nest,start nest,"},
    {'k', "key", "", ""},
    {'h', "key difficulty=hard", "", ""},
    {'$', "scrap name=loot", "taken loot,", ""},
    {'R', "weapon type=ricochet", "", ""},
    {'O', "weapon type=rocket", "", ""},
    {'1', "teleporter name=one to=two", "", "toggle one,"},
    {'3', "teleporter name=three to=one stopped", "", "start three,"},
    {'V', "checkpoint name=flag", "found flag,", "teleport flag,"},
    {'U', "bumper", "", ""},
    {'I', "ice", "", ""},
    {'L', "live_wall", "", ""},
    {'v', "conveyor facing=90", "", ""},
    {'K', "crusher facing=90 name=ram", "", "stop ram,"},
    {'_', "pit", "", ""},
    {'M', "mirror", "", ""},
    {'#', "wall", "", ""},
};

static const Piece FAR_TELEPORTER = {'2', "teleporter name=two", "", ""};

static void add_phrases(Phrases *phrases, const char *list) {
    for (const char *end; (end = strchr(list, ',')) && phrases->count < MAX_PHRASES; list = end + 1)
        memcpy(phrases->items[phrases->count++], list, (size_t)(end - list));
}

static const char *any_phrase(Rng *rng, const Phrases *phrases) {
    return phrases->items[rng_int(rng, 0, phrases->count - 1)];
}

static bool has(const Draft *draft, char symbol) {
    return memchr(draft->map, symbol, sizeof draft->map) != NULL;
}

static void put(Draft *draft, const Piece *piece, int x, int y) {
    if (!has(draft, piece->symbol)) {
        add_phrases(&draft->conditions, piece->conditions);
        add_phrases(&draft->actions, piece->actions);
    }
    draft->map[y][x] = piece->symbol;
}

static void put_in_room(Draft *draft, const Piece *piece, int room) {
    for (int tries = 0; tries < 100; tries++) {
        const int x = (tries < 50 ? room : tries % 3) * ROOM_STRIDE + rng_int(draft->rng, 1, 4);
        const int y = rng_int(draft->rng, 1, HEIGHT - 2);
        if (draft->map[y][x] == '.') {
            put(draft, piece, x, y);
            return;
        }
    }
}

static void put_dividers(Draft *draft) {
    for (int x = ROOM_STRIDE; x < WIDTH - 1; x += ROOM_STRIDE) {
        const Piece *piece = &PICK(draft->rng, DIVIDERS);
        const int top = rng_int(draft->rng, 1, HEIGHT - 2);
        const int bottom = rng_int(draft->rng, top, HEIGHT - 2);
        for (int y = top; y <= bottom; y++)
            put(draft, piece, x, y);
        if (top > 1 && rng_chance(draft->rng, 0.3f))
            put(draft, &PICK(draft->rng, DIVIDERS), x, 1);
    }
}

static bool can_be_placed(const Draft *draft, char symbol) {
    return symbol == 'a' || symbol == 'b' ? has(draft, 'G')
           : symbol == 'i'                ? has(draft, 'T')
           : symbol == '3'                ? has(draft, '1')
                                          : true;
}

static void put_contents(Draft *draft) {
    for (int left = rng_int(draft->rng, 2, 9); left > 0; left--) {
        // The first few are plates and an area, which gates often need.
        const Piece *piece =
            left % 4 == 1 ? &CONTENTS[rng_int(draft->rng, 0, 5)] : &PICK(draft->rng, CONTENTS);
        if (can_be_placed(draft, piece->symbol))
            put_in_room(draft, piece, rng_int(draft->rng, 0, 4) % 3);
    }
    if (has(draft, '1'))
        put_in_room(draft, &FAR_TELEPORTER, rng_int(draft->rng, 1, 2));
}

static void put_follower(Draft *draft) {
    const int x = rng_int(draft->rng, 1, WIDTH - 2), y = rng_int(draft->rng, 1, HEIGHT - 2);
    const int to_x = rng_int(draft->rng, 1, WIDTH - 2);
    if (draft->map[y][x] != '.')
        return;
    text_format(&draft->objects, "path name=lane points=\"%d.5,%d.5 %d.5,%d.5\"\n", x, y, to_x,
                to_x == x ? y % (HEIGHT - 2) + 1 : y);
    if (rng_chance(draft->rng, 0.5f)) {
        text_format(&draft->objects, "turret x=%d.5 y=%d.5 hp=2 path=lane\n", x, y);
        return;
    }
    text_format(&draft->objects, "wall x=%d y=%d path=lane speed=3 name=slab%s\n", x, y,
                rng_chance(draft->rng, 0.3f) ? " stopped" : "");
    add_phrases(&draft->actions, "start slab,stop slab,");
}

static void write_condition(Draft *draft, bool may_be_negated, Text *text) {
    text_add(text, may_be_negated && rng_chance(draft->rng, 0.25f) ? "not " : "");
    text_add(text, any_phrase(draft->rng, &draft->conditions));
}

static void write_trigger(Draft *draft, Text *text) {
    static const char *const JOINS[] = {NULL, NULL, NULL, NULL, " and ", " and ", " or "};
    static const char *const MANNERS[] = {"", "", "", "", " after 1", " repeat", " once"};
    const char *join = PICK(draft->rng, JOINS);
    text_add(text, "on ");
    write_condition(draft, false, text);
    if (join) {
        text_add(text, join);
        write_condition(draft, true, text);
    }
    text_format(text, "%s: ", PICK(draft->rng, MANNERS));
    for (int left = rng_int(draft->rng, 1, 3); left > 0; left--) {
        text_add(text, any_phrase(draft->rng, &draft->actions));
        text_add(text, left == 1 ? "\n" : rng_chance(draft->rng, 0.3f) ? ", wait 1, " : ", ");
    }
}

static void write_legend(const Draft *draft, const Piece *pieces, int count, bool *written,
                         Text *text) {
    for (const Piece *piece = pieces; piece < pieces + count; piece++) {
        if (has(draft, piece->symbol) && !written[(int)piece->symbol] &&
            !strchr("#.", piece->symbol))
            text_format(text, "%c = %s\n", piece->symbol, piece->meaning);
        written[(int)piece->symbol] = true;
    }
}

static const char *choose_goal(Draft *draft) {
    const int roll = rng_int(draft->rng, 0, 9);
    if (roll < 3 && (has(draft, 'Z') || has(draft, 't')))
        return "destroy";
    for (const char *enemy = "csfrltwun"; roll < 5 && *enemy; enemy++)
        if (has(draft, *enemy))
            return "clear";
    return roll == 5 ? "script" : "exit";
}

void mechanism_level_write(Rng *rng, Text *text) {
    static const char *const WEAPONS[] = {"blaster", "blaster", "blaster", "rail",
                                          "saw",     "seeker",  "ram"};
    Draft draft = {.rng = rng};
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            draft.map[y][x] =
                y % (HEIGHT - 1) == 0 || x % ROOM_STRIDE == 0 || x == WIDTH - 1 ? '#' : '.';
    add_phrases(&draft.conditions, "start,time 2,");
    add_phrases(&draft.actions, "add tally,add tally 2,set tally 0,");
    put_in_room(&draft, &(Piece){'P', "", "", ""}, 0);
    put_dividers(&draft);
    put_contents(&draft);
    const char *goal = choose_goal(&draft);
    if (strcmp(goal, "exit") == 0 || (strcmp(goal, "script") != 0 && rng_chance(rng, 0.3f)))
        put_in_room(&draft, &(Piece){'X', "", "", ""}, rng_int(rng, 1, 2));
    if (rng_chance(rng, 0.25f))
        put_follower(&draft);

    text_format(text, "goal = %s\nweapons = %s\n[map]\n", goal, PICK(rng, WEAPONS));
    for (int y = 0; y < HEIGHT; y++)
        text_format(text, "%s\n", draft.map[y]);
    bool written[128] = {false};
    text_add(text, "[legend]\n");
    write_legend(&draft, DIVIDERS, COUNT_OF(DIVIDERS), written, text);
    write_legend(&draft, CONTENTS, COUNT_OF(CONTENTS), written, text);
    write_legend(&draft, &FAR_TELEPORTER, 1, written, text);
    text_format(text, "[objects]\n%s[triggers]\n", text_string(&draft.objects));
    text_format(text, "on %s: add tally\n", any_phrase(rng, &draft.conditions));
    add_phrases(&draft.conditions, "count tally 2,count tally 3,");
    if (rng_chance(rng, 0.1f))
        add_phrases(&draft.actions, "lose,");
    for (int left = rng_int(rng, 0, 4); left > 0; left--)
        write_trigger(&draft, text);
    if (strcmp(goal, "script") == 0) {
        text_format(text, "on %s", draft.conditions.items[draft.conditions.count / 2]);
        text_format(text, " and %s: win\n", any_phrase(rng, &draft.conditions));
    }
    text_free(&draft.objects);
}
