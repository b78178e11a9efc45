/* The one-time codes with which a member adds a key to their account. An account has at most one.
 * Call these functions in a transaction. */
#ifndef PROSPECTOR_ARCADE_DB_LINK_CODES_H
#define PROSPECTOR_ARCADE_DB_LINK_CODES_H
#include "arcade/db/accounts.h"

enum { LINK_CODE_MINUTES = 10, LINK_CODE_GUESSES = 3 };

/* Replaces the account's code with a new one, and returns it as it is shown. */
Phrase link_code_create(const Arcade *arcade, AccountNumber account);
/* Returns whether this is the account's code, whatever its case, spaces and dashes. A right guess
 * uses the code up, and so does the last wrong one. */
bool link_code_guess(const Arcade *arcade, AccountNumber account, const char *typed);
void link_code_cancel(const Arcade *arcade, AccountNumber account);

#endif
