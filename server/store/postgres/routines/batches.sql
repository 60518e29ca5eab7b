-- A batch's writes. A plan is made once, perhaps while a table is empty, so rows are found by an
-- upsert, by "= ANY" or by a subquery: a join could be planned the wrong way round.

CREATE OR REPLACE FUNCTION write_rooms(
    me bigint, closed bigint[], reseated room_write[], played play_write[])
RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF closed <> '{}' THEN
        DELETE FROM rooms WHERE serial = ANY (closed);
        DELETE FROM plays WHERE serial = ANY (closed);
    END IF;
    IF cardinality(reseated) > 0 THEN
        INSERT INTO rooms SELECT * FROM unnest(reseated)
        ON CONFLICT (serial) DO UPDATE SET
            code = CASE rooms.code WHEN excluded.code THEN rooms.code END, -- or it fails
            x_player = excluded.x_player, x_token = excluded.x_token,
            x_spare_token = excluded.x_spare_token,
            o_player = excluded.o_player, o_token = excluded.o_token,
            o_spare_token = excluded.o_spare_token, setup = excluded.setup;
    END IF;
    INSERT INTO plays
    SELECT serial, me, rank, spectators, x_online, o_online, play FROM unnest(played)
    ON CONFLICT (serial) DO UPDATE SET
        lease = me, rank = excluded.rank, spectators = excluded.spectators,
        x_online = excluded.x_online, o_online = excluded.o_online, play = excluded.play;
END $$;

-- A batch may have a part twice, and then the same both times.
CREATE OR REPLACE FUNCTION write_tournaments(
    me bigint, deleted bigint[], changed tournament_write[], new_entrants entrant_write[],
    new_pairings pairing_write[])
RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF deleted <> '{}' THEN
        DELETE FROM tournaments WHERE serial = ANY (deleted);
        DELETE FROM entrants WHERE serial = ANY (deleted);
        DELETE FROM pairings WHERE serial = ANY (deleted);
    END IF;
    INSERT INTO tournaments
    SELECT serial, me, code, token, private, place, rounds, entrants, takes_entries, packed
    FROM unnest(changed)
    ON CONFLICT (serial) DO UPDATE SET
        lease = me, token = excluded.token, place = excluded.place, rounds = excluded.rounds,
        entrants = excluded.entrants, takes_entries = excluded.takes_entries,
        packed = excluded.packed;
    INSERT INTO entrants SELECT DISTINCT ON (serial, number) * FROM unnest(new_entrants)
    ON CONFLICT (serial, number) DO UPDATE SET
        player = excluded.player, is_in = excluded.is_in, packed = excluded.packed;
    INSERT INTO pairings SELECT DISTINCT ON (serial, number) * FROM unnest(new_pairings)
    ON CONFLICT (serial, number) DO UPDATE SET
        x = excluded.x, o = excluded.o, packed = excluded.packed;
END $$;

CREATE OR REPLACE FUNCTION write_games(finished game_write[], displaced displaced_game[])
RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO games (code, game, finished_at, x_name, o_name, record, review)
    SELECT * FROM unnest(finished);
    IF cardinality(displaced) > 0 THEN
        DELETE FROM games WHERE id = ANY (ARRAY(
            SELECT (SELECT id FROM games WHERE code = d.code AND game = d.game)
            FROM unnest(displaced) d));
        DELETE FROM results WHERE x_rating IS NULL AND o_rating IS NULL AND ctid = ANY (ARRAY(
            SELECT (SELECT ctid FROM results WHERE code = d.code AND game = d.game)
            FROM unnest(displaced) d WHERE takes_result));
    END IF;
END $$;

-- A player's row guards all that is stored about them. Rows are taken in one order by everyone, so
-- that batches cannot deadlock.
CREATE OR REPLACE FUNCTION note_players(sightings sighting[]) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    s record;
BEGIN
    FOR s IN SELECT * FROM unnest(sightings) WITH ORDINALITY ORDER BY player, ordinality LOOP
        INSERT INTO players AS p (player, name, bot, played, seen_at)
        VALUES (s.player, s.name, s.bot, s.played, s.seen_at)
        ON CONFLICT (player) DO UPDATE SET
            name = CASE WHEN s.is_latest_name AND NOT p.name_given THEN s.name ELSE p.name END,
            bot = p.bot OR s.bot, played = p.played OR s.played, seen_at = s.seen_at;
        IF s.bot THEN
            UPDATE ratings SET bot = true WHERE player = s.player AND NOT bot;
        END IF;
    END LOOP;
END $$;

-- The server worked the rating out from one that it had read. Its count of games shows whether
-- another server has rated that player since.
CREATE OR REPLACE FUNCTION write_rating(w rating_write, finished result_write, result_id bigint)
RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    counted bigint;
BEGIN
    INSERT INTO ratings
    VALUES (w.player, finished.rules, w.rating, w.deviation, w.volatility, w.provisional,
            (SELECT bot FROM players WHERE player = w.player), 1)
    ON CONFLICT (player, rules) DO UPDATE SET
        rating = w.rating, deviation = w.deviation, volatility = w.volatility,
        provisional = w.provisional, games = ratings.games + 1
    RETURNING games INTO counted;
    IF counted <> w.games THEN
        RAISE 'a rating has changed since it was read' USING ERRCODE = 'GT002';
    END IF;
    INSERT INTO rating_points
    VALUES (w.player, finished.rules, result_id, finished.finished_at, w.rating);
END $$;

CREATE OR REPLACE FUNCTION write_results(
    finished result_write[], rated rating_write[], rivalries rivalry[])
RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    ids bigint[] := ARRAY(SELECT nextval('results_id_seq') FROM unnest(finished));
    w rating_write;
    r rivalry;
BEGIN
    INSERT INTO results SELECT ids[n], (finished[n]).* FROM generate_subscripts(ids, 1) n;
    FOREACH w IN ARRAY rated LOOP
        PERFORM write_rating(w, finished[w.result], ids[w.result]);
    END LOOP;
    FOREACH r IN ARRAY rivalries LOOP
        INSERT INTO rivals AS old
        VALUES (r.player, r.rival, r.name, (r.score = 1)::int, (r.score = 0.5)::int,
                (r.score = 0)::int, nullif(r.fastest, 0), ids[r.result])
        ON CONFLICT (player, rival) DO UPDATE SET
            name = r.name, latest = excluded.latest, wins = old.wins + excluded.wins,
            draws = old.draws + excluded.draws, losses = old.losses + excluded.losses,
            fastest = least(old.fastest, excluded.fastest);
    END LOOP;
END $$;

CREATE OR REPLACE FUNCTION write_batch(
    stamp bigint[], server_time bigint, done_orders bigint[], new_orders bytea[], used_codes text[],
    sightings sighting[], finished result_write[], rated rating_write[], rivalries rivalry[],
    closed bigint[], reseated room_write[], played play_write[],
    deleted bigint[], changed tournament_write[], new_entrants entrant_write[],
    new_pairings pairing_write[], new_games game_write[], displaced displaced_game[])
RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    me bigint := stamp[1];
BEGIN
    PERFORM fence(stamp, server_time);
    IF done_orders <> '{}' THEN
        DELETE FROM orders WHERE id = ANY (done_orders);
    END IF;
    IF new_orders <> '{}' THEN
        INSERT INTO orders (lease, packed)
        SELECT id, packed FROM unnest(new_orders) WITH ORDINALITY o (packed, place), leases
        WHERE heir = id AND id <> me ORDER BY place;
    END IF;
    IF used_codes <> '{}' THEN
        DELETE FROM codes WHERE code = ANY (used_codes);
    END IF;
    IF cardinality(sightings) > 0 THEN
        PERFORM note_players(sightings);
    END IF;
    IF cardinality(finished) > 0 THEN
        PERFORM write_results(finished, rated, rivalries);
    END IF;
    IF cardinality(closed) + cardinality(played) > 0 THEN
        PERFORM write_rooms(me, closed, reseated, played);
    END IF;
    IF cardinality(deleted) + cardinality(changed) > 0 THEN
        PERFORM write_tournaments(me, deleted, changed, new_entrants, new_pairings);
    END IF;
    IF cardinality(new_games) > 0 THEN
        PERFORM write_games(new_games, displaced);
    END IF;
END $$;
