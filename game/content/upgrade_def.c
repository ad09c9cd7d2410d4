// Reads an [upgrade] section.
#include "content/keys.h"

static const Key UPGRADE_KEYS[] = {KEY(UpgradeDef, stacks, KEY_WHOLE, 0, 99)};

void upgrade_def_read(const DefReader *reader, const DefSection *section) {
    UpgradeDef *def = &reader->defs->upgrades[section->kind];
    const ConfigEntry heading = {"upgrade", section->name, section->name, section->own->place,
                                 section->own->place};
    int upgrade = 0;
    if (!config_choice(&heading, UPGRADE_NAMES, UPGRADE_COUNT, &upgrade, reader->diagnostics))
        return;
    keys_read_section(reader, KEY_TABLE(UPGRADE_KEYS), section, (char *)def);
    reader->defs->upgrade_stacks[upgrade] = def->stacks;
}
