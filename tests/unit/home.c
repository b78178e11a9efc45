/* Gives each test that stores anything an empty folder of its own. */
#include "unit.h"

#include <stdlib.h>

Path home;

void make_home(void)
{
    const char *temporary = getenv("TMPDIR");
    home = path_of("%s/prospector-XXXXXX", temporary ? temporary : "/tmp");
    ck_assert_ptr_nonnull(mkdtemp(home.text));
    setenv("XDG_DATA_HOME", home.text, true);
}

void remove_home(void)
{
    remove_tree(home.text);
}
