#include "term/entry.h"

#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

enum { NOT_FOUND = -2, CANNOT_DRAW = -1 };

const char *entry_string(const char *name)
{
    const char *value = tigetstr(name);
    return value && (intptr_t)value != -1 ? value : "";
}

static Text *expansion; /* tputs takes no context */

static int add_byte(int byte)
{
    *text_extend(expansion, 1) = (char)byte;
    return byte;
}

void entry_expand(const char *capability, Text *out)
{
    expansion = out;
    tputs(capability, 1, add_byte);
}

/* How many colours an entry has, or NOT_FOUND, or CANNOT_DRAW. */
static int probe(const char *name)
{
    int error;
    if (setupterm(name, STDOUT_FILENO, &error) != OK)
        return error == 1 ? CANNOT_DRAW : NOT_FOUND;
    int count = tigetnum("colors");
    bool draws = *entry_string("cup");
    del_curterm(cur_term);
    if (!draws)
        return CANNOT_DRAW;
    /* With direct colour, only the first eight numbers are the usual colours. */
    return count > 256 ? 8 : count == 256 ? 256 : count >= 16 ? 16 : count >= 8 ? 8 : 0;
}

static bool locale_is_utf8(const char *name)
{
    return setlocale(LC_CTYPE, name) && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

static bool choose_utf8(GlyphChoice choice, const char *name)
{
    if (choice == GLYPHS_UTF8)
        return locale_is_utf8("") || locale_is_utf8("C.UTF-8") || locale_is_utf8("en_US.UTF-8");
    /* These have few of the glyphs, whatever the locale says. */
    bool small_font = strncmp(name, "vt", 2) == 0 && strncmp(name, "vte", 3) != 0;
    return choice == GLYPHS_AUTO && !small_font && strncmp(name, "linux", 5) != 0 &&
           locale_is_utf8("");
}

const char *entry_choose(LookChoice choice, Look *look, Problem *problem)
{
    static const char *const common[] = {"xterm-256color", "screen-256color", "xterm", "vt100",
                                         NULL};
    const char *name = getenv("TERM");
    int colours = name && *name ? probe(name) : NOT_FOUND;
    if (colours == CANNOT_DRAW) {
        problem_set(
            problem,
            "a terminal of type '%.40s' cannot show a game; 'prospector replay' runs one without",
            name);
        return NULL;
    }
    for (int i = 0; common[i] && (colours == NOT_FOUND || colours < choice.colours); i++) {
        int offered = probe(common[i]);
        if (offered >= 0 && offered > colours) {
            name = common[i];
            colours = offered;
        }
    }
    if (colours < 0 || !name) {
        problem_set(problem,
                    "there is no terminfo entry for this terminal, nor for xterm or vt100");
        return NULL;
    }
    const char *no_color = getenv("NO_COLOR");
    if (choice.colours == COLOURS_AUTO ? no_color && *no_color : choice.colours < colours)
        colours = choice.colours == COLOURS_AUTO ? 0 : choice.colours;
    *look = (Look){.colours = colours, .utf8 = choose_utf8(choice.glyphs, name)};
    return name;
}
