/* A canvas as the control sequences of a 256-colour terminal, for exports that have no terminal. */
#ifndef PROSPECTOR_BASE_ANSI_H
#define PROSPECTOR_BASE_ANSI_H

#include "base/canvas.h"

/* Adds what turns `shown` into `canvas`, and makes it so. A zeroed `shown` is a blank terminal. */
void ansi_update(Canvas *shown, const Canvas *canvas, Text *out);

#endif
