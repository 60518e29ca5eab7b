-- The weight of finished games, and their pruning.

-- With its names, its place in a page and its three index entries.
CREATE OR REPLACE FUNCTION game_weight(record bytea, review text)
RETURNS bigint LANGUAGE sql IMMUTABLE AS $$
    SELECT 170::bigint + length(record) + coalesce(octet_length(review), 0)
$$;

CREATE OR REPLACE FUNCTION weigh_games() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP <> 'DELETE' THEN
        INSERT INTO game_weights
        SELECT sum(game_weight(record, review)) FROM added HAVING count(*) > 0;
    END IF;
    IF TG_OP <> 'INSERT' THEN
        INSERT INTO game_weights
        SELECT -sum(game_weight(record, review)) FROM removed HAVING count(*) > 0;
    END IF;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER weigh_inserted AFTER INSERT ON games
REFERENCING NEW TABLE AS added EXECUTE FUNCTION weigh_games();
CREATE OR REPLACE TRIGGER weigh_updated AFTER UPDATE ON games
REFERENCING NEW TABLE AS added OLD TABLE AS removed EXECUTE FUNCTION weigh_games();
CREATE OR REPLACE TRIGGER weigh_deleted AFTER DELETE ON games
REFERENCING OLD TABLE AS removed EXECUTE FUNCTION weigh_games();

-- The game may have been deleted while it was being reviewed.
CREATE OR REPLACE FUNCTION keep_review(stamp bigint[], its_code text, number bigint, made text)
RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM fence(stamp);
    UPDATE games SET review = made WHERE code = its_code AND game = number;
END $$;

-- An old lease is kept for a day, since its server may yet ask what became of its last write.
CREATE OR REPLACE FUNCTION prune(
    stamp bigint[], before bigint, most_bytes bigint, spared bigint, most bigint,
    OUT expired bigint, OUT trimmed bigint)
LANGUAGE plpgsql AS $$
DECLARE
    weight bigint;
BEGIN
    PERFORM fence(stamp), take_turn('prune');
    DELETE FROM games WHERE id = ANY (ARRAY(
        SELECT id FROM games WHERE finished_at < before ORDER BY finished_at LIMIT most));
    GET DIAGNOSTICS expired = ROW_COUNT;

    WITH parts AS (DELETE FROM game_weights RETURNING bytes)
    INSERT INTO game_weights SELECT coalesce(sum(bytes), 0) FROM parts RETURNING bytes INTO weight;
    trimmed := 0;
    IF most_bytes > 0 AND weight > most_bytes THEN
        DELETE FROM games WHERE id = ANY (ARRAY(
            SELECT id FROM games
            WHERE id <= (SELECT id FROM games ORDER BY id DESC LIMIT 1 OFFSET spared)
            ORDER BY id LIMIT most - expired));
        GET DIAGNOSTICS trimmed = ROW_COUNT;
    END IF;

    DELETE FROM players WHERE player = ANY (ARRAY(
        SELECT player FROM players
        WHERE NOT played AND NOT muted AND NOT name_given AND seen_at < before
        LIMIT most FOR UPDATE SKIP LOCKED));
    DELETE FROM leases WHERE id = ANY (ARRAY(
        SELECT id FROM leases l
        WHERE heir <> id AND renewed_at < now() - interval '1 day' AND coalesce(
            (SELECT false FROM plays WHERE lease = l.id LIMIT 1),
            (SELECT false FROM tournaments WHERE lease = l.id LIMIT 1),
            (SELECT false FROM orders WHERE lease = l.id LIMIT 1), true)
        FOR UPDATE SKIP LOCKED));
END $$;
