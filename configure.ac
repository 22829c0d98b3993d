AC_INIT([tp8], [0.1.0])
AC_CONFIG_SRCDIR([src/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([foreign std-options subdir-objects -Wall])
AM_SILENT_RULES([yes])

user_cflags=${CFLAGS+set}
AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
PKG_PROG_PKG_CONFIG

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

dnl Distributions disagree on what Lua 5.2 is called.
for lua_module in lua5.2 lua-5.2 lua52 lua; do
    PKG_CHECK_EXISTS([$lua_module >= 5.2 $lua_module < 5.3], [break])
done
PKG_CHECK_MODULES([LUA], [$lua_module >= 5.2 $lua_module < 5.3])
PKG_CHECK_MODULES([CURSES], [ncursesw])
PKG_CHECK_MODULES([INI], [inih])
PKG_CHECK_MODULES([PNG], [libpng zlib])
dnl giflib's own releases have no file for pkg-config.
AC_CHECK_HEADER([gif_lib.h], [], [AC_MSG_ERROR([giflib's header is missing])])
AC_SEARCH_LIBS([EGifSetGifVersion], [gif], [], [AC_MSG_ERROR([giflib 5 is missing])])
AC_SEARCH_LIBS([timer_create], [rt])

dnl Only PortAudio's header is needed here: tp8 loads the library when it has sound to play.
AC_ARG_WITH([portaudio], [AS_HELP_STRING([--without-portaudio], [never use the sound device])])
AS_IF([test "$with_portaudio" != no],
    [AC_CHECK_HEADERS([portaudio.h], [AC_SEARCH_LIBS([dlopen], [dl])],
        [AS_IF([test "$with_portaudio" = yes],
            [AC_MSG_ERROR([portaudio.h is missing])],
            [AC_MSG_WARN([without PortAudio, tp8 is silent])])])])

PKG_CHECK_MODULES([CHECK], [cmocka vterm], [],
    [AC_MSG_WARN(['make check' needs cmocka and libvterm])])

AC_ARG_ENABLE([fuzzing],
    [AS_HELP_STRING([--enable-fuzzing], [build for 'make fuzz', under ASan and UBSan; needs clang])])
AS_IF([test "$enable_fuzzing" = yes],
    [CFLAGS="$CFLAGS -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all"])
AM_CONDITIONAL([FUZZING], [test "$enable_fuzzing" = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
