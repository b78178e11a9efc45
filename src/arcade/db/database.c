/* The only file that calls SQLite. It keeps each prepared statement for the next use of its SQL. */
#include "arcade/db/database.h"

#include "base/memory.h"
#include "base/optional_libraries.h"

#ifdef HAVE_SQLITE
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>

enum { BUSY_TIMEOUT_MS = 30000 };

struct Query {
    Database *database;
    const char *sql;
    sqlite3_stmt *statement; /* NULL if it could not be prepared */
    bool is_open, has_ended;
    Query *next;
};

struct Database {
    sqlite3 *connection; /* NULL until it is needed again, after database_disconnect */
    char *path;
    DatabaseMode mode;
    Query *queries;
    bool in_transaction;
    Problem failure; /* empty if there has been none */
    void (*report)(const Problem *failure);
};

static void note_failure(Database *database)
{
    if (*database->failure.text)
        return;
    int code = sqlite3_errcode(database->connection);
    int system_error = sqlite3_system_errno(database->connection);
    const char *reason = sqlite3_errmsg(database->connection);
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB)
        problem_set(&database->failure, "the database %s is damaged: %s", database->path, reason);
    else if (system_error && (code == SQLITE_IOERR || code == SQLITE_CANTOPEN))
        problem_set(&database->failure, "cannot use the database %s: %s", database->path,
                    strerror(system_error));
    else
        problem_set(&database->failure, "cannot use the database %s: %s", database->path, reason);
    if (database->report)
        database->report(&database->failure);
}

static bool is_stopped(const Database *database)
{
    return database->in_transaction && *database->failure.text;
}

static bool ensure_connected(Database *database)
{
    if (database->connection)
        return true;
    const char *name = database->mode == DATABASE_IN_MEMORY ? ":memory:" : database->path;
    if (sqlite3_open_v2(name, &database->connection, SQLITE_OPEN_READWRITE, NULL) != SQLITE_OK) {
        note_failure(database);
        database_disconnect(database);
        return false;
    }
    sqlite3_busy_timeout(database->connection, BUSY_TIMEOUT_MS);
    /* The cache is small because every visitor has one. */
    sqlite3_exec(database->connection, "PRAGMA cache_size = -128; PRAGMA synchronous = FULL", NULL,
                 NULL, NULL);
    return true;
}

Database *database_open(const char *path, DatabaseMode mode, Problem *problem)
{
    Database *database = allocate(sizeof *database);
    database->path = copy_of_string(path);
    database->mode = mode;
    if (ensure_connected(database))
        return database;
    *problem = database->failure;
    database_close(database);
    return NULL;
}

void database_disconnect(Database *database)
{
    for (Query *query = database->queries; query; query = query->next) {
        sqlite3_finalize(query->statement);
        query->statement = NULL;
    }
    sqlite3_close(database->connection);
    database->connection = NULL;
}

void database_close(Database *database)
{
    if (!database)
        return;
    database_disconnect(database);
    while (database->queries) {
        Query *query = database->queries;
        database->queries = query->next;
        free(query);
    }
    free(database->path);
    free(database);
}

void database_on_failure(Database *database, void (*report)(const Problem *failure))
{
    database->report = report;
}

bool database_copy(Database *from, Database *to, Problem *problem)
{
    sqlite3_backup *copy = sqlite3_backup_init(to->connection, "main", from->connection, "main");
    int result = copy ? sqlite3_backup_step(copy, -1) : sqlite3_errcode(to->connection);
    sqlite3_backup_finish(copy);
    return result == SQLITE_DONE || problem_set(problem, "cannot copy the database %s: %s",
                                                from->path, sqlite3_errstr(result));
}

bool database_check(Database *database, Problem *problem)
{
    if (!*database->failure.text)
        return true;
    *problem = database->failure;
    if (!database->in_transaction)
        *database->failure.text = '\0';
    return false;
}

void database_begin(Database *database)
{
    *database->failure.text = '\0';
    database->in_transaction = true;
    database_run_script(database, "BEGIN IMMEDIATE");
}

void database_begin_long_read(Database *database)
{
    database->in_transaction = true;
    database_run_script(database, "PRAGMA cache_size = -16384; BEGIN");
}

bool database_cancel(Database *database, Problem *problem)
{
    if (database->connection)
        sqlite3_exec(database->connection, "ROLLBACK", NULL, NULL, NULL);
    database->in_transaction = false;
    database_check(database, problem);
    return false;
}

bool database_commit(Database *database, Problem *problem)
{
    database_run_script(database, "COMMIT");
    if (is_stopped(database))
        return database_cancel(database, problem);
    database->in_transaction = false;
    return true;
}

void database_run_script(Database *database, const char *sql)
{
    if (!is_stopped(database) && ensure_connected(database) &&
        sqlite3_exec(database->connection, sql, NULL, NULL, NULL) != SQLITE_OK)
        note_failure(database);
}

static Query *unused_query(Database *database, const char *sql)
{
    Query *query = database->queries;
    while (query && (query->sql != sql || query->is_open))
        query = query->next;
    if (!query) {
        query = allocate(sizeof *query);
        *query = (Query){database, sql, .next = database->queries};
        database->queries = query;
    }
    return query;
}

static int prepare(Query *query, const SqlValue *values)
{
    int result = SQLITE_OK;
    if (!query->statement)
        result = sqlite3_prepare_v2(query->database->connection, query->sql, -1, &query->statement,
                                    NULL);
    for (int i = 0; result == SQLITE_OK && values && values[i].type != VALUE_END; i++)
        if (values[i].type == VALUE_NUMBER)
            result = sqlite3_bind_int64(query->statement, i + 1, values[i].number);
        else
            result =
                sqlite3_bind_text(query->statement, i + 1, values[i].text, -1, SQLITE_TRANSIENT);
    return result;
}

Query *query_open(Database *database, const char *sql, const SqlValue *values)
{
    Query *query = unused_query(database, sql);
    query->is_open = true;
    query->has_ended = !ensure_connected(database) || prepare(query, values) != SQLITE_OK;
    if (query->has_ended)
        note_failure(database);
    return query;
}

bool query_next(Query *query)
{
    if (query->has_ended || is_stopped(query->database))
        return false;
    int result = sqlite3_step(query->statement);
    if (result != SQLITE_ROW && result != SQLITE_DONE)
        note_failure(query->database);
    query->has_ended = result != SQLITE_ROW;
    return !query->has_ended;
}

int64_t query_number(Query *query, int column)
{
    return sqlite3_column_int64(query->statement, column);
}

const char *query_text(Query *query, int column)
{
    const char *text = (const char *)sqlite3_column_text(query->statement, column);
    return text ? text : "";
}

void query_close(Query *query)
{
    sqlite3_reset(query->statement);
    query->is_open = false;
}

int database_run(Database *database, const char *sql, const SqlValue *values)
{
    Query *query = query_open(database, sql, values);
    while (query_next(query))
        continue;
    query_close(query);
    return *database->failure.text ? 0 : sqlite3_changes(database->connection);
}

int64_t database_number(Database *database, const char *sql, const SqlValue *values)
{
    Query *query = query_open(database, sql, values);
    int64_t number = query_next(query) ? query_number(query, 0) : 0;
    query_close(query);
    return number;
}

#else
/* Without SQLite no database can be opened, so nothing after database_close is ever called. */
#pragma GCC diagnostic ignored "-Wunused-parameter"

Database *database_open(const char *path, DatabaseMode mode, Problem *problem)
{
    library_is_built_in(LIBRARY_SQLITE, problem);
    return NULL;
}

/* clang-format off */
void database_close(Database *database) {}
void database_disconnect(Database *database) {}
void database_on_failure(Database *database, void (*report)(const Problem *failure)) {}
bool database_copy(Database *from, Database *to, Problem *problem) { return false; }
void database_begin(Database *database) {}
void database_begin_long_read(Database *database) {}
bool database_commit(Database *database, Problem *problem) { return false; }
bool database_cancel(Database *database, Problem *problem) { return false; }
bool database_check(Database *database, Problem *problem) { return false; }
int database_run(Database *database, const char *sql, const SqlValue *values) { return 0; }
void database_run_script(Database *database, const char *sql) {}
int64_t database_number(Database *database, const char *sql, const SqlValue *values) { return 0; }
Query *query_open(Database *database, const char *sql, const SqlValue *values) { return NULL; }
bool query_next(Query *query) { return false; }
int64_t query_number(Query *query, int column) { return 0; }
const char *query_text(Query *query, int column) { return ""; }
void query_close(Query *query) {}
/* clang-format on */
#endif
