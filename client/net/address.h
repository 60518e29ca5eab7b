// Where a server is, and the links that lead to its rooms and games. All are plain values.
#pragma once

#include <stdbool.h>

#include "common/buffer.h"
#include "common/net/url.h"
#include "protocol/code.h"

enum { LINK_SIZE = 512 };

typedef enum {
    SCHEME_BARE,  // HOST[:PORT]: JSON lines, over TLS if there is a certificate to trust
    SCHEME_HTTP,  // a WebSocket at /ws, which passes through web proxies
    SCHEME_HTTPS, // the same over TLS
} Scheme;

typedef struct {
    Scheme scheme;
    char host[HOST_SIZE]; // a name or an address, without brackets; "" for none
    int port;
} Address;

// What a code or a link names. Whatever it leaves out is zeroed.
typedef struct {
    Address address;
    RoomCodeText room;
    bool is_tournament; // the link says that `room` is a tournament's code
    int game;
    char token[MAX_TOKEN_BYTES + 1]; // of a private seat link
    char key[MAX_TOKEN_BYTES + 1];   // of a player's private link
    char password[MAX_PASSWORD_BYTES + 1];
} Destination;

typedef struct {
    char text[LINK_SIZE];
} LinkText;

// The readers ignore the spaces, quotes, brackets and full stop that a sentence puts around a link.

// Reads HOST[:PORT], or a link, of which only the server counts.
bool address_parse(const char *text, Address *address);

// Reads CODE, or [http[s]://]HOST[:PORT][/r|/t]/CODE[/GAME][#token=HEX&password=TEXT].
bool destination_parse(const char *text, Destination *destination);

// Reads [http[s]://]HOST[:PORT]/me#key=HEX[&password=TEXT].
bool player_link_parse(const char *text, Destination *destination);

// As address_parse reads it.
LinkText address_text(const Address *address);

// HOST[:PORT] as it stands in a link or a Host header.
LinkText address_authority(const Address *address);

// The link that destination_parse reads, or with a key player_link_parse. A bare address is spelled
// as http://. A password that would make it too long is left out.
LinkText destination_link(const Destination *destination);

// Appends the private link to the host's page.
void address_write_admin_link(const Address *address, const char *admin_key, Buffer *out);

Address address_of_loopback(int port);

// Whether they have one host and port, by whatever scheme.
bool address_is_same_server(const Address *a, const Address *b);
