/* Reads and changes the table of link codes. */
#include "arcade/db/link_codes.h"

#include "base/entropy.h"

#include <ctype.h>

enum { CODE_LENGTH = 8 };

Phrase link_code_create(const Arcade *arcade, AccountNumber account)
{
    /* A code has no 0, 1, I or O, as those are easily mixed up. */
    static const char alphabet[] = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
    char code[CODE_LENGTH + 1] = "";
    for (int i = 0; i < CODE_LENGTH; i++)
        code[i] = alphabet[entropy() % (sizeof alphabet - 1)];
    int64_t expires = clock_wall() / SECOND + (int64_t)LINK_CODE_MINUTES * 60;
    database_run(arcade->database, "INSERT OR REPLACE INTO link_codes VALUES (?1, ?2, ?3, 0)",
                 VALUES(NUMBER(account), TEXT(code), NUMBER(expires)));
    return phrase_of("%.*s-%s", CODE_LENGTH / 2, code, code + CODE_LENGTH / 2);
}

static Phrase as_stored(const char *typed)
{
    Phrase code = {""};
    size_t length = 0;
    for (; *typed && length < sizeof code.text - 1; typed++)
        if (*typed != ' ' && *typed != '-')
            code.text[length++] = (char)toupper((unsigned char)*typed);
    return code;
}

bool link_code_guess(const Arcade *arcade, AccountNumber account, const char *typed)
{
    Phrase code = as_stored(typed);
    if (database_run(arcade->database,
                     "DELETE FROM link_codes WHERE account = ?1 AND code = ?2 AND expires > ?3"
                     " AND wrong_guesses < ?4",
                     VALUES(NUMBER(account), TEXT(code.text), NUMBER(clock_wall() / SECOND),
                            NUMBER(LINK_CODE_GUESSES))) > 0)
        return true;
    database_run(arcade->database,
                 "UPDATE link_codes SET wrong_guesses = wrong_guesses + 1 WHERE account = ?1",
                 VALUES(NUMBER(account)));
    return false;
}

void link_code_cancel(const Arcade *arcade, AccountNumber account)
{
    database_run(arcade->database, "DELETE FROM link_codes WHERE account = ?1",
                 VALUES(NUMBER(account)));
}
