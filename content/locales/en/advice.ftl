## Pieces of other lines.

advice-way = { $way ->
       *[n] north
        [ne] north-east
        [e] east
        [se] south-east
        [s] south
        [sw] south-west
        [w] west
        [nw] north-west
    }
advice-facing = { $facing ->
       *[n] north
        [ne] north-east
        [e] east
        [se] south-east
        [s] south
        [sw] south-west
        [w] west
        [nw] north-west
    }
advice-flag = { $way ->
        [middle] the flag in the middle
       *[other] the flag in the { advice-way }
    }
advice-worth = { $scores ->
        [later] From round { $round } it is worth { log-points } a round.
       *[now] It is worth { log-points } at the round's end.
    }

## What to do.

advised-deploy = Deploy { $distance }″ from the west edge, where the ghost stands.
advised-arrive = Bring the unit on where the ghost stands, facing { advice-facing }.
advised-move = Move { $distance }″ { advice-way }, and face { advice-facing }.
advised-advance = Move { $distance }″ { advice-way }.
advised-turn = Turn on the spot to face { advice-facing }.
advised-withdraw = Withdraw { $distance }″ { advice-way }.
advised-withdraw-into = Withdraw { $distance }″ and meet { $enemy } { $arc ->
        [flank] in the flank
        [rear] in the rear
       *[front] head-on
    }.
advised-parting-blow = { $deed } { $who } takes { $wounds ->
        [1] a wound
       *[other] { $wounds } wounds
    } for it.
advised-face = { $distance ->
        [0] Turn
       *[other] Shuffle { $distance }″
    } to face { $enemy }.
advised-shuffle = Shuffle { $distance }″ { advice-way }, for one action.
advised-charge = Charge { $enemy } { $arc ->
        [flank] in the flank
        [rear] in the rear
       *[front] head-on
    }.
advised-alone = { $who }, on his own: { $deed }
advised-step-up = { $who } steps into the first rank.
advised-use = { $who } uses { $ability } on { $target }.
advised-reform = Reform.
advised-climb-up = Climb the wall: { $who }.
advised-climb-down = Come down from the wall: { $who }.
advised-strike = Strike at { $targets }.
advised-shoot = Shoot at { $targets }.
advised-hold = Hold: stay put and do nothing.
advised-finish = End the activation.

## Why.

why-outflanks = Blows from the { $arc ->
        [rear] rear
       *[flank] flank
    } get { $bonus }.
why-strikes = The attack wounds { $chance }% of the time; wounds on average: { $wounds }.
why-shoots = The volley wounds { $chance }% of the time; wounds on average: { $wounds }.
why-harms = It wounds an enemy { $chance }% of the time; wounds on average: { $wounds }.
why-may-kill = { $chance }% to kill { $who }, who is worth { log-points }.
why-may-throw-out = About { $chance }% to throw { $who } so far from his unit that he is Abandoned.
why-aided = { $ability } counts for these blows.
why-heals = { $chance }% to heal { $who }.
why-enchants = { $chance }% to lay { $ability } on { $unit }.
why-weakens = { $area } cannot be broken at one go, but the wounds add up.
why-batters = { $chance }% to break { $area } and clear the way.
why-opens = { $chance }% to open { $area } and clear the way.
why-shuts = { $chance }% to shut { $area } and bar the way.
why-meets = With it, the zone has all the figures that the goal “{ $goal }” takes.
why-denies = The enemy no longer has enough figures in the zone for his goal “{ $goal }”.
why-nears = From there it has { $distance }″ to go to the zone of the goal “{ $goal }”.
why-hunts = It goes for { $who }, on whom the goal “{ $goal }” depends.
why-guards = It guards { $who }, on whom the goal “{ $goal }” depends.
why-arrives = The reinforcements are due. Coming on takes their whole activation.
why-catches = It stands in the path of the fleeing { $who }, who will join it at the round's end.
why-takes = It takes { advice-flag }: { $ours } against { $theirs }. { advice-worth }
why-holds = It holds { advice-flag }: { $ours } against { $theirs }. { advice-worth }
why-contests = It evens the numbers at { advice-flag }, so the enemy no longer holds it.
why-faces = It turns its front to { $enemy }, who threatened its flank or rear.
why-shelters = It takes { $who } out of danger: no enemy can both reach him and strike in one activation.
why-shields = No enemy can strike { $who } any more without moving first.
why-regroups = It brings { $count ->
        [one] a straggler
       *[other] { $count } stragglers
    } back into formation.
why-keeps = { $who } is near enough to the unit again, and will not be Abandoned.
why-climbs = It gains the wall, where it is harder to strike from below.
why-breaks-off = It gets out of the melee.
why-evades = It gets to where no enemy can both reach it and strike in one activation.
why-in-range = It gets { $unit } in range and in sight.
why-pins = It engages { $enemy }, who then cannot shoot, or turn or leave without losing an activation.
why-deploys = From there it has { $distance }″ to go to { advice-flag }.
why-heads = It heads for { advice-flag }, with { $distance }″ still to go.
why-approaches = It closes on { $enemy }, to { $distance }″.
why-waits = It waits: the computer found nothing better for it than where it stands.
why-waits-safely = It waits where no enemy can both reach it and strike in one activation.
why-positional = There is no one reason: the computer just prefers the position that this leaves.
why-strands = { $who } is left too far behind, and is Abandoned.
why-gives-up = It gives up { advice-flag }.
why-opens-side = It shows its { $arc ->
        [rear] rear
       *[flank] flank
    } to { $enemy }, close by.
why-foiled = { $ability } counts against these blows.
why-endangers = { $chance }% to wound your own { $who } as well.
why-forsakes = It leaves too few figures in the zone for the goal “{ $goal }”.

## Refusals.

problem-no-advice-online = While two people play a battle online, the computer gives no hints or reviews for it or for a copy of it, and does not play in a copy. Wait until that battle is over.
problem-no-hint = The computer has nothing to suggest here.
