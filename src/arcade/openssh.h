/* What the arcade asks of OpenSSH's own programs, and takes from what sshd tells it. */
#ifndef ARCADE_OPENSSH_H
#define ARCADE_OPENSSH_H
#include "base/problem.h"

enum { KEY_SIZE = 4096, FINGERPRINT_SIZE = 64, ADDRESS_SIZE = 64 };

#define FINGERPRINT_PREFIX "SHA256:"
#define NO_ADDRESS "local"

/* The key, as TYPE BASE64, that the visitor logged in with; or "". */
void read_login_key(char key[static KEY_SIZE]);
void read_login_address(char address[static ADDRESS_SIZE]);
/* What limits count an address as. For IPv6 that is its /64, as one household has all of that. */
void origin_of(const char *address, char origin[static ADDRESS_SIZE]);

/* As sshd logs it, or "-" if ssh-keygen does not take the key. */
void fingerprint_of(const char *key, char fingerprint[static FINGERPRINT_SIZE]);
bool is_fingerprint(const char *text);

/* Adds what `sshd -T` says for an account. `config` may be NULL for sshd's own. */
bool read_sshd_settings(const char *account, const char *config, Text *out, Problem *problem);

#endif
