// Shorthand for the rows of a save's forms, where the key is the member's name.
#pragma once

#include "profile/form.h"

#define COUNTER(Type, member, max)                                                                 \
    { #member, FORM_INT, offsetof(Type, member), 0, max, NULL }
#define TOTAL(Type, member)                                                                        \
    { #member, FORM_TOTAL, offsetof(Type, member), 0, 0, NULL }
#define FLAG(Type, member)                                                                         \
    { #member, FORM_BOOL, offsetof(Type, member), 0, 0, NULL }
#define CHOICE(Type, member, names)                                                                \
    { #member, FORM_CHOICE, offsetof(Type, member), 0, COUNT_OF(names), names }
#define PLAYERS(Type)                                                                              \
    { "players", FORM_INT, offsetof(Type, player_count), 1, MAX_PLAYERS, NULL }
#define OPTIONAL(Type, member, max)                                                                \
    { #member, FORM_OPTIONAL_INT, offsetof(Type, member), 0, max, NULL }
#define MARK(Type, member)                                                                         \
    { #member, FORM_MARK, offsetof(Type, member), 0, 0, NULL }
