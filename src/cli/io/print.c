/* Prints results on standard output, and refusals on standard error. */
#include "cli/io/print.h"

#include <stdio.h>

Status refuse(const Problem *problem)
{
    print_message("%s", problem->text);
    return STATUS_REFUSED;
}

void print_text(Text *text)
{
    fwrite(text_string(text), 1, text->length, stdout);
    text_cut(text, 0);
}
