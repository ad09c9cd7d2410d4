// Private to collision/: the table behind shape_collide, for loops that cannot afford its branch.
#pragma once

#include "collision/contact.h"

// Always writes the contact. Its depth is negative when the shapes are apart.
typedef void CollideFunction(const Shape *a, const Shape *b, Contact *contact);

extern CollideFunction *const COLLIDE[SHAPE_TYPE_COUNT][SHAPE_TYPE_COUNT];

static inline void shape_contact(const Shape *a, const Shape *b, Contact *contact) {
    COLLIDE[a->type][b->type](a, b, contact);
}

static inline bool is_touching(Contact contact) {
    return contact.depth >= 0;
}
