/* Enforces the disk limits: for the whole arcade, for each key and for each address. */
#ifndef PROSPECTOR_ARCADE_POLICY_DISK_QUOTA_H
#define PROSPECTOR_ARCADE_POLICY_DISK_QUOTA_H
#include "arcade/config.h"

/* This file in a visitor's folder names the address that the folder counts against. */
#define ORIGIN_FILE "origin"

/* A visitor's process can write no file that is larger. */
enum { LARGEST_VISITORS_FILE = 16 * 1024 * 1024 };

typedef struct {
    const char *folder, *address;
    uint64_t wanted; /* extra bytes that a game under way will need */
} QuotaUser;

/* If `user` is NULL, only the total is checked. On false, `problem` names the limit. */
bool disk_has_room(const Arcade *arcade, const QuotaUser *user, Problem *problem);
/* Shortens the user's history of finished games until they are within their own limit. Their bests
 * and unfinished games are kept. */
void disk_make_room(const Arcade *arcade, const QuotaUser *user);

#endif
