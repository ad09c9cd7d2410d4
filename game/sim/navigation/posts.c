#include "sim/navigation/posts.h"

#include "base/memory.h"

Posts posts_create(int capacity) {
    return (Posts){.items = NEW_ARRAY(Post, capacity),
                   .earlier = NEW_ARRAY(Post, capacity),
                   .capacity = capacity};
}

void posts_free(Posts *posts) {
    free(posts->items);
    free(posts->earlier);
}

void posts_restart(Posts *posts) {
    *posts = (Posts){posts->earlier, posts->items, 0, posts->count, posts->capacity};
}

static bool same_wall(const Wall *a, const Wall *b) {
    return a->layers == b->layers && a->shape.type == b->shape.type &&
           vec2_is_zero(vec2_sub(a->shape.center, b->shape.center)) &&
           vec2_is_zero(vec2_sub(a->shape.half, b->shape.half));
}

const Wall *posts_next_change(const Posts *posts, PostCursor *cursor) {
    const Post *now = posts->items, *earlier = posts->earlier;
    for (; cursor->now < posts->count && cursor->earlier < posts->earlier_count;
         cursor->now++, cursor->earlier++) {
        if (same_wall(&now[cursor->now].wall, &earlier[cursor->earlier].wall))
            continue;
        return now[cursor->now].id < earlier[cursor->earlier].id ? &now[cursor->now++].wall
                                                                 : &earlier[cursor->earlier++].wall;
    }
    if (cursor->now < posts->count)
        return &now[cursor->now++].wall;
    return cursor->earlier < posts->earlier_count ? &earlier[cursor->earlier++].wall : NULL;
}

bool posts_block(const Posts *posts, uint32_t layers, const Shape *shape, Vec2 motion) {
    const Aabb swept = shape_swept_bounds(shape, motion);
    for (int i = 0; i < posts->count; i++) {
        const Wall *post = &posts->items[i].wall;
        Hit hit;
        if (aabb_overlap(swept, shape_bounds(&post->shape)) && (post->layers & layers) &&
            shape_sweep(shape, motion, &post->shape, &hit) && vec2_dot(motion, hit.normal) < 0)
            return true;
    }
    return false;
}
