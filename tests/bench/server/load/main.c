// The server benchmark's load: `load PORT[,OWNER_PORT] GAMES tcp|ws [CA_FILE]`. It seats the games,
// says `ready`, and answers each command on stdin with one line of figures:
//   play SECONDS           as fast as the server goes
//   pace SECONDS RATE      RATE requests a second in each game
//   watch COUNT            adds spectators to the first game

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/process.h"
#include "tests/bench/server/load/games.h"

static void obey(Games *games, const char *command) {
    char *rest;
    double first = strtod(command + strcspn(command, " "), &rest);
    games->moves = games->heard_by_spectators = 0;
    buffer_free(&games->reply_times);
    if (strncmp(command, "play", 4) == 0)
        games_play_flat_out(games, first);
    else if (strncmp(command, "pace", 4) == 0)
        games_play_paced(games, first, strtod(rest, NULL));
    else
        games_watch(games, (int)first);
    int seconds = strncmp(command, "pace", 4) == 0 && first > 1 ? (int)first : 1;
    printf("moves=%ld p50_us=%d p99_us=%d max_us=%d usual_p99_us=%d heard=%ld\n", games->moves,
           games_reply_time(games, 0.5, 1), games_reply_time(games, 0.99, 1),
           games_reply_time(games, 1, 1), games_reply_time(games, 0.99, seconds),
           games->heard_by_spectators);
}

// Connections are served meanwhile: spectators must keep reading, and WebSockets answer pings.
static bool await_command(uv_loop_t *loop, char *command, int size) {
    fflush(stdout);
    struct pollfd either[] = {{STDIN_FILENO, POLLIN, 0}, {uv_backend_fd(loop), POLLIN, 0}};
    do
        uv_run(loop, UV_RUN_NOWAIT);
    while (poll(either, 2, -1) >= 0 && !either[0].revents);
    return fgets(command, size, stdin);
}

int main(int argc, char **argv) {
    if (argc < 4)
        give_up("usage: load PORT[,OWNER_PORT] GAMES tcp|ws [CA_FILE]");
    process_prepare();
    char *rest;
    Games games = {.target = {uv_default_loop(), (int)strtol(argv[1], &rest, 10),
                              strcmp(argv[3], "ws") == 0, NULL}};
    if (*rest == ',')
        games.owner = (Target){games.target.loop, .port = (int)strtol(rest + 1, NULL, 10)};
    Buffer error = {0};
    if (argc > 4 && !(games.target.tls = tls_client_context(argv[4], &error)))
        give_up(error.bytes);
    games_seat(&games, (int)strtol(argv[2], NULL, 10));
    puts("ready");
    for (char command[64]; await_command(games.target.loop, command, sizeof command);)
        obey(&games, command);
    return EXIT_SUCCESS;
}
