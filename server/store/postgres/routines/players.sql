-- What the host, or a player, has done to all that is stored of someone.

-- Two of these could meet in the games that their players shared, so they take turns.
CREATE OR REPLACE FUNCTION rename_player(stamp bigint[], who bytea, new_name text)
RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM fence(stamp), take_turn('name');
    INSERT INTO players (player, name, name_given) VALUES (who, new_name, true)
    ON CONFLICT (player) DO UPDATE SET name = new_name, name_given = true;
    UPDATE games SET x_name = new_name WHERE id = ANY (ARRAY(
        SELECT (SELECT id FROM games WHERE code = r.code AND game = r.game)
        FROM results r WHERE x_player = who));
    UPDATE games SET o_name = new_name WHERE id = ANY (ARRAY(
        SELECT (SELECT id FROM games WHERE code = r.code AND game = r.game)
        FROM results r WHERE o_player = who));
    UPDATE results SET x_name = new_name WHERE x_player = who;
    UPDATE results SET o_name = new_name WHERE o_player = who;
    UPDATE rivals SET name = new_name
    WHERE rival = who AND player = ANY (ARRAY(SELECT rival FROM rivals WHERE player = who));
END $$;

-- A result that no player has in their history any more goes too.
CREATE OR REPLACE FUNCTION forget_player(stamp bigint[], who bytea, new_name text)
RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM rename_player(stamp, who, new_name);
    DELETE FROM results WHERE x_player = who AND coalesce(o_player, who) = who;
    DELETE FROM results WHERE o_player = who AND x_player IS NULL;
    UPDATE results SET x_player = NULL, x_rating = NULL, x_change = NULL WHERE x_player = who;
    UPDATE results SET o_player = NULL, o_rating = NULL, o_change = NULL WHERE o_player = who;
    DELETE FROM rivals
    WHERE rival = who AND player = ANY (ARRAY(SELECT rival FROM rivals WHERE player = who));
    DELETE FROM rivals WHERE player = who;
    DELETE FROM rating_points WHERE player = who;
    DELETE FROM ratings WHERE player = who;
    DELETE FROM players WHERE player = who;
END $$;

CREATE OR REPLACE FUNCTION mute_player(stamp bigint[], who bytea, their_name text, mutes boolean)
RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM fence(stamp);
    INSERT INTO players (player, name, muted) VALUES (who, their_name, mutes)
    ON CONFLICT (player) DO UPDATE SET muted = mutes;
END $$;

CREATE OR REPLACE FUNCTION set_ban(
    stamp bigint[], whom bytea, is_address boolean, their_name text, is_banned boolean)
RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM fence(stamp);
    UPDATE gato SET bans_version = bans_version + 1;
    IF is_banned THEN
        INSERT INTO bans (target, address, name) VALUES (whom, is_address, their_name)
        ON CONFLICT (target, address) DO UPDATE SET name = their_name;
    ELSE
        DELETE FROM bans WHERE target = whom AND address = is_address;
    END IF;
END $$;
