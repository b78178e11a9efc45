/* The one who has logged in: their key, their address, and their account or a guest's folder. */
#ifndef ARCADE_VISITORS_H
#define ARCADE_VISITORS_H
#include "arcade/accounts.h"

#define GUEST "guest"

typedef struct {
    char key[KEY_SIZE]; /* empty if they came with none */
    char fingerprint[FINGERPRINT_SIZE], address[ADDRESS_SIZE];
    Account account; /* for one with no key, the id is GUEST */
    bool is_guest;
    Path folder;
} Visitor;

/* From what sshd has left in the environment. */
void visitor_identify(const Arcade *arcade, Visitor *visitor);
/* A guest's folder belongs to the booth with this number, and is emptied for each guest. */
void visitor_as_guest(const Arcade *arcade, int booth, Visitor *visitor);
bool visitor_claim_name(const Arcade *arcade, Visitor *visitor, const char *name, Problem *problem);
/* Has the visitor's folder counted against the address that they have come from. */
void visitor_note_origin(const Visitor *visitor);
void visitor_leave(const Visitor *visitor);

#endif
