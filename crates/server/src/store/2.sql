-- Finds the battle that a copy was made from, by the pledge of dice that the copy has kept.
CREATE INDEX openings_by_pledge ON openings (iif(json_valid(dice), dice ->> '$[#-1].commitment', NULL));

-- The owner's own files and progress. Only his browsers read a value.
CREATE TABLE belongings (
    kind TEXT NOT NULL,
    id TEXT NOT NULL,
    -- NULL once it is deleted, so that a browser that still has it does not bring it back.
    value TEXT,
    revision INTEGER NOT NULL,
    PRIMARY KEY (kind, id)
) STRICT;
