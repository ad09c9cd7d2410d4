#include "platform/side_messages.h"

#include "platform/web/page.h"

EM_JS(char *, page_take_side_message, (void), {
    const message = Module.page.takeSideMessage();
    return message ? allocateUTF8(message) : 0;
})

EM_JS(void, page_give_side_message, (const char *message),
      { Module.page.giveSideMessage(UTF8ToString(message)); })

char *side_messages_take(void) {
    return page_take_side_message();
}

void side_messages_send(const char *message) {
    page_give_side_message(message);
}
