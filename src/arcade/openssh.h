/* Reads the login details that sshd passes on, and runs OpenSSH's programs. */
#ifndef ARCADE_OPENSSH_H
#define ARCADE_OPENSSH_H
#include "base/problem.h"

enum { KEY_SIZE = 4096, FINGERPRINT_SIZE = 64, ADDRESS_SIZE = 64 };

#define FINGERPRINT_PREFIX "SHA256:"
#define NO_ADDRESS "local"

/* The key, as TYPE BASE64, that the visitor logged in with; or "". */
void read_login_key(char key[static KEY_SIZE]);
void read_login_address(char address[static ADDRESS_SIZE]);
/* Gives the address that limits are counted against. For IPv6 that is the /64, because one
 * household has all of it. */
void origin_of(const char *address, char origin[static ADDRESS_SIZE]);

/* Gives the fingerprint as sshd logs it, or "-" if ssh-keygen rejects the key. */
void fingerprint_of(const char *key, char fingerprint[static FINGERPRINT_SIZE]);
bool is_fingerprint(const char *text);

/* Adds what `sshd -T` says for an account. `config` may be NULL for sshd's own. */
bool read_sshd_settings(const char *account, const char *config, Text *out, Problem *problem);

#endif
