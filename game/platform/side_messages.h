// Carries messages between the game and the part of its web page that deals with links and with the
// text box. Each is the text of a JSON object. A desktop has no page.
#pragma once

// The oldest message that waits, which the caller frees, or NULL.
char *side_messages_take(void);
void side_messages_send(const char *message);
