/* Chooses among three sources of the cell's size. The terminal's own report is the most exact, and
 * the system's is lost through some SSH servers. */
#include "platform/term/cell_size.h"

#include "base/numbers.h"

#include <sys/ioctl.h>
#include <unistd.h>

enum { SMALLEST_SIDE = 3, LARGEST_SIDE = 200, VT340_WIDTH = 10, VT340_HEIGHT = 20 };

static bool is_believable(PixelSize cell)
{
    return min_int(cell.width, cell.height) >= SMALLEST_SIDE &&
           max_int(cell.width, cell.height) <= LARGEST_SIDE;
}

bool find_cell_size(Abilities abilities, PixelSize *size)
{
    struct winsize window = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &window);
    int columns = max_int(window.ws_col, 1), rows = max_int(window.ws_row, 1);
    PixelSize sources[] = {abilities.cell,
                           {window.ws_xpixel / columns, window.ws_ypixel / rows},
                           {abilities.window.width / columns, abilities.window.height / rows}};
    for (int i = 0; i < COUNT_OF(sources); i++)
        if (is_believable(sources[i])) {
            *size = sources[i];
            return true;
        }
    *size = (PixelSize){VT340_WIDTH, VT340_HEIGHT};
    return false;
}
