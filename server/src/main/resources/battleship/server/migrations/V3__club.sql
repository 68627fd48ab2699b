CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    key_hash TEXT NOT NULL UNIQUE,
    bot INTEGER NOT NULL,
    banned INTEGER NOT NULL,
    created_at BIGINT NOT NULL
)${clustered};

CREATE INDEX players_newest ON players (created_at);

-- The seats that belong to players.
CREATE TABLE seats (
    game TEXT NOT NULL,
    seat INTEGER NOT NULL,
    player TEXT NOT NULL,
    -- The game's.
    created_at BIGINT NOT NULL,
    -- Only for a seat that was taken to be rated.
    rating DOUBLE PRECISION,
    deviation DOUBLE PRECISION,
    -- Set once, together with all that the result changes: win, loss, draw or cancelled.
    outcome TEXT,
    rating_change DOUBLE PRECISION,
    -- From the review.
    shots INTEGER,
    hits INTEGER,
    expected DOUBLE PRECISION,
    on_offer DOUBLE PRECISION,
    PRIMARY KEY (game, seat),
    UNIQUE (game, player)
)${clustered};

CREATE INDEX seats_player ON seats (player, created_at, game);

-- The tokens of players' seats. Unlike those beside a join, they end when the player's key is replaced.
CREATE TABLE tokens (
    game TEXT NOT NULL,
    token_hash TEXT NOT NULL,
    seat INTEGER NOT NULL,
    PRIMARY KEY (game, token_hash)
)${clustered};

CREATE TABLE ratings (
    player TEXT NOT NULL,
    preset TEXT NOT NULL,
    bot INTEGER NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (player, preset)
)${clustered};

CREATE INDEX ratings_best ON ratings (preset, bot, rating) WHERE deviation <= 110;

CREATE TABLE head_to_head (
    player TEXT NOT NULL,
    -- A player's id, or a level.
    opponent TEXT NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    PRIMARY KEY (player, opponent)
)${clustered};

CREATE INDEX head_to_head_opponent ON head_to_head (opponent);

CREATE TABLE chat (
    game TEXT NOT NULL,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    -- 1 if it was typed, and 0 for the name of a reaction.
    typed INTEGER NOT NULL,
    -- Empty once its player is forgotten.
    words TEXT NOT NULL,
    -- Of its Idempotency-Key.
    key_hash TEXT NOT NULL,
    PRIMARY KEY (game, number)
)${clustered};

CREATE TABLE reports (
    -- Either may be empty.
    game TEXT NOT NULL,
    player TEXT NOT NULL,
    -- A player's id, or a seat's number.
    reporter TEXT NOT NULL,
    name TEXT NOT NULL,
    note TEXT NOT NULL,
    made_at BIGINT NOT NULL,
    PRIMARY KEY (game, player, reporter, name)
)${clustered};

CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    organiser TEXT NOT NULL,
    setup TEXT NOT NULL,
    clock_seconds INTEGER NOT NULL,
    pause_seconds INTEGER NOT NULL,
    rated INTEGER NOT NULL,
    created_at BIGINT NOT NULL,
    -- Each change to a tournament, its entrants or its rounds raises it by one.
    revision INTEGER NOT NULL,
    -- open, running or over.
    state TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    round INTEGER NOT NULL,
    -- Set while it waits between rounds.
    paused_at BIGINT
)${clustered};

CREATE INDEX tournaments_state ON tournaments (state, created_at);
CREATE INDEX tournaments_organiser ON tournaments (organiser);

CREATE TABLE entrants (
    tournament TEXT NOT NULL,
    number INTEGER NOT NULL,
    -- Empty once they are forgotten.
    player TEXT NOT NULL,
    -- playing, withdrawn or removed.
    state TEXT NOT NULL,
    PRIMARY KEY (tournament, number)
)${clustered};

CREATE INDEX entrants_player ON entrants (player);

-- An entrant's part in a round.
CREATE TABLE rounds (
    tournament TEXT NOT NULL,
    round INTEGER NOT NULL,
    entrant INTEGER NOT NULL,
    -- 0 and empty for a bye.
    opponent INTEGER NOT NULL,
    game TEXT NOT NULL,
    starts INTEGER NOT NULL,
    -- playing, win, draw, loss, absent or bye.
    result TEXT NOT NULL,
    PRIMARY KEY (tournament, round, entrant)
)${clustered};

-- Games that were changed by other means than a move, so that servers read them again.
CREATE TABLE edits (
    number INTEGER PRIMARY KEY,
    games TEXT NOT NULL,
    made_at BIGINT NOT NULL
)${clustered};

-- What the host has set by a command.
CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    setting INTEGER NOT NULL
)${clustered};

ALTER TABLE games ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN tournament TEXT;
-- Two who wait in the same queue would have been paired, so it holds only one.
ALTER TABLE games ADD COLUMN queue TEXT;

UPDATE games SET queue = 'classic/15' WHERE access = 'paired' AND phase = 'waiting';
DROP INDEX games_pairing;
CREATE UNIQUE INDEX games_queue ON games (queue) WHERE access = 'paired' AND phase = 'waiting';
CREATE INDEX games_to_watch ON games (created_at) WHERE access = 'listed' AND phase = 'battle';
CREATE INDEX games_finished ON games (created_at) WHERE phase = 'over';
