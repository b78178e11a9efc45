# Builds and runs the tests, the benchmarks and the fuzzers. Makefile.am includes this file.

TEST_EXTENSIONS = .py
PY_LOG_COMPILER = $(SHELL) $(srcdir)/tests/support/run-python
AM_TESTS_FD_REDIRECT = 9>&2
AM_TESTS_ENVIRONMENT = PROSPECTOR='$(abs_builddir)/prospector'; export PROSPECTOR;

# Tests that need only Python and libvterm.
python_tests =
python_tests += tests/cli/test_bootstrap.py
python_tests += tests/cli/test_campaign.py
python_tests += tests/cli/test_commands.py
python_tests += tests/cli/test_daily_games.py
python_tests += tests/cli/test_file_safety.py
python_tests += tests/cli/test_help_and_completion.py
python_tests += tests/cli/test_auto.py
python_tests += tests/cli/test_referee.py
python_tests += tests/cli/test_replay_language.py
python_tests += tests/cli/test_sample_files.py
python_tests += tests/cli/test_search_commands.py
python_tests += tests/cli/test_sound_export.py
python_tests += tests/net/test_bad_clients.py
python_tests += tests/net/test_eight_player_match.py
python_tests += tests/net/test_joining.py
python_tests += tests/net/test_prediction_and_hosting.py
python_tests += tests/net/test_stalls_and_reconnection.py
python_tests += tests/cli/test_play_options.py
python_tests += tests/terminals/test_bell_and_key_releases.py
python_tests += tests/screens/test_pete.py
python_tests += tests/storage/test_stored_player.py
python_tests += tests/storage/test_stored_records.py
python_tests += tests/screens/test_settings.py
python_tests += tests/cli/test_tunneler_commands.py
python_tests += tests/storage/test_full_disk.py
python_tests += tests/storage/test_resuming.py
python_tests += tests/storage/test_saving.py
python_tests += tests/storage/test_simultaneous_scores.py
python_tests += tests/terminals/test_bitmap_fallback.py
python_tests += tests/terminals/test_mouse_and_idling.py
python_tests += tests/terminals/test_slow_links.py
python_tests += tests/terminals/test_terminal_handling.py
python_tests += tests/terminals/test_watching.py

# Tests that need other programs: real terminals, OpenSSH, a sound server, ImageMagick or Chromium.
external_tests =
external_tests += tests/arcade/test_administration.py
external_tests += tests/arcade/test_backups.py
external_tests += tests/arcade/test_daily_and_standings.py
external_tests += tests/arcade/test_races.py
external_tests += tests/arcade/test_site.py
external_tests += tests/arcade/test_site_in_browser.py
external_tests += tests/arcade/test_storage.py
external_tests += tests/arcade/test_through_sshd.py
external_tests += tests/cli/test_export.py
external_tests += tests/cli/test_tunneler_maps.py
external_tests += tests/terminals/test_asciinema.py
external_tests += tests/terminals/test_direct_colour.py
external_tests += tests/terminals/test_keyboard_layouts.py
external_tests += tests/terminals/test_real_pixels.py
external_tests += tests/terminals/test_mosh_screen_tmux.py
external_tests += tests/terminals/test_over_ssh.py
external_tests += tests/terminals/test_sound_server.py

# CI runs these again under the sanitizers: the fast tests, and those that alone reach the code for
# the arcade, images and sound.
sanitized_tests =
sanitized_tests += tests/arcade/test_daily_and_standings.py
sanitized_tests += tests/arcade/test_races.py
sanitized_tests += $(fast_tests)
sanitized_tests += tests/arcade/test_administration.py
sanitized_tests += tests/arcade/test_backups.py
sanitized_tests += tests/arcade/test_site.py
sanitized_tests += tests/arcade/test_storage.py
sanitized_tests += tests/arcade/test_through_sshd.py
sanitized_tests += tests/cli/test_export.py
sanitized_tests += tests/cli/test_tunneler_maps.py
sanitized_tests += tests/terminals/test_sound_server.py

# The unit tests, which make one program.
tests_unit_unit_SOURCES =
tests_unit_unit_SOURCES += tests/unit/accessibility.c
tests_unit_unit_SOURCES += tests/unit/base.c
tests_unit_unit_SOURCES += tests/unit/bell_and_pacing.c
tests_unit_unit_SOURCES += tests/unit/campaign.c
tests_unit_unit_SOURCES += tests/unit/dan_rules.c
tests_unit_unit_SOURCES += tests/unit/drawn_mines.c
tests_unit_unit_SOURCES += tests/unit/edited_files.c
tests_unit_unit_SOURCES += tests/unit/home.c
tests_unit_unit_SOURCES += tests/unit/key_decoder.c
tests_unit_unit_SOURCES += tests/unit/main.c
tests_unit_unit_SOURCES += tests/unit/match_server.c
tests_unit_unit_SOURCES += tests/unit/mine_players.c
tests_unit_unit_SOURCES += tests/unit/mine_players.h
tests_unit_unit_SOURCES += tests/unit/pete_rules.c
tests_unit_unit_SOURCES += tests/unit/pete_warnings.c
tests_unit_unit_SOURCES += tests/unit/preferences.c
tests_unit_unit_SOURCES += tests/unit/random_play.c
tests_unit_unit_SOURCES += tests/unit/scene.c
tests_unit_unit_SOURCES += tests/unit/score_tables.c
tests_unit_unit_SOURCES += tests/unit/session.c
tests_unit_unit_SOURCES += tests/unit/status_lines.c
tests_unit_unit_SOURCES += tests/unit/steering.c
tests_unit_unit_SOURCES += tests/unit/tunneler_maps.c
tests_unit_unit_SOURCES += tests/unit/tunneler_rules.c
tests_unit_unit_SOURCES += tests/unit/unit.h
tests_unit_unit_SOURCES += tests/unit/visual_effects.c
tests_unit_unit_SOURCES += tests/unit/window_sizes.c
tests_unit_unit_CFLAGS = $(AM_CFLAGS) $(CHECK_CFLAGS) -Wno-format-extra-args
tests_unit_unit_LDADD = $(LDADD) $(CHECK_LIBS)

# The tests of screens, which run in one process with made-up time.
tests_screens_screens_SOURCES =
tests_screens_screens_SOURCES += tests/screens/arcade_club.c
tests_screens_screens_SOURCES += tests/screens/arcade_fair_play.c
tests_screens_screens_SOURCES += tests/screens/arcade_races.c
tests_screens_screens_SOURCES += tests/screens/arcade_standings.c
tests_screens_screens_SOURCES += tests/screens/arcade_visit.c
tests_screens_screens_SOURCES += tests/screens/arcade_visit.h
tests_screens_screens_SOURCES += tests/screens/campaign.c
tests_screens_screens_SOURCES += tests/screens/daily.c
tests_screens_screens_SOURCES += tests/screens/driver.c
tests_screens_screens_SOURCES += tests/screens/driver.h
tests_screens_screens_SOURCES += tests/screens/editor.c
tests_screens_screens_SOURCES += tests/screens/end_card.c
tests_screens_screens_SOURCES += tests/screens/friends.c
tests_screens_screens_SOURCES += tests/screens/game_menus.c
tests_screens_screens_SOURCES += tests/screens/learning.c
tests_screens_screens_SOURCES += tests/screens/lobby.c
tests_screens_screens_SOURCES += tests/screens/main.c
tests_screens_screens_SOURCES += tests/screens/menus.c
tests_screens_screens_SOURCES += tests/screens/mine_files.c
tests_screens_screens_SOURCES += tests/screens/mine_files.h
tests_screens_screens_SOURCES += tests/screens/my_mines.c
tests_screens_screens_SOURCES += tests/screens/network.c
tests_screens_screens_SOURCES += tests/screens/network.h
tests_screens_screens_SOURCES += tests/screens/pausing.c
tests_screens_screens_SOURCES += tests/screens/playing.c
tests_screens_screens_SOURCES += tests/screens/playing.h
tests_screens_screens_SOURCES += tests/screens/records.c
tests_screens_screens_SOURCES += tests/screens/settings.c
tests_screens_screens_SOURCES += tests/screens/skipped_pictures.c
tests_screens_screens_SOURCES += tests/screens/steering.c
tests_screens_screens_SOURCES += tests/screens/stored_files.c
tests_screens_screens_SOURCES += tests/screens/stored_files.h
tests_screens_screens_SOURCES += tests/screens/viewer.c
tests_screens_screens_SOURCES += tests/screens/walk.c
tests_screens_screens_SOURCES += tests/screens/widgets.c
tests_screens_screens_CFLAGS = $(tests_unit_unit_CFLAGS) \
	-DEXPECTED_FOLDER='"$(abs_srcdir)/tests/screens/expected"'
tests_screens_screens_LDADD = $(tests_unit_unit_LDADD)

# `./bootstrap test` runs fast_tests. `./bootstrap test-all` and `make check` run all of TESTS.
TESTS = $(fast_tests) $(external_tests)
check_PROGRAMS = tests/library/core-alone tests/support/match-player
fast_tests =

if HAVE_CHECK
check_PROGRAMS += tests/unit/unit tests/screens/screens
fast_tests += tests/unit/unit tests/screens/screens
else
fast_tests += tests/support/no-libcheck
endif

fast_tests += $(python_tests) tests/library/core-alone

if ELF_LIBRARY
check_PROGRAMS += tests/library/released-calls tests/library/added-calls
fast_tests += tests/library/test_shared_library.py
endif

tests_library_released_calls_SOURCES = tests/library/released-calls.c
tests_library_released_calls_CPPFLAGS = -I$(srcdir)/tests/formats/library-1
tests_library_released_calls_LDADD = libprospector.so.1 -lpthread

tests_library_added_calls_SOURCES = tests/library/added-calls.c
tests_library_added_calls_CPPFLAGS = -I$(srcdir)/src/library
tests_library_added_calls_LDADD = libprospector.so.1

tests_library_core_alone_SOURCES = tests/library/core-alone.c
tests_library_core_alone_LDADD = $(libprospector_a_OBJECTS)

tests_support_match_player_SOURCES = tests/support/match-player.c

check_DATA = tests/support/faulty_disk.so
CLEANFILES += $(check_DATA)
tests/support/faulty_disk.so: $(srcdir)/tests/support/faulty_disk.c
	@$(MKDIR_P) tests/support
	$(AM_V_CCLD)$(CC) -I. $(AM_CPPFLAGS) $(AM_CFLAGS) -fvisibility=default -shared -o $@ \
		$(srcdir)/tests/support/faulty_disk.c -ldl

EXTRA_DIST += $(srcdir)/tests/*/*.py
EXTRA_DIST += tests/cases tests/formats tests/fuzz tests/screens/expected
EXTRA_DIST += tests/support/faulty_disk.c tests/support/no-libcheck tests/support/run-python
EXTRA_DIST += scripts .clang-format .clang-tidy

# ONLY=word picks the benchmarks whose names have that word.
EXTRA_PROGRAMS = tests/bench/lag-player
tests_bench_lag_player_SOURCES = tests/bench/lag-player.c
CLEANFILES += $(EXTRA_PROGRAMS)
bench: prospector tests/support/match-player $(EXTRA_PROGRAMS)
	PROSPECTOR='$(abs_builddir)/prospector' PYTHONPATH='$(srcdir)/tests/support' \
		python3 -B $(srcdir)/tests/bench/run.py $(ONLY)

# Needs clang. TARGET is replay or protocol.
TARGET = replay
FUZZ_SECONDS = 300
fuzz: embedded_files.c
	mkdir -p fuzz-$(TARGET)-corpus
	clang -std=c11 -O1 -g -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all -I. \
		$(AM_CPPFLAGS) -o fuzz-$(TARGET) $(srcdir)/tests/fuzz/$(TARGET).c embedded_files.c \
		`find $(srcdir)/src -name '*.c' | grep -E '/src/(base|gfx|games|replay|net)/'`
	./fuzz-$(TARGET) -max_total_time=$(FUZZ_SECONDS) -timeout=10 -max_len=400 \
		-dict=$(srcdir)/tests/fuzz/words.dict fuzz-$(TARGET)-corpus $(srcdir)/tests/cases/pete

.PHONY: bench fuzz
