/* Reads sshd's environment, and runs ssh-keygen and sshd -T without a shell. */
#include "arcade/openssh.h"

#include "arcade/run_program.h"
#include "store/files/files.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { AUTH_FILE_LIMIT = 64 * 1024, NETWORK_BYTES = 8, DIGEST_LETTERS = 43 };

void read_login_key(char key[static KEY_SIZE])
{
    static const char method[] = "publickey ";
    const char *path = getenv("SSH_USER_AUTH");
    Text text = {0};
    const char *line =
        path && read_file(path, AUTH_FILE_LIMIT, &text) ? strstr(text_string(&text), method) : NULL;
    copy_string(key, KEY_SIZE, line ? line + strlen(method) : "");
    key[strcspn(key, "\r\n")] = '\0';
    text_free(&text);
}

void read_login_address(char address[static ADDRESS_SIZE])
{
    const char *connection = getenv("SSH_CONNECTION");
    copy_string(address, ADDRESS_SIZE, connection ? connection : "");
    address[strspn(address, "0123456789abcdefABCDEF.:")] = '\0';
    if (!*address)
        copy_string(address, ADDRESS_SIZE, NO_ADDRESS);
}

void origin_of(const char *address, char origin[static ADDRESS_SIZE])
{
    struct in6_addr wide;
    copy_string(origin, ADDRESS_SIZE, address);
    if (inet_pton(AF_INET6, address, &wide) != 1 || IN6_IS_ADDR_V4MAPPED(&wide))
        return;
    memset(wide.s6_addr + NETWORK_BYTES, 0, sizeof wide.s6_addr - NETWORK_BYTES);
    inet_ntop(AF_INET6, &wide, origin, ADDRESS_SIZE);
}

bool is_fingerprint(const char *text)
{
    static const char base64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t prefix = strlen(FINGERPRINT_PREFIX);
    return strncmp(text, FINGERPRINT_PREFIX, prefix) == 0 &&
           strspn(text + prefix, base64) == DIGEST_LETTERS && !text[prefix + DIGEST_LETTERS];
}

void fingerprint_of(const char *key, char fingerprint[static FINGERPRINT_SIZE])
{
    Text out = {0};
    const char *found = is_fingerprint(key) ? key : NULL;
    if (!found && *key &&
        run_program((char *[]){"ssh-keygen", "-l", "-E", "sha256", "-f", "-", NULL}, key, -1,
                    &out) == 0)
        found = strstr(text_string(&out), FINGERPRINT_PREFIX);
    copy_string(fingerprint, FINGERPRINT_SIZE, found ? found : "-");
    fingerprint[strcspn(fingerprint, " \n")] = '\0';
    text_free(&out);
}

bool read_sshd_settings(const char *account, const char *config, Text *out, Problem *problem)
{
    /* 192.0.2.1 is reserved for examples, and stands for a stranger. Nothing is sent to it. */
    Path login = path_of("user=%s,host=192.0.2.1,addr=192.0.2.1", account);
    Path file = path_of("%s", config ? config : "");
    if (run_program(
            (char *[]){"sshd", "-T", "-C", login.text, config ? "-f" : NULL, file.text, NULL}, "",
            -1, out) == 0)
        return true;
    const char *said = text_string(out);
    return problem_set(problem, "'sshd -T' failed%s: %.*s",
                       geteuid() == 0 ? "" : ", and may need root", (int)strcspn(said, "\r\n"),
                       said);
}
