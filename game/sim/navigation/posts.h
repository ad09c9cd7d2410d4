// Posts are blockers that stand still but are not among the walls, such as turrets. They come and
// go in play, so the list is made anew on each tick and compared with the one before.
#pragma once

#include "collision/walls.h"

typedef struct {
    Wall wall;
    int id;
} Post;

typedef struct {
    Post *items, *earlier;
    int count, earlier_count;
    int capacity;
} Posts;

Posts posts_create(int capacity);
void posts_free(Posts *posts);

// Starts a new list. Add to it in rising order of id.
void posts_restart(Posts *posts);

static inline void posts_add(Posts *posts, int id, Wall wall) {
    posts->items[posts->count++] = (Post){wall, id};
}

typedef struct {
    int now, earlier;
} PostCursor;

// The next post that is in only one of the last two lists, or NULL.
const Wall *posts_next_change(const Posts *posts, PostCursor *cursor);

// True when a post of those layers is in the shape's way.
bool posts_block(const Posts *posts, uint32_t layers, const Shape *shape, Vec2 motion);
