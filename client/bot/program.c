#include "client/bot/program.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/text.h"

enum { KEPT_ERROR_BYTES = 600, HANDLE_COUNT = 4 };

struct Program {
    uv_process_t process;
    uv_pipe_t input, output, errors;
    int open_handles, open_pipes;
    void (*on_news)(void *owner);
    void *owner; // NULL once stopped
    bool is_verbose;

    bool has_exited;
    int exit_code, signal_number;
    Buffer unread, error_tail, line;
    size_t taken;   // from the front of `unread`
    size_t written; // since it was last told anything
    char space[MAX_PROGRAM_LINE];
};

static void show(const Program *program, char arrow, const char *bytes, size_t length) {
    for (const char *end = bytes + length; program->is_verbose && bytes < end;) {
        const char *stop = memchr(bytes, '\n', end - bytes);
        stop = stop ? stop : end;
        char line[MAX_PROGRAM_LINE];
        snprintf(line, sizeof line, "%.*s", (int)(stop - bytes), bytes);
        text_sanitize(line, sizeof line, text_trim(line));
        fprintf(stderr, "%c %s\n", arrow, line);
        bytes = stop + 1;
    }
}

static void on_closed(uv_handle_t *handle) {
    Program *program = handle->data;
    if (--program->open_handles > 0)
        return;
    buffer_free(&program->unread);
    buffer_free(&program->error_tail);
    buffer_free(&program->line);
    free(program);
}

static void kill_group(const Program *program) {
    kill(-program->process.pid, SIGKILL);
}

static void on_exited(uv_process_t *process, int64_t exit_code, int signal_number) {
    Program *program = process->data;
    program->has_exited = true;
    program->exit_code = (int)exit_code;
    program->signal_number = signal_number;
    kill_group(program); // whatever it left behind, which would also hold the pipes open
    uv_close((uv_handle_t *)process, on_closed);
    if (program->owner)
        program->on_news(program->owner);
}

static void lend_space(uv_handle_t *handle, size_t suggested, uv_buf_t *space) {
    (void)suggested;
    Program *program = handle->data;
    *space = uv_buf_init(program->space, sizeof program->space);
}

static void keep(Program *program, bool is_error, char *bytes, size_t length) {
    for (char *nul = bytes; (nul = memchr(nul, '\0', bytes + length - nul));)
        *nul = '?';
    show(program, is_error ? '!' : '<', bytes, length);
    program->written += length;
    buffer_append(is_error ? &program->error_tail : &program->unread, bytes, length);
    if (program->error_tail.length > KEPT_ERROR_BYTES)
        buffer_consume(&program->error_tail, program->error_tail.length - KEPT_ERROR_BYTES);
}

static void on_read(uv_stream_t *pipe, ssize_t count, const uv_buf_t *space) {
    Program *program = pipe->data;
    bool is_error = pipe == (uv_stream_t *)&program->errors;
    if (count > 0)
        keep(program, is_error, space->base, count);
    if (count < 0 && !is_error && program->unread.length > program->taken)
        buffer_append_text(&program->unread, "\n");
    program->open_pipes -= count < 0;
    if (count < 0 || program->written > MAX_PROGRAM_OUTPUT)
        uv_read_stop(pipe);
    program->on_news(program->owner);
}

static void close_pipes(Program *program) {
    uv_close((uv_handle_t *)&program->input, on_closed);
    uv_close((uv_handle_t *)&program->output, on_closed);
    uv_close((uv_handle_t *)&program->errors, on_closed);
}

// libuv's own "pipes" are sockets, on which a bot could not open /dev/stdin or /dev/stderr.
// Returns the end for the program, or -1.
static int lay_pipe(Program *program, uv_loop_t *loop, uv_pipe_t *ours) {
    uv_pipe_init(loop, ours, false);
    ours->data = program;
    int we_write = ours == &program->input;
    uv_file ends[2];
    if (uv_pipe(ends, we_write ? 0 : UV_NONBLOCK_PIPE, we_write ? UV_NONBLOCK_PIPE : 0) != 0)
        return -1;
    uv_pipe_open(ours, ends[we_write]);
    return ends[!we_write];
}

static int spawn(Program *program, uv_loop_t *loop, char **argv) {
    uv_pipe_t *pipes[] = {&program->input, &program->output, &program->errors};
    uv_stdio_container_t stdio[COUNT_OF(pipes)];
    for (int i = 0; i < COUNT_OF(pipes); i++)
        stdio[i] = (uv_stdio_container_t){UV_INHERIT_FD, {.fd = lay_pipe(program, loop, pipes[i])}};
    uv_process_options_t options = {.exit_cb = on_exited,
                                    .file = argv[0],
                                    .args = argv,
                                    .flags = UV_PROCESS_DETACHED,
                                    .stdio_count = COUNT_OF(stdio),
                                    .stdio = stdio};
    int status = uv_spawn(loop, &program->process, &options);
    program->process.data = program;
    for (int i = 0; i < COUNT_OF(pipes); i++)
        close(stdio[i].data.fd);
    return status;
}

Program *program_start(uv_loop_t *loop, char **argv, bool is_verbose, void (*on_news)(void *owner),
                       void *owner, int *status) {
    Program *program = must_alloc(sizeof *program);
    *program = (Program){.open_handles = HANDLE_COUNT,
                         .open_pipes = 2,
                         .on_news = on_news,
                         .owner = owner,
                         .is_verbose = is_verbose};
    *status = spawn(program, loop, argv);
    if (*status != 0) {
        uv_close((uv_handle_t *)&program->process, on_closed);
        close_pipes(program);
        return NULL;
    }
    uv_read_start((uv_stream_t *)&program->output, lend_space, on_read);
    uv_read_start((uv_stream_t *)&program->errors, lend_space, on_read);
    return program;
}

void program_stop(Program *program) {
    if (!program)
        return;
    program->owner = NULL;
    if (!program->has_exited)
        kill_group(program);
    close_pipes(program);
}

// A prompt is far smaller than a pipe. If it does not fit, the program is not reading, and its
// time will run out.
void program_tell(Program *program, const Buffer *lines) {
    show(program, '>', lines->bytes, lines->length);
    if (!program_has_flooded(program))
        program->written = program->unread.length - program->taken;
    buffer_consume(&program->unread, program->taken);
    program->taken = 0;
    uv_buf_t all = uv_buf_init(lines->bytes, lines->length);
    uv_try_write((uv_stream_t *)&program->input, &all, 1);
}

const char *program_unread(const Program *program) {
    return buffer_text(&program->unread) + program->taken;
}

const char *program_errors(const Program *program) {
    return buffer_text(&program->error_tail);
}

const char *program_take_line(Program *program) {
    const char *start = program_unread(program);
    size_t length = strcspn(start, "\n");
    if (!start[length] || length > MAX_PROGRAM_LINE)
        return NULL;
    program->taken += length + 1;
    program->line.length = 0;
    size_t mark = text_bom_length(start, length);
    buffer_append(&program->line, start + mark, length + 1 - mark);
    return text_trim(program->line.bytes);
}

bool program_has_flooded(const Program *program) {
    return program->written > MAX_PROGRAM_OUTPUT ||
           strcspn(program_unread(program), "\n") > MAX_PROGRAM_LINE;
}

bool program_has_ended(const Program *program, int *exit_code, int *signal_number) {
    *exit_code = program->exit_code;
    *signal_number = program->signal_number;
    return program->has_exited && program->open_pipes == 0;
}
