#include "view/canvas/svg/check.h"

#include <expat.h>
#include <string.h>

#include "base/os/path.h"
#include "view/canvas/picture_limits.h"

static float parse_length(const char *text) {
    char number[32];
    string_set(number, sizeof number, text);
    if (path_has_suffix(number, "px"))
        number[strlen(number) - 2] = '\0';
    float value = 0;
    return number_parse(number, &value) ? value : 0;
}

static void XMLCALL read_root(void *user, const XML_Char *element, const XML_Char **attributes) {
    XML_Parser parser = user;
    Vec2 *size = XML_GetUserData(parser);
    XML_SetStartElementHandler(parser, NULL);
    for (int i = 0; strcmp(element, "svg") == 0 && attributes[i]; i += 2) {
        if (strcmp(attributes[i], "width") == 0)
            size->x = parse_length(attributes[i + 1]);
        if (strcmp(attributes[i], "height") == 0)
            size->y = parse_length(attributes[i + 1]);
    }
}

bool svg_check(const char *path, const Text *svg, Vec2 *size, Diagnostics *diagnostics) {
    XML_Parser parser = XML_ParserCreate(NULL);
    XML_SetUserData(parser, size);
    XML_UseParserAsHandlerArg(parser);
    XML_SetStartElementHandler(parser, read_root);
    const bool parsed = XML_Parse(parser, text_string(svg), (int)svg->length, 1) == XML_STATUS_OK;
    const bool sized =
        min_float(size->x, size->y) >= 1 && max_float(size->x, size->y) <= MAX_PICTURE_SIDE;
    if (!parsed)
        diagnose_error(diagnostics,
                       (Place){path, (int)XML_GetCurrentLineNumber(parser),
                               (int)XML_GetCurrentColumnNumber(parser) + 1, NULL},
                       "this sprite is not valid SVG: %s",
                       XML_ErrorString(XML_GetErrorCode(parser)));
    else if (!sized)
        diagnose_error(diagnostics, (Place){.path = path},
                       "a sprite's <svg> needs a width and a height in world units, from 1 to "
                       "%d, such as width=\"28\" height=\"28\"",
                       MAX_PICTURE_SIDE);
    XML_ParserFree(parser);
    return parsed && sized;
}
