/* Identifies a visitor who has logged in: their key, their address, and their account or guest
 * folder. */
#ifndef PROSPECTOR_ARCADE_POLICY_VISITORS_H
#define PROSPECTOR_ARCADE_POLICY_VISITORS_H
#include "arcade/db/accounts.h"

#define GUEST "guest"

typedef struct {
    char key[KEY_SIZE]; /* empty if they came with none */
    char fingerprint[FINGERPRINT_SIZE], address[ADDRESS_SIZE];
    Account account; /* its id is GUEST for a visitor with no key */
    bool is_guest;
    Path folder;
} Visitor;

/* Fills in the visitor from the environment that sshd has set. */
void visitor_identify(const Arcade *arcade, Visitor *visitor);
/* Makes the visitor a guest. A guest's folder belongs to the slot with this number, and is emptied
 * for each new guest. */
void visitor_as_guest(const Arcade *arcade, int slot, Visitor *visitor);
bool visitor_claim_name(const Arcade *arcade, Visitor *visitor, const char *name, Problem *problem);
/* Gives a member a code, with which visitor_link_key adds another key to their account. */
bool visitor_make_link_code(const Arcade *arcade, const Visitor *visitor, Phrase *code,
                            Problem *problem);
/* Adds the visitor's key to the account that has this name, if the code is that account's. */
bool visitor_link_key(const Arcade *arcade, Visitor *visitor, const char *name, const char *code,
                      Problem *problem);
/* Creates the visitor's folder, and counts it against their address's disk limit. */
void visitor_note_disk_use(const Arcade *arcade, const Visitor *visitor);
/* Deletes a guest's folder. */
void visitor_leave(const Arcade *arcade, const Visitor *visitor);

#endif
