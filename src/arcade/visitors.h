/* Accounts in the arcade. An account is an SSH key, with a name and a folder. */
#ifndef PROSPECTOR_ARCADE_VISITORS_H
#define PROSPECTOR_ARCADE_VISITORS_H

#include "arcade/host.h"

enum { KEY_SIZE = 4096, VISITOR_ID_SIZE = 24 };

typedef struct {
    char key[KEY_SIZE]; /* TYPE BASE64; empty for a guest */
    char id[VISITOR_ID_SIZE];
    char name[NAME_SIZE]; /* empty until one is chosen */
    Path folder;
    bool banned;
} Visitor;

/* The key in the file that sshd's ExposeAuthInfo names, or "" if there is none. */
void read_login_key(const char *path, char key[static KEY_SIZE]);

/* Stores nothing, so a key that only looks in costs no disk. */
void visitor_for_key(const Arcade *arcade, const char *key, Visitor *visitor);
bool visitor_by_name_or_id(const Arcade *arcade, const char *word, Visitor *visitor);

/* A guest's folder belongs to the booth, and is emptied for each guest. */
void visitor_as_guest(const Arcade *arcade, const Booth *booth, Visitor *visitor);
void visitor_clear_guest(const Visitor *visitor);

bool visitor_claim_name(const Arcade *arcade, Visitor *visitor, const char *name, Problem *problem);
bool visitor_set_banned(const Visitor *visitor, bool banned, Problem *problem);

#endif
