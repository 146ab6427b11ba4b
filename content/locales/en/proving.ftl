## Fair costs, and the search for the strongest army.

problem-too-many-to-try = The lab can try up to { $most } profiles at once, not { $count }.
problem-no-legal-army = No legal army can be made of these profiles within the scenario’s limits.
problem-no-opponents = A search needs at least one army to play against.
problem-no-such-profile = The ruleset has no profile “{ $name }”. { $hint }
search-army = Challenger

cli-about-costs = Find what each profile should cost, from battles between random armies
cli-about-search = Find the strongest legal army against some others
cli-help-formula = Instead, fit the weights of the formula that suggests a cost for any profile
cli-help-champion = Also write the army to this new TOML file
cli-help-opponents = The armies to beat: files or built-in ids (default: all the built-in armies)
cli-help-allowed = Field only these profiles (default: all of the ruleset’s)

cli-costs-title = Fair costs: { $scenario }
cli-formula-title = The weights of the cost formula: { $scenario }
cli-search-title = An army search: { $scenario }
cli-extent = Battles: { $games }. Seed: { $seed }.
cli-cut-short = Stopped early. The answer uses what was played.
cli-column-key = Key
cli-column-fair = Fair cost
cli-too-cheap = too cheap
cli-too-dear = too dear
cli-unit-worth = Splitting the same figures into one more unit is worth, in points: { $points }.
cli-unpriced = A dash means that there were too few battles to tell, or that no army fielded it.
cli-costs-note = These are averages over random armies, and among so many a mark or two may be chance. A figure can be worth more in the right company: search looks for that.
cli-best-army = The best army found. Points: { $points }
cli-confirmed = Its score: { $score }, a draw as half. Fresh battles, which had no part in choosing it: { $games }.
cli-unconfirmed = It has not been tried on fresh battles, so it has no score. Give its file to tournament --armies.
cli-army-exists = The file already exists. Give -o a new name.
cli-army-saved = The army is in { $file }.
