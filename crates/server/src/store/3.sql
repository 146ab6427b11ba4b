-- Both sides' chess clocks, in a battle that has them.
ALTER TABLE battles ADD COLUMN clocks TEXT;

-- A club's events. Their battles are among the rest.
CREATE TABLE events (
    id TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    name TEXT NOT NULL,
    -- Unix seconds.
    created INTEGER NOT NULL,
    event TEXT NOT NULL,
    -- The muster that its battles are made from.
    terms TEXT NOT NULL
) STRICT;
