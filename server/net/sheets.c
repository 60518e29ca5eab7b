#include "server/net/sheets.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static SheetKind read_path(const char *path, RoomCode *code) {
    static const char PREFIX[] = "/t/";
    char typed[ROOM_CODE_LENGTH + 1];
    if (strncasecmp(path, PREFIX, strlen(PREFIX)) != 0)
        return SHEET_NONE;
    snprintf(typed, sizeof typed, "%.*s", ROOM_CODE_LENGTH, path + strlen(PREFIX));
    const char *file = path + strlen(PREFIX) + strlen(typed);
    if (!room_code_parse(typed, code))
        return SHEET_NONE;
    if (strcasecmp(file, "/standings.csv") == 0)
        return SHEET_STANDINGS;
    return strcasecmp(file, "/games.csv") == 0 ? SHEET_GAMES : SHEET_NONE;
}

static int status_of(ErrorCode code) {
    if (code == ERROR_STORAGE_FAILED)
        return 503;
    return code == ERROR_NO_SUCH_TOURNAMENT ? 404 : code == ERROR_RATE_LIMITED ? 429 : 403;
}

static void send_sheet(Connection *connection, const HttpHead *request, const Buffer *file,
                       const Problem *problem, bool is_last) {
    Buffer sentence = {0};
    Response response = response_text(200, buffer_text(file));
    if (problem) {
        buffer_printf(&sentence, "%s\n", problem->message);
        response = response_text(status_of(problem->code), sentence.bytes);
    } else {
        response.type = "text/csv; charset=utf-8";
        response.headers = "Content-Disposition: attachment\r\n";
    }
    response_send(connection, request, response, is_last);
    buffer_free(&sentence);
}

bool sheets_serve(Connection *connection, const HttpHead *request, const char *path, Ip client,
                  bool is_last) {
    RoomCode code;
    SheetKind kind = read_path(path, &code);
    if (!kind)
        return false;
    Hub *hub = connection->front->hub;
    NetworkKey network;
    memcpy(network.bytes, ip_network(client).bytes, sizeof network.bytes);
    if (hub_fetch_sheet(hub, connection, network, code, kind)) {
        connection->phase =
            strcmp(request->method, "HEAD") == 0 ? PHASE_FETCHING_HEAD : PHASE_FETCHING;
        connection_set_paused(connection, true);
        return true;
    }
    Buffer file = {0};
    Problem problem;
    bool is_granted = hub_write_sheet(hub, network, code, kind, &file, &problem);
    send_sheet(connection, request, &file, is_granted ? NULL : &problem, is_last);
    buffer_free(&file);
    return true;
}

void front_send_sheet(void *link, const Buffer *file, const Problem *problem) {
    Connection *connection = link;
    HttpHead request = {.method = connection->phase == PHASE_FETCHING_HEAD ? "HEAD" : "GET"};
    connection_set_paused(connection, false);
    send_sheet(connection, &request, file, problem, true);
}
