// Usage: list-stock FOLDER. Prints the lines that stock_sections.inc lacks for its definitions.
#include <inttypes.h>

#include "content/changes.h"

// A section that is built into the program is in its file too.
static bool is_repeat(const DefNode *nodes, int index) {
    for (int i = 0; i < index; i++)
        if (nodes[i].fingerprint == nodes[index].fingerprint)
            return true;
    return false;
}

int main(int count, char **arguments) {
    Diagnostics diagnostics = {0};
    Defs *defs = count == 2 ? defs_load(arguments[1], &diagnostics) : NULL;
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    if (!defs)
        return EXIT_FAILURE;
    const DefNode *nodes = defs->changes->nodes.items;
    for (int i = 0; i < defs->changes->nodes.count; i++)
        if (!nodes[i].stock && !is_repeat(nodes, i))
            printf("0x%016" PRIx64 "u, // %s\n", nodes[i].fingerprint, nodes[i].heading);
    defs_free(defs);
    return EXIT_SUCCESS;
}
