-- 1 for a rematch that goes back to a listed or paired game.
ALTER TABLE games ADD COLUMN rematch_of_strangers INTEGER NOT NULL DEFAULT 0;

UPDATE games SET rematch_of_strangers = 1 WHERE previous IS NOT NULL AND id IN (
    WITH RECURSIVE strangers (id) AS (
        SELECT id FROM games WHERE access <> 'link'
        UNION
        SELECT games.id FROM games JOIN strangers ON games.previous = strangers.id
    )
    SELECT id FROM strangers
);

-- When a person first came to a game whose clock was waiting for them. A move shows that too.
CREATE TABLE arrivals (
    game TEXT NOT NULL,
    seat INTEGER NOT NULL,
    arrived_at BIGINT NOT NULL,
    PRIMARY KEY (game, seat)
)${clustered};

-- The seat that a request with an Idempotency-Key was given.
CREATE TABLE receipts (
    key_hash TEXT PRIMARY KEY,
    request_hash TEXT NOT NULL,
    game TEXT NOT NULL,
    seat INTEGER NOT NULL
)${clustered};

CREATE INDEX receipts_game ON receipts (game);

-- Each unbroken run of a server. Clocks stand still between them.
CREATE TABLE runs (
    id TEXT PRIMARY KEY,
    up_from BIGINT NOT NULL,
    up_until BIGINT NOT NULL
)${clustered};

INSERT INTO runs SELECT 'before', 0, last FROM (SELECT MAX(made_at) AS last FROM moves) AS latest WHERE last IS NOT NULL;
