/* The site's style sheet, and the markup that all its pages share. */
#include "arcade/site/html.h"

#include <string.h>

const char html_style[] =
    ":root { color-scheme: dark; }\n"
    "* { box-sizing: border-box; }\n"
    "body { margin: 0; background: #17110c; color: #e6dccd;\n"
    "  font: 16px/1.45 ui-monospace, 'DejaVu Sans Mono', Menlo, Consolas, monospace; }\n"
    "header { background: linear-gradient(#14284b, #35609c); border-bottom: 8px solid #4c9a2a; }\n"
    "header a, main, footer { display: block; max-width: 72rem; margin: auto; padding: 1rem; }\n"
    "header a { color: #ffd700; font-size: clamp(1.3rem, 6vw, 2.4rem); font-weight: bold;\n"
    "  letter-spacing: .12em; text-decoration: none; text-shadow: 2px 2px #7a3b00; }\n"
    "h1, h2 { color: #ffaf00; margin: 1.6rem 0 .6rem; overflow-wrap: anywhere; }\n"
    "h1 { margin-top: .4rem; }\n"
    "h3 { margin: 0; font-size: 1rem; color: #fff; }\n"
    "a { color: #8fd3ff; }\n"
    "small, footer, th { color: #b3a48e; font-weight: normal; font-size: .8rem; }\n"
    ".motd { margin: 0; padding: .6rem 1rem; border-left: 4px solid #ffd700; background: #2a2015;\n"
    "  white-space: pre-line; overflow-wrap: anywhere; }\n"
    ".cards { display: grid; gap: 1rem; align-items: start;\n"
    "  grid-template-columns: repeat(auto-fill, minmax(min(21rem, 100%), 1fr)); }\n"
    ".cards > * { margin: 0; padding: .7rem; border: 1px solid #5a4328; background: #211810;\n"
    "  overflow-x: auto; }\n"
    ".cards p { margin: .4rem 0 0; }\n"
    "img { display: block; width: 100%; aspect-ratio: 5 / 3; object-fit: contain;\n"
    "  background: #000; margin-bottom: .5rem; }\n"
    "table { width: 100%; border-collapse: collapse; font-size: .85rem; }\n"
    "th, td { padding: .3rem 0 .3rem .55rem; text-align: right; white-space: nowrap; }\n"
    "th:first-child, td:first-child { padding-left: 0; }\n"
    "th { font-size: .65rem; }\n"
    "th.words, td.words { text-align: left; }\n"
    "td.wide { width: 100%; }\n"
    "tbody tr { border-top: 1px solid #3a2b1a; }\n"
    "tr.first td { color: #ffd700; }\n"
    "td a[download] { padding: .3rem; text-decoration: none; }\n"
    ".players { display: flex; flex-wrap: wrap; gap: .5rem 1.2rem; padding: 0; list-style: none; "
    "}\n";

void html_text(Text *out, const char *text)
{
    while (*text) {
        uint32_t character = utf8_next(&text);
        if (character < 0x80 && strchr("&<>\"'", (int)character))
            text_printf(out, "&#%u;", (unsigned)character);
        else
            text_add_character(out, character);
    }
}

void html_begin(Text *out, const char *root, const char *title)
{
    text_add_string(out,
                    "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                    "<link rel=\"icon\" href=\"data:,\">\n<title>");
    html_text(out, title);
    text_printf(out,
                "</title>\n<link rel=\"stylesheet\" href=\"%sprospector.css\">\n</head>\n<body>\n"
                "<header><a href=\"%sindex.html\">PROSPECTOR ARCADE</a></header>\n<main>\n",
                root, root);
}

void html_end(Text *out)
{
    text_add_string(
        out,
        "</main>\n<footer>&#8595; is a replay: see it with <code>prospector watch FILE</code>. "
        "Those of a daily game appear once its day is over. Days are in "
        "UTC.</footer>\n</body>\n</html>\n");
}
