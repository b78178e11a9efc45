/* A thin layer over SQLite. Values are always bound, and never written into the SQL.
 *
 * Callers need not test each statement. The first failure is remembered, and database_commit or
 * database_check reports it. After a failure in a transaction, the rest of it does nothing. */
#ifndef PROSPECTOR_ARCADE_DB_DATABASE_H
#define PROSPECTOR_ARCADE_DB_DATABASE_H
#include "base/problem.h"

typedef struct Database Database;

typedef enum {
    DATABASE_EXISTING, /* the file may be empty */
    DATABASE_IN_MEMORY /* the path is only used in messages */
} DatabaseMode;

/* Returns NULL, with the reason, on failure. */
Database *database_open(const char *path, DatabaseMode mode, Problem *problem);
/* `database` may be NULL. */
void database_close(Database *database);
/* Closes the file until it is next needed. Call this before a fork whose child will use the
 * database, because SQLite's locks do not survive one. */
void database_disconnect(Database *database);
/* Has `report` called with each failure as it happens. */
void database_on_failure(Database *database, void (*report)(const Problem *failure));
/* Replaces the contents of `to` with those that `from` has at one moment. */
bool database_copy(Database *from, Database *to, Problem *problem);

/* Begins a transaction that may write. It waits for any other writer. */
void database_begin(Database *database);
/* Begins a transaction for a job that reads most of the database. It sees the database as it was
 * at its first query, and keeps no writer waiting. End it with database_commit. */
void database_begin_long_read(Database *database);
/* Stores the transaction, or undoes it and returns false if any part of it failed. */
bool database_commit(Database *database, Problem *problem);
/* Undoes the transaction, and returns false. If a part of it failed, that replaces `problem`. */
bool database_cancel(Database *database, Problem *problem);
/* Returns false if anything has failed since the last check or commit. */
bool database_check(Database *database, Problem *problem);

typedef struct {
    enum { VALUE_END, VALUE_NUMBER, VALUE_TEXT } type;
    int64_t number;
    const char *text; /* NULL is SQL's NULL */
} SqlValue;

/* The values for ?1, ?2 and so on, as in VALUES(TEXT(name), NUMBER(score)). */
#define VALUES(...) ((const SqlValue[]){__VA_ARGS__, {0}})
#define NUMBER(value)                                                                              \
    {                                                                                              \
        VALUE_NUMBER, (int64_t)(value), NULL                                                       \
    }
#define TEXT(value)                                                                                \
    {                                                                                              \
        VALUE_TEXT, 0, (value)                                                                     \
    }

/* In all of these, `sql` must be a constant string, and `values` may be NULL. */

/* Runs one statement, and returns how many rows it changed. */
int database_run(Database *database, const char *sql, const SqlValue *values);
/* Runs several statements that have no values. */
void database_run_script(Database *database, const char *sql);
/* Returns the first column of the first row, or 0 if there is none. */
int64_t database_number(Database *database, const char *sql, const SqlValue *values);

typedef struct Query Query;

Query *query_open(Database *database, const char *sql, const SqlValue *values);
/* Moves to the next row. Returns false after the last, or on failure. */
bool query_next(Query *query);
/* Columns count from 0. SQL's NULL gives 0 or "". The text lasts until the query moves on. */
int64_t query_number(Query *query, int column);
const char *query_text(Query *query, int column);
void query_close(Query *query);

#endif
