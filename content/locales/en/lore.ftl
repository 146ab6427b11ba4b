# The parts from which an ability, a kind of terrain and a goal are worded.

lore-line = { $name }: { $does }
lore-gift = { $name } ({ $does })
lore-not-enforced = “{ $text }” (not enforced by the program)
lore-when = { $does }, if { $when }
lore-and = { $a } and { $b }
lore-or = { $a } or { $b }
lore-covers-friends = for friends within { $within }″: { $does }
lore-covers-enemies = for enemies within { $within }″: { $does }

## What an ability gives.

gives-attack = { $sign }{ $size } in melee
gives-dice = { $sign }{ $size } { $size ->
        [one] die
       *[other] dice
    } in melee
gives-reach = { $sign }{ $size }″ to reach
gives-defence = { $sign }{ $size } to defence
gives-shooting = { $sign }{ $size } to shooting
gives-range = { $sign }{ $size }″ to range
gives-speed = { $sign }{ $size }″ to speed
gives-steadfast = is not knocked back
gives-stops-charge = the foe gains nothing by charging
gives-free-turns = turns are free, and take just one action when engaged
gives-climbs-freely = climbs beyond the usual number in an action
gives-flies = flies over enemies, walls and terrain
amount-value = { $value }
amount-dice = { $sign }{ $size } { $size ->
        [one] die
       *[other] dice
    }

## When it holds.

when-blow = the blow is { $any }
when-blow-strike = in melee
when-blow-shot = a shot
when-blow-deed = a deed
when-arc = the blow comes from { $any }
when-arc-front = the front
when-arc-flank = a flank
when-arc-rear = the rear
when-foe = the foe is “{ $any }”
when-is = he is “{ $any }”
when-rank = he stands { $any }
when-rank-front = in the first rank
when-rank-rear = in the second rank
when-rank-none = off the tray
when-on = he stands in “{ $any }”
when-wounded-true = he is wounded
when-wounded-false = he is unhurt
when-charged-true = his unit has just charged
when-charged-false = his unit has not just charged

## Deeds.

deed-dice = { $dice ->
        [one] { $dice } die
       *[other] { $dice } dice
    }
deed-each = { $needs ->
        [1] { $dice ->
            [one] { $dice } wound
           *[other] { $dice } wounds
        }
       *[other] a wound for each { $needs }+ on { deed-dice }
    }
deed-any = { $needs ->
        [1] {""}
       *[other] {" "}(needs a { $needs }+ on { deed-dice })
    }
deed-lasts = { $rounds ->
        [1] until the round ends
       *[other] for { $rounds } rounds, counting this one
    }
deed-harm = as the unit’s attack, rolls { deed-dice } at an enemy within { $range }″
deed-heal = for an action, heals a friend within { $range }″ of { deed-each }
deed-bless = for an action, gives a friendly unit within { $range }″ { $gift } { deed-lasts }{ deed-any }
deed-curse = for an action, gives an enemy unit within { $range }″ { $gift } { deed-lasts }{ deed-any }
deed-break = as the unit’s attack, deals a gate within { $range }″ { deed-each }
deed-open = for an action, opens or shuts a gate within { $range }″{ deed-any }
deed-attack = at { $attack }
deed-radius = and as many at everyone within { $radius }″ of him, friends too
deed-throws = knocking survivors back
deed-least = no nearer than { $least }″
deed-targets = only at “{ $any }”
deed-indirect = with no need to see the target
deed-in-melee = even when engaged
deed-uses = { $uses ->
        [1] once
        [2] twice
       *[other] { $uses } times
    } in a battle

## Terrain.

terrain-impassable = nobody may enter it
terrain-going = each 1″ through it costs { $going }″
terrain-cover = gives cover from shots
terrain-blocks-sight = cannot be seen through
terrain-high = shots from it count as from a wall
terrain-wounds = can be opened, and breaks after { $wounds ->
        [one] { $wounds } wound
       *[other] { $wounds } wounds
    }
terrain-gives = whoever stands in it has { $name } ({ $does })

## What an editor calls the keys, and the lines of its worked example.

field-name = Name
field-text = Your own words
field-look = Look
field-abilities = Abilities
field-within = Within, ″
field-gives-attack = Melee bonus
field-gives-dice = Melee dice
field-gives-reach = Reach, ″
field-gives-defence = Defence
field-gives-shooting = Shot bonus
field-gives-range = Shot range, ″
field-gives-speed = Speed, ″
field-gives-steadfast = Is not knocked back
field-gives-stops-charge = Stops a charge
field-gives-free-turns = Turns freely
field-gives-climbs-freely = Climbs out of turn
field-gives-flies = Flies
field-deed-does = What it does
field-deed-range = Range, ″
field-deed-least = No nearer than, ″
field-deed-radius = Blast radius, ″
field-deed-targets = Targets
field-deed-dice = Dice
field-deed-attack = Bonus to each
field-deed-needs = Face needed
field-deed-uses = Uses in a battle
field-deed-grants = What it lays on the unit
field-deed-rounds = Rounds it lasts
field-deed-in-melee = Even when engaged
field-deed-indirect = Needs no sight of the target
field-deed-throws = Knocks survivors back
field-going = Cost of going through it, ×
field-wounds = Wounds that break it (a gate)
field-cover = Gives cover from shots
field-blocks-sight = Blocks sight
field-high = Is high ground for shots
field-impassable = Is impassable

worked-strikes = He strikes
worked-shoots = He shoots
worked-takes-strike = He is struck
worked-takes-shot = He is shot at
worked-takes-deed = A deed harms him
worked-charged = He is struck with “{ $name }”
worked-speed = Speed
worked-reach = Reach
worked-range = Range of a bow
worked-harm = It wounds
worked-heal = It heals
worked-bless = It works
worked-curse = It works
worked-break = It does damage
worked-open = It works
worked-odds = { $needs ->
        [1] always
       *[other] { $dice }d6, { $needs }+ ({ $percent }%)
    }

## Goals. A count of 0 means all.

goal-name-hold = Hold the ground
goal-name-break-through = Break through
goal-name-escort = Escort
goal-name-slay = Slay
goal-name-survive = Survive
goal-who = {" "}(“{ $any }”)
goal-figures = { $count ->
        [0] all your figures
        [1] one of your figures
       *[other] { $count } of your figures
    }{ $who }
goal-time = { $last ->
        [yes] at the end of the last round
       *[no] { $round ->
            [1] at the end of a round
           *[other] at the end of round { $round } or a later one
        }
    }
goal-hold = Have more figures{ $who } in the marked area than the enemy has{ $count ->
        [1] {""}
       *[other] , and at least { $count },
    } { goal-time }
goal-break-through = Have { goal-figures } in the marked area { goal-time }
goal-escort = Bring { goal-figures } safely into the marked area, to stand there { goal-time }
goal-slay = Kill or drive off { $count ->
        [0] all the enemy’s figures
        [1] one of the enemy’s figures
       *[other] { $count } of the enemy’s figures
    }{ $who }
goal-survive = Have { goal-figures } still fighting { goal-time }
goal-prize-win = { $task }, and you win.
goal-prize-all = { $task }, and you win. Lose them, and you lose.
goal-prize-each = { $task }: { log-points } each time.
goal-prize-once = { $task }: { log-points }.
standing-met = { $name }: done
standing-lost = { $name }: failed
standing-held = { $name }: held
standing-hold = { $name }: { $counted } there, { $needed } needed
standing-break-through = { $name }: { $counted } of { $needed } there
standing-escort = { $name }: { $counted } of { $needed } there
standing-slay = { $name }: { $counted } of { $needed }
standing-survive = { $name }: { $counted } left, { $needed } needed
