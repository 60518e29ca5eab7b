#include "server/net/site.h"

#include <string.h>

#include "server/net/assets.h"

static const char *type_of(const char *path) {
    static const char *const TYPES[][2] = {
        {".html", "text/html; charset=utf-8"},         {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},           {".svg", "image/svg+xml"},
        {".webmanifest", "application/manifest+json"},
    };
    for (int i = 0; i < COUNT_OF(TYPES); i++)
        if (strcmp(strrchr(path, '.'), TYPES[i][0]) == 0)
            return TYPES[i][1];
    return "application/octet-stream";
}

// The page reads these from its own address. It also explains a mistyped code better than a 404.
static bool is_page(const char *path) {
    return strcmp(path, "/") == 0 || strcmp(path, "/wall") == 0 || strcmp(path, "/wall/") == 0 ||
           strncmp(path, "/r/", 3) == 0 || strncmp(path, "/R/", 3) == 0;
}

// A proxy that compresses hands the tag on as a weak one, which holds the strong one.
static bool is_cached(const HttpHead *request, const char *etag) {
    const char *tags = http_header(request, "If-None-Match");
    return tags && (strstr(tags, etag) || strcmp(tags, "*") == 0);
}

Response site_respond(const char *path, const HttpHead *request) {
    if (is_page(path))
        path = "/index.html";
    const Asset *asset = ASSETS;
    while (asset->path && strcmp(asset->path, path) != 0)
        asset++;
    if (!asset->path)
        return response_text(404, "There is no such page. The lobby is at /.\n");
    return (Response){
        .status = is_cached(request, asset->etag) ? 304 : 200,
        .type = type_of(path),
        .body = (const char *)asset->bytes,
        .length = asset->length,
        .etag = asset->etag,
    };
}
