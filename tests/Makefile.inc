TEST_EXTENSIONS = .py
PY_LOG_COMPILER = $(SHELL) $(srcdir)/tests/run-python
AM_TESTS_FD_REDIRECT = 9>&2
AM_TESTS_ENVIRONMENT = PROSPECTOR='$(abs_builddir)/prospector'; export PROSPECTOR;

# The slowest come first.
python_tests = \
	tests/test_contests.py tests/test_races.py tests/test_running.py tests/test_site.py \
	tests/test_results.py tests/test_mines.py tests/test_network.py tests/test_arcade.py tests/test_joining.py tests/test_bad_clients.py \
	tests/test_play.py tests/test_links.py tests/test_idle.py tests/test_viewer.py \
	tests/test_keys.py tests/test_terminals.py tests/test_saving.py tests/test_language.py \
	tests/test_cases.py tests/test_dan.py tests/test_tunneler.py tests/test_crowd.py \
	tests/test_full_disk.py tests/test_resuming.py tests/test_peers.py \
	tests/test_settings.py tests/test_real_terminals.py tests/test_export.py tests/test_graphics.py \
	tests/test_sound.py tests/test_friends.py tests/test_maps.py tests/test_searching.py

check_PROGRAMS = tests/core-alone tests/match-player
TESTS = $(python_tests) tests/core-alone
if HAVE_CHECK
check_PROGRAMS += tests/unit/unit
TESTS += tests/unit/unit
else
TESTS += tests/no-libcheck
endif

if SHARED_LIBRARY
check_PROGRAMS += tests/library-user
TESTS += tests/test_programs.py
endif
tests_library_user_SOURCES = tests/library-user.c
tests_library_user_CPPFLAGS = -I$(srcdir)/src/library
tests_library_user_LDADD = libprospector.so.1 -lpthread

tests_match_player_SOURCES = tests/match-player.c
tests_core_alone_SOURCES = tests/core-alone.c
tests_core_alone_LDADD = $(libprospector_a_OBJECTS)

tests_unit_unit_CFLAGS = $(AM_CFLAGS) $(CHECK_CFLAGS) -Wno-format-extra-args
tests_unit_unit_LDADD = $(LDADD) $(CHECK_LIBS)
tests_unit_unit_SOURCES = \
	tests/unit/base.c tests/unit/dan.c tests/unit/danger.c tests/unit/decoder.c \
	tests/unit/drawn.c tests/unit/eyesight.c tests/unit/home.c tests/unit/looks.c \
	tests/unit/main.c tests/unit/maps.c tests/unit/pete.c tests/unit/preferences.c \
	tests/unit/properties.c tests/unit/puzzles.c tests/unit/scene.c tests/unit/session.c \
	tests/unit/steering.c tests/unit/store.c tests/unit/term.c tests/unit/tunneler.c \
	tests/unit/unit.h

check_DATA = tests/faulty_disk.so
CLEANFILES += $(check_DATA)
tests/faulty_disk.so: $(srcdir)/tests/faulty_disk.c
	@$(MKDIR_P) tests
	$(AM_V_CCLD)$(CC) -I. $(AM_CPPFLAGS) $(AM_CFLAGS) -fvisibility=default -shared -o $@ \
		$(srcdir)/tests/faulty_disk.c -ldl

EXTRA_DIST += tests/faulty_disk.c $(python_tests) tests/harness.py tests/manual.py tests/emulator.py tests/sshd.py tests/matches.py tests/visits.py tests/packages.py tests/desktop.py tests/samples.py tests/relay.py tests/test_programs.py tests/gym $(srcdir)/tests/bench/*.py \
	tests/cases tests/formats tests/fuzz tests/run-python tests/no-libcheck tests/lint \
	tests/check-includes tests/check-circles .clang-format .clang-tidy

# ONLY=word picks the benchmarks whose names have that word.
EXTRA_PROGRAMS = tests/bench/lag-player
tests_bench_lag_player_SOURCES = tests/bench/lag-player.c
CLEANFILES += $(EXTRA_PROGRAMS)
bench: prospector tests/match-player $(EXTRA_PROGRAMS)
	PROSPECTOR='$(abs_builddir)/prospector' PYTHONPATH='$(srcdir)/tests' \
		python3 -B $(srcdir)/tests/bench/run.py $(ONLY)

# Needs clang. TARGET is replay or protocol.
TARGET = replay
FUZZ_SECONDS = 300
fuzz:
	mkdir -p fuzz-$(TARGET)-corpus
	clang -std=c11 -O1 -g -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all -I. \
		$(AM_CPPFLAGS) -o fuzz-$(TARGET) $(srcdir)/tests/fuzz/$(TARGET).c \
		`find $(srcdir)/src -name '*.c' | grep -E '/src/(base|games|replay|net)/'`
	./fuzz-$(TARGET) -max_total_time=$(FUZZ_SECONDS) -timeout=10 -max_len=400 \
		-dict=$(srcdir)/tests/fuzz/words.dict fuzz-$(TARGET)-corpus $(srcdir)/tests/cases/pete

.PHONY: bench fuzz
