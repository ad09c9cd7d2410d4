#include "view/hud/reading.h"

#include <string.h>

#include "profile/story_text.h"
#include "sim/query.h"

#define SIGN_REACH (2.5f * TILE)
enum {
    LINGER_TICKS = 90,       // after it has been read, while nothing waits
    SIGN_LINGER_TICKS = 120, // a ship passes a sign faster than the player can read it
};

static bool is_on_radio(const Action *action) {
    return action_traits(action)->takes_speaker;
}

const char *reading_action_text(const Level *level, const Language *language, int action) {
    const Action *its = &level->actions.items[action];
    const char *text = level_translate(level, language_code(language), its->text);
    return is_on_radio(its) ? story_text(language, (StoryText){.text = text}) : text;
}

const char *reading_sign_text(const Level *level, const Language *language, int object) {
    return level_translate(level, language_code(language), level->objects.items[object].text);
}

static bool is_being_read(const Reading *reading) {
    return message_is_on(&reading->message) && !reading->finished;
}

// A text that comes again while it shows stays up. One that comes again while it waits shows once.
void reading_add(LevelTexts *texts, const Level *level, int action) {
    TextQueue *queue = is_on_radio(&level->actions.items[action]) ? &texts->radio : &texts->hints;
    if (level->actions.items[action].text[0] == '\0' ||
        level->actions.items[action].verb == DO_TEACH) // which tick_lesson reads from the state
        return;
    if (message_is_on(&queue->shown.message) && queue->shown.message.detail == action) {
        queue->linger = LINGER_TICKS;
        return;
    }
    for (int i = 0; i < queue->waiting_count; i++)
        if (queue->waiting[i] == action)
            return;
    if (queue->waiting_count < COUNT_OF(queue->waiting))
        queue->waiting[queue->waiting_count++] = action;
}

// Returns true when the last page has been read.
static bool read_on(Reading *reading, const char *text, float pace) {
    const MessagePage page = message_page(text, reading->page);
    reading->page_ticks += pace;
    if (reading->page_ticks < (float)page.ticks)
        return false;
    if (page.number + 1 == page.count)
        return reading->finished = true;
    reading->page++;
    reading->page_ticks = 0;
    return false;
}

static void tick_queue(TextQueue *queue, const Level *level, const Language *language, float pace) {
    Reading *shown = &queue->shown;
    HudMessage *message = &shown->message;
    message->age += message_is_on(message);
    if (!message_is_on(message)) {
        if (queue->waiting_count == 0)
            return;
        *shown = (Reading){.message.detail = queue->waiting[0]};
        queue->linger = LINGER_TICKS;
        memmove(queue->waiting, queue->waiting + 1,
                (size_t)--queue->waiting_count * sizeof *queue->waiting);
    }
    if (shown->finished)
        queue->linger = queue->waiting_count > 0 ? 0 : max_int(queue->linger - 1, 0);
    else
        read_on(shown, reading_action_text(level, language, message->detail), pace);
    if (queue->linger > 0)
        message->duration = message->age + MESSAGE_FADE_TICKS;
}

static int nearest_sign(const World *world) {
    int nearest = NO_OBJECT;
    float nearest_gap = SIGN_REACH;
    for (int i = 0; i < world->level->objects.count; i++) {
        const LevelObject *sign = &world->level->objects.items[i];
        if (sign->class != OBJECT_SIGN || !sign->text)
            continue;
        for (int p = 0; p < world->setup.player_count; p++) {
            const Vec2 away = vec2_sub(world->players[p].body.shape.center, sign->shape.center);
            const float gap = vec2_length(vec2(max_float(fabsf(away.x) - sign->shape.half.x, 0),
                                               max_float(fabsf(away.y) - sign->shape.half.y, 0)));
            if (gap < nearest_gap && player_is_up(&world->players[p])) {
                nearest = i;
                nearest_gap = gap;
            }
        }
    }
    return nearest;
}

// A sign goes round its pages for as long as a ship is near.
static void tick_sign(Reading *sign, const World *world, const Language *language, float pace) {
    HudMessage *message = &sign->message;
    message->age += message_is_on(message);
    const int nearest = nearest_sign(world);
    if (nearest == NO_OBJECT)
        return;
    if (!message_is_on(message) || message->detail != nearest)
        *sign = (Reading){.message.detail = nearest};
    message->duration = message->age + SIGN_LINGER_TICKS;
    if (read_on(sign, reading_sign_text(world->level, language, nearest), pace))
        *sign = (Reading){.message = *message, .finished = true};
}

// A lesson goes round its pages until the level replaces it. It fades out before the next fades in,
// and also while two other texts show.
static void tick_lesson(LevelTexts *texts, const World *world, const Language *language,
                        float pace) {
    Reading *lesson = &texts->lesson;
    HudMessage *message = &lesson->message;
    const int others = message_is_on(&texts->radio.shown.message) +
                       message_is_on(&texts->sign.message) +
                       (message_is_on(&texts->hints.shown.message) && !texts->hint_gives_way);
    const int wanted = others < 2 ? world->progress.lesson_action : NO_ACTION;
    message->age += message_is_on(message);
    if (wanted == NO_ACTION || (message_is_on(message) && message->detail != wanted))
        return;
    if (!message_is_on(message))
        *lesson = (Reading){.message.detail = wanted};
    message->duration = message->age + MESSAGE_FADE_TICKS;
    if (read_on(lesson, reading_action_text(world->level, language, wanted), pace))
        *lesson = (Reading){.message = *message, .finished = true};
}

// The player reads one text at a time, so two that show together stay for longer. Three would reach
// up to the ship, so the hint gives way, and then goes on where it was.
void reading_tick(LevelTexts *texts, const World *world, const Language *language) {
    Reading *hint = &texts->hints.shown;
    const bool radio = is_being_read(&texts->radio.shown);
    const int together =
        (is_being_read(hint) && !texts->hint_gives_way) + radio + is_being_read(&texts->sign);
    const float pace = 1 / (float)max_int(together, 1);
    tick_queue(&texts->radio, world->level, language, pace);
    const HudMessage *line = &texts->radio.shown.message;
    const bool is_new = message_is_on(line) && line->age == 0;
    texts->new_speaker = is_new ? world->level->actions.items[line->detail].speaker : NULL;
    tick_sign(&texts->sign, world, language, pace);
    texts->hint_gives_way =
        is_being_read(&texts->radio.shown) && message_is_on(&texts->sign.message);
    if (!texts->hint_gives_way)
        tick_queue(&texts->hints, world->level, language, pace);
    else if (message_is_on(&hint->message)) // it fades out, but is not over
        hint->message = (HudMessage){max_int(min_int(hint->message.age, MESSAGE_FADE_TICKS) - 1, 0),
                                     2 * MESSAGE_FADE_TICKS, hint->message.detail};
    tick_lesson(texts, world, language, 1 / (float)(together + 1));
}

void reading_reset(LevelTexts *texts, const World *world) {
    const int lesson = world->progress.lesson_action;
    *texts = (LevelTexts){0};
    if (lesson != NO_ACTION)
        texts->lesson.message = (HudMessage){MESSAGE_FADE_TICKS, 2 * MESSAGE_FADE_TICKS, lesson};
}
