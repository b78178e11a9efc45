/* Gathering from the tables, the accounts and the matches. */
#include "arcade/gallery.h"

#include "arcade/veil.h"
#include "base/memory.h"
#include "server/match_log.h"
#include "store/records.h"
#include "store/saved_games.h"
#include "store/scores.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *const exhibit_kinds[] = {[EXHIBIT_RANKED] = "ranked",
                                     [EXHIBIT_DAILY] = "daily",
                                     [EXHIBIT_PRACTICE] = "practice",
                                     [EXHIBIT_MATCH] = "match"};

ExhibitKind exhibit_kind_of(const Run *run)
{
    if (*run->meta.kind.daily && !run->meta.kind.practice)
        return EXHIBIT_DAILY;
    return run_is_ranked(run) ? EXHIBIT_RANKED : EXHIBIT_PRACTICE;
}

static Path shelf_folder(const Gallery *gallery, Shelf shelf, const Account *account)
{
    if (shelf == SHELF_SCORES || shelf == SHELF_MATCHES)
        return shelf == SHELF_SCORES ? scores_folder() : match_log_folder();
    return path_of("%s/%s", account_folder(gallery->arcade, account->id).text,
                   shelf == SHELF_RECORDS ? "records" : "games");
}

Path exhibit_path(const Gallery *gallery, const Exhibit *exhibit)
{
    return recording_path(shelf_folder(gallery, exhibit->shelf, exhibit->account).text,
                          exhibit->id);
}

bool exhibit_is_by(const Exhibit *exhibit, const char *account)
{
    return exhibit->account && strcmp(exhibit->account->id, account) == 0;
}

/* An id begins with its day, as 20261225. */
static void add(Gallery *gallery, Exhibit exhibit, const char *id, const char *date,
                const char *player)
{
    char begun[DATE_SIZE] = "";
    if (strlen(id) > sizeof "20000101")
        snprintf(begun, sizeof begun, "%.4s-%.2s-%.2s", id, id + 4, id + 6);
    copy_string(exhibit.id, sizeof exhibit.id, id);
    copy_string(exhibit.player, sizeof exhibit.player, player);
    take_date(exhibit.date, *date ? date : begun);
    gallery->all = grow_array(gallery->all, gallery->count, sizeof exhibit);
    gallery->all[gallery->count++] = exhibit;
}

static void add_tables(Gallery *gallery, const Game *game)
{
    size_t count;
    ScoreTable *tables = tables_of(scores_folder().text, game, &count);
    for (ScoreTable *table = tables; table < tables + count; table++) {
        table_load(scores_folder().text, table, &(Problem){0});
        for (const Score *score = table->scores; score < table->scores + table->count; score++)
            if (*score->replay)
                add(gallery,
                    (Exhibit){.game = game,
                              .kind = *table->daily ? EXHIBIT_DAILY : EXHIBIT_RANKED,
                              .account = accounts_by_name(&gallery->accounts, score->name),
                              .score = score->points,
                              .shelf = SHELF_SCORES},
                    score->replay, table->daily, score->name);
    }
    free(tables);
}

static void add_history(Gallery *gallery, const Game *game, const Account *account, bool is_own)
{
    Records records = {0};
    records_load(shelf_folder(gallery, SHELF_RECORDS, account).text, game, &records, &(Problem){0});
    for (size_t i = 0; i < records.history_count; i++) {
        const PlayedGame *played = &records.history[i];
        bool is_ranked = played->kind == PLAYED_GAME && played->speed == FULL_SPEED &&
                         game->ranking == RANKED_BY_SCORE;
        ExhibitKind kind = played->kind == PLAYED_DAILY ? EXHIBIT_DAILY
                           : is_ranked                  ? EXHIBIT_RANKED
                                                        : EXHIBIT_PRACTICE;
        if (played->kind != PLAYED_SINGLE_STAGE && (is_own || kind != EXHIBIT_PRACTICE))
            add(gallery,
                (Exhibit){.game = game,
                          .kind = kind,
                          .account = account,
                          .score = played->score,
                          .shelf = SHELF_RECORDS},
                played->source.replay, played->source.date, account->name);
    }
    records_free(&records);
}

static void list_players(const Meta *meta, Text *out)
{
    for (int seat = 0; seat < MAX_SEATS; seat++)
        if (*meta->players.names[seat])
            text_printf(out, out->length ? ",%s" : "%s", meta->players.names[seat]);
}

/* A match is only skimmed, as its score is not wanted and its map is slow to make. */
static void add_recording(Gallery *gallery, Shelf shelf, const Account *account, const char *id)
{
    int fd = open(recording_path(shelf_folder(gallery, shelf, account).text, id).text, O_RDONLY);
    if (fd < 0)
        return;
    Script *script = script_create(id, NULL);
    const Run *run = &script->run;
    Text players = {0};
    script->skimming = !account;
    if (recording_run(fd, script) && !run->meta.kind.single_stage) {
        list_players(&run->meta, &players);
        add(gallery,
            (Exhibit){.game = run->game,
                      .kind = account ? exhibit_kind_of(run) : EXHIBIT_MATCH,
                      .account = account,
                      .score = account ? run_outcome(run, 0).score : 0,
                      .shelf = shelf},
            id, *run->meta.kind.daily ? run->meta.kind.daily : run->meta.date,
            account ? account->name : text_string(&players));
    }
    text_free(&players);
    script_destroy(script);
    close(fd);
}

static bool is_listed(const Gallery *gallery, const char *id)
{
    for (size_t i = 0; i < gallery->count; i++)
        if (strcmp(gallery->all[i].id, id) == 0)
            return true;
    return false;
}

static void add_recordings(Gallery *gallery, Shelf shelf, const Account *account)
{
    SavedGames saved_games = saved_games_read(shelf_folder(gallery, shelf, account).text);
    for (const SavedGame *game = saved_games.games; game < saved_games.games + saved_games.count;
         game++)
        if (game->standing == GAME_FINISHED && !is_listed(gallery, game->id))
            add_recording(gallery, shelf, account, game->id);
    saved_games_free(&saved_games);
}

static int latest_first(const void *left, const void *right)
{
    const Exhibit *a = left, *b = right;
    int order = strcmp(b->id, a->id);
    return order ? order : (int)a->shelf - (int)b->shelf;
}

static void arrange(Gallery *gallery, const char *viewer)
{
    Veil veil;
    size_t kept = 0;
    veil_open(&veil, gallery->arcade, viewer);
    qsort(gallery->all, gallery->count, sizeof(Exhibit), latest_first);
    for (size_t i = 0; i < gallery->count; i++) {
        Exhibit exhibit = gallery->all[i];
        exhibit.is_hidden = exhibit.kind == EXHIBIT_DAILY &&
                            veil_hides(&veil, exhibit.game, "", exhibit.date, false);
        if (kept == 0 || strcmp(gallery->all[kept - 1].id, exhibit.id) != 0)
            gallery->all[kept++] = exhibit;
    }
    gallery->count = kept;
    veil_close(&veil);
}

void gallery_open(Gallery *gallery, const Arcade *arcade, const char *viewer)
{
    *gallery = (Gallery){arcade, accounts_read(arcade), allocate(sizeof(Exhibit)), 0};
    const Accounts *accounts = &gallery->accounts;
    const Account *own = accounts_by_id(accounts, viewer);
    for (int i = 0; games[i]; i++) {
        add_tables(gallery, games[i]);
        for (const Account *account = accounts->all; account < accounts->all + accounts->count;
             account++)
            if (*account->name && !account->banned)
                add_history(gallery, games[i], account, account == own);
    }
    if (own)
        add_recordings(gallery, SHELF_GAMES, own);
    add_recordings(gallery, SHELF_MATCHES, NULL);
    arrange(gallery, viewer);
}

void gallery_close(Gallery *gallery)
{
    free(gallery->accounts.all);
    free(gallery->all);
}

static int against_id(const void *id, const void *exhibit)
{
    return strcmp(((const Exhibit *)exhibit)->id, id);
}

const Exhibit *gallery_find(const Gallery *gallery, const char *id)
{
    return bsearch(id, gallery->all, gallery->count, sizeof(Exhibit), against_id);
}
