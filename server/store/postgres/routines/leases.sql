-- A server's every write has a stamp: its lease, the write's number, and the number of the latest
-- that it knows to have committed.

-- One server at a time gets past this, for each job and each schema, until it commits.
CREATE OR REPLACE FUNCTION take_turn(job text) RETURNS void LANGUAGE sql AS $$
    SELECT pg_advisory_xact_lock(hashtext(current_schema()), hashtext(job))
$$;

-- It may be repeated.
CREATE OR REPLACE FUNCTION take_lease(
    me bigint, my_address text, my_version bigint, lease_ms bigint, server_time bigint)
RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM take_turn('number');
    IF my_version < (SELECT oldest_version FROM gato) THEN
        RAISE 'a newer gato has changed the database, so this one must be upgraded';
    END IF;
    INSERT INTO leases (id, heir, number, address, version, lasts, time)
    SELECT me, me, min(n), my_address, my_version, lease_ms * interval '1 ms', server_time
    FROM generate_series(1, 1000) n WHERE n <> ALL (ARRAY(SELECT number FROM leases WHERE heir = id))
    ON CONFLICT (id) DO NOTHING;
END $$;

-- Every write starts here, and so holds its lease's row until it commits. A takeover needs that row
-- too, so it comes either after the whole write, or before it and fails it.
--
-- A database that has forgotten an acknowledged write fails it too: the server's rooms are ahead
-- of what is stored.
CREATE OR REPLACE FUNCTION fence(stamp bigint[], server_time bigint DEFAULT NULL)
RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    UPDATE leases SET
        written = stamp[2], spent = stamp[2], time = coalesce(server_time, time),
        renewed_at = clock_timestamp(),
        steady_since = CASE WHEN clock_timestamp() - renewed_at < lasts / 2 THEN steady_since
                            ELSE clock_timestamp() END
    WHERE id = stamp[1] AND taken_by_write = 0 AND NOT is_retired
        AND spent < stamp[2] AND written >= stamp[3]
        AND version >= (SELECT oldest_version FROM gato);
    IF NOT FOUND THEN
        RAISE 'this server''s lease has ended' USING ERRCODE = 'GT001';
    END IF;
END $$;

CREATE OR REPLACE FUNCTION retire(stamp bigint[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM fence(stamp);
    UPDATE leases SET is_retired = true WHERE id = stamp[1];
END $$;

-- After an outage of the database every lease looks old. So one that has merely run out goes only
-- to a server that has itself been getting through for as long, or to a newcomer if it is very old.
CREATE OR REPLACE FUNCTION is_forfeit(other leases, me leases, is_newcomer boolean)
RETURNS boolean LANGUAGE sql AS $$
    SELECT other.id <> me.id AND (
        other.is_retired
        OR least(clock_timestamp() - other.renewed_at, me.renewed_at - me.steady_since) >= other.lasts
        OR is_newcomer AND clock_timestamp() - other.renewed_at >= 10 * other.lasts)
$$;

-- A server can freeze, or be cut off, between the messages that make one statement. No time-out
-- of PostgreSQL's frees the locks that it then holds.
CREATE OR REPLACE FUNCTION evict_frozen_servers() RETURNS void LANGUAGE sql AS $$
    SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity
    WHERE application_name = 'gato-server' AND datname = current_database()
        AND usename = session_user AND wait_event IN ('ClientRead', 'ClientWrite')
        AND xact_start < clock_timestamp() - interval '400 ms'
$$;

-- What was taken over must be read by a later statement, whose snapshot has the last of its writes.
-- Whatever was taken after the write `loaded` has yet to reach the hub, and its time stands still.
CREATE OR REPLACE FUNCTION take_over(
    stamp bigint[], server_time bigint, is_newcomer boolean, loaded bigint)
RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    me leases;
    gone leases;
BEGIN
    PERFORM fence(stamp);
    SELECT * INTO me FROM leases WHERE id = stamp[1];
    UPDATE leases SET shift = shift + server_time - taken_at, taken_at = server_time
    WHERE heir = me.id AND taken_by_write > loaded;
    FOR gone IN SELECT * FROM leases WHERE heir = id AND is_forfeit(leases, me, is_newcomer)
                FOR UPDATE SKIP LOCKED LOOP
        UPDATE leases SET
            heir = me.id, shift = shift + server_time - gone.time, taken_at = server_time,
            taken_by_write = stamp[2], is_inherited = id <> gone.id
        WHERE heir = gone.id;
        UPDATE queues SET lease = me.id WHERE lease = gone.id;
        DELETE FROM codes WHERE lease = gone.id;
    END LOOP;
    IF EXISTS (SELECT FROM leases WHERE heir = id AND is_forfeit(leases, me, is_newcomer)) THEN
        PERFORM evict_frozen_servers();
    END IF;
END $$;

CREATE OR REPLACE FUNCTION claim_queues(stamp bigint[], wanted bigint[])
RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM fence(stamp);
    INSERT INTO queues SELECT queue, stamp[1] FROM unnest(wanted) queue ORDER BY queue
    ON CONFLICT DO NOTHING;
END $$;

-- A reservation ends in the write that uses it. So they are made first, and only then is it safe
-- to look for uses. It may be repeated.
CREATE OR REPLACE FUNCTION reserve_codes(stamp bigint[], wanted text[])
RETURNS SETOF text LANGUAGE plpgsql AS $$
BEGIN
    PERFORM fence(stamp);
    INSERT INTO codes SELECT code, stamp[1] FROM unnest(wanted) code ORDER BY code
    ON CONFLICT DO NOTHING;
    DELETE FROM codes WHERE code = ANY (ARRAY(
        SELECT w FROM unnest(wanted) w
        WHERE (SELECT lease FROM codes WHERE code = w) = stamp[1] AND coalesce(
            (SELECT true FROM rooms WHERE code = w),
            (SELECT true FROM tournaments WHERE code = w),
            (SELECT true FROM games WHERE code = w LIMIT 1),
            (SELECT true FROM results WHERE code = w LIMIT 1))));
    RETURN QUERY SELECT w FROM unnest(wanted) w
                 WHERE (SELECT lease FROM codes WHERE code = w) = stamp[1];
END $$;
