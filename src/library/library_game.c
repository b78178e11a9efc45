/* Turns memory that has run out into a result, as the library must never exit. */
#include "library/library_game.h"

#include "base/memory.h"

#include <setjmp.h>

static _Thread_local jmp_buf out_of_memory;

static void jump_out_of_memory(void)
{
    longjmp(out_of_memory, 1);
}

bool catch_out_of_memory(void (*work)(prospector_game *game, void *context), prospector_game *game,
                         void *context)
{
    MemoryFailure previous_handler = memory_on_failure(jump_out_of_memory);
    if (setjmp(out_of_memory) != 0) {
        memory_on_failure(previous_handler);
        game->is_broken = true;
        return false;
    }
    if (!game->is_broken)
        work(game, context);
    memory_on_failure(previous_handler);
    return !game->is_broken;
}
