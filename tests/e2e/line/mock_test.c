// Servers that are newer, broken or hostile, played by the test.
#include <arpa/inet.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "tests/e2e/line/user.h"
#include "tests/support/wire.h"

static User user;
static Child gato = NO_CHILD;
static Wire wire;
static int listener;
static Word address;

static void set_up(void) {
    user = user_new();
    wire.socket = -1;
    listener = socket(AF_INET, SOCK_STREAM, 0);
    fcntl(listener, F_SETFD, FD_CLOEXEC);
    struct sockaddr_in local = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof local;
    cr_assert_eq(bind(listener, (struct sockaddr *)&local, size), 0);
    cr_assert_eq(getsockname(listener, (struct sockaddr *)&local, &size), 0);
    address = word_of("127.0.0.1:%d", ntohs(local.sin_port));
}

static void tear_down(void) {
    child_free(&gato);
    wire_close(&wire);
    close(listener);
    user_free(&user);
}

SUITE(line_mock, .init = set_up, .fini = tear_down);

static void accept_gato(void) {
    cr_assert_eq(poll(&(struct pollfd){listener, POLLIN, 0}, 1, PATIENCE_MS), 1);
    wire_close(&wire);
    wire = (Wire){.socket = accept(listener, NULL, NULL)};
    fcntl(wire.socket, F_SETFD, FD_CLOEXEC);
}

static void start_with(const char *scheme) {
    child_free(&gato);
    cr_assert_eq(listen(listener, 1), 0);
    gato_start(&gato, &user,
               WORDS_OF("join", "K7QM2P", "--server", word_of("%s%s", scheme, address.text).text));
    accept_gato();
}

static int await_id(const char *pattern) {
    return json_int(wire_await(&wire, "%s", pattern), "id");
}

static void welcome(int protocol) {
    wire_send(&wire,
              "{'type':'welcome','id':%d,'protocol':%d,'version':'9','name':'Ana','motd':{},"
              "'features':['chat','warp'],'url':'javascript:alert(1)','limits':{'request_bytes':1,"
              "'name_length':1,'chat_length':1,'rate':0,'burst':0,'rooms':1,'grace_ms':0,'new':1}}",
              await_id("{'type':'hello','protocol':1,'heartbeat':true}"), protocol);
}

static void seat(const char *join) {
    welcome(1);
    wire_send(&wire, "{'type':'joined','id':%d,'room':'K7QM2P','seat':'x','token':'abc'}",
              await_id(join));
}

static void start_seated(void) {
    start_with("");
    seat("{'type':'join','room':'K7QM2P','token':'-'}");
}

static void send_state(const char *fields) {
    wire_send(&wire,
              "{'type':'state','room':'K7QM2P','width':3,'height':3,'game':1,'first':'x',"
              "'spectators':0,'score':{'x':0,'o':0,'draws':0},'players':{'x':{'name':'Ana',"
              "'online':true},'o':{'name':'\\u001b[2J%%s%%n\\n','online':true}},%s}",
              fields);
}

#define FRESH \
    "'rules':'classic','position':7,'status':'playing','turn':'x','moves':[],'board':'.........'"

static void expect_failure(const char *text) {
    child_expect_error(&gato, text);
    gato_finish(&gato, 1);
}

Test(line_mock, a_newer_server_can_still_be_played_on) {
    start_seated();
    wire_send(&wire, "{'type':'fireworks','colour':[1,2]}");
    send_state("'rules':'quantum','position':7,'status':'playing','turn':'x','moves':[],"
               "'board':'.........','offer':{'kind':'swap','by':'o'},'weather':'fine'");
    EXPECT(&gato, "Game 1, quantum: Ana is X and ?[2J%s%n? is O.", "does not know these rules",
           "makes an offer that this gato does not know");
    gato_move(&gato, "5");
    wire_send(&wire, "{'type':'error','id':%d,'code':'entangled','message':'Not\\u001b there.'}",
              await_id("{'type':'move','cell':4,'position':7}"));
    EXPECT(&gato, "The server refused: Not? there.", "Your move");
    wire_send(&wire,
              "{'type':'chat','room':'K7QM2P','name':'a','seat':'referee','text':'\\u009b1'}");
    send_state("'rules':'quantum','position':9,'status':'over','turn':null,'moves':[0,8],"
               "'board':'x...q...o','result':{'winner':'x','reason':'collapse','line':[300]}");
    EXPECT(&gato, "says: ?1", "You played 1.", "played 9.", "Game over. You won in 2 turns.");
    child_send(&gato, "r\nlink\n");
    EXPECT(&gato, "needs a newer gato", word_of("http://%s/r/K7QM2P\n", address.text).text);
    child_send(&gato, "n\n");
    wire_send(&wire, "{'type':'ok','id':%d}", await_id("{'type':'leave'}"));
    gato_finish(&gato, 0);
}

Test(line_mock, merged_states_are_shown_one_move_at_a_time) {
    start_seated();
    send_state("'rules':'classic','position':2,'status':'playing','turn':'x','moves':[4,0],"
               "'board':'o...x....'");
    EXPECT(&gato, " 4 | 5 | 6", "You played 5.\n\n 1 | 2 | 3", "played 1.\n\n O | 2 | 3");
    gato_finish(&gato, 0);
}

Test(line_mock, an_unanswered_move_is_sent_again_only_to_the_same_position) {
    start_seated();
    send_state(FRESH);
    child_send(&gato, "5\n9\n");
    await_id("{'type':'move','cell':4,'position':7}");
    wire_send_bytes(&wire, "{\"type\":\"o", 10);
    shutdown(wire.socket, SHUT_RDWR);
    accept_gato();
    seat("{'type':'join','token':'abc'}");
    send_state(FRESH);
    await_id("{'type':'move','cell':4,'position':7}");
    wire_send(&wire, "{'type':'bye','reason':'moving_house'}");
    accept_gato();
    seat("{'type':'join','token':'abc'}");
    send_state("'rules':'classic','position':9,'status':'playing','turn':'x','moves':[4,0],"
               "'board':'o...x....'");
    json_assert_holds(wire_await(&wire, "{'type':'move'}"), "{'cell':8,'position':9}");
}

Test(line_mock, a_silent_server_is_pinged_and_then_given_up_on) {
    start_seated();
    send_state(FRESH);
    await_id("{'type':'ping'}");
    await_id("{'type':'ping'}");
    EXPECT(&gato, "does not answer. Reconnecting...");
    accept_gato();
    seat("{'type':'join','token':'abc'}");
    EXPECT(&gato, "Connected again.");
}

Test(line_mock, a_state_that_does_not_hold_together_ends_the_game_clearly) {
    static const char *const STATES[] = {
        "'rules':'classic','position':1,'status':'playing','turn':'x','moves':[],'board':'..'",
        "'rules':'gomoku','position':1,'status':'playing','turn':'x','moves':[99],'board':'........"
        ".'",
    };
    for (int i = 0; i < COUNT_OF(STATES); i++) {
        start_seated();
        send_state(STATES[i]);
        expect_failure("The server's answer makes no sense.");
    }
    start_seated();
    send_state("'rules':7");
    expect_failure("a message that this gato cannot read");
}

Test(line_mock, a_server_that_will_not_have_us_is_quoted) {
    start_with("");
    welcome(2);
    expect_failure("This server needs a newer gato.");
    start_with("");
    wire_send(&wire, "{'type':'error','code':'tls_required','message':'No.'}");
    expect_failure("use https://127.0.0.1:");
    start_seated();
    send_state(FRESH);
    wire_send(&wire, "{'type':'error','code':'banned','message':'Go away.'}");
    wire_send(&wire, "{'type':'bye','reason':'refused'}");
    expect_failure("The server refused the connection: Go away.");
}

Test(line_mock, what_is_not_a_gato_server_is_named_so) {
    gato_fails(&user, WORDS_OF("list", "--server", address.text), 1, "No server is running at");
    start_with("");
    wire_send(&wire, "SSH-2.0-OpenSSH");
    expect_failure("is not a gato server");
    start_with("http://");
    wire_send(&wire, "HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r");
    expect_failure("HTTP status 404");
    start_with("http://");
    wire_send(&wire, "HTTP/1.1 101 Switching\r\nSec-WebSocket-Accept: wrong\r\n\r");
    expect_failure("is not a gato server");

    start_seated();
    char flood[4096];
    memset(flood, 'x', sizeof flood);
    for (int i = 0; i < 64 && wire_send_bytes(&wire, flood, sizeof flood); i++)
        continue;
    expect_failure("a message that is too long");
}
