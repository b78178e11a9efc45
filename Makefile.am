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
EXTRA_DIST = README.md bootstrap debian docs python $(with_bindir:=.in) $(data_files)
CLEANFILES = $(with_bindir) embedded_files.c

# Made afresh each time, as `make install prefix=...` may change the path in them.
$(with_bindir): FORCE
	@$(MKDIR_P) $(@D)
	@sed 's|[@]bindir[@]|$(bindir)|' $(srcdir)/$@.in >$@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi
FORCE:

include tests/Makefile.inc
