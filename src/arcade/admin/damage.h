/* Finds damage to what the arcade has stored, and changes nothing. */
#ifndef PROSPECTOR_ARCADE_ADMIN_DAMAGE_H
#define PROSPECTOR_ARCADE_ADMIN_DAMAGE_H
#include "arcade/config.h"

/* Appends a line for each damaged file. The arcade's database must not be open. */
void find_damage(Arcade *arcade, Text *out);

#endif
