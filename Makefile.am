AM_CPPFLAGS = -I$(srcdir)/src -include config.h $(CURSES_CFLAGS) $(PNG_CFLAGS) $(AO_CFLAGS) \
	$(SQLITE_CFLAGS)
AM_CFLAGS = -std=c11 -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wformat=2 -Wvla -Wcast-qual -Wundef \
	-fPIC -fvisibility=hidden -ffunction-sections -fdata-sections
ARFLAGS = cr
LDADD = libprogram.a libprospector.a $(CURSES_LIBS) $(PNG_LIBS) $(GIF_LIBS) $(AO_LIBS) \
	$(SQLITE_LIBS) -lm

bin_PROGRAMS = prospector
noinst_LIBRARIES = libprospector.a libprogram.a
include src/Makefile.inc
include data/Makefile.inc

# The core's objects also make the shared library, which keeps only what its public calls reach.
if SHARED_LIBRARY
sharedlibdir = $(libdir)
include_HEADERS = src/library/prospector.h
pkgconfigdir = $(libdir)/pkgconfig
pkgconfig_DATA = prospector.pc
if ELF_LIBRARY
sharedlib_PROGRAMS = libprospector.so.1
linker_name = libprospector.so
else
sharedlib_PROGRAMS = libprospector.1.dylib
linker_name = libprospector.dylib
endif
install-data-hook:
	cd '$(DESTDIR)$(libdir)' && rm -f $(linker_name) && $(LN_S) $(sharedlib_PROGRAMS) $(linker_name)
uninstall-hook:
	rm -f '$(DESTDIR)$(libdir)/$(linker_name)'
endif
libprospector_so_1_SOURCES =
libprospector_so_1_LDFLAGS = -shared -Wl,-soname,libprospector.so.1 -Wl,--gc-sections
libprospector_so_1_LDADD = $(libprospector_a_OBJECTS)
libprospector_1_dylib_SOURCES =
libprospector_1_dylib_LDFLAGS = -dynamiclib -Wl,-install_name,$(libdir)/libprospector.1.dylib \
	-Wl,-dead_strip
libprospector_1_dylib_LDADD = $(libprospector_a_OBJECTS)

# A static program carries the commonest terminals' entries, in the form that TERMINFO_DIRS takes.
if STATIC_PROGRAM
BUILT_SOURCES = built_in_terminfo.h
built_in_terminfo.h:
	$(AM_V_GEN)for name in xterm-256color xterm tmux-256color screen-256color screen linux vt100; do \
		infocmp -0 -q -x -Q2 $$name >$@.entry && sed "s/./'&',/g; s/^/':',/" $@.entry || exit; \
	done >$@.new && rm $@.entry && mv $@.new $@
endif

dist_man_MANS = man/prospector.6 man/libprospector.3 man/prospector-replay.5 man/prospector-protocol.7 \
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
EXTRA_DIST = README.md bootstrap debian docs python $(with_bindir:=.in)
CLEANFILES = $(with_bindir) embedded_files.c built_in_terminfo.h

# Made afresh each time, as `make install prefix=...` may change the path in them.
$(with_bindir): FORCE
	@$(MKDIR_P) $(@D)
	@sed 's|[@]bindir[@]|$(bindir)|' $(srcdir)/$@.in >$@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi
FORCE:

# Makes the README's picture again from today's game.
pictures: prospector
	./prospector auto pete --seed 7 --level 3 --mines 1 | \
		./prospector export - --from 19s --to 29s --scale 2 --output $(srcdir)/docs/pete.gif
.PHONY: pictures

include tests/Makefile.inc
