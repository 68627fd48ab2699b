-- Times are milliseconds since 1970.
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    -- As in the first line of a record.
    setup TEXT NOT NULL,
    clock_seconds INTEGER NOT NULL,
    -- link, listed or paired: how players come to the game.
    access TEXT NOT NULL,
    previous TEXT,
    created_at BIGINT NOT NULL,
    -- These follow from the moves, and are here to be searched.
    phase TEXT NOT NULL,
    due_at BIGINT
)${clustered};

CREATE TABLE moves (
    game TEXT NOT NULL,
    version INTEGER NOT NULL,
    -- As in a line of a record.
    move TEXT NOT NULL,
    -- A join's token hash, or a fleet's salt.
    secret TEXT NOT NULL,
    made_at BIGINT NOT NULL,
    PRIMARY KEY (game, version)
)${clustered};

CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_unfinished ON games (created_at) WHERE phase <> 'over';
CREATE INDEX games_listed ON games (created_at) WHERE access = 'listed' AND phase = 'waiting';
CREATE UNIQUE INDEX games_pairing ON games (access) WHERE access = 'paired' AND phase = 'waiting';
