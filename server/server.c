#include "server/server.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "server/cluster/dial.h"
#include "server/cluster/lease_log.h"
#include "server/limit_log.h"
#include "server/net/assets.h"
#include "server/startup.h"
#include "server/storage.h"
#include "server/workers.h"

enum {
    MOVE_WINDOW_MS = 1500,   // every computer game has its move by then, with room for overhead
    REVIEW_WINDOW_MS = 4000, // for each step
    ANY_WINDOW_MS = 1000000, // so that a crowd never cuts an exact answer short
    MOST_MOVE_THREADS = 8,
    MOVE_NICENESS = 2,
    HINT_NICENESS = 5,
    REVIEW_NICENESS = 10,
    MOST_URLS = 6,
};

static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};

typedef struct {
    ServerOptions *options;
    Buffer *error;
    uv_loop_t loop;
    Storage storage;
    Front front;
    Mesh mesh;
    LimitLog limit_log;
    LeaseLog lease_log;
    Workers *lanes[LANE_COUNT];

    uv_prepare_t end_of_turn;
    uv_timer_t alarm; // wakes the loop for the hub's next deadline
    uv_signal_t signals[COUNT_OF(SIGNALS)];
    uv_pipe_t input; // with --exit-with-stdin
    char discarded[64];

    bool is_on_terminal; // then SIGHUP means that its window closed, and not "reload"
} Server;

static LogLevel log_level(const Server *server) {
    return server->options->front.log_level;
}

// The hub's ports.

static void fill_secret(void *context, void *bytes, size_t length) {
    (void)context;
    if (uv_random(NULL, NULL, bytes, length, 0, NULL) != 0)
        abort(); // a guessable token is worse than no server
}

static void start_job(void *context, Job *job) {
    Server *server = context;
    workers_submit(server->lanes[job->lane], job);
}

static void submit(void *context, Batch *batch) {
    storage_submit(&((Server *)context)->storage, batch);
}

static void log_action(void *context, const char *action, const char *by, const char *target,
                       const char *detail) {
    log_event(log_level(context), LOG_INFO, "admin", "action", action, "by", by, "target", target,
              "detail", detail);
}

static void *dial(void *context, Trunk *trunk, const ServerCard *other) {
    return dial_server(&((Server *)context)->mesh, trunk, other);
}

static void finish_job(void *context, Job *job) {
    Server *server = context;
    hub_advance(server->front.hub, front_now(&server->loop));
    hub_finish_job(server->front.hub, job);
}

// Running.

static void on_alarm(uv_timer_t *alarm) {
    (void)alarm; // waking was the point: the end of the turn follows
}

static void stop(Server *server, const char *cause) {
    if (server->front.is_stopping)
        return;
    log_event(log_level(server), LOG_INFO, "stopping", "cause", cause);
    hub_advance(server->front.hub, front_now(&server->loop));
    front_stop(&server->front);
    hub_shut_down(server->front.hub);
    storage_stop(&server->storage);
}

// Once all is stored and handed over, only the last words to its clients keep it.
static void continue_stopping(Server *server) {
    Front *front = &server->front;
    if (!hub_is_stored(front->hub))
        return;
    if (front->listener) {
        front_close(front);
        uv_timer_start(&server->alarm, on_alarm, 0, 0); // a turn, for what that has given the hub
    }
    if (!front->connections && !server->mesh.wires)
        uv_stop(&server->loop);
}

static void end_turn(uv_prepare_t *handle) {
    Server *server = handle->data;
    Hub *hub = server->front.hub;
    hub_advance(hub, front_now(&server->loop));
    hub_flush(hub);
    limit_log_update(&server->limit_log, hub, log_level(server), uv_now(&server->loop));
    if (server->front.mesh && !server->front.is_stopping)
        lease_log_update(&server->lease_log, hub);
    Millis idle_ms = hub_idle_ms(hub);
    if (idle_ms != NEVER)
        uv_timer_start(&server->alarm, on_alarm, idle_ms, 0);
    if (server->front.is_stopping)
        continue_stopping(server);
}

static bool load_certificate(Server *server, Buffer *error) {
    TlsContext *tls =
        tls_server_context(server->options->tls_cert, server->options->tls_key, error);
    if (!tls)
        return false;
    tls_context_free(server->front.tls);
    server->front.tls = tls;
    return true;
}

static void reload_certificate(Server *server) {
    Buffer error = {0};
    if (load_certificate(server, &error))
        log_event(log_level(server), LOG_INFO, "certificate_reloaded");
    else
        log_event(log_level(server), LOG_ERROR, "certificate_kept", "cause", error.bytes);
    buffer_free(&error);
}

static void on_signal(uv_signal_t *handle, int number) {
    Server *server = handle->data;
    if (number == SIGHUP && server->options->tls_cert)
        reload_certificate(server);
    else if (number != SIGHUP || server->is_on_terminal)
        stop(server, "signal");
}

static void lend_space(uv_handle_t *handle, size_t suggested, uv_buf_t *space) {
    (void)suggested;
    Server *server = handle->data;
    *space = uv_buf_init(server->discarded, sizeof server->discarded);
}

static void on_stdin(uv_stream_t *input, ssize_t count, const uv_buf_t *space) {
    (void)space;
    if (count < 0) {
        uv_read_stop(input);
        stop(input->data, "standard input ended");
    }
}

// Starting.

static bool watch_stdin(Server *server) {
    uv_handle_type type = uv_guess_handle(STDIN_FILENO);
    if (type == UV_FILE || type == UV_UNKNOWN_HANDLE) {
        buffer_append_text(server->error, "--exit-with-stdin needs a pipe as standard input.");
        return false;
    }
    uv_pipe_init(&server->loop, &server->input, false);
    server->input.data = server;
    uv_pipe_open(&server->input, STDIN_FILENO);
    uv_read_start((uv_stream_t *)&server->input, lend_space, on_stdin);
    return true;
}

static void start_handles(Server *server) {
    uv_prepare_init(&server->loop, &server->end_of_turn);
    server->end_of_turn.data = server;
    uv_prepare_start(&server->end_of_turn, end_turn);
    uv_timer_init(&server->loop, &server->alarm);
    for (int i = 0; i < COUNT_OF(SIGNALS); i++) {
        uv_signal_init(&server->loop, &server->signals[i]);
        server->signals[i].data = server;
        uv_signal_start(&server->signals[i], on_signal, SIGNALS[i]);
    }
}

static void start_workers(Server *server) {
    long spare_cores = sysconf(_SC_NPROCESSORS_ONLN) - 1;
    int threads = spare_cores < 1                   ? 1
                  : spare_cores > MOST_MOVE_THREADS ? MOST_MOVE_THREADS
                                                    : (int)spare_cores;
    const WorkersConfig configs[LANE_COUNT] = {
        [LANE_INSTANT] = {1, MOVE_NICENESS, ANY_WINDOW_MS, finish_job, server},
        [LANE_MOVES] = {threads, MOVE_NICENESS, MOVE_WINDOW_MS, finish_job, server},
        [LANE_HINTS] = {1, HINT_NICENESS, MOVE_WINDOW_MS, finish_job, server},
        [LANE_PAIRINGS] = {1, MOVE_NICENESS, ANY_WINDOW_MS, finish_job, server},
        [LANE_REVIEWS] = {1, REVIEW_NICENESS, REVIEW_WINDOW_MS, finish_job, server},
    };
    for (JobLane lane = 0; lane < LANE_COUNT; lane++)
        server->lanes[lane] = workers_start(&server->loop, configs[lane]);
}

static void prepare_mesh(Server *server, const Store *store) {
    server->mesh = (Mesh){&server->loop, front_now, .secret = store_secret(store),
                          .tls = server->front.tls ? tls_unverified_context() : NULL,
                          .log_level = log_level(server)};
    server->front.mesh = &server->mesh;
    server->lease_log = (LeaseLog){server->options->hub.advertised, .log_level = log_level(server)};
}

static bool open_hub(Server *server) {
    ServerOptions *options = server->options;
    if (!options->has_seed)
        fill_secret(NULL, &options->hub.seed, sizeof options->hub.seed);
    if (!startup_choose_database(options, server->error) ||
        !startup_read_secrets(options, server->error))
        return false;
    Store *store = store_open(options->db, options->sync, server->error);
    if (!store)
        return false;
    if (store_is_shared(store))
        prepare_mesh(server, store);
    start_workers(server);
    HubPorts ports = {
        .context = server,
        .deliver = front_deliver,
        .resume = front_resume,
        .hang_up = front_hang_up,
        .start_job = start_job,
        .submit = submit,
        .fill_secret = fill_secret,
        .log_action = log_action,
        .send_sheet = front_send_sheet,
        .dial = dial,
        .transmit = wire_carry,
        .cut = wire_sever,
    };
    options->hub.page_version = PAGE_VERSION;
    uv_update_time(&server->loop);
    Hub *hub = hub_open(&options->hub, store, &ports, front_now(&server->loop), server->error);
    server->storage = (Storage){&server->loop, options, store, .hub = hub};
    server->front.hub = server->mesh.hub = hub;
    if (hub)
        storage_start(&server->storage);
    return hub;
}

static bool start(Server *server) {
    ServerOptions *options = server->options;
    startup_fit_connections(&options->front);
    if ((options->tls_cert && !load_certificate(server, server->error)) ||
        (options->exits_with_stdin && !watch_stdin(server)))
        return false;
    Ip ip;
    int port;
    int status = front_listen(&server->front, options->host, options->port, &ip, &port);
    if (status != 0) {
        startup_explain_listen(options, status, server->error);
        return false;
    }
    const char *urls[MOST_URLS] = {0};
    int url_count = startup_list_urls(options, ip, port, urls, MOST_URLS);
    // A certificate names a host, so an invitation to a bare address would not verify.
    options->hub.lan_url = options->tls_cert ? NULL : urls[0];
    startup_choose_advertised(options, ip, port);
    if (!open_hub(server))
        return false;
    start_handles(server);
    startup_announce(ip, port, urls, url_count);
    log_event(log_level(server), LOG_INFO, "started", "version", GATO_VERSION, "db",
              options->db_name);
    return true;
}

// Ending.

static void close_handle(uv_handle_t *handle, void *unused) {
    (void)unused;
    if (!uv_is_closing(handle))
        uv_close(handle, NULL);
}

static void release(Server *server) {
    front_close(&server->front);
    for (JobLane lane = 0; lane < LANE_COUNT && server->lanes[lane]; lane++)
        workers_stop(server->lanes[lane]);
    if (server->front.hub)
        hub_close(server->front.hub);
    if (server->storage.store)
        store_close(server->storage.store);
    tls_context_free(server->front.tls);
    tls_context_free(server->mesh.tls);
    uv_walk(&server->loop, close_handle, NULL);
    uv_run(&server->loop, UV_RUN_DEFAULT);
    uv_loop_close(&server->loop);
}

bool server_run(ServerOptions *options, Buffer *error) {
    Server server = {.options = options, .error = error, .is_on_terminal = isatty(STDOUT_FILENO)};
    int status = uv_loop_init(&server.loop);
    if (status != 0) {
        buffer_printf(error, "Cannot start: %s.", uv_strerror(status));
        return false;
    }
    server.front = (Front){.loop = &server.loop, .config = &options->front};
    if (start(&server))
        uv_run(&server.loop, UV_RUN_DEFAULT);
    release(&server);
    return error->length == 0;
}
