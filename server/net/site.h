// What each path of the site holds. Fetching one changes nothing, since chat apps fetch links
// for their previews.
#pragma once

#include "server/net/response.h"

Response site_respond(const char *path, const HttpHead *request);
