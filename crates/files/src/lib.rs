//! Reads and writes rulesets, armies, scenarios, positions and records.
