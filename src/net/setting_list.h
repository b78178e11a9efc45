/* A match's settings in words, as the waiting room shows them. */
#ifndef PROSPECTOR_NET_SETTING_LIST_H
#define PROSPECTOR_NET_SETTING_LIST_H

#include "games/game.h"

enum { MAX_LISTED_SETTINGS = 6, SETTING_WORD_SIZE = 16 };

typedef struct {
    struct {
        char name[SETTING_WORD_SIZE], value[SETTING_WORD_SIZE];
    } all[MAX_LISTED_SETTINGS];
    int count;
} SettingList;

SettingList setting_list_of(const Settings *settings);
/* The name and value are cut to fit and made printable, so they may come from another machine. */
void setting_list_add(SettingList *list, const char *name, const char *value);

#endif
