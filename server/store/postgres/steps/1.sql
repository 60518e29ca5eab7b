-- Words are spelled as in the protocol, with '' for none. A player is their public id, and a guest
-- is NULL. Tokens are SHA-256 hashes. Dates are in Unix seconds.
--
-- Rooms, games and tournaments are packed as server/store/rows.c says, and have columns only for
-- what they are found by. So a move rewrites one short row, and no index.

-- One row. A server that knows fewer steps than `oldest_version` must not write.
CREATE TABLE gato (
    version bigint NOT NULL,
    oldest_version bigint NOT NULL,
    secret bytea NOT NULL,
    bans_version bigint NOT NULL);
INSERT INTO gato
VALUES (0, 0, sha256(uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid())), 0);

-- Servers.

-- A room or a tournament names the lease that last wrote it, and belongs to that lease's heir. So
-- a takeover rewrites only these rows, however many rooms there are.
CREATE TABLE leases (
    id bigint PRIMARY KEY,
    heir bigint NOT NULL, -- itself, until it is taken over
    number bigint NOT NULL CHECK (number < 1000), -- 0 for an import
    address text NOT NULL,
    version bigint NOT NULL,
    lasts interval NOT NULL,
    renewed_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    steady_since timestamptz NOT NULL DEFAULT clock_timestamp(), -- renewed with no long gap
    is_retired boolean NOT NULL DEFAULT false,
    time bigint NOT NULL, -- its server's, at its latest batch
    written bigint NOT NULL DEFAULT 0, -- the number of its latest write
    spent bigint NOT NULL DEFAULT 0, -- no write up to this number can commit any more

    shift bigint NOT NULL DEFAULT 0, -- moves its times to its heir's
    taken_by_write bigint NOT NULL DEFAULT 0, -- of its heir's
    taken_at bigint NOT NULL DEFAULT 0, -- in its heir's time
    is_inherited boolean NOT NULL DEFAULT false -- it came with an earlier heir
) WITH (fillfactor = 20);
CREATE UNIQUE INDEX servers ON leases (number) WHERE heir = id;
CREATE INDEX leases_by_heir ON leases (heir);

CREATE TABLE orders (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    lease bigint NOT NULL,
    packed bytea NOT NULL);
CREATE INDEX orders_by_lease ON orders (lease);

CREATE TABLE queues (queue bigint PRIMARY KEY, lease bigint NOT NULL);

-- Codes that a server has been given, and has yet to use.
CREATE TABLE codes (code text COLLATE "C" PRIMARY KEY, lease bigint NOT NULL);
CREATE INDEX codes_by_lease ON codes (lease);

-- Open rooms.

-- A token is here only if its client chose it, and may come back with nothing else.
CREATE TABLE rooms (
    serial bigint PRIMARY KEY,
    code text COLLATE "C" NOT NULL UNIQUE,
    x_player bytea, x_token bytea, x_spare_token bytea,
    o_player bytea, o_token bytea, o_spare_token bytea,
    setup bytea NOT NULL);
CREATE INDEX ON rooms (x_player) WHERE x_player IS NOT NULL;
CREATE INDEX ON rooms (o_player) WHERE o_player IS NOT NULL;
CREATE INDEX ON rooms (x_token) WHERE x_token IS NOT NULL;
CREATE INDEX ON rooms (o_token) WHERE o_token IS NOT NULL;
CREATE INDEX ON rooms (x_spare_token) WHERE x_spare_token IS NOT NULL;
CREATE INDEX ON rooms (o_spare_token) WHERE o_spare_token IS NOT NULL;
CREATE TYPE room_write AS (
    serial bigint, code text,
    x_player bytea, x_token bytea, x_spare_token bytea,
    o_player bytea, o_token bytea, o_spare_token bytea,
    setup bytea);

-- Pages are left mostly empty, so that a row's next version fits beside it and needs no vacuum.
CREATE TABLE plays (
    serial bigint PRIMARY KEY,
    lease bigint NOT NULL,
    rank bigint NOT NULL, -- below 3 if it is listed
    spectators bigint NOT NULL,
    x_online boolean NOT NULL,
    o_online boolean NOT NULL,
    play bytea NOT NULL
) WITH (fillfactor = 30);
CREATE INDEX plays_by_lease ON plays (lease);
CREATE INDEX listed_plays ON plays (rank, serial) WHERE rank < 3;
CREATE TYPE play_write AS (
    serial bigint, rank bigint, spectators bigint, x_online boolean, o_online boolean, play bytea);

-- Finished games.

CREATE TABLE games (
    id bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    code text COLLATE "C",
    game bigint,
    finished_at bigint NOT NULL,
    x_name text NOT NULL,
    o_name text NOT NULL,
    record bytea NOT NULL,
    review text,
    PRIMARY KEY (code, game));
CREATE INDEX games_by_date ON games (finished_at);
CREATE TYPE game_write AS (
    code text, game bigint, finished_at bigint, x_name text, o_name text, record bytea,
    review text);
CREATE TYPE displaced_game AS (code text, game bigint, takes_result boolean);

-- What the games weigh is the sum of these. A table's own size would not do: it does not shrink.
CREATE TABLE game_weights (bytes bigint NOT NULL);

-- Players.

CREATE TABLE players (
    player bytea PRIMARY KEY CHECK (length(player) = 16),
    name text NOT NULL,
    name_given boolean NOT NULL DEFAULT false,
    muted boolean NOT NULL DEFAULT false,
    bot boolean NOT NULL DEFAULT false,
    played boolean NOT NULL DEFAULT false,
    seen_at bigint NOT NULL DEFAULT 0);
CREATE INDEX players_without_games ON players (seen_at)
    WHERE NOT played AND NOT muted AND NOT name_given;
CREATE TYPE sighting AS (
    player bytea, name text, bot boolean, is_latest_name boolean, played boolean, seen_at bigint);

CREATE TABLE results (
    id bigint GENERATED BY DEFAULT AS IDENTITY,
    code text COLLATE "C",
    game bigint,
    rules text NOT NULL,
    finished_at bigint NOT NULL,
    private boolean NOT NULL,
    hotseat boolean NOT NULL,
    winner text NOT NULL,
    reason text NOT NULL,
    turns bigint NOT NULL,
    x_player bytea, x_name text NOT NULL, x_computer text NOT NULL, x_bot boolean NOT NULL,
    x_rating float8, x_change float8,
    o_player bytea, o_name text NOT NULL, o_computer text NOT NULL, o_bot boolean NOT NULL,
    o_rating float8, o_change float8,
    PRIMARY KEY (code, game));
CREATE INDEX results_of_x ON results (x_player, id) WHERE x_player IS NOT NULL;
CREATE INDEX results_of_o ON results (o_player, id) WHERE o_player IS NOT NULL;
CREATE TYPE result_write AS (
    code text, game bigint, rules text, finished_at bigint, private boolean, hotseat boolean,
    winner text, reason text, turns bigint,
    x_player bytea, x_name text, x_computer text, x_bot boolean, x_rating float8, x_change float8,
    o_player bytea, o_name text, o_computer text, o_bot boolean, o_rating float8, o_change float8);

CREATE TABLE ratings (
    player bytea,
    rules text COLLATE "C",
    rating float8 NOT NULL,
    deviation float8 NOT NULL CHECK (deviation > 0),
    volatility float8 NOT NULL,
    provisional boolean NOT NULL,
    bot boolean NOT NULL,
    games bigint NOT NULL,
    PRIMARY KEY (player, rules));
-- Its condition always holds, and keeps the planner from finding one player's rating in it.
CREATE INDEX leaders ON ratings (rules, bot, provisional, rating DESC, player) WHERE games > 0;
CREATE TYPE rating_key AS (player bytea, rules text);
-- Here and below, `result` counts the batch's results from 1.
CREATE TYPE rating_write AS (
    result bigint, player bytea, rating float8, deviation float8, volatility float8,
    provisional boolean, games bigint);

CREATE TABLE rating_points (
    player bytea,
    rules text COLLATE "C",
    result bigint,
    at bigint NOT NULL,
    rating float8 NOT NULL,
    PRIMARY KEY (player, rules, result));

-- A rival is a player's id, a level of the computer, or empty for any guest.
CREATE TABLE rivals (
    player bytea,
    rival bytea,
    name text NOT NULL,
    wins bigint NOT NULL,
    draws bigint NOT NULL,
    losses bigint NOT NULL,
    fastest bigint,
    latest bigint NOT NULL,
    PRIMARY KEY (player, rival));
CREATE INDEX latest_rivals ON rivals (player, latest);
CREATE TYPE rivalry AS (
    result bigint, player bytea, rival bytea, name text, score float8, fastest bigint);

CREATE TABLE bans (
    id bigint GENERATED ALWAYS AS IDENTITY,
    target bytea CHECK (length(target) = 16),
    address boolean,
    name text NOT NULL,
    PRIMARY KEY (target, address));

-- Tournaments.

CREATE TABLE tournaments (
    serial bigint PRIMARY KEY,
    lease bigint NOT NULL,
    code text COLLATE "C" NOT NULL UNIQUE,
    token bytea NOT NULL,
    private boolean NOT NULL,
    place bigint NOT NULL, -- in the list
    rounds bigint NOT NULL,
    entrants bigint NOT NULL,
    takes_entries boolean NOT NULL,
    packed bytea NOT NULL);
CREATE INDEX ON tournaments (lease);
CREATE INDEX ON tournaments (token);
CREATE INDEX listed_tournaments ON tournaments (place) WHERE NOT private;
CREATE TYPE tournament_write AS (
    serial bigint, code text, token bytea, private boolean, place bigint, rounds bigint,
    entrants bigint, takes_entries boolean, packed bytea);

CREATE TABLE entrants (
    serial bigint,
    number bigint,
    player bytea,
    is_in boolean NOT NULL,
    packed bytea NOT NULL,
    PRIMARY KEY (serial, number));
CREATE INDEX ON entrants (player) WHERE player IS NOT NULL;
CREATE TYPE entrant_write AS (
    serial bigint, number bigint, player bytea, is_in boolean, packed bytea);

CREATE TABLE pairings (
    serial bigint,
    number bigint,
    x bigint NOT NULL,
    o bigint NOT NULL,
    packed bytea NOT NULL,
    PRIMARY KEY (serial, number));
CREATE TYPE pairing_write AS (serial bigint, number bigint, x bigint, o bigint, packed bytea);

CREATE TYPE sought AS (code text, token bytea, queue bigint);
