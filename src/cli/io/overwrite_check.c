/* Lists the files that a command reads, and compares each with an output. */
#include "cli/io/overwrite_check.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/words.h"
#include "cli/arguments.h"
#include "prefs/settings_file.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A file that does not exist yet is known by its folder and its name. */
typedef struct {
    bool is_known;
    dev_t device;
    ino_t inode;
    char new_name[NAME_MAX + 1];
} FileIdentity;

static FileIdentity identity_of_status(const struct stat *status)
{
    return (FileIdentity){S_ISREG(status->st_mode), status->st_dev, status->st_ino, ""};
}

static FileIdentity identity_of_fd(int fd)
{
    struct stat status;
    return fstat(fd, &status) == 0 ? identity_of_status(&status) : (FileIdentity){0};
}

static FileIdentity identity_of_path(const char *path)
{
    struct stat status;
    Path target;
    if (stat(path, &status) == 0)
        return identity_of_status(&status);
    if (!follow_links(path, &target) || stat(folder_of(target.text).text, &status) != 0)
        return (FileIdentity){0};
    FileIdentity identity = {true, status.st_dev, status.st_ino, ""};
    const char *slash = strrchr(target.text, '/');
    copy_string(identity.new_name, sizeof identity.new_name, slash ? slash + 1 : target.text);
    return identity;
}

static bool is_same_file(const FileIdentity *a, FileIdentity b)
{
    return a->is_known && b.is_known && a->device == b.device && a->inode == b.inode &&
           strcmp(a->new_name, b.new_name) == 0;
}

/* The input's name may be NULL, or "-" for standard input. */
static bool is_input(const FileIdentity *output, const char *name)
{
    if (!name)
        return false;
    return is_same_file(output, strcmp(name, "-") == 0 ? identity_of_fd(STDIN_FILENO)
                                                       : identity_of_path(name));
}

/* Returns the option that reads the file, or NULL. */
static const char *option_reading(const Arguments *arguments, const FileIdentity *output)
{
    static const char *const options[] = {"mine", "password-file", "config", "sshd-config"};
    const char *ghost = option_text(arguments, "ghost");
    if (ghost && strcmp(ghost, "bot") != 0 && strcmp(ghost, "best") != 0 && is_input(output, ghost))
        return "ghost";
    bool is_auto = strcmp(arguments->command->name, "auto") == 0; /* others take a time there */
    if (is_auto && is_input(output, option_text(arguments, "from")))
        return "from";
    for (int i = 0; i < COUNT_OF(options); i++)
        if (is_input(output, option_text(arguments, options[i])))
            return options[i];
    for (int i = 0; games[i]; i++)
        for (int index = 0; setting_at(games[i], index); index++) {
            const char *option = setting_at(games[i], index)->file_option;
            if (option && is_input(output, option_text(arguments, option)))
                return option;
        }
    return NULL;
}

/* An entrant is a command line, and any of its words may name a file. */
static bool is_named_by_entrant(const Arguments *arguments, const FileIdentity *output)
{
    bool found = false;
    for (int i = 0; i < arguments->operand_count && !found; i++) {
        char *words = copy_of_string(arguments->operands[i]), *cursor = words;
        for (const char *word; !found && (word = word_next_listed(&cursor));)
            found = is_same_file(output, identity_of_path(word));
        free(words);
    }
    return found;
}

static bool is_replay_operand(const Arguments *arguments, const FileIdentity *output)
{
    static const char *const readers[] = {"replay", "watch", "export", NULL};
    if (word_index(arguments->command->name, readers) < 0)
        return false;
    for (int i = 0; i < arguments->operand_count; i++)
        if (is_input(output, arguments->operands[i]))
            return true;
    return arguments->operand_count == 0 && is_input(output, "-");
}

static const FileIdentity *sought; /* nftw passes its callback no context. */

static int stop_at_sought(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)path;
    (void)walk;
    return kind == FTW_F && is_same_file(sought, identity_of_status(status));
}

/* A command may read any of these, as when it resumes a game or races the best time. */
static bool is_stored_file(const FileIdentity *output)
{
    static const char *const folders[] = {"games", "records", "scores", "matches", "arcade"};
    bool found = false;
    sought = output;
    for (int i = 0; i < COUNT_OF(folders) && !found; i++) {
        Path folder = path_of("%s/%s", data_folder().text, folders[i]);
        found = nftw(folder.text, stop_at_sought, OPEN_FOLDERS, 0) > 0;
    }
    sought = NULL;
    return found;
}

/* If the output is an input, this returns false, and the problem describes that input. */
static bool check_identity(const Arguments *arguments, const FileIdentity *output, Problem *problem)
{
    const char *option = option_reading(arguments, output);
    if (option)
        return problem_set(problem, "the file that --%s reads", option);
    if (is_replay_operand(arguments, output))
        return problem_set(problem, "the replay that it reads");
    if (strcmp(arguments->command->name, "referee") == 0 && is_named_by_entrant(arguments, output))
        return problem_set(problem, "a file that an entrant uses");
    if (is_input(output, settings_file_path().text))
        return problem_set(problem, "the settings file");
    if (is_input(output, path_of("%s/arcade", config_folder().text).text))
        return problem_set(problem, "the arcade's settings file");
    return true;
}

bool check_output_path(const Arguments *arguments, const char *option, const char *path,
                       Problem *problem)
{
    FileIdentity output = identity_of_path(path);
    if (!check_identity(arguments, &output, problem))
        return problem_set(problem, "--%s would overwrite %s, %s", option, problem->text, path);
    if (output.is_known && !*output.new_name && is_stored_file(&output))
        return problem_set(problem, "--%s would overwrite one of Prospector's own files, %s",
                           option, path);
    return true;
}

bool check_outputs(const Arguments *arguments, Problem *problem)
{
    static const char *const options[] = {"record", "output"};
    for (int i = 0; i < COUNT_OF(options); i++) {
        const char *path = option_text(arguments, options[i]);
        if (path && strcmp(path, "-") != 0 &&
            !check_output_path(arguments, options[i], path, problem))
            return false;
    }
    const char *record = option_text(arguments, "record");
    bool draws = arguments->command->takes & TAKES_PLAY;
    if (record && strcmp(record, "-") == 0 && draws && isatty(STDOUT_FILENO))
        return problem_set(problem, "--record - would write the replay over the game's picture; "
                                    "send standard output to a file or a pipe");
    FileIdentity output = identity_of_fd(STDOUT_FILENO);
    if (output.is_known && !check_identity(arguments, &output, problem))
        return problem_set(problem, "standard output goes to %s", problem->text);
    return true;
}
