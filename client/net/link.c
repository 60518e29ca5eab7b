#include "client/net/link.h"

#include <stdio.h>
#include <stdlib.h>

#include "client/net/channel.h"
#include "client/net/pulse.h"
#include "client/net/token.h"
#include "client/words/language.h"
#include "client/words/phrase.h"
#include "common/rng.h"

enum {
    FIRST_GREETING_MS = 10000, // from dialling to the welcome
    GREETING_MS = 7000,        // for a reconnection, so that the next is in time if this is lost
    SETTLED_MS = 1000,         // a connection that ends sooner counts as a failed try
    FIRST_RETRY_MS = 100,
    LONGEST_RETRY_MS = 4000,
    PATIENCE_MS = 5 * 60 * 1000,
    OWN_ID = 0, // of the link's own hellos and pings
};

struct Link {
    Address address;
    char name[NAME_SIZE];
    bool is_bot;
    char key[MAX_TOKEN_BYTES + 1], password[MAX_PASSWORD_BYTES + 1];
    char admin_key[MAX_PASSWORD_BYTES + 1];
    bool is_logging_in; // the first reply on this connection is still to come, and is to `admin`
    TlsContext *tls;
    const LinkEvents *events; // NULL once it has failed or been closed
    void *owner;
    uv_timer_t timer;
    Channel *channel;
    bool is_ready, was_ever_ready;
    int last_id;
    int failed_tries;
    uint64_t lost_at;
    int age_ms; // of the present try, and from its welcome on of the connection
    Pulse pulse;
    bool is_quiet;
    Phrase complaint; // the server's last word on why it will close, or why we cannot start
    bool will_complaint_pass;
    Rng jitter;
};

static void hang_up(Link *link) {
    if (link->channel)
        channel_close(link->channel);
    link->channel = NULL;
    link->is_ready = link->is_quiet = false;
    uv_timer_stop(&link->timer);
}

static void fail(Link *link, const char *why) {
    const LinkEvents *events = link->events;
    hang_up(link);
    link->events = NULL;
    events->on_failed(link->owner, why);
}

// Spread out, so that a whole class does not come back to a restarted server at one instant.
static int retry_delay(Link *link) {
    int delay = FIRST_RETRY_MS;
    for (int i = 0; i < link->failed_tries && delay < LONGEST_RETRY_MS; i++)
        delay = delay * 2 < LONGEST_RETRY_MS ? delay * 2 : LONGEST_RETRY_MS;
    return delay / 2 + rng_below(&link->jitter, delay / 2);
}

static void dial(uv_timer_t *timer);

// Once a server has been reached, whatever stands in its place is waited out: a proxy's 404 or 302
// during a restart, or a hotel's sign-in page with its own certificate.
static void lose(Link *link, const char *why) {
    uint64_t now = uv_now(link->timer.loop);
    // A server that welcomes and at once hangs up, over and over, gets the back-off too.
    if (link->is_ready && (link->age_ms >= SETTLED_MS || !link->lost_at)) {
        link->failed_tries = 0;
        link->lost_at = now;
    } else {
        link->failed_tries++;
    }
    if (!link->was_ever_ready || now - link->lost_at > PATIENCE_MS) {
        fail(link, why);
        return;
    }
    int delay = retry_delay(link) - (link->is_ready ? 0 : link->age_ms);
    hang_up(link);
    uv_timer_start(&link->timer, dial, delay > 0 ? delay : 0, 0);
    link->events->on_lost(link->owner, why, link->failed_tries);
}

static void send_request(Link *link, Request request, int id) {
    request.id = (RequestId){.kind = ID_NUMBER, .number = id};
    Buffer line = {0};
    request_encode(&request, &line);
    channel_send(link->channel, &line);
    buffer_free(&line);
}

static void lose_to_silence(Link *link) {
    lose(link, phrase_of(_("%s does not answer."), address_text(&link->address).text).text);
}

static void report_quiet(Link *link) {
    bool was_quiet = link->is_quiet;
    link->is_quiet = pulse_is_quiet(&link->pulse);
    if (link->is_quiet != was_quiet && link->events->on_quiet)
        link->events->on_quiet(link->owner, link->is_quiet);
}

static void check_pulse(Link *link) {
    if (channel_has_heard(link->channel))
        pulse_note_heard(&link->pulse);
    if (pulse_tick(&link->pulse))
        send_request(link, (Request){.type = REQUEST_PING}, OWN_ID);
    if (pulse_is_dead(&link->pulse))
        lose_to_silence(link);
    else
        report_quiet(link);
}

static void on_tick(uv_timer_t *timer) {
    Link *link = timer->data;
    if (link->age_ms < FIRST_GREETING_MS)
        link->age_ms += TICK_MS;
    if (link->is_ready)
        check_pulse(link);
    else if (link->age_ms >= (link->was_ever_ready ? GREETING_MS : FIRST_GREETING_MS))
        lose_to_silence(link);
}

// Every link of a process has the same instance, so that the server can tell a seat that this
// process comes back to from one that has moved to another window.
static const char *process_instance(void) {
    static char instance[NEW_TOKEN_SIZE];
    if (!*instance)
        token_make(instance);
    return instance;
}

static const char *unless_empty(const char *text) {
    return *text ? text : NULL;
}

static void say_hello(Link *link) {
    HelloRequest hello = {
        .protocol = some_int(PROTOCOL_VERSION),
        .name = unless_empty(link->name),
        .heartbeat = {true, true},
        .bot = {link->is_bot, true},
        .instance = process_instance(),
        .key = unless_empty(link->key),
        .password = unless_empty(link->password),
    };
    send_request(link, (Request){REQUEST_HELLO, .body.hello = hello}, OWN_ID);
}

static void on_open(void *owner) {
    Link *link = owner;
    AdminRequest login = {.key = link->admin_key, .action = ADMIN_LOGIN};
    link->is_logging_in = *link->admin_key;
    if (link->is_logging_in)
        send_request(link, (Request){REQUEST_ADMIN, .body.admin = login}, OWN_ID);
    say_hello(link);
}

static void take_welcome(Link *link, const Welcome *welcome) {
    if (welcome->protocol > PROTOCOL_VERSION) {
        fail(link, _("This server needs a newer gato."));
        return;
    }
    link->is_ready = link->was_ever_ready = true;
    link->age_ms = 0;
    link->pulse = (Pulse){0};
    link->events->on_ready(link->owner, welcome);
}

static Phrase phrase_complaint(const Link *link, const Refusal *refusal) {
    if (refusal->code == ERROR_TLS_REQUIRED)
        return phrase_of(_("This server takes only encrypted connections: use https://%s."),
                         address_authority(&link->address).text);
    if (refusal->cause == CAUSE_NEEDS_PASSWORD)
        return phrase_of(_("%s needs a password."), address_text(&link->address).text);
    if (refusal->cause && (refusal->cause == CAUSE_KICKED || refusal->code == ERROR_BANNED))
        return phrase_of("%s", _(cause_sentence(refusal->cause)));
    const char *reason = refusal->cause ? _(cause_sentence(refusal->cause))
                         : refusal->code == ERROR_SERVER_FULL
                             ? _(cause_sentence(CAUSE_SERVER_CONNECTIONS))
                             : refusal->message;
    return phrase_of(_("The server refused the connection: %s"), reason);
}

static void act_on_complaint(Link *link) {
    Phrase why = link->complaint;
    if (!*why.text)
        why = phrase_of("%s", _("The server refused the connection."));
    (link->will_complaint_pass ? lose : fail)(link, why.text);
}

static void report_password(Link *link) {
    const LinkEvents *events = link->events;
    hang_up(link);
    link->events = NULL;
    events->on_password(link->owner);
}

// On an open connection, a complaint matters only if a `bye` follows it.
static void take_complaint(Link *link, const Refusal *refusal) {
    link->complaint = phrase_complaint(link, refusal);
    link->will_complaint_pass = refusal->code == ERROR_SERVER_FULL ||
                                refusal->code == ERROR_RATE_LIMITED ||
                                refusal->code == ERROR_STORAGE_FAILED;
    if (!link->is_ready && refusal->code == ERROR_PASSWORD_REQUIRED && link->events->on_password)
        report_password(link);
    else if (!link->is_ready)
        act_on_complaint(link);
}

static void take_bye(Link *link, ByeReason reason) {
    if (reason == BYE_REFUSED)
        act_on_complaint(link);
    else if (reason == BYE_TIMEOUT)
        lose(link, _("The server had stopped hearing from us."));
    else
        lose(link, _("The server has stopped."));
}

static void take_message(Link *link, const Message *message, Arena *backing) {
    bool is_for_owner = message->id.kind == ID_NUMBER && message->id.number != OWN_ID;
    // A server that is too old to know `admin` goes on to the welcome, whose features say so.
    bool is_login_unknown = link->is_logging_in && message->type == MESSAGE_ERROR &&
                            message->body.error.code == ERROR_BAD_REQUEST;
    link->is_logging_in = false;
    if (is_login_unknown)
        return;
    if (message->type == MESSAGE_BYE)
        take_bye(link, message->body.bye.reason);
    else if (message->type == MESSAGE_ERROR && !is_for_owner)
        take_complaint(link, &message->body.error);
    else if (message->type == MESSAGE_WELCOME && !link->is_ready)
        take_welcome(link, &message->body.welcome);
    else if (link->is_ready && (is_for_owner || message->id.kind == ID_NONE))
        link->events->on_message(link->owner, message, backing);
}

static void on_line(void *owner, const char *line, size_t length) {
    Link *link = owner;
    Message message;
    Arena backing = {0};
    Problem problem;
    channel_has_heard(link->channel); // which must not count again, after a later request
    pulse_note_heard(&link->pulse);
    if (message_decode(line, length, &message, &backing, &problem))
        take_message(link, &message, &backing);
    else if (link->is_ready)
        fail(link, phrase_of(_("The server sent a message that this gato cannot read: %s"),
                             problem.message)
                       .text);
    else
        lose(link, phrase_of(_("What answers at %s is not a gato server."),
                             address_text(&link->address).text)
                       .text);
    arena_free(&backing);
    if (link->events && link->is_ready)
        report_quiet(link);
}

static void on_end(void *owner, const char *why, bool is_wrong_answer) {
    Link *link = owner;
    link->channel = NULL;
    Phrase told = phrase_of("%s", why);
    if (link->tls && !link->was_ever_ready && !is_wrong_answer)
        phrase_add(&told, _("It was tried with TLS, and is never tried without."));
    (link->is_ready && is_wrong_answer ? fail : lose)(link, told.text);
}

static void dial(uv_timer_t *timer) {
    static const ChannelEvents EVENTS = {on_open, on_line, on_end};
    Link *link = timer->data;
    link->age_ms = 0;
    link->complaint = (Phrase){0};
    link->will_complaint_pass = true;
    link->channel = channel_open(timer->loop, &link->address, link->tls, &EVENTS, link);
    uv_timer_start(timer, on_tick, TICK_MS, TICK_MS);
}

static void fail_to_start(uv_timer_t *timer) {
    Link *link = timer->data;
    fail(link, link->complaint.text);
}

// Whoever names a certificate expects encryption, so a plain link is refused and not followed.
static void prepare_tls(Link *link, const char *ca_file) {
    if (ca_file && link->address.scheme == SCHEME_HTTP) {
        link->complaint = phrase_of(_("--ca asks for encryption, but %s is not encrypted. Use an "
                                      "https:// link, or leave --ca out."),
                                    address_text(&link->address).text);
    } else if (ca_file || link->address.scheme == SCHEME_HTTPS) {
        Buffer error = {0};
        link->tls = tls_client_context(ca_file, &error);
        link->complaint = phrase_of("%s", buffer_text(&error));
        buffer_free(&error);
    }
}

static void keep(char *copy, size_t size, const char *text) {
    snprintf(copy, size, "%s", text ? text : "");
}

Link *link_open(uv_loop_t *loop, const LinkSettings *settings, const LinkEvents *events,
                void *owner) {
    Link *link = must_alloc(sizeof *link);
    *link = (Link){.address = settings->address,
                   .is_bot = settings->is_bot,
                   .events = events,
                   .owner = owner,
                   .jitter = {uv_hrtime()}};
    keep(link->name, sizeof link->name, settings->name);
    keep(link->key, sizeof link->key, settings->key);
    keep(link->password, sizeof link->password, settings->password);
    keep(link->admin_key, sizeof link->admin_key, settings->admin_key);
    prepare_tls(link, settings->ca_file);
    uv_timer_init(loop, &link->timer);
    link->timer.data = link;
    uv_timer_start(&link->timer, *link->complaint.text ? fail_to_start : dial, 0, 0);
    return link;
}

int link_send(Link *link, Request request) {
    if (!link->is_ready)
        return 0;
    link->last_id = link->last_id % INT32_MAX + 1;
    send_request(link, request, link->last_id);
    pulse_note_request(&link->pulse);
    return link->last_id;
}

void link_rename(Link *link, const char *name) {
    if (!link)
        return;
    snprintf(link->name, sizeof link->name, "%s", name);
    if (link->is_ready)
        say_hello(link);
}

static void on_closed(uv_handle_t *timer) {
    Link *link = timer->data;
    tls_context_free(link->tls);
    free(link);
}

void link_close(Link *link) {
    if (!link)
        return;
    hang_up(link);
    link->events = NULL;
    uv_close((uv_handle_t *)&link->timer, on_closed);
}
