AC_PREREQ([2.69])
AC_INIT([Prospector], [3.0], [], [prospector])
AC_CONFIG_SRCDIR([src/cli/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
dnl The oldest tar format drops the longer paths of the tests' samples.
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-pax -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_LN_S
PKG_PROG_PKG_CONFIG

dnl On macOS and the BSDs, the compiler does not look where packages are installed.
AS_CASE([$cross_compiling:`uname -s`],
    [no:Darwin], [packages=`brew --prefix 2>/dev/null`],
    [no:*BSD], [packages=/usr/local],
    [packages=])
AS_IF([test -n "$packages"], [
    CPPFLAGS="$CPPFLAGS -I$packages/include"
    LDFLAGS="$LDFLAGS -L$packages/lib"
    export PKG_CONFIG_PATH="$packages/opt/ncurses/lib/pkgconfig:$PKG_CONFIG_PATH"
])

AC_ARG_ENABLE([static-program],
    [AS_HELP_STRING([--enable-static-program], [link one file that needs no libraries to run])])
AS_IF([test "$enable_static_program" = yes], [
    LDFLAGS="$LDFLAGS -static -Wl,--gc-sections"
    PKG_CONFIG="$PKG_CONFIG --static"
    AC_DEFINE([STATIC_PROGRAM], [1], [The program must run on a machine that has nothing else.])
])

saved_LDFLAGS=$LDFLAGS
LDFLAGS="$saved_LDFLAGS -shared -Wl,-soname,conftest -Wl,--gc-sections"
AC_LINK_IFELSE([AC_LANG_PROGRAM], [shared_library=ELF], [shared_library=none])
LDFLAGS=$saved_LDFLAGS
AC_CHECK_DECL([__APPLE__], [shared_library=Mach-O])
AS_IF([test "$enable_static_program" = yes], [shared_library=none])
AC_MSG_NOTICE([the kind of shared library to build: $shared_library])
AM_CONDITIONAL([SHARED_LIBRARY], [test "$shared_library" != none])
AM_CONDITIONAL([ELF_LIBRARY], [test "$shared_library" = ELF])
AM_CONDITIONAL([STATIC_PROGRAM], [test "$enable_static_program" = yes])

dnl Wide calls are in ncursesw on most systems, and in plain ncurses on macOS.
PKG_CHECK_MODULES([CURSES], [ncursesw >= 6.1], [], [
    AC_SEARCH_LIBS([setcchar], [ncursesw ncurses], [],
        [AC_MSG_ERROR([ncurses with wide characters is needed (on Debian: libncurses-dev)])])
    AC_SEARCH_LIBS([tigetstr], [tinfow tinfo])
])
saved_LIBS=$LIBS
LIBS="$CURSES_LIBS $LIBS"
AC_CHECK_FUNC([alloc_pair], [], [AC_MSG_ERROR([ncurses 6.1 or later is needed (on macOS: brew install ncurses)])])
LIBS=$saved_LIBS
AC_DEFINE([NCURSES_WIDECHAR], [1], [Declares the wide calls of ncurses.])
AC_CHECK_MEMBER([struct stat.st_mtim], [],
    [AC_DEFINE([st_mtim], [st_mtimespec], [The name that macOS gives this POSIX field.])],
    [[#include <sys/stat.h>]])

AC_SEARCH_LIBS([pthread_create], [pthread])
AC_CHECK_HEADERS([shadow.h wordexp.h])

dnl Without one of these the game still builds, and says what it lacks when that is asked for.
PKG_CHECK_MODULES([PNG], [libpng >= 1.6.22], [AC_DEFINE([HAVE_PNG], [1], [PNG and bitmaps.])], [:])
dnl libao loads its drivers as it runs, which a static program cannot do.
AS_IF([test "$enable_static_program" != yes], [
    PKG_CHECK_MODULES([AO], [ao], [AC_DEFINE([HAVE_AO], [1], [Sound from the speakers.])], [:])
])
PKG_CHECK_MODULES([SQLITE], [sqlite3 >= 3.31], [AC_DEFINE([HAVE_SQLITE], [1], [The arcade.])], [:])
AC_CHECK_HEADER([gif_lib.h], [AC_CHECK_LIB([gif], [EGifGCBToExtension], [
    AC_SUBST([GIF_LIBS], [-lgif])
    AC_DEFINE([HAVE_GIF], [1], [GIF.])
])])

dnl Only the tests need these.
PKG_CHECK_MODULES([CHECK], [check], [have_check=yes], [have_check=no])
AM_CONDITIONAL([HAVE_CHECK], [test "$have_check" = yes])

AC_CONFIG_FILES([Makefile prospector.pc:src/library/prospector.pc.in])
AC_OUTPUT
