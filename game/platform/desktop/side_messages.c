#include "platform/side_messages.h"

#include <stddef.h>

char *side_messages_take(void) {
    return NULL;
}

void side_messages_send(const char *message) {
    (void)message;
}
