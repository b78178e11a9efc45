# The source files of the program. Makefile.am includes this list.

# The core: rules, pictures and replays. It needs nothing but libc.
libprospector_a_SOURCES = \
	src/base/await.c src/base/await.h \
	src/base/clock.c src/base/clock.h \
	src/base/data_files.c src/base/data_files.h \
	src/base/date.c src/base/date.h \
	src/base/entropy.c src/base/entropy.h \
	src/base/hash.h \
	src/base/json.c src/base/json.h \
	src/base/lines.c src/base/lines.h \
	src/base/memory.c src/base/memory.h \
	src/base/numbers.h \
	src/base/optional_libraries.c src/base/optional_libraries.h \
	src/base/output_queue.c src/base/output_queue.h \
	src/base/problem.c src/base/problem.h \
	src/base/progress.h \
	src/base/rng.h \
	src/base/table_writer.c src/base/table_writer.h \
	src/base/text.c src/base/text.h \
	src/base/wall_clock.c \
	src/base/wording.c src/base/wording.h \
	src/base/words.c src/base/words.h \
	src/games/controls.h \
	src/games/dan/bot/bot.c \
	src/games/dan/dan.h \
	src/games/dan/draw/advice.c src/games/dan/draw/advice.h \
	src/games/dan/draw/bitmap.c \
	src/games/dan/draw/field.c \
	src/games/dan/draw/picture.c \
	src/games/dan/draw/tiles.c src/games/dan/draw/tiles.h \
	src/games/dan/game.c \
	src/games/dan/game_info.c \
	src/games/dan/rules/move_preview.c src/games/dan/rules/move_preview.h \
	src/games/dan/rules/stuck.c \
	src/games/dan/rules/turn.c \
	src/games/dan/tunes.c \
	src/games/earth.c src/games/earth.h \
	src/games/editor_info.h \
	src/games/game.h \
	src/games/game_info.c src/games/game_info.h \
	src/games/games.c \
	src/games/pete/bot/beam.c src/games/pete/bot/beam.h \
	src/games/pete/bot/bot.c \
	src/games/pete/bot/improve.c src/games/pete/bot/improve.h \
	src/games/pete/bot/search.c src/games/pete/bot/search.h \
	src/games/pete/bot/tour.c src/games/pete/bot/tour.h \
	src/games/pete/bot/tour_changes.c src/games/pete/bot/tour_changes.h \
	src/games/pete/campaign.c \
	src/games/pete/draw/bitmap/bitmap.h \
	src/games/pete/draw/bitmap/figures.c \
	src/games/pete/draw/bitmap/goodies.c \
	src/games/pete/draw/bitmap/ground.c \
	src/games/pete/draw/bitmap/mine.c \
	src/games/pete/draw/bitmap/sky.c \
	src/games/pete/draw/camera.c \
	src/games/pete/draw/cell_progress.c \
	src/games/pete/draw/chase_arrows.c \
	src/games/pete/draw/deaths.c src/games/pete/draw/deaths.h \
	src/games/pete/draw/effects.c \
	src/games/pete/draw/forecast.c src/games/pete/draw/forecast.h \
	src/games/pete/draw/ghosts.c \
	src/games/pete/draw/ground_cache.c \
	src/games/pete/draw/layout.c src/games/pete/draw/layout.h \
	src/games/pete/draw/legend.c src/games/pete/draw/legend.h \
	src/games/pete/draw/mine_picture.c \
	src/games/pete/draw/notices.c \
	src/games/pete/draw/panel.c \
	src/games/pete/draw/picture.c src/games/pete/draw/picture.h \
	src/games/pete/draw/picture_memory.c src/games/pete/draw/picture_memory.h \
	src/games/pete/draw/pointers.c \
	src/games/pete/draw/small_map.c \
	src/games/pete/draw/status.c \
	src/games/pete/draw/text/glyph_figures.c \
	src/games/pete/draw/text/glyph_mine.c \
	src/games/pete/draw/text/goodies.c \
	src/games/pete/draw/text/half_block_mine.c \
	src/games/pete/draw/text/surface.c \
	src/games/pete/editor_info.c \
	src/games/pete/game.c \
	src/games/pete/game_info.c \
	src/games/pete/observer.c \
	src/games/pete/pete.h \
	src/games/pete/rules/create.c \
	src/games/pete/rules/creatures.c \
	src/games/pete/rules/drawn_mine.c src/games/pete/rules/drawn_mine.h \
	src/games/pete/rules/dynamite.c \
	src/games/pete/rules/frame.c \
	src/games/pete/rules/goodies.c \
	src/games/pete/rules/mine.c \
	src/games/pete/rules/rules.h \
	src/games/pete/rules/state_keys.c \
	src/games/pete/rules/tables.c \
	src/games/pete/rules/walk.c \
	src/games/pete/rules/water.c \
	src/games/pete/stages.c \
	src/games/pete/tunes.c \
	src/games/settings.c src/games/settings.h \
	src/games/sound.c src/games/sound.h \
	src/games/stages.h \
	src/games/status_text.c src/games/status_text.h \
	src/games/text_map.c src/games/text_map.h \
	src/games/tune.h \
	src/games/tunneler/bot/bot.c src/games/tunneler/bot/bot.h \
	src/games/tunneler/bot/chart.c src/games/tunneler/bot/chart.h \
	src/games/tunneler/bot/fight.c \
	src/games/tunneler/bot/plan.c \
	src/games/tunneler/draw/aids.c \
	src/games/tunneler/draw/bitmap.c \
	src/games/tunneler/draw/follow.c \
	src/games/tunneler/draw/gauges.c \
	src/games/tunneler/draw/overview.c \
	src/games/tunneler/draw/picture.c src/games/tunneler/draw/picture.h \
	src/games/tunneler/draw/scene.c \
	src/games/tunneler/game.c \
	src/games/tunneler/game_info.c \
	src/games/tunneler/maps/bases.c \
	src/games/tunneler/maps/cave_command.c \
	src/games/tunneler/maps/cave_growth.c \
	src/games/tunneler/maps/cave_tree.c \
	src/games/tunneler/maps/map.c src/games/tunneler/maps/map.h \
	src/games/tunneler/maps/map_file.c \
	src/games/tunneler/maps/maze.c \
	src/games/tunneler/maps/own_map.c src/games/tunneler/maps/own_map.h \
	src/games/tunneler/maps/plane.c src/games/tunneler/maps/plane.h \
	src/games/tunneler/maps/skirmish.c \
	src/games/tunneler/maps/smooth.c \
	src/games/tunneler/rules/driving.c \
	src/games/tunneler/rules/ground.c \
	src/games/tunneler/rules/match.c \
	src/games/tunneler/rules/sight.c \
	src/games/tunneler/rules/state_keys.c \
	src/games/tunneler/rules/weapons.c \
	src/games/tunneler/tunes.c \
	src/games/tunneler/tunneler.h \
	src/games/view.h \
	src/gfx/ansi.c src/gfx/ansi.h \
	src/gfx/bitmap.c src/gfx/bitmap.h \
	src/gfx/canvas.c src/gfx/canvas.h \
	src/gfx/colour.h \
	src/gfx/flat_picture.c src/gfx/flat_picture.h \
	src/gfx/pixel_art.c src/gfx/pixel_art.h \
	src/gfx/scroll_plan.c src/gfx/scroll_plan.h \
	src/gfx/small_font.c src/gfx/small_font.h \
	src/gfx/sprite_layer.c src/gfx/sprite_layer.h \
	src/gfx/terminal_cell.c src/gfx/terminal_cell.h \
	src/gfx/zoom.h \
	src/library/create.c \
	src/library/library_game.c src/library/library_game.h \
	src/library/observe.c \
	src/library/prospector.h \
	src/library/step.c \
	src/present/bell.c src/present/bell.h \
	src/present/demo.c src/present/demo.h \
	src/present/effect_player.c src/present/effect_player.h \
	src/present/ghost.c src/present/ghost.h \
	src/present/playback.c src/present/playback.h \
	src/present/presenter.c src/present/presenter.h \
	src/present/replay_ghost.c src/present/replay_ghost.h \
	src/present/ted.c src/present/ted.h \
	src/replay/attempt.c src/replay/attempt.h \
	src/replay/attempt_tracker.c src/replay/attempt_tracker.h \
	src/replay/bot_names.c src/replay/bot_names.h \
	src/replay/branches.c src/replay/branches.h \
	src/replay/campaign.c src/replay/campaign.h \
	src/replay/condition.c src/replay/condition.h \
	src/replay/control_history.c src/replay/control_history.h \
	src/replay/extract.c src/replay/extract.h \
	src/replay/fingerprint.c src/replay/fingerprint.h \
	src/replay/header.c src/replay/header.h \
	src/replay/meta.c src/replay/meta.h \
	src/replay/reader.c src/replay/reader.h \
	src/replay/recorder.c src/replay/recorder.h \
	src/replay/report.c src/replay/report.h \
	src/replay/run.c src/replay/run.h \
	src/replay/script.c src/replay/script.h \
	src/replay/script_internal.h \
	src/replay/script_play.c \
	src/replay/script_stop.c \
	src/replay/single_stage.c src/replay/single_stage.h \
	src/replay/snapshots.c src/replay/snapshots.h \
	src/replay/statement.c src/replay/statement.h \
	src/replay/summary.c src/replay/summary.h \
	src/replay/timeline.c src/replay/timeline.h

# Everything between the core and the command line. The tests link with it too.
libprogram_a_SOURCES = \
	src/arcade/admin/admin.c src/arcade/admin/admin.h \
	src/arcade/admin/backup.c src/arcade/admin/backup.h \
	src/arcade/admin/damage.c src/arcade/admin/damage.h \
	src/arcade/admin/login_rules.c src/arcade/admin/login_rules.h \
	src/arcade/admin/members.c src/arcade/admin/members.h \
	src/arcade/admin/remove_scores.c src/arcade/admin/remove_scores.h \
	src/arcade/admin/restore.c \
	src/arcade/admin/setup_check.c src/arcade/admin/setup_check.h \
	src/arcade/config.c src/arcade/config.h \
	src/arcade/db/accounts.c src/arcade/db/accounts.h \
	src/arcade/db/boards.c src/arcade/db/boards.h \
	src/arcade/db/calendar.c src/arcade/db/calendar.h \
	src/arcade/db/database.c src/arcade/db/database.h \
	src/arcade/db/days.c src/arcade/db/days.h \
	src/arcade/db/game_records.c src/arcade/db/game_records.h \
	src/arcade/db/link_codes.c src/arcade/db/link_codes.h \
	src/arcade/db/logs.c src/arcade/db/logs.h \
	src/arcade/db/notifications.c src/arcade/db/notifications.h \
	src/arcade/db/open.c src/arcade/db/open.h \
	src/arcade/db/race.c src/arcade/db/race.h \
	src/arcade/db/ratings.c src/arcade/db/ratings.h \
	src/arcade/db/replays.c src/arcade/db/replays.h \
	src/arcade/db/schema.c src/arcade/db/schema.h \
	src/arcade/db/score_tables.c src/arcade/db/score_tables.h \
	src/arcade/db/seats.c src/arcade/db/seats.h \
	src/arcade/db/status_file.c src/arcade/db/status_file.h \
	src/arcade/db/tie_break.c src/arcade/db/tie_break.h \
	src/arcade/db/visitor_slots.c src/arcade/db/visitor_slots.h \
	src/arcade/import/import.c src/arcade/import/import.h \
	src/arcade/import/import_accounts.c \
	src/arcade/import/import_days.c \
	src/arcade/import/import_matches.c \
	src/arcade/import/import_scores.c \
	src/arcade/import/old_files.c src/arcade/import/old_files.h \
	src/arcade/import/parts.h \
	src/arcade/login.c src/arcade/login.h \
	src/arcade/openssh.c src/arcade/openssh.h \
	src/arcade/policy/daily.c src/arcade/policy/daily.h \
	src/arcade/policy/disk_quota.c src/arcade/policy/disk_quota.h \
	src/arcade/policy/game_results.c src/arcade/policy/game_results.h \
	src/arcade/policy/match_results.c src/arcade/policy/match_results.h \
	src/arcade/policy/match_servers.c src/arcade/policy/match_servers.h \
	src/arcade/policy/race_results.c src/arcade/policy/race_results.h \
	src/arcade/policy/replay_access.c src/arcade/policy/replay_access.h \
	src/arcade/policy/spoiler_filter.c src/arcade/policy/spoiler_filter.h \
	src/arcade/policy/unfinished_tries.c src/arcade/policy/unfinished_tries.h \
	src/arcade/policy/visitors.c src/arcade/policy/visitors.h \
	src/arcade/run_program.c src/arcade/run_program.h \
	src/arcade/screens/board_text.c src/arcade/screens/board_text.h \
	src/arcade/screens/challenge.c src/arcade/screens/challenge.h \
	src/arcade/screens/link_code.c src/arcade/screens/link_code.h \
	src/arcade/screens/live_ghosts.c src/arcade/screens/live_ghosts.h \
	src/arcade/screens/lobby.c src/arcade/screens/lobby.h \
	src/arcade/screens/lobby_page.c src/arcade/screens/lobby_page.h \
	src/arcade/screens/lobby_state.h \
	src/arcade/screens/matches.c src/arcade/screens/matches.h \
	src/arcade/screens/presence.c src/arcade/screens/presence.h \
	src/arcade/screens/race_play.c src/arcade/screens/race_play.h \
	src/arcade/screens/race_room.c src/arcade/screens/race_room.h \
	src/arcade/screens/race_watch.c src/arcade/screens/race_watch.h \
	src/arcade/screens/races.c src/arcade/screens/races.h \
	src/arcade/screens/rules.h \
	src/arcade/screens/session_hooks.c src/arcade/screens/session_hooks.h \
	src/arcade/screens/standings.c src/arcade/screens/standings.h \
	src/arcade/screens/stored_games.c src/arcade/screens/stored_games.h \
	src/arcade/screens/welcome.c src/arcade/screens/welcome.h \
	src/arcade/screens/who_is_here.c src/arcade/screens/who_is_here.h \
	src/arcade/site/board_html.c src/arcade/site/board_html.h \
	src/arcade/site/day_pages.c src/arcade/site/day_pages.h \
	src/arcade/site/file_list.c src/arcade/site/file_list.h \
	src/arcade/site/front_page.c src/arcade/site/front_page.h \
	src/arcade/site/history_pages.c src/arcade/site/history_pages.h \
	src/arcade/site/html.c src/arcade/site/html.h \
	src/arcade/site/pictures.c src/arcade/site/pictures.h \
	src/arcade/site/player_pages.c src/arcade/site/player_pages.h \
	src/arcade/site/site.c src/arcade/site/site.h \
	src/arcade/site/site_folder.c src/arcade/site/site_folder.h \
	src/arcade/site/site_replays.c src/arcade/site/site_replays.h \
	src/arcade/site/site_state.h \
	src/arcade/site/standings_pages.c src/arcade/site/standings_pages.h \
	src/arcade/ssh_commands.c src/arcade/ssh_commands.h \
	src/arcade/time_zone.c src/arcade/time_zone.h \
	src/arcade/visitor_script.c src/arcade/visitor_script.h \
	src/export/clip.c src/export/clip.h \
	src/export/export.c src/export/export.h \
	src/export/gif.c src/export/gif.h \
	src/export/indexed_image.c src/export/indexed_image.h \
	src/export/picture_bitmap.c src/export/picture_bitmap.h \
	src/export/png.c src/export/png.h \
	src/export/sixel.c src/export/sixel.h \
	src/export/wav.c src/export/wav.h \
	src/export/writer.c src/export/writer.h \
	src/net/address.c src/net/address.h \
	src/net/client.c src/net/client.h \
	src/net/client_input.c src/net/client_input.h \
	src/net/connector.c src/net/connector.h \
	src/net/delayed_replay.c src/net/delayed_replay.h \
	src/net/match.c src/net/match.h \
	src/net/password_delay.c src/net/password_delay.h \
	src/net/peer.c src/net/peer.h \
	src/net/protocol.c src/net/protocol.h \
	src/net/seats.c src/net/seats.h \
	src/net/server.c src/net/server.h \
	src/net/setting_list.c src/net/setting_list.h \
	src/platform/audio/sound_output.c src/platform/audio/sound_output.h \
	src/platform/audio/sound_process.c src/platform/audio/sound_process.h \
	src/platform/audio/speaker.c src/platform/audio/speaker.h \
	src/platform/loop.c src/platform/loop.h \
	src/platform/static_program.c src/platform/static_program.h \
	src/platform/term/bitmap_place.c src/platform/term/bitmap_place.h \
	src/platform/term/cell_size.c src/platform/term/cell_size.h \
	src/platform/term/curses_output.c src/platform/term/curses_output.h \
	src/platform/term/decoder.c src/platform/term/decoder.h \
	src/platform/term/graphics.c src/platform/term/graphics.h \
	src/platform/term/kitty_output.c src/platform/term/kitty_output.h \
	src/platform/term/link.c src/platform/term/link.h \
	src/platform/term/modes.c src/platform/term/modes.h \
	src/platform/term/pairs.c src/platform/term/pairs.h \
	src/platform/term/picture_sender.c src/platform/term/picture_sender.h \
	src/platform/term/scroll.c src/platform/term/scroll.h \
	src/platform/term/signals.c src/platform/term/signals.h \
	src/platform/term/sixel_output.c src/platform/term/sixel_output.h \
	src/platform/term/terminal.c src/platform/term/terminal.h \
	src/platform/term/terminal_input.c src/platform/term/terminal_input.h \
	src/platform/term/terminfo.c src/platform/term/terminfo.h \
	src/play/daily_game.c src/play/daily_game.h \
	src/play/game_setup.c src/play/game_setup.h \
	src/play/ghost_choice.c src/play/ghost_choice.h \
	src/play/key_repeat.c src/play/key_repeat.h \
	src/play/live_game.c src/play/live_game.h \
	src/play/prediction.c src/play/prediction.h \
	src/play/session.c src/play/session.h \
	src/play/session_context.h \
	src/play/session_internal.h \
	src/play/session_play.c \
	src/play/session_retry.c \
	src/play/session_storage.c \
	src/play/steering.c src/play/steering.h \
	src/play/stopwatch.c src/play/stopwatch.h \
	src/play/throttle.c src/play/throttle.h \
	src/prefs/key.c src/prefs/key.h \
	src/prefs/keymap.c src/prefs/keymap.h \
	src/prefs/player_name.c src/prefs/player_name.h \
	src/prefs/preference_rows.h \
	src/prefs/preference_table.c src/prefs/preference_table.h \
	src/prefs/preferences.c src/prefs/preferences.h \
	src/prefs/settings_file.c src/prefs/settings_file.h \
	src/referee/entrant.c src/referee/entrant.h \
	src/referee/entrant_process.c src/referee/entrant_process.h \
	src/referee/refereed_match.c src/referee/refereed_match.h \
	src/referee/standings.c src/referee/standings.h \
	src/server/background_server.c src/server/background_server.h \
	src/server/match_log.c src/server/match_log.h \
	src/store/files/config.c src/store/files/config.h \
	src/store/files/config_edit.c \
	src/store/files/files.c src/store/files/files.h \
	src/store/files/line_rewriter.c src/store/files/line_rewriter.h \
	src/store/files/path.c src/store/files/path.h \
	src/store/files/replacement.c src/store/files/replacement.h \
	src/store/files/versioned_file.c src/store/files/versioned_file.h \
	src/store/maps/map_bests.c src/store/maps/map_bests.h \
	src/store/maps/map_document.c src/store/maps/map_document.h \
	src/store/maps/map_file.c src/store/maps/map_file.h \
	src/store/maps/map_folder.c src/store/maps/map_folder.h \
	src/store/player_store.c src/store/player_store.h \
	src/store/records/all_records.c src/store/records/all_records.h \
	src/store/records/best_replay.c src/store/records/best_replay.h \
	src/store/records/campaign_progress.c src/store/records/campaign_progress.h \
	src/store/records/daily_records.c src/store/records/daily_records.h \
	src/store/records/record_keeper.c src/store/records/record_keeper.h \
	src/store/records/records.c src/store/records/records.h \
	src/store/records/records_file.c \
	src/store/records/scores.c src/store/records/scores.h \
	src/store/saves/recordings.c src/store/saves/recordings.h \
	src/store/saves/save_file.c src/store/saves/save_file.h \
	src/store/saves/saved_games.c src/store/saves/saved_games.h \
	src/ui/app.c src/ui/app.h \
	src/ui/commands.c src/ui/commands.h \
	src/ui/dialogs/dialog.c src/ui/dialogs/dialog.h \
	src/ui/dialogs/help.c src/ui/dialogs/help.h \
	src/ui/dialogs/prompt.c src/ui/dialogs/prompt.h \
	src/ui/dialogs/text_page.c src/ui/dialogs/text_page.h \
	src/ui/dialogs/work.c src/ui/dialogs/work.h \
	src/ui/dispatch.c src/ui/dispatch.h \
	src/ui/event.h \
	src/ui/messages.c src/ui/messages.h \
	src/ui/screen.c src/ui/screen.h \
	src/ui/screens/campaign/campaign.c src/ui/screens/campaign/campaign.h \
	src/ui/screens/campaign/ending.c src/ui/screens/campaign/ending.h \
	src/ui/screens/campaign/path_dots.c src/ui/screens/campaign/path_dots.h \
	src/ui/screens/campaign/stage_panel.c src/ui/screens/campaign/stage_panel.h \
	src/ui/screens/daily/calendar.c src/ui/screens/daily/calendar.h \
	src/ui/screens/daily/daily_menu.c src/ui/screens/daily/daily_menu.h \
	src/ui/screens/daily/daily_status.c src/ui/screens/daily/daily_status.h \
	src/ui/screens/editor/editor.c src/ui/screens/editor/editor.h \
	src/ui/screens/editor/editor_commands.c src/ui/screens/editor/editor_commands.h \
	src/ui/screens/editor/editor_picture.c src/ui/screens/editor/editor_picture.h \
	src/ui/screens/editor/editor_playtest.c src/ui/screens/editor/editor_playtest.h \
	src/ui/screens/editor/editor_state.c src/ui/screens/editor/editor_state.h \
	src/ui/screens/editor/map_cells.c src/ui/screens/editor/map_cells.h \
	src/ui/screens/editor/mine_card.c src/ui/screens/editor/mine_card.h \
	src/ui/screens/editor/mine_name.c src/ui/screens/editor/mine_name.h \
	src/ui/screens/editor/mine_settings.c src/ui/screens/editor/mine_settings.h \
	src/ui/screens/editor/my_mines.c src/ui/screens/editor/my_mines.h \
	src/ui/screens/editor/own_mine_play.c src/ui/screens/editor/own_mine_play.h \
	src/ui/screens/friends/banner.c src/ui/screens/friends/banner.h \
	src/ui/screens/friends/friends.c src/ui/screens/friends/friends.h \
	src/ui/screens/friends/join_match.c src/ui/screens/friends/join_match.h \
	src/ui/screens/friends/match_result.c src/ui/screens/friends/match_result.h \
	src/ui/screens/friends/match_screen.c src/ui/screens/friends/match_screen.h \
	src/ui/screens/friends/match_steering.c src/ui/screens/friends/match_steering.h \
	src/ui/screens/friends/password_prompt.c src/ui/screens/friends/password_prompt.h \
	src/ui/screens/friends/roster_text.c src/ui/screens/friends/roster_text.h \
	src/ui/screens/friends/seat_table.c src/ui/screens/friends/seat_table.h \
	src/ui/screens/friends/seat_token.c src/ui/screens/friends/seat_token.h \
	src/ui/screens/friends/waiting_room.c src/ui/screens/friends/waiting_room.h \
	src/ui/screens/menus/backdrop.c src/ui/screens/menus/backdrop.h \
	src/ui/screens/menus/game_choices.c src/ui/screens/menus/game_choices.h \
	src/ui/screens/menus/game_help.c src/ui/screens/menus/game_help.h \
	src/ui/screens/menus/game_menu.c src/ui/screens/menus/game_menu.h \
	src/ui/screens/menus/high_scores.c src/ui/screens/menus/high_scores.h \
	src/ui/screens/menus/logo.c src/ui/screens/menus/logo.h \
	src/ui/screens/menus/main_menu.c src/ui/screens/menus/main_menu.h \
	src/ui/screens/menus/main_panel.c src/ui/screens/menus/main_panel.h \
	src/ui/screens/menus/poster_page.c src/ui/screens/menus/poster_page.h \
	src/ui/screens/menus/saved_list.c src/ui/screens/menus/saved_list.h \
	src/ui/screens/play/end_card.c src/ui/screens/play/end_card.h \
	src/ui/screens/play/game_screen.c src/ui/screens/play/game_screen.h \
	src/ui/screens/play/look_back.c src/ui/screens/play/look_back.h \
	src/ui/screens/play/next_steps.c src/ui/screens/play/next_steps.h \
	src/ui/screens/play/own_map.c src/ui/screens/play/own_map.h \
	src/ui/screens/play/pause_menu.c src/ui/screens/play/pause_menu.h \
	src/ui/screens/play/play.c src/ui/screens/play/play.h \
	src/ui/screens/play/play_picture.c src/ui/screens/play/play_picture.h \
	src/ui/screens/play/play_state.c src/ui/screens/play/play_state.h \
	src/ui/screens/play/player_in_view.c src/ui/screens/play/player_in_view.h \
	src/ui/screens/play/ready_card.c src/ui/screens/play/ready_card.h \
	src/ui/screens/play/results.c src/ui/screens/play/results.h \
	src/ui/screens/play/rewind.c src/ui/screens/play/rewind.h \
	src/ui/screens/play/score_name.c src/ui/screens/play/score_name.h \
	src/ui/screens/play/stage_strip.c src/ui/screens/play/stage_strip.h \
	src/ui/screens/play/stopping.c src/ui/screens/play/stopping.h \
	src/ui/screens/records/entries.c src/ui/screens/records/entries.h \
	src/ui/screens/records/gif_file.c src/ui/screens/records/gif_file.h \
	src/ui/screens/records/records.c src/ui/screens/records/records.h \
	src/ui/screens/records/replay_card.c src/ui/screens/records/replay_card.h \
	src/ui/screens/records/score_table.c src/ui/screens/records/score_table.h \
	src/ui/screens/settings/key_list.c src/ui/screens/settings/key_list.h \
	src/ui/screens/settings/key_names.c src/ui/screens/settings/key_names.h \
	src/ui/screens/settings/sample.c src/ui/screens/settings/sample.h \
	src/ui/screens/settings/settings.c src/ui/screens/settings/settings.h \
	src/ui/screens/watch/seek_bar.c src/ui/screens/watch/seek_bar.h \
	src/ui/screens/watch/take_over.c src/ui/screens/watch/take_over.h \
	src/ui/screens/watch/viewer.c src/ui/screens/watch/viewer.h \
	src/ui/screens/watch/viewer_commands.c src/ui/screens/watch/viewer_commands.h \
	src/ui/screens/watch/viewer_state.c src/ui/screens/watch/viewer_state.h \
	src/ui/sound.c src/ui/sound.h \
	src/ui/stale_keys.c src/ui/stale_keys.h \
	src/ui/standard_commands.c src/ui/standard_commands.h \
	src/ui/steering_options.c src/ui/steering_options.h \
	src/ui/task.c src/ui/task.h \
	src/ui/widgets/card.c src/ui/widgets/card.h \
	src/ui/widgets/drawing.c src/ui/widgets/drawing.h \
	src/ui/widgets/footer.c src/ui/widgets/footer.h \
	src/ui/widgets/list.c src/ui/widgets/list.h \
	src/ui/widgets/page.c src/ui/widgets/page.h \
	src/ui/widgets/text_field.c src/ui/widgets/text_field.h

# The command line.
prospector_SOURCES = \
	src/cli/app_setup.c src/cli/app_setup.h \
	src/cli/arguments.c src/cli/arguments.h \
	src/cli/campaign_options.c src/cli/campaign_options.h \
	src/cli/command.h \
	src/cli/command_list.c src/cli/command_list.h \
	src/cli/commands/arcade.c \
	src/cli/commands/auto.c \
	src/cli/commands/clip_options.c src/cli/commands/clip_options.h \
	src/cli/commands/edit.c \
	src/cli/commands/export.c \
	src/cli/commands/from_option.c src/cli/commands/from_option.h \
	src/cli/commands/game_command.c \
	src/cli/commands/ghost_option.c src/cli/commands/ghost_option.h \
	src/cli/commands/join.c \
	src/cli/commands/mine_option.c src/cli/commands/mine_option.h \
	src/cli/commands/play.c \
	src/cli/commands/records.c src/cli/commands/records.h \
	src/cli/commands/referee.c \
	src/cli/commands/replay.c \
	src/cli/commands/scores.c \
	src/cli/commands/serve.c \
	src/cli/commands/verify.c src/cli/commands/verify.h \
	src/cli/commands/watch.c \
	src/cli/completion.c src/cli/completion.h \
	src/cli/help.c src/cli/help.h \
	src/cli/io/open_file.c src/cli/io/open_file.h \
	src/cli/io/output.c src/cli/io/output.h \
	src/cli/io/overwrite_check.c src/cli/io/overwrite_check.h \
	src/cli/io/password.c src/cli/io/password.h \
	src/cli/io/print.c src/cli/io/print.h \
	src/cli/io/progress_line.c src/cli/io/progress_line.h \
	src/cli/main.c \
	src/cli/options.c src/cli/options.h
