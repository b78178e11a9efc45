/* Enforces the disk limits: for the whole arcade, for each key and for each address. */
#ifndef PROSPECTOR_ARCADE_POLICY_DISK_QUOTA_H
#define PROSPECTOR_ARCADE_POLICY_DISK_QUOTA_H
#include "arcade/config.h"

/* A visitor's recording can be no larger. */
enum { LARGEST_RECORDING = 16 * 1024 * 1024 };

typedef struct {
    const char *folder, *address;
    uint64_t wanted; /* extra bytes that a game under way will need */
} QuotaUser;

/* If `user` is NULL, only the total is checked. On false, `problem` names the limit. */
bool disk_has_room(const Arcade *arcade, const QuotaUser *user, Problem *problem);
/* Stores the size of the user's folder, and the address that it counts against. */
void disk_note_use(const Arcade *arcade, const QuotaUser *user);
void disk_forget_folder(const Arcade *arcade, const char *folder);
/* Shortens the user's history of finished games until they are within their own limit. Their bests
 * and unfinished games are kept. */
void disk_make_room(const Arcade *arcade, const QuotaUser *user);

#endif
