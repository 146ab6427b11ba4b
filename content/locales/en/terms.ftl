## Stand-ins for missing names, and units and armies as parts of a sentence.

name-figure = Figure { $number }
name-unit = Unit { $number }
name-tray = { $unit }
name-troops = { $unit }
name-labelled-troops = The men of { $unit }
name-army = { $name }
name-army-red = { side-red }
name-army-blue = { side-blue }

## The table.

side-red = Red
side-blue = Blue
arc-front = front
arc-flank = flank
arc-rear = rear
edge-north = north
edge-east = east
edge-south = south
edge-west = west
place-front-left = front left
place-front-right = front right
place-rear-left = rear left
place-rear-right = rear right

## Figures and rules.

role-warrior = warrior
role-commander = commander
role-hero = hero
role-monster = monster
kind-author = author’s rule
kind-ruling = ruling
kind-house = house rule

## Why something is added to a die.

reason-weapon = weapon
reason-flank = flank
reason-rear = rear
reason-command = commander
reason-enemy-command = enemy commander
reason-from-below = from below
reason-height = from above
reason-ability = ability
reason-enemy-ability = enemy’s ability
reason-cover = cover

## Command abilities.

ability-none = no effect
