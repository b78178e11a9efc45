/* Chooses a terminfo entry and a locale. */
#include "platform/term/terminfo.h"

#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <term.h>
#include <unistd.h>

#include "base/numbers.h"

enum { NOT_FOUND = -2, CANNOT_DRAW = -1 };

const char *terminfo_string(const char *name)
{
    const char *value = tigetstr(name);
    return value && (intptr_t)value != -1 ? value : "";
}

void terminfo_forget_repeat(void)
{
    repeat_char = NULL;
}

static Text *expansion; /* tputs takes no context */

static int add_byte(int byte)
{
    *text_extend(expansion, 1) = (char)byte;
    return byte;
}

void terminfo_expand(const char *capability, Text *out)
{
    expansion = out;
    tputs(capability, 1, add_byte);
}

/* Returns how many colours an entry has, or NOT_FOUND, or CANNOT_DRAW. */
static int probe(const char *name)
{
    int error;
    if (setupterm(name, STDOUT_FILENO, &error) != OK)
        return error == 1 ? CANNOT_DRAW : NOT_FOUND;
    int count = tigetnum("colors");
    bool draws = *terminfo_string("cup");
    del_curterm(cur_term);
    if (!draws)
        return CANNOT_DRAW;
    return count >= 256 ? count : count >= 16 ? 16 : count >= 8 ? 8 : 0;
}

static bool locale_is_utf8(const char *name)
{
    return setlocale(LC_CTYPE, name) && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

/* Only the locale's name is checked: macOS sends "UTF-8", and a server need not have its visitors'
 * locales installed. */
bool environment_says_utf8(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    const char *locale = NULL;
    for (int i = 0; i < COUNT_OF(variables) && (!locale || !*locale); i++)
        locale = getenv(variables[i]);
    const char *set = !locale ? "" : strchr(locale, '.') ? strchr(locale, '.') + 1 : locale;
    return strncasecmp(set, "utf-8", 5) == 0 || strncasecmp(set, "utf8", 4) == 0;
}

/* GNU screen passes COLORTERM on, but cannot show true colour. */
static bool environment_says_true_colour(void)
{
    const char *said = getenv("COLORTERM");
    return said && (strcmp(said, "truecolor") == 0 || strcmp(said, "24bit") == 0) && !getenv("STY");
}

bool terminfo_choose(int colours_wanted, Terminfo *entry, Problem *problem)
{
    static const char *const common[] = {"xterm-256color", "screen-256color", "xterm", "vt100",
                                         NULL};
    const char *name = getenv("TERM");
    int colours = name && *name ? probe(name) : NOT_FOUND;
    if (colours == CANNOT_DRAW)
        return problem_set(
            problem,
            "a terminal of type '%.40s' cannot show a game; 'prospector replay' runs one without",
            name);
    for (int i = 0; common[i] && (colours == NOT_FOUND || colours < min_int(colours_wanted, 256));
         i++) {
        int offered = probe(common[i]);
        if (offered >= 0 && offered > colours) {
            name = common[i];
            colours = offered;
        }
    }
    if (colours < 0 || !name)
        return problem_set(problem,
                           "there is no terminfo entry for this terminal, nor for xterm or vt100");
    bool is_vt = strncmp(name, "vt", 2) == 0 && strncmp(name, "vte", 3) != 0;
    bool own_locale_is_utf8 = locale_is_utf8("");
    *entry = (Terminfo){.name = name,
                        .colours = min_int(colours, 256),
                        .direct = colours > 256,
                        .true_colour = colours > 256 || environment_says_true_colour(),
                        .is_multiplexer = strncmp(name, "screen", 6) == 0 ||
                                          strncmp(name, "tmux", 4) == 0 || getenv("TMUX") ||
                                          getenv("STY"),
                        .small_font = is_vt || strncmp(name, "linux", 5) == 0,
                        .can_utf8 = own_locale_is_utf8 || locale_is_utf8("C.UTF-8") ||
                                    locale_is_utf8("en_US.UTF-8"),
                        .says_utf8 = own_locale_is_utf8 || environment_says_utf8()};
    return true;
}

DisplayMode preferred_display_mode(const Preferences *preferences, int most_colours,
                                   bool true_colour, bool utf8)
{
    const char *no_color = getenv("NO_COLOR");
    int colours = preferences->values[PREFER_COLOURS], glyphs = preferences->values[PREFER_GLYPHS];
    PaletteKind palette = (PaletteKind)preferences->values[PREFER_PALETTE];
    if (colours == AUTOMATIC)
        colours = no_color && *no_color ? 0 : true_colour ? TRUE_COLOURS : most_colours;
    return (DisplayMode){.colours = min_int(colours, most_colours),
                         .true_colour = colours == TRUE_COLOURS && most_colours == 256 &&
                                        palette == PALETTE_NORMAL,
                         .utf8 = glyphs == GLYPHS_AUTO ? utf8 : glyphs == GLYPHS_UTF8,
                         .calm = preferences->values[PREFER_CALM],
                         .palette = palette};
}
