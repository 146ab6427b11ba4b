## Pieces of other lines.

log-member = { $figure } of { $unit }
log-toward-north = the north edge
log-toward-east = the east edge
log-toward-south = the south edge
log-toward-west = the west edge
log-hits = { $hits ->
        [0] no hits
        [one] { $hits } hit
       *[other] { $hits } hits
    }
log-points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
log-charge = { $at ->
        [front] { $target } head-on
        [flank] { $target } in the flank
        [rear] { $target } in the rear
       *[figure] { $target }
    }

## Moving.

log-round = Round { $round } of { $rounds }. First to act: { $side }.
log-deployed = { $troops } take the field.
log-left-out = No room is left for { $count ->
        [one] a unit of { $side }, which misses
       *[other] { $count } units of { $side }, which miss
    } the battle: { $units }.
log-holds = { $troops } hold their ground.
log-tray-moves = { $troops } march { $distance }″.
log-tray-turns = { $troops } turn on the spot.
log-tray-charges = { $troops } charge { log-charge }.
log-tray-faces = { $troops } { $distance ->
        [0] turn
       *[other] shuffle { $distance }″
    } to meet { log-charge }.
log-tray-shuffles = { $troops } shuffle { $distance }″ in the melee.
log-tray-shuffles-clear = { $troops } shuffle { $distance }″, out of the melee.
log-tray-withdraws = { $troops } break off and move { $distance }″.
log-tray-withdraws-into = { $troops } withdraw { $distance }″ and meet { log-charge }.
log-tray-withdraws-within = { $troops } withdraw { $distance }″, but are still engaged.
log-figure-moves = { $who } moves { $distance }″.
log-figure-turns = { $who } turns on the spot.
log-figure-charges = { $who } charges { log-charge }.
log-figure-faces = { $who } { $distance ->
        [0] turns
       *[other] shuffles { $distance }″
    } to meet { log-charge }.
log-figure-shuffles = { $who } shuffles { $distance }″ in the melee.
log-figure-shuffles-clear = { $who } shuffles { $distance }″, out of the melee.
log-figure-withdraws = { $who } breaks off and moves { $distance }″.
log-figure-withdraws-into = { $who } withdraws { $distance }″ and meets { log-charge }.
log-figure-withdraws-within = { $who } withdraws { $distance }″, but is still engaged.
log-figure-steps-out = { $who } leaves the box and moves { $distance }″.
log-stepped-up = { $who } steps up into the first rank.
log-reformed = { $troops } reform{ $recalled ->
        [0] {""}
        [one] , calling { $recalled } figure back into the ranks
       *[other] , calling { $recalled } figures back into the ranks
    }.
log-climbed = { $who } { $way ->
        [up] scales the wall
       *[down] climbs down from the wall
    }.
log-followed = { $troops } form up again { $way ->
        [up] on top of the wall
       *[down] at the foot of the wall
    }.

## Fighting.

log-strike-unit = { $troops } strike { $target } { $arc ->
        [flank] in the flank
        [rear] in the rear
       *[front] from the front
    }: { log-hits }.
log-strike-figure = { $troops } strike { $target } { $arc ->
        [flank] in the flank
        [rear] in the rear
       *[front] from the front
    }: { log-hits }.
log-shot-unit = { $troops } shoot at { $target }: { log-hits }.
log-shot-figure = { $troops } shoot at { $target }: { log-hits }.
log-wounded = { $who } takes { $wounds ->
        [1] a wound
       *[other] { $wounds } wounds
    }; { $left } more will kill him.
log-killed = { $who } is slain.
log-gave-ground = { $troops } are beaten, and give { $distance }″ of ground.
log-broke-outflanked = { $troops } are outflanked, and break!
log-broke-cornered = { $troops } are beaten with nowhere to go, and break!
log-prevailed = { $troops } have won the fight, and gain an action.
log-parting-blow = { $who } takes { $wounds ->
        [1] a wound
       *[other] { $wounds } wounds
    } as he leaves the fight.
log-thrown = { $who } is knocked back{ $distance ->
        [0] {""}
       *[other] {" "}{ $distance }″
    }.
log-with-abilities = { $told } In play: { $names }.
log-deed-unit = The dice fall on { $target }: { log-hits }.
log-deed-figure = The dice fall on { $target }: { log-hits }.

## Abilities, deeds and goals.

log-steadfast = { $ability }! { $troops } take the blow and do not budge.
log-free-turns = { $ability }! { $troops } wheel as if on parade.
log-climbs-freely = { $ability }! { $troops } climb together.
log-flies = { $ability }! { $troops } take to the air.
log-ability = { $ability }! It serves { $unit } well.
log-deed = { $who } uses { $ability } on { $target }.
log-deed-fails = { $who } tries { $ability } on { $target }, and fails.
log-healed = { $who } is healed of { $wounds ->
        [1] a wound
       *[other] { $wounds } wounds
    }.
log-enchanted = { $ability } lies on { $unit } until the end of round { $round }.
log-battered = { $area }: { $left ->
        [0] broken down!
        [1] damaged; one more wound will break it.
       *[other] damaged; { $left } more wounds will break it.
    }
log-opened = { $area }: opened.
log-shut = { $area }: shut.
log-arrived = Reinforcements! { $troops } take the field.
log-achieved = { $goal }: achieved by { $side }!
log-failed = { $goal }: { $side } can no longer achieve it.
log-scored-goal = { log-points } to { $side } for “{ $goal }”.

## Fleeing.

log-abandoned = { $figure } is { $distance }″ from { $unit } and is Abandoned! He turns to flee for { $edge }.
log-last-survivor = { $figure } is the last of { $unit }, and fights on alone.
log-last-fugitive = { $figure } is the last of { $unit }. He stops running and fights on.
log-runs = { $who } runs for { $edge }.
log-leaves = { $who } flees over { $edge } and is gone.
log-returns = { $figure } runs back into the ranks of { $unit } and fights again.
log-joins = { $who } runs into { $host }, joins them and fights again.

## Scoring.

log-loss = { $loss } { log-points } to { $side }.
log-scored-loss = { $who } is lost. { log-points } to { $side }.
log-scored-running = { $who } is still running, and counts as lost. { log-points } to { $side }.
log-scored-flag = { log-points } to { $side } for the flag { $where ->
        [wall] on the wall
        [north] in the north
        [east] in the east
        [south] in the south
        [west] in the west
       *[centre] in the centre
    }.
outcome-points = Victory for { $winner }, { $score }–{ $against } on points.
outcome-wiped-out = Victory for { $winner }: the enemy has nobody left on the field.
outcome-mission = Victory for { $winner }: the mission is decided.
outcome-resigned = Victory for { $winner }: the enemy has resigned.
outcome-draw = The battle is a draw, { $score }–{ $against }.
outcome-nobody-left = The battle is a draw: nobody is left on the field.

## Corrections from a real table.

log-corrected-tray = Correction: the tray of { $unit } is moved.
log-corrected-apart = Correction: { $who } is moved.
log-corrected-boxed = Correction: { $who } takes a place in the box.
log-corrected-back = Correction: { $who } is back on the table.
log-unscored = His loss no longer counts: { log-points } taken back from { $side }.
log-corrected-wounds = Correction: { $who } has { $left ->
        [0] no wounds
        [one] { $left } wound
       *[other] { $left } wounds
    } left.
