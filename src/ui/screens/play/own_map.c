/* Loads and stores the best try at a drawn map. */
#include "ui/screens/play/own_map.h"

#include "replay/fingerprint.h"
#include "store/maps/map_bests.h"

bool is_own_map(const Session *session)
{
    return session->run.settings.text_map.row_count > 0 && !session->record_keeper.campaign_stage;
}

void own_map_begin_stage(OwnMap *map, const Session *session, int speed)
{
    const Attempt *stage = &session->record_keeper.tracker.now;
    own_map_free(map);
    if (!is_own_map(session))
        return;
    map_best_load(&session->context->store, &stage->settings, speed, &map->best);
    MetaStage from_file = session->run.meta.stage;
    drop_outdated_par(&from_file, &stage->settings);
    map->par = from_file.par;
    /* A stage that is already under way has been rewound, or taken over from somebody's replay. */
    map->counts = stage->inputs.length == 0 && !session->run.meta.kind.rewound;
}

void own_map_end_stage(const OwnMap *map, Session *session)
{
    const RecordKeeper *keeper = &session->record_keeper;
    if (map->counts)
        map_best_offer(&session->context->store, &keeper->tracker.last,
                       record_keeper_speed(keeper));
}

void own_map_free(OwnMap *map)
{
    attempt_list_free(&map->best);
    map->counts = false;
}

uint64_t own_map_best_frames(const OwnMap *map)
{
    return map->best.count > 0 ? map->best.attempts->report.frames : 0;
}

uint64_t own_map_time_to_beat(const OwnMap *map)
{
    uint64_t best = own_map_best_frames(map);
    return best && (!map->par || best < map->par) ? best : map->par;
}
