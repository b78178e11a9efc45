/* prospector arcade */
#include "arcade/chores.h"
#include "arcade/reception.h"
#include "cli/commands.h"

static App *make_app(Problem *problem)
{
    return prepare_app(&(Arguments){0}, problem);
}

static Status run(const Arguments *arguments)
{
    Arcade arcade;
    Problem problem;
    if (!arcade_load(&arcade, option_text(arguments, "config"), &problem))
        return refuse(&problem);
    if (arguments->operand_count == 0)
        return arcade_receive(&arcade, make_app);
    Text out = {0};
    bool done =
        arcade_do_chore(&arcade, arguments->operands, arguments->operand_count, &out, &problem);
    print_text(&out);
    text_free(&out);
    return done ? STATUS_OK : refuse(&problem);
}

const Subcommand arcade_command = {
    "arcade",
    CHORES_USAGE,
    "Runs a public SSH host's front door, or its owner's chores",
    "prospector arcade ban mallet",
    .most = 4,
    .options =
        (const Option[]){{"config", "FILE", "the limits (default ~/.config/prospector/arcade)"},
                         {0}},
    .run = run,
};
