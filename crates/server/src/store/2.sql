-- Finds the battle that a copy was made from, by the pledge of dice that the copy has kept.
CREATE INDEX openings_by_pledge ON openings (iif(json_valid(dice), dice ->> '$[#-1].commitment', NULL));
