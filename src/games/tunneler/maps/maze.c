/* Builds the maze from walls between the posts of a grid. No gap is ever the only way through. */
#include "base/memory.h"
#include "base/numbers.h"
#include "games/tunneler/maps/map.h"

#include <stdlib.h>

enum {
    PITCH = 80, /* a corridor and a wall */
    WALL_RADIUS = 8,
    ROUGHNESS = 4,
    LONGEST_WALL = 9, /* posts, for one that stands free of the border */
    BORDER = 0,       /* the post that stands for all those on the border */
};

typedef struct {
    int wall; /* the first post of the wall that it belongs to */
    int next; /* in that wall, or -1 */
    int size; /* posts in the wall; kept in its first post */
} Post;

typedef struct {
    const Plane *open;
    Rng *rng;
    int columns, rows; /* of posts */
    Post *posts;
} Maze;

static Point post_place(const Maze *maze, int post)
{
    return (Point){
        (int16_t)(WALL_RADIUS + post % maze->columns * (maze->open->width - 1 - 2 * WALL_RADIUS) /
                                    (maze->columns - 1)),
        (int16_t)(WALL_RADIUS + post / maze->columns * (maze->open->height - 1 - 2 * WALL_RADIUS) /
                                    (maze->rows - 1))};
}

static void build_wall(const Maze *maze, int from, int to)
{
    Point a = post_place(maze, from), b = post_place(maze, to);
    int length = abs(b.x - a.x) + abs(b.y - a.y);
    for (int at = 0; at <= length; at += WALL_RADIUS / 2) {
        int x = a.x + sign_of(b.x - a.x) * at + rng_below(maze->rng, ROUGHNESS + 1) - ROUGHNESS / 2;
        int y = a.y + sign_of(b.y - a.y) * at + rng_below(maze->rng, ROUGHNESS + 1) - ROUGHNESS / 2;
        plane_set_disc(maze->open, x, y, WALL_RADIUS + rng_below(maze->rng, ROUGHNESS), false);
    }
}

static int gaps_between(const Maze *maze, int free_wall, int other)
{
    int gaps = 0;
    for (int post = free_wall; post >= 0; post = maze->posts[post].next) {
        const int neighbours[] = {post - 1, post + 1, post - maze->columns, post + maze->columns};
        for (int i = 0; i < COUNT_OF(neighbours); i++)
            gaps += maze->posts[neighbours[i]].wall == other;
    }
    return gaps;
}

/* Builds a wall between two posts, unless that would leave another gap as the only way into some
 * area. */
static void try_to_close(const Maze *maze, int from, int to)
{
    Post *posts = maze->posts;
    int joining = max_int(posts[from].wall, posts[to].wall),
        joined = min_int(posts[from].wall, posts[to].wall);
    if (joining == joined || gaps_between(maze, joining, joined) > 1 ||
        (joined != BORDER && posts[joining].size + posts[joined].size > LONGEST_WALL))
        return;
    build_wall(maze, from, to);
    int last = joining;
    for (int post = joining; post >= 0; post = posts[post].next)
        posts[last = post].wall = joined;
    posts[last].next = posts[joined].next;
    posts[joined].next = joining;
    posts[joined].size += posts[joining].size;
}

static int posts_along(int length)
{
    return max_int((length + PITCH / 4) / PITCH + 1, 2);
}

Point maze_dig(const Plane *open, Rng *rng)
{
    Maze maze = {open, rng, posts_along(open->width), posts_along(open->height), NULL};
    int count = maze.columns * maze.rows, gap_count = 0;
    maze.posts = allocate((size_t)count * sizeof(Post));
    int *gaps = allocate(2 * (size_t)count *
                         sizeof *gaps); /* each is 2 * post, plus 1 if it runs downwards */
    for (int y = WALL_RADIUS; y < open->height - WALL_RADIUS; y++)
        plane_set_span(open, y, WALL_RADIUS, open->width - 1 - WALL_RADIUS, true);

    for (int post = 0; post < count; post++) {
        int column = post % maze.columns, row = post / maze.columns;
        bool on_side = column == 0 || column == maze.columns - 1;
        bool on_end = row == 0 || row == maze.rows - 1;
        maze.posts[post] = (Post){on_side || on_end ? BORDER : post, -1, 1};
        build_wall(&maze, post, post);
        for (int downwards = 0; downwards < 2; downwards++) {
            if (downwards ? row == maze.rows - 1 : column == maze.columns - 1)
                continue;
            if (downwards ? on_side : on_end) {
                build_wall(&maze, post, post + (downwards ? maze.columns : 1));
                continue;
            }
            int place = rng_below(rng, gap_count + 1);
            gaps[gap_count++] = gaps[place];
            gaps[place] = 2 * post + downwards;
        }
    }
    for (int i = 0; i < gap_count; i++)
        try_to_close(&maze, gaps[i] / 2, gaps[i] / 2 + (gaps[i] % 2 ? maze.columns : 1));
    free(gaps);
    free(maze.posts);
    return (Point){WALL_RADIUS + PITCH / 2, WALL_RADIUS + PITCH / 2};
}
