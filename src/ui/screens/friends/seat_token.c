/* Keeps the token in a file. If that cannot be written, the token lasts for one connection. */
#include "ui/screens/friends/seat_token.h"

#include "base/entropy.h"
#include "store/files/files.h"

#include <inttypes.h>

void seat_token_read(const char *folder, char token[static TOKEN_SIZE])
{
    Path path = path_of("%s/token", folder);
    Text text = {0};
    int lock = lock_folder(folder);
    if (!read_file(path.text, TOKEN_SIZE, &text) || !is_plain_name(text_string(&text))) {
        text_cut(&text, 0);
        text_printf(&text, "%016" PRIx64 "%016" PRIx64, entropy(), entropy());
        if (lock >= 0)
            replace_file(path.text, &text);
    }
    unlock_folder(lock);
    copy_string(token, TOKEN_SIZE, text_string(&text));
    text_free(&text);
}
