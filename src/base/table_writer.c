/* Writes the rows of a table as text or as JSON. */
#include "base/table_writer.h"

#include "base/json.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void table_open(const TableWriter *writer, const char *key, char bracket)
{
    if (!writer->json)
        return;
    if (key)
        json_key(writer->out, key);
    json_open(writer->out, bracket);
}

void table_close(const TableWriter *writer, char bracket)
{
    if (writer->json)
        json_close(writer->out, bracket);
}

void table_finish(const TableWriter *writer)
{
    if (writer->json)
        text_add_string(writer->out, "}\n");
}

void table_begin_row(const TableWriter *writer)
{
    table_open(writer, NULL, '{');
}

void table_end_row(const TableWriter *writer)
{
    text_add_string(writer->out, writer->json ? "}" : "\n");
}

static void add_cell(Text *out, TableColumn column, const char *value)
{
    if (column.json_only || !value)
        return;
    size_t start = out->length;
    int width = utf8_padded(value, abs(column.width));
    text_printf(out, "%s%*s%s", column.before ? column.before : "",
                column.width < 0 ? -width : width, value, column.after ? column.after : "");
    make_printable(out->data + start);
}

void table_number(const TableWriter *writer, TableColumn column, int64_t number)
{
    if (!writer->json) {
        char digits[sizeof "-9223372036854775808"];
        snprintf(digits, sizeof digits, "%" PRId64, number);
        add_cell(writer->out, column, digits);
    } else if (column.key) {
        json_number_field(writer->out, column.key, number);
    }
}

void table_string(const TableWriter *writer, TableColumn column, const char *string)
{
    if (!writer->json)
        add_cell(writer->out, column, string);
    else if (column.key)
        json_string_field(writer->out, column.key, string);
}

void table_bool(const TableWriter *writer, TableColumn column, bool value, const char *word)
{
    if (!writer->json) {
        add_cell(writer->out, column, word);
    } else if (column.key) {
        json_key(writer->out, column.key);
        json_bool(writer->out, value);
    }
}

void table_text(const TableWriter *writer, const char *format, ...)
{
    if (writer->json)
        return;
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(writer->out, format, arguments);
    va_end(arguments);
}
