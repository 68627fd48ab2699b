-- Every seat's token is here from now on. A player's is good only while key_hash is that of their key.
-- Both are empty for a guest's, and key_hash is 'ended' after a ban, or once the player is forgotten.
ALTER TABLE tokens ADD COLUMN player TEXT NOT NULL DEFAULT '';
ALTER TABLE tokens ADD COLUMN key_hash TEXT NOT NULL DEFAULT '';

UPDATE tokens SET
    player = COALESCE((SELECT seats.player FROM seats WHERE seats.game = tokens.game AND seats.seat = tokens.seat), ''),
    key_hash = COALESCE((
        SELECT players.key_hash FROM seats JOIN players ON players.id = seats.player
        WHERE seats.game = tokens.game AND seats.seat = tokens.seat
    ), 'ended');

-- A guest's token was beside its join. Adopting the seat gave it a player's token too, and the guest's shares its fate.
INSERT INTO tokens
SELECT joins.game, joins.secret, joins.seat, COALESCE(seats.player, ''), COALESCE(
    (SELECT MAX(given.key_hash) FROM tokens AS given WHERE given.game = joins.game AND given.seat = joins.seat),
    CASE WHEN seats.player IS NULL THEN '' ELSE 'ended' END
)
FROM (
    SELECT game, secret, CAST(substr(move, length('{"move":"join","seat":') + 1, 1) AS INTEGER) AS seat
    FROM moves WHERE secret <> '' AND move LIKE '{"move":"join","seat":%'
) AS joins
LEFT JOIN seats ON seats.game = joins.game AND seats.seat = joins.seat
WHERE TRUE
ON CONFLICT DO NOTHING;

CREATE INDEX tokens_hash ON tokens (token_hash);
CREATE INDEX tokens_player ON tokens (player);

-- One token opens a game and its rematches, of which only one may have been adopted.
UPDATE tokens SET (player, key_hash) = (
    SELECT adopted.player, adopted.key_hash FROM tokens AS adopted
    WHERE adopted.token_hash = tokens.token_hash AND adopted.key_hash <> '' LIMIT 1
)
WHERE key_hash = '' AND token_hash IN (SELECT token_hash FROM tokens WHERE key_hash <> '');

-- withdrawn or removed, for an entrant who lost this game by leaving its tournament.
ALTER TABLE seats ADD COLUMN withdrawal TEXT;

-- When a server first saw that it was over.
ALTER TABLE tournaments ADD COLUMN ended_at BIGINT;

-- Nobody can start these.
UPDATE tournaments SET state = 'over', rounds = 0, revision = revision + 1
WHERE state = 'open' AND organiser NOT IN (SELECT id FROM players WHERE banned = 0);

-- Its one row seals the server's cookies.
CREATE TABLE secrets (
    number INTEGER PRIMARY KEY,
    secret TEXT NOT NULL
)${clustered};
