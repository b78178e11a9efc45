/* The limits on disk: for the whole arcade, for each key and for each address. */
#ifndef ARCADE_DISK_H
#define ARCADE_DISK_H
#include "arcade/host.h"

/* In a visitor's folder, it says which address that counts against. */
#define ORIGIN_FILE "origin"

/* A visitor's process can write no file that is larger. */
enum { LARGEST_VISITORS_FILE = 16 * 1024 * 1024 };

typedef struct {
    const char *folder, *address;
    uint64_t wanted; /* bytes, beyond what is there, for a game under way */
} Tenant;

/* With no tenant, only the whole is looked at. False comes with the limit that has been met. */
bool disk_has_room(const Arcade *arcade, const Tenant *tenant, Problem *problem);
/* Shortens the tenant's history of finished games, until they are within their own limit. Their
 * bests and unfinished games stay. */
void disk_make_room(const Arcade *arcade, const Tenant *tenant);

#endif
