-- "BrCq", which tells this database from any other.
PRAGMA application_id = 1114784625;

-- What changes as a battle goes on. It is small, since every order rewrites it.
CREATE TABLE battles (
    id TEXT PRIMARY KEY,
    -- Hashes of the seats, as in `seating`, to find a player's battles by.
    host BLOB,
    guest BLOB,
    online INTEGER NOT NULL,
    seating TEXT NOT NULL,
    version INTEGER NOT NULL,
    hurried TEXT NOT NULL,
    progress TEXT NOT NULL,
    -- Unix milliseconds.
    updated INTEGER NOT NULL
) STRICT;
CREATE INDEX battles_by_host ON battles (host);
CREATE INDEX battles_by_guest ON battles (guest);

-- The parts of a record, as in its file, and the seed that it must not show yet.
CREATE TABLE openings (
    battle TEXT PRIMARY KEY REFERENCES battles ON DELETE CASCADE,
    names TEXT NOT NULL,
    setup TEXT NOT NULL,
    dice TEXT NOT NULL,
    seed BLOB
) STRICT;

CREATE TABLE steps (
    battle TEXT NOT NULL REFERENCES battles ON DELETE CASCADE,
    number INTEGER NOT NULL,
    step TEXT NOT NULL,
    PRIMARY KEY (battle, number)
) STRICT;
