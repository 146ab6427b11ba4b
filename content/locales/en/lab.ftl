# The lab: its refusals, its measures and its reports.

## Refusals

problem-unknown-setting = The ruleset has no setting “{ $name }”. { $hint }
problem-sweep-values = A sweep needs from 2 to { $most } different values. Change its range or its step.
problem-tournament-size = A tournament needs from 2 to { $most } entrants, not { $count }.
problem-same-entrant = “{ $name }” is entered twice.
problem-no-threads = The threads would not start: { $cause }.
problem-series-failed = A fault in the program stopped the battles: { $cause }.
problem-not-results = These are not the lab’s results, or they are damaged: { $detail }.
problem-results-format = These results have format { $found }, and this program reads format { $known }.
problem-seeds-overlap = Battles { $first }–{ $last } are in these results and in the earlier ones, and would count twice. Give each run its own range with --from.
problem-different-studies =
    These results cannot be merged with the earlier ones: { $part ->
        [kind] they are of another study
        [seed] they have another seed
        [bots] other bots played them
        [rules] they have other rules
        [field] they have another scenario
        [armies] they have other armies or profiles
       *[program] they come from a version of the program that plays differently
    }.

## What was played

report-brand = Brick Conquest · playtest lab
report-title-series = A series of battles: { $scenario }
report-title-compare = A comparison: { $scenario }
report-title-change = { $scenario }: what if “{ $label }” goes from { $before } to { $after }?
report-title-changes = { $scenario }: what if the rules change in { $count } places?
report-title-army = { $scenario }: what if “{ $after }” takes the place of “{ $before }”?
report-title-sweep = A sweep of “{ $key }”: { $scenario }
report-title-tournament = A tournament: { $scenario }
report-extent = Battles: { $battles }. Sets of dice: { $ranges }, from seed { $seed }.
report-bot = { $bot }
report-caveat = Played by bots: { $bots }. Bot results are not human results: they show what to try at a real table.
report-versus = { $first } vs { $second }
report-mirror = { $player } on both sides
report-both-colours = { $players }, in both colours
report-each-with-each = Each meets each, in both colours
report-contender = On trial
report-opponent = Opponent
report-usual-rules = The default rules
report-changed = { $label }: { $value } (default: { $usual })
report-added = { $label }: { $value }

## The answer

report-nothing-played = It was stopped before any battle was complete.
report-too-few = Too few battles were played to compare anything.
report-answer-series = Red won { $red } of the battles and blue { $blue }; { $draws } were drawn.
report-answer-champion = “{ $name }” beats every other entrant, and scores { $score } overall.
report-answer-leader = “{ $name }” scores most, { $score }, but is not clearly ahead of every other entrant.
report-answer-alike = No detectable difference: the change touches nothing in these battles.
report-answer-same = No detectable difference in any of the { $all } measures.
report-answer-differ = A detectable difference in { $count } of the { $all } measures:
report-finding = { $measure }: { $before } → { $after } ({ $change })
report-finding-at = { $measure }: { $before } at { $first } → { $after } at { $value } ({ $change })
report-level = { $measure }: no detectable difference. Any change is likely to lie within { $interval } pp.
report-close-calls = Too close to call without more battles: { $measures }.
report-higher = ▲ higher
report-lower = ▼ lower
report-no-difference = no detectable difference
report-too-close = too close to call
report-points = { $value } pp

## Measures

report-topic-outcome = Who wins
report-topic-fighting = Fighting
report-topic-losses = Losses and formations
report-topic-battles-with = What happens at least once
report-score-of-red = Red’s score, a draw as half
report-score-of = Score of “{ $army }”, a draw as half
report-measure-wins = Wins
report-measure-losses = Losses
report-measure-score = Score of the first army, a draw as half
report-measure-first_player = First player’s share of decided battles
report-measure-red = Red’s share of decided battles
report-measure-draws = Draws
report-measure-margin = Gap in victory points
report-measure-attacks = Attacks per battle
report-measure-flank_or_rear = Strikes from flank or rear
report-measure-rear = Strikes from the rear
report-measure-shots = Shots among all attacks
report-measure-leader_attacks = Leaders’ share of attacks
report-measure-leaders_fighting = Leaders who struck in melee
report-measure-figures_lost = Figures lost
report-measure-leaders_lost = Leaders lost
report-measure-units_formed = Units ending with 2+ on the tray
report-measure-abandonments = Abandonments per battle
report-measure-with_second_rank_strike = Battles with a second-rank strike
report-measure-with_second_rank_shot = Battles with a second-rank shot
report-measure-with_command_used = Battles with a command ability used
report-measure-with_knocked_back = Battles with a knock-back
report-measure-with_climbed = Battles with a climb
report-measure-with_abandoned = Battles with an Abandonment
report-measure-with_rejoined = Battles with a rejoining
report-measure-with_fled = Battles with a figure fled
report-measure-with_last_survivor = Battles with a last survivor

## Rules that fire

report-fired-commanded_blows = A command modifier counted
report-fired-second_rank_strikes = A strike from the second rank
report-fired-second_rank_shots = A shot from the second rank
report-fired-front_strikes = A strike from the front
report-fired-flank_strikes = A strike from a flank
report-fired-rear_strikes = A strike from the rear
report-fired-abandonments = A figure was Abandoned
report-fired-last_survivors = A unit came down to one
report-fired-fled = A fugitive left the table
report-fired-rejoinings = A fugitive joined a unit
report-fired-last_fugitives = A unit’s last figure stopped running
report-fired-reforms = A unit reformed
report-fired-steps_up = A figure stepped up
report-fired-shots = A shot
report-fired-knock_backs = A figure was knocked back
report-fired-climbs = A figure climbed
report-fired-skirmisher_moves = A skirmisher moved alone
report-fired-monster_blows = A monster attacked
report-fired-skills = A skill or an ability bent a rule
report-fired-flags_held = A flag scored
report-fired-ability_blows = An ability counted in a blow
report-fired-deeds = A deed was attempted
report-fired-arrivals = Reinforcements arrived
report-fired-goals_scored = A goal scored or won
report-fired-ground_given = A tray gave ground
report-fired-breaks = A tray broke
report-fired-kills = A kill scored

## Sections. Each has a heading and a note.

report-wins = Wins
report-wins-note = Small figures and whiskers are 95% intervals. The dashed line is at a half.
report-measures = Measures
report-measures-note = Each with its 95% interval.
report-differences = What differs
report-differences-note = B minus A on the same seeds, with the 95% interval; “pp” is percentage points. Among so many measures one interval may miss zero by chance, so the verdicts are stricter than the intervals. A difference that was not detected may still be as large as its interval allows.
report-moved = What changes
report-moved-note = At some value these differ detectably from what they are at the first. The bands are 95% intervals.
report-still = No detectable difference
report-still-note = These may wander by chance alone. Each plot has its own scale.
report-numbers = All the numbers
report-standings = Standings
report-standings-note = The score against all the others, a draw as half, with its 95% interval.
report-matrix = Each against each
report-matrix-note = The row’s score against the column. A cell is coloured if its 95% interval leaves out 50%.
report-pairings = The pairings in detail
report-pairings-note = Up to six, the least even first.
report-rounds = Score by round
report-rounds-note = Mean victory points at each round’s end, with 95% intervals.
report-round = round
report-fired = How often each rule fired
report-fired-note = Rules A1–A16 are the author’s, R1–R15 our rulings, and H1–H22 house rules. Those that only forbid or define leave nothing to count.
report-column-battles = In battles
report-column-times = Times per battle
report-worth = Each profile’s worth for its cost
report-worth-note = Harm is the cost of the enemies whom a figure wounded or drove off, for each point of his own cost, which follows his name. The dashed line is the average of all the figures. Holding flags, taking blows and a leader’s ability are not counted.
report-column-survives = Survives
report-column-harm = Harm per point
report-map = Where figures fell and fled
report-map-note = The stronger the colour, the more figures. Red deploys at the bottom. Walls are solid outlines, and woods dashed.
report-map-fell = killed
report-map-abandoned = Abandoned
report-map-fled = left the table
report-battles = Battles to watch
report-battles-note = Each opens in the game’s replay, so the game must be running. A record can also be saved and opened later.
report-why-typical = A typical battle
report-why-rout = The most Abandoned
report-why-rally = The most rejoinings
report-why-contrast = Where the results differ most
report-best-red = Red’s best battle
report-best-blue = Blue’s best battle
report-best-of = The best battle for { $army }
report-battle-number = battle { $number }
report-watch = Watch
report-download = Save the record
report-stale = Some battles cannot be shown: this version of the program plays them differently.
report-unplayed = Some battles are not shown: the report was stopped before they were played again.
report-method = Intervals treat all the battles with one number as a single trial. Verdicts use Holm’s correction: the chance of even one false alarm in a study is about 5% at most.

## The numbers of abilities and terrain.

lore-number-gives-attack = Bonus in melee
lore-number-gives-dice = More melee dice
lore-number-gives-reach = More reach, ″
lore-number-gives-defence = Bonus to defence
lore-number-gives-shooting = Bonus to shooting
lore-number-gives-range = More range, ″
lore-number-gives-speed = More speed, ″
lore-number-within = How far it reaches, ″
lore-number-deed-range = Range, ″
lore-number-deed-least = Least range, ″
lore-number-deed-radius = Radius, ″
lore-number-deed-dice = Dice
lore-number-deed-attack = Bonus to each die
lore-number-deed-needs = Face needed
lore-number-deed-uses = Uses in a battle
lore-number-deed-rounds = Rounds it lasts
lore-number-going = Cost of an inch
lore-number-wounds = Wounds that break it
report-many-added = Not in the default rules: { $names }
