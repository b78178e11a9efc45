/* Publishes the site's pictures. Each function returns the file's path from the top of the site,
 * which is empty if there is no picture. A finished game never changes, so its picture is drawn
 * only once. */
#ifndef PROSPECTOR_ARCADE_SITE_PICTURES_H
#define PROSPECTOR_ARCADE_SITE_PICTURES_H
#include "arcade/site/site_state.h"

/* The size of a still or a clip, in pixels. The style sheet enlarges them. */
#define PICTURE_SIZE "width=\"320\" height=\"192\""

typedef enum { PICTURE_STILL, PICTURE_CLIP } PictureKind;

/* Shows a moment well into a game, if its replay is published. */
Phrase picture_of_game(Site *site, const char *id, PictureKind kind);
/* Shows the solution of a built-in stage, for an arcade that has no game to show yet. */
Phrase picture_of_demo(Site *site, const Game *game, PictureKind kind);
/* The picture at the top of the game's menu. */
Phrase picture_of_poster(Site *site, const Game *game);
void pictures_free(Site *site);

#endif
