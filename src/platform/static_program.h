/* What the static program needs, so that it runs on a machine that has nothing else. */
#ifndef PROSPECTOR_PLATFORM_STATIC_PROGRAM_H
#define PROSPECTOR_PLATFORM_STATIC_PROGRAM_H

/* Call this first. In an ordinary build it does nothing. */
void static_program_prepare(void);

#endif
