AM_CPPFLAGS = -I$(srcdir)/src -include config.h $(CURSES_CFLAGS) $(PNG_CFLAGS) $(AO_CFLAGS)
AM_CFLAGS = -std=c11 -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wformat=2 -Wvla -Wcast-qual -Wundef \
	-fPIC -fvisibility=hidden -ffunction-sections -fdata-sections
ARFLAGS = cr
LDADD = libprogram.a libprospector.a $(CURSES_LIBS) $(PNG_LIBS) $(GIF_LIBS) $(AO_LIBS) -lm

bin_PROGRAMS = prospector
prospector_SOURCES = \
	src/cli/arcade.c src/cli/arguments.c src/cli/auto.c src/cli/clip.c src/cli/clip.h \
	src/cli/commands.h src/cli/edit.c src/cli/export.c src/cli/join.c src/cli/main.c \
	src/cli/output.c src/cli/output.h src/cli/play.c src/cli/progress.c src/cli/progress.h \
	src/cli/records.c src/cli/records.h src/cli/reels.c src/cli/reels.h src/cli/referee.c \
	src/cli/replay.c src/cli/scores.c src/cli/serve.c src/cli/shared.c src/cli/standings.c \
	src/cli/standings.h src/cli/tool.c src/cli/watch.c

noinst_LIBRARIES = libprospector.a libprogram.a

# The rest of what is below the command line, so that the tests can link with it.
libprogram_a_SOURCES = \
	src/media/gif.c src/media/gif.h src/media/indexed.c src/media/indexed.h \
	src/media/jukebox.c src/media/jukebox.h src/media/libraries.c src/media/libraries.h \
	src/media/png.c src/media/png.h src/media/speaker.c src/media/speaker.h src/media/ted.c \
	src/media/ted.h src/media/wav.c src/media/wav.h \
	src/store/catalogue.c src/store/catalogue.h src/store/config.c src/store/config.h \
	src/store/config_edit.c src/store/files.c src/store/files.h src/store/ledger.c \
	src/store/ledger.h src/store/recordings.c src/store/recordings.h src/store/records.c \
	src/store/records.h src/store/records_file.c src/store/scores.c src/store/scores.h \
	src/net/address.c src/net/address.h src/net/client.c src/net/client.h src/net/guesses.c \
	src/net/guesses.h src/net/match.c src/net/match.h src/net/peer.c src/net/peer.h \
	src/net/protocol.c src/net/protocol.h src/net/server.c src/net/server.h \
	src/play/archive.c src/play/archive.h src/play/book.c src/play/book.h src/play/bout.c \
	src/play/bout.h src/play/demo.c src/play/demo.h src/play/entrant.c src/play/entrant.h \
	src/play/ghost.c src/play/ghost.h src/play/hosting.c src/play/hosting.h src/play/key.c \
	src/play/key.h src/play/keymap.c src/play/keymap.h src/play/live.c src/play/live.h \
	src/play/locker.c src/play/locker.h src/play/plan.c src/play/plan.h src/play/playback.c \
	src/play/playback.h src/play/prediction.c src/play/prediction.h src/play/preferences.c \
	src/play/preferences.h src/play/presenter.c src/play/presenter.h src/play/rivals.c \
	src/play/rivals.h src/play/save.c src/play/save.h src/play/session.c src/play/session.h \
	src/play/settings_file.c src/play/settings_file.h src/play/steering.c src/play/steering.h \
	src/play/stopwatch.c src/play/stopwatch.h src/play/throttle.c src/play/throttle.h \
	src/play/worksheet.c src/play/worksheet.h \
	src/term/bell.c src/term/bell.h src/term/decoder.c src/term/decoder.h src/term/entry.c \
	src/term/entry.h src/term/graphics.c src/term/graphics.h src/term/images.c \
	src/term/images.h src/term/link.c src/term/link.h src/term/modes.c src/term/modes.h \
	src/term/pairs.c src/term/pairs.h src/term/screen.c src/term/screen.h src/term/shift.c \
	src/term/shift.h src/term/signals.c src/term/signals.h src/term/terminal.c \
	src/term/terminal.h \
	src/ui/editor.c src/ui/editor.h src/ui/editor_picture.c src/ui/editor_picture.h \
	src/ui/endings.c src/ui/endings.h src/ui/friends.c src/ui/friends.h src/ui/game_card.c \
	src/ui/game_card.h src/ui/help.c src/ui/help.h src/ui/lessons.c src/ui/lessons.h \
	src/ui/name_entry.c src/ui/name_entry.h src/ui/online.c src/ui/online.h src/ui/play.c \
	src/ui/play.h src/ui/records_screen.c src/ui/records_screen.h src/ui/results.c \
	src/ui/results.h src/ui/results_picture.c src/ui/results_picture.h src/ui/saves.c \
	src/ui/saves.h src/ui/settings_screen.c src/ui/settings_screen.h src/ui/sitting.c \
	src/ui/sitting.h src/ui/steer.c src/ui/steer.h src/ui/title.c src/ui/title.h \
	src/ui/title_choices.c src/ui/title_choices.h src/ui/title_picture.c \
	src/ui/title_picture.h src/ui/viewer.c src/ui/viewer.h src/ui/viewer_bar.c \
	src/ui/viewer_bar.h src/ui/waiting_room.c src/ui/waiting_room.h src/ui/watch.c \
	src/ui/watch.h \
	src/ui/kit/app.c src/ui/kit/app.h src/ui/kit/ask.c src/ui/kit/ask.h src/ui/kit/menu.c \
	src/ui/kit/menu.h src/ui/kit/panel.c src/ui/kit/panel.h src/ui/kit/table.c \
	src/ui/kit/table.h \
	src/arcade/accounts.c src/arcade/accounts.h src/arcade/boards.c src/arcade/boards.h \
	src/arcade/booths.c src/arcade/booths.h src/arcade/counter.c src/arcade/counter.h \
	src/arcade/daily.c src/arcade/daily.h src/arcade/days.c src/arcade/days.h \
	src/arcade/disk.c src/arcade/disk.h src/arcade/gallery.c src/arcade/gallery.h \
	src/arcade/heat.c src/arcade/heat.h src/arcade/host.c src/arcade/host.h src/arcade/logs.c \
	src/arcade/logs.h src/arcade/notes.c src/arcade/notes.h src/arcade/openssh.c \
	src/arcade/openssh.h src/arcade/ratings.c src/arcade/ratings.h src/arcade/reception.c \
	src/arcade/reception.h src/arcade/shadows.c src/arcade/shadows.h src/arcade/umpire.c \
	src/arcade/umpire.h src/arcade/veil.c src/arcade/veil.h src/arcade/visitor_script.c \
	src/arcade/visitor_script.h src/arcade/visitors.c src/arcade/visitors.h \
	src/arcade/lobby/hall.c src/arcade/lobby/hall.h src/arcade/lobby/house_rules.c \
	src/arcade/lobby/house_rules.h src/arcade/lobby/lobby.c src/arcade/lobby/lobby.h \
	src/arcade/lobby/matches.c src/arcade/lobby/matches.h src/arcade/lobby/motd.c \
	src/arcade/lobby/motd.h src/arcade/lobby/onlooker.c src/arcade/lobby/onlooker.h \
	src/arcade/lobby/race.c src/arcade/lobby/race.h src/arcade/lobby/races.c \
	src/arcade/lobby/races.h src/arcade/lobby/scores.c src/arcade/lobby/scores.h \
	src/arcade/owner/checkup.c src/arcade/owner/checkup.h src/arcade/owner/chores.c \
	src/arcade/owner/chores.h src/arcade/owner/html.c src/arcade/owner/html.h \
	src/arcade/owner/membership.c src/arcade/owner/membership.h src/arcade/owner/portrait.c \
	src/arcade/owner/portrait.h src/arcade/owner/site.c src/arcade/owner/site.h \
	src/arcade/owner/site_folder.c src/arcade/owner/site_folder.h src/arcade/owner/striking.c \
	src/arcade/owner/striking.h

# The core: rules, pictures and replays. It needs nothing but libc.
libprospector_a_SOURCES = \
	src/base/ansi.c src/base/ansi.h src/base/await.c src/base/await.h src/base/bitmap.c \
	src/base/bitmap.h src/base/canvas.c src/base/canvas.h src/base/clock.c src/base/clock.h \
	src/base/collage.c src/base/collage.h src/base/colour.h src/base/entropy.c \
	src/base/entropy.h src/base/hash.h src/base/json.c src/base/json.h src/base/lines.c \
	src/base/lines.h src/base/memory.c src/base/memory.h src/base/numbers.h src/base/outlet.c \
	src/base/outlet.h src/base/pen.c src/base/pen.h src/base/problem.c src/base/problem.h \
	src/base/pulse.h src/base/rng.h src/base/shift.c src/base/shift.h src/base/text.c \
	src/base/text.h src/base/words.c src/base/words.h \
	src/games/controls.h src/games/cover.c src/games/cover.h src/games/drawing.c \
	src/games/drawing.h src/games/earth.c src/games/earth.h src/games/game.h src/games/games.c \
	src/games/lettering.c src/games/lettering.h src/games/observer.h src/games/pixels.c \
	src/games/pixels.h src/games/settings.c src/games/settings.h src/games/sketch.h \
	src/games/sound.c src/games/sound.h src/games/stages.h src/games/tool.h src/games/tune.h \
	src/games/dan/advice.c src/games/dan/advice.h src/games/dan/bitmap.c src/games/dan/bot.c \
	src/games/dan/cover.c src/games/dan/dan.h src/games/dan/game.c src/games/dan/picture.c \
	src/games/dan/prospects.c src/games/dan/prospects.h src/games/dan/rules.c \
	src/games/dan/stuck.c src/games/dan/tiles.c src/games/dan/tiles.h src/games/dan/tunes.c \
	src/games/pete/bitmap.h src/games/pete/bitmap_figures.c src/games/pete/bitmap_goodies.c \
	src/games/pete/bitmap_ground.c src/games/pete/bitmap_sky.c src/games/pete/bot.c \
	src/games/pete/bot.h src/games/pete/camera.c src/games/pete/cover.c \
	src/games/pete/create.c src/games/pete/creatures.c src/games/pete/describe.c \
	src/games/pete/drawn.c src/games/pete/drawn.h src/games/pete/dynamite.c \
	src/games/pete/effects.c src/games/pete/forecast.c src/games/pete/forecast.h \
	src/games/pete/frame.c src/games/pete/game.c src/games/pete/ghosts.c \
	src/games/pete/glyph_figures.c src/games/pete/glyph_mine.c src/games/pete/goodies.c \
	src/games/pete/guide.c src/games/pete/insight.c src/games/pete/lessons.c \
	src/games/pete/lessons.h src/games/pete/mine.c src/games/pete/mine_picture.c \
	src/games/pete/notices.c src/games/pete/observer.c src/games/pete/outlook.c \
	src/games/pete/outlook.h src/games/pete/pete.h src/games/pete/picture.c \
	src/games/pete/picture.h src/games/pete/pixel_mine.c src/games/pete/progress.c \
	src/games/pete/puzzles.c src/games/pete/puzzles.h src/games/pete/rules.h \
	src/games/pete/search.c src/games/pete/search.h src/games/pete/sketch.c \
	src/games/pete/small_map.c src/games/pete/sprites.c src/games/pete/stages.c \
	src/games/pete/status.c src/games/pete/surface.c src/games/pete/tables.c \
	src/games/pete/tour.c src/games/pete/tour.h src/games/pete/tunes.c src/games/pete/walk.c \
	src/games/pete/water.c \
	src/games/tunneler/aids.c src/games/tunneler/bases.c src/games/tunneler/bitmap.c \
	src/games/tunneler/bot.c src/games/tunneler/bot.h src/games/tunneler/bot_fight.c \
	src/games/tunneler/bot_plan.c src/games/tunneler/cave_growth.c \
	src/games/tunneler/cave_tool.c src/games/tunneler/cave_tree.c src/games/tunneler/chart.c \
	src/games/tunneler/chart.h src/games/tunneler/cover.c src/games/tunneler/describe.c \
	src/games/tunneler/driving.c src/games/tunneler/game.c src/games/tunneler/ground.c \
	src/games/tunneler/map.c src/games/tunneler/map.h src/games/tunneler/map_file.c \
	src/games/tunneler/match.c src/games/tunneler/maze.c src/games/tunneler/overview.c \
	src/games/tunneler/own_map.c src/games/tunneler/own_map.h src/games/tunneler/picture.c \
	src/games/tunneler/picture.h src/games/tunneler/plane.c src/games/tunneler/plane.h \
	src/games/tunneler/scene.c src/games/tunneler/sight.c src/games/tunneler/skirmish.c \
	src/games/tunneler/smooth.c src/games/tunneler/static.c src/games/tunneler/tunes.c \
	src/games/tunneler/tunneler.h src/games/tunneler/weapons.c \
	src/replay/attempt.c src/replay/attempt.h src/replay/branches.c src/replay/branches.h \
	src/replay/command.c src/replay/command.h src/replay/condition.c src/replay/condition.h \
	src/replay/excerpt.c src/replay/excerpt.h src/replay/feed.c src/replay/feed.h \
	src/replay/header.c src/replay/header.h src/replay/meta.c src/replay/meta.h \
	src/replay/recorder.c src/replay/recorder.h src/replay/report.c src/replay/report.h \
	src/replay/run.c src/replay/run.h src/replay/script.c src/replay/script.h \
	src/replay/snapshots.c src/replay/snapshots.h src/replay/summary.c src/replay/summary.h \
	src/replay/tape.c src/replay/tape.h src/replay/timeline.c src/replay/timeline.h \
	src/replay/tracker.c src/replay/tracker.h \
	src/library/prospector.c src/library/prospector.h

# The same objects make the shared library, which keeps only what its public calls reach.
if SHARED_LIBRARY
sharedlibdir = $(libdir)
sharedlib_PROGRAMS = libprospector.so.1
libprospector_so_1_SOURCES =
libprospector_so_1_LDFLAGS = -shared -Wl,-soname,libprospector.so.1 -Wl,--gc-sections
libprospector_so_1_LDADD = $(libprospector_a_OBJECTS)
include_HEADERS = src/library/prospector.h
pkgconfigdir = $(libdir)/pkgconfig
pkgconfig_DATA = prospector.pc
install-data-hook:
	cd '$(DESTDIR)$(libdir)' && rm -f libprospector.so && $(LN_S) libprospector.so.1 libprospector.so
uninstall-hook:
	rm -f '$(DESTDIR)$(libdir)/libprospector.so'
endif

dist_man_MANS = man/prospector.6 man/prospector.3 man/prospector-replay.5 man/prospector-protocol.7 \
	man/prospector-arcade.8
exampledir = $(docdir)/examples
dist_example_SCRIPTS = examples/digger.py examples/entrant.py
dist_doc_DATA = README NEWS
dist_example_DATA = examples/settings examples/arcade examples/pam-config examples/sump.mine
example_DATA = examples/sshd_config examples/prospector-serve.service
sbin_SCRIPTS = src/arcade/prospector-arcade
pkglibexec_SCRIPTS = src/arcade/arcade-shell
completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = examples/completion/prospector

with_bindir = $(example_DATA) $(sbin_SCRIPTS) $(pkglibexec_SCRIPTS)
EXTRA_DIST = bootstrap debian docs python $(with_bindir:=.in)
CLEANFILES = $(with_bindir)

# Made afresh each time, as `make install prefix=...` may change the path in them.
$(with_bindir): FORCE
	@$(MKDIR_P) $(@D)
	@sed 's|[@]bindir[@]|$(bindir)|' $(srcdir)/$@.in >$@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi
FORCE:

include tests/Makefile.inc
