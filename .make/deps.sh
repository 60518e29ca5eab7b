#!/bin/sh
# Finds the system packages that are missing.
#   deps.sh check GROUP...     names them, and fails if there are any
#   deps.sh install GROUP...   installs them, with sudo where needed
set -eu

# A probe is a program, a header or a pkg-config file; alternatives are split by "|". A "-" is for
# a manager that has no such package.
#     group  probe                    apt                  dnf                 Homebrew
table() {
    cat <<'TABLE'
build  cc|gcc|clang             gcc                  gcc                 gcc
build  stdio.h                  libc6-dev            glibc-devel         -
build  pkg-config               pkg-config           pkgconf-pkg-config  pkg-config
build  msgfmt                   gettext              gettext             gettext
build  uv.h                     libuv1-dev           libuv-devel         libuv
build  cjson/cJSON.h            libcjson-dev         cjson-devel         cjson
build  sqlite3.pc               libsqlite3-dev       sqlite-devel        sqlite
build  libpq.pc                 libpq-dev            libpq-devel         libpq
build  openssl/ssl.h            libssl-dev           openssl-devel       openssl
build  wslay/wslay.h            libwslay-dev         wslay-devel         wslay
build  llhttp.h|http_parser.h   libhttp-parser-dev   llhttp-devel        llhttp
build  ncursesw.pc              libncurses-dev       ncurses-devel       ncurses
build  libedit.pc               libedit-dev          libedit-devel       libedit
build  utf8proc.h               libutf8proc-dev      utf8proc-devel      utf8proc
build  qrencode.h               libqrencode-dev      qrencode-devel      qrencode
build  uthash.h                 uthash-dev           uthash-devel        uthash
build  uriparser/Uri.h          liburiparser-dev     uriparser-devel     uriparser
build  esbuild                  esbuild              golang-github-evanw-esbuild esbuild
build  brotli                   brotli               brotli              brotli
test   bwrap                    bubblewrap           bubblewrap          -
test   criterion/criterion.h    libcriterion-dev     -                   criterion
test   tmux                     tmux                 tmux                tmux
test   screen                   screen               screen              screen
test   openssl                  openssl              openssl             openssl
test   python3                  python3              python3             python
test   c++|g++|clang++          g++                  gcc-c++             gcc
test   node                     nodejs               nodejs              node
test   javac                    default-jdk-headless java-latest-openjdk-devel openjdk
test   nginx                    nginx-light          nginx               nginx
install scdoc                   scdoc                scdoc               scdoc
deb    dpkg-shlibdeps           dpkg-dev             dpkg-dev            dpkg
shells zsh                      zsh                  zsh                 zsh
hosts  ip                       iproute2             iproute             -
postgres initdb|pg_createcluster postgresql          postgresql-server   postgresql
cluster haproxy                 haproxy              haproxy             haproxy
lint   clang                    clang                clang               llvm
lint   clang-format             clang-format         clang-tools-extra   clang-format
lint   clang-tidy               clang-tidy           clang-tools-extra   llvm
lint   cppcheck                 cppcheck             cppcheck            cppcheck
lint   shellcheck               shellcheck           ShellCheck          shellcheck
lint   flake8                   flake8               python3-flake8      flake8
lint   mypy                     mypy                 python3-mypy        mypy
web    chromium-headless-shell|chromium|chromium-browser chromium-headless-shell chromium chromium
engines firefox-esr|firefox     firefox-esr          firefox             -
engines WebKitWebDriver         webkit2gtk-driver    webkitgtk6.0        -
engines xvfb-run                xvfb                 xorg-x11-server-Xvfb -
engines xauth                   xauth                xorg-x11-xauth      -
engines bwrap                   bubblewrap           bubblewrap          -
web    node                     nodejs               nodejs              node
web    npm                      npm                  npm                 node
TABLE
}

PATH=$PATH:/usr/sbin:/sbin

is_present() {
    for probe in $(echo "$1" | tr '|' ' '); do
        case $probe in
        *.h)
            # shellcheck disable=SC2086 # CC and CPPFLAGS are lists of words
            echo "#include <$probe>" | ${CC:-cc} ${CPPFLAGS:-} -E - >/dev/null 2>&1 && return
            ;;
        *.pc) pkg-config --exists "${probe%.pc}" 2>/dev/null && return ;;
        *) command -v "$probe" >/dev/null && return ;;
        esac
    done
    return 1
}

missing_rows() {
    table | while read -r group probe packages; do
        case " $* " in
        *" $group "*) is_present "$probe" || echo "$packages" ;;
        esac
    done
}

# The missing packages as one manager names them: 1 is apt, 2 is dnf, 3 is Homebrew.
names() {
    echo "$missing" | awk -v n="$1" '$n != "-" && !seen[$n]++ { printf " %s", $n }'
}

# Those that a manager lacks, by their names in apt.
lacking() {
    echo "$missing" | awk -v n="$1" '$n == "-" { printf " %s", $1 }'
}

explain() {
    echo "Some packages are missing. Run 'make deps', or install them yourself:"
    echo "  apt:       sudo apt-get install$(names 1)"
    echo "  dnf:       sudo dnf install$(names 2)"
    echo "  Homebrew:  brew install$(names 3)"
}

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "Installing needs root, and sudo is not here. Ask an administrator." >&2
        explain >&2
        exit 1
    fi
}

has_service() {
    [ -e "/etc/init.d/$1" ] || systemctl cat "$1.service" >/dev/null 2>&1
}

# Debian starts a server that it installs, now and at every boot, but the tests need only programs.
install_with_apt() {
    absent=$(for name in nginx postgresql haproxy; do has_service $name || echo $name; done)
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "$@"
    for name in $absent; do
        has_service "$name" || continue
        echo "Turning off the service that came with $name: the tests start their own."
        as_root update-rc.d "$name" disable
        as_root invoke-rc.d "$name" stop
    done
}

# install_with NUMBER NAME COMMAND...
install_with() {
    wanted=$(names "$1")
    [ -z "$(lacking "$1")" ] ||
        echo "$2 has no package for what Debian calls$(lacking "$1"). Whatever needs it will fail" \
            "until you install it from its source." >&2
    [ -n "$wanted" ] || return 0
    echo "Installing with $2:$wanted"
    shift 2
    # shellcheck disable=SC2086 # the names are a list of words
    "$@" $wanted
}

install() {
    if command -v apt-get >/dev/null; then
        install_with 1 apt install_with_apt
    elif command -v dnf >/dev/null; then
        install_with 2 dnf as_root dnf install -y
    elif command -v brew >/dev/null; then
        install_with 3 Homebrew brew install
    else
        explain >&2
        exit 1
    fi
}

action=$1
shift
missing=$(missing_rows "$@")
[ -n "$missing" ] || exit 0
if [ "$action" = install ]; then
    install
else
    explain >&2
    exit 1
fi
