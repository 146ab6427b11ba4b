## Abilities and terrain in a battle

on-everyone = On all of them:
uses-left = { $count } left
from-aura = from an aura
from-terrain = from the ground
from-spell = until the end of round { $round }
counts-dice =
    { $name }: { $dice } { $count ->
        [one] die
       *[other] dice
    }
counts-stop = the charge is stopped by { $name }
counts-reach = reaches thanks to { $name }
battle-terrain = Terrain
gate-shut = shut, { $left } of { $most } wounds left
gate-open = open, { $left } of { $most } wounds left
gate-broken = broken

## Deeds

deeds = Deeds
deed-doer = Who does it
deed-target = Target
deed-no-target = It cannot be done to anyone now.
deed-hits-friends = It falls on your own too: { $figures }.
deed-works = Chance that it works: { $chance }
deed-fate = wounded { $wounded }, killed { $killed }
wounds-healed = Wounds healed: { $expected } on average
confirm-deed = Do it
hint-deed = It can still do a deed, or end its activation.
key-deed = Next deed of the unit

## A mission

mission-title = Mission
mission-goals = Goals
mission-rounds =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
show-goal = Out of view: the zone of “{ $goal }”
mission-you = (you)
mission-no-goals = No goals of its own.
mission-coming = Reinforcements: { $unit }, from round { $round }.
mission-otherwise = If no goal wins the battle, points decide it after the last round.
zone-of =
    { $round ->
        [0] { $unit }
       *[other] { $unit }, round { $round }
    }
reinforcement = reinforcements
hint-arrive = Reinforcements have come. Pick a spot in the lit zone; that takes their activation.
bring-on = Bring them on
ending-mission = The mission is decided.
decided-met = { $side }: “{ $goal }” is achieved.
decided-failed = { $side }: “{ $goal }” has failed.
rematch-about-mission = The same mission, and each takes the other's army.
