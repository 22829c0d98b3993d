AC_INIT([tp8], [0.1.0])
AC_CONFIG_SRCDIR([src/app/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([foreign no-define std-options subdir-objects -Wall])
AM_SILENT_RULES([yes])

user_cflags=${CFLAGS+set}
AC_PROG_CC
dnl Makefile.am puts config.h before every source, so these two hold everywhere. time_t keeps the
dnl system's own width, which is the one that its libraries were built with.
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
AM_PROG_AR
AC_PROG_RANLIB
PKG_PROG_PKG_CONFIG
AC_CANONICAL_HOST

dnl TP8_IF_TRUE(CONDITION, THEN, ELSE): tests a condition of the preprocessor.
AC_DEFUN([TP8_IF_TRUE], [AC_COMPILE_IFELSE([AC_LANG_SOURCE([[
#include <fenv.h>
#include <float.h>
#if !($1)
#error false
#endif
typedef int not_empty;]])], [$2], [$3])])

dnl A cart must give the same results everywhere, so each operation is rounded once, to a double:
dnl no fused multiply-add, and on i386 none of the x87's longer numbers.
AC_SUBST([FLOAT_CFLAGS], [-ffp-contract=off])
TP8_IF_TRUE([defined __i386__], [FLOAT_CFLAGS="$FLOAT_CFLAGS -msse2 -mfpmath=sse"])

AC_MSG_CHECKING([whether the arithmetic suits carts])
saved_cflags=$CFLAGS
CFLAGS="$FLOAT_CFLAGS $CFLAGS"
TP8_IF_TRUE([FLT_EVAL_METHOD == 0 || FLT_EVAL_METHOD == 1], [],
    [AC_MSG_ERROR([carts cannot run on $host: its results are longer than a double])])
TP8_IF_TRUE([defined FE_DOWNWARD && !defined __SOFTFP__], [],
    [AC_MSG_ERROR([carts cannot run on $host: they need floating-point hardware that rounds down])])
CFLAGS=$saved_cflags
AC_MSG_RESULT([yes])

dnl Link-time optimisation, unless the user has chosen the flags. The objects also hold plain code,
dnl so that the tests link quickly.
AS_IF([test -z "$user_cflags"], [
    AC_MSG_CHECKING([for link-time optimisation])
    default_cflags=$CFLAGS
    lto_cflags="-flto=auto -ffat-lto-objects -fno-plt"
    CFLAGS="$CFLAGS $lto_cflags -Werror"
    AC_LINK_IFELSE([AC_LANG_PROGRAM()],
        [AC_MSG_RESULT([yes]); LTO_CFLAGS=$lto_cflags NO_LTO_LDFLAGS=-fno-lto],
        [AC_MSG_RESULT([no])])
    CFLAGS=$default_cflags])
AC_SUBST([LTO_CFLAGS])
AC_SUBST([NO_LTO_LDFLAGS])

AC_ARG_ENABLE([static],
    [AS_HELP_STRING([--enable-static], [build one file that needs no library, and has no sound])])
AC_ARG_WITH([portaudio], [AS_HELP_STRING([--without-portaudio], [never use the sound device])])
AC_ARG_WITH([libcurl], [AS_HELP_STRING([--without-libcurl], [never use the network])])
AS_IF([test "$enable_static" = yes], [
    AS_IF([test "$with_portaudio" = yes], [AC_MSG_ERROR([a static build cannot load PortAudio])])
    AS_IF([test "$with_libcurl" = yes], [AC_MSG_ERROR([a static build cannot load libcurl])])
    with_portaudio=no with_libcurl=no
    PKG_CONFIG="$PKG_CONFIG --static"
    AC_SUBST([STATIC_LDFLAGS], [-static])
    AC_DEFINE([STATIC_BUILD], [1], [Define to 1 if the program cannot load libraries.])])

dnl On macOS and the BSDs, packages are installed where the compiler does not look. Homebrew also
dnl keeps its ncurses apart, since macOS has an older one.
AS_IF([test "$cross_compiling" != yes], [
    AS_CASE([$host_os],
        [darwin*], [packages=$(brew --prefix 2>/dev/null)],
        [*bsd*], [packages=/usr/local],
        [packages=])
    AS_IF([test -n "$packages"], [
        CPPFLAGS="$CPPFLAGS -isystem $packages/include"
        LDFLAGS="$LDFLAGS -L$packages/lib"
        PKG_CONFIG_PATH=${PKG_CONFIG_PATH:+$PKG_CONFIG_PATH:}$packages/opt/ncurses/lib/pkgconfig
        export PKG_CONFIG_PATH])])

dnl Lua 5.2 is lua5.2 in Debian and Alpine, lua-5.2 in FreeBSD, and lua52 in Arch.
for lua_module in lua5.2 lua-5.2 lua52 lua; do
    PKG_CHECK_EXISTS([$lua_module >= 5.2 $lua_module < 5.3], [break])
done
PKG_CHECK_MODULES([LUA], [$lua_module >= 5.2 $lua_module < 5.3], [],
    [AC_MSG_ERROR([Lua 5.2 is missing; docs/building.md says how to get it])])

dnl These are the checks that tp8 makes before it runs a cart.
AC_MSG_CHECKING([whether carts can run on this Lua and processor])
saved_cflags=$CFLAGS saved_libs=$LIBS
CFLAGS="-I$srcdir/src $LUA_CFLAGS $FLOAT_CFLAGS $CFLAGS" LIBS="$LUA_LIBS -lm $LIBS"
AC_RUN_IFELSE([AC_LANG_PROGRAM([[
#include <lauxlib.h>
#include "base/rounding.h"
#include "runtime/lua_private.c"]], [[
    lua_State *plain = luaL_newstate();
    lua_State *checked = lua_private_new_state(lua_getallocf(plain, NULL), NULL);
    if (!checked || !can_round_down())
        return 1;
    lua_close(checked);
    lua_close(plain);]])],
    [AC_MSG_RESULT([yes])],
    [AC_MSG_FAILURE([carts need an unmodified Lua 5.2.4, and a processor that rounds down])],
    [AC_MSG_RESULT([not tried, in a cross build])])
CFLAGS=$saved_cflags LIBS=$saved_libs

dnl ncurses asks for an old level of POSIX, which on FreeBSD hides every later function.
PKG_CHECK_MODULES([CURSES], [ncursesw])
CURSES_CFLAGS=$(echo "$CURSES_CFLAGS" | sed -E 's/-D_(XOPEN|POSIX_C)_SOURCE=[[0-9L]]+//g')
AC_DEFINE([NCURSES_WIDECHAR], [1], [Define to 1 for the wide-character functions of ncurses.])

PKG_CHECK_MODULES([INI], [inih])
PKG_CHECK_MODULES([PNG], [libpng zlib])
dnl giflib's own releases have no file for pkg-config.
AC_CHECK_HEADER([gif_lib.h], [], [AC_MSG_ERROR([giflib's header is missing])])
AC_SEARCH_LIBS([EGifSetGifVersion], [gif], [], [AC_MSG_ERROR([giflib 5 is missing])])
AC_SEARCH_LIBS([pthread_create], [pthread])
AC_SEARCH_LIBS([dlopen], [dl])

dnl tp8 loads libXi only when there is an X display.
AC_CHECK_HEADERS([X11/extensions/XInput2.h], [],
    [AC_MSG_WARN([without libXi's headers, tp8 cannot learn key releases from an X display])])

dnl Only PortAudio's header is needed here: tp8 loads the library when it has sound to play.
AS_IF([test "$with_portaudio" != no],
    [AC_CHECK_HEADERS([portaudio.h], [],
        [AS_IF([test "$with_portaudio" = yes],
            [AC_MSG_ERROR([portaudio.h is missing])],
            [AC_MSG_WARN([without PortAudio, tp8 is silent])])])])

dnl The same goes for libcurl, which tp8 loads when it has something to download.
have_libcurl=no
AS_IF([test "$with_libcurl" != no],
    [AC_CHECK_DECL([CURLOPT_QUICK_EXIT],
        [have_libcurl=yes
         AC_DEFINE([HAVE_LIBCURL], [1], [Define to 1 if the header of libcurl 7.87 or later is here.])],
        [AS_IF([test "$with_libcurl" = yes],
            [AC_MSG_ERROR([the header of libcurl 7.87 or later is missing])],
            [AC_MSG_WARN([without libcurl 7.87 or later, tp8 cannot download carts])])],
        [#include <curl/curl.h>])])
AM_CONDITIONAL([NETWORK], [test "$have_libcurl" = yes])

dnl The same goes for libzip, which tp8 loads when it is given a zip.
AC_ARG_WITH([libzip], [AS_HELP_STRING([--without-libzip], [never read zip files])])
AS_IF([test "$with_libzip" != no && test "$enable_static" != yes],
    [AC_CHECK_HEADERS([zip.h], [], [AC_MSG_WARN([without libzip, tp8 cannot play a zip])])])

AS_IF([test "$enable_static" = yes], [
    AC_MSG_CHECKING([for static libraries])
    saved_libs=$LIBS
    LIBS="$STATIC_LDFLAGS $LUA_LIBS $CURSES_LIBS $INI_LIBS $PNG_LIBS $LIBS"
    AC_LINK_IFELSE([AC_LANG_PROGRAM()], [AC_MSG_RESULT([yes])],
        [AC_MSG_ERROR([a library has no static version here; config.log names it])])
    LIBS=$saved_libs])

PKG_CHECK_MODULES([CHECK], [cmocka vterm], [],
    [AC_MSG_WARN(['make check' needs cmocka and libvterm])])

AC_ARG_ENABLE([fuzzing],
    [AS_HELP_STRING([--enable-fuzzing], [build for 'make fuzz', under ASan and UBSan; needs clang])])
AS_IF([test "$enable_fuzzing" = yes],
    [CFLAGS="$CFLAGS -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all"])
AM_CONDITIONAL([FUZZING], [test "$enable_fuzzing" = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
