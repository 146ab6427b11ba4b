## Fair costs, and the search for the strongest army.

problem-too-many-to-try = The lab can try up to { $most } profiles at once, not { $count }.
problem-no-legal-army = No legal army can be made of these profiles that keeps to the scenario’s limits and has room to deploy.
problem-no-opponents = A search needs at least one army to play against.
problem-no-such-profile = The ruleset has no profile “{ $name }”. { $hint }
search-army = Challenger
