// Finds what would keep the generator from using a level that says it is a room.
#include "level/generate/room.h"

#include "level/check/passes.h"

void check_room(Checker *checker) {
    const Blueprint *blueprint = checker->blueprint;
    if (blueprint_room_role(blueprint) == ROOM_NONE || blueprint->unread != UNREAD_NOTHING)
        return;
    Diagnostics found = {0};
    Room room;
    room_survey(&room, blueprint, checker->document, &found);
    for (int i = 0; i < found.list.count; i++) {
        const Diagnostic *fault = &found.list.items[i];
        checker_report(checker, SEVERITY_ERROR,
                       document_place(checker->document, fault->line, fault->column), "%s",
                       fault->message);
    }
    room_free(&room);
    diagnostics_free(&found);
}
