// A tournament's CSV files: /t/CODE/standings.csv and /t/CODE/games.csv.
#pragma once

#include "server/net/response.h"

// False if the path is neither. A sheet that has to be fetched is the connection's last response.
bool sheets_serve(Connection *connection, const HttpHead *request, const char *path, Ip client,
                  bool is_last);
