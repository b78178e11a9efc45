/* Slows down the guessing of a password. After a few wrong ones, each origin must wait ever longer
 * before another of its tries is even looked at. */
#ifndef PROSPECTOR_NET_PASSWORD_DELAY_H
#define PROSPECTOR_NET_PASSWORD_DELAY_H

#include "base/clock.h"

enum { ORIGINS_REMEMBERED = 256 };

/* Start with it zeroed. An origin is a hash of an address, from socket_origin. */
typedef struct {
    struct {
        uint64_t origin;
        int wrong;
        Nanos next_at;
    } origins[ORIGINS_REMEMBERED];
} PasswordDelays;

/* Returns how long the origin must still wait, or 0. */
Nanos password_delay_left(const PasswordDelays *password_delays, uint64_t origin, Nanos now);
void password_delay_note_wrong(PasswordDelays *password_delays, uint64_t origin, Nanos now);

#endif
