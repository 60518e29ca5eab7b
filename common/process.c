#include "common/process.h"

#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void process_prepare(void) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0 && open("/dev/null", O_RDWR) < 0)
            exit(EXIT_FAILURE);
}

static const char *home_folder(void) {
    const char *home = getenv("HOME");
    if (home && *home)
        return home;
    const struct passwd *user = getpwuid(getuid());
    return user ? user->pw_dir : "";
}

void process_expand_path(const char *typed, Buffer *path) {
    bool is_under_home = typed[0] == '~' && typed[1] == '/';
    buffer_printf(path, "%s%s", is_under_home ? home_folder() : "", typed + is_under_home);
}

bool process_make_xdg_folder(const char *variable, const char *under_home, Buffer *path) {
    const char *base = getenv(variable);
    if (base && base[0] == '/') // the XDG specification has relative paths ignored
        buffer_printf(path, "%s/gato", base);
    else
        buffer_printf(path, "%s/%s/gato", home_folder(), under_home);
    for (char *slash = strchr(path->bytes + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path->bytes, 0700); // the last mkdir reports any failure
        *slash = '/';
    }
    return mkdir(path->bytes, 0700) == 0 || errno == EEXIST;
}
