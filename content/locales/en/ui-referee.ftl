## The free table

referee-title = Referee’s table
referee-welcome = Set up what you see on your real table, and the rules will say who may strike whom, at what odds, and who is Abandoned. Begin with “Add”, or open a position under “Files”.
referee-scenario-welcome = Add flags to fight over and terrain around them, or give the sides a mission. The armies deploy in the coloured strips.
referee-table-label = The table. N selects the next thing, the arrows move it, Q and E turn it.
referee-keys = Keys: N selects the next thing, the arrows move it, Q and E turn it (finely with Shift), Delete removes it, Z undoes, Esc lets go.
referee-snap = Snap to enemies and to steps of 0.25″
referee-undo = Undo
referee-redo = Redo
referee-red = Red
referee-blue = Blue
referee-walls = Wall
referee-roads = Road
referee-objectives = Flag
referee-zones = Deployment zone
referee-show = Show: { $thing }

## Adding

referee-add = Add
referee-add-title = Add to the table
referee-add-member = Add a figure to the unit
referee-tab-army = Units
referee-tab-figures = Figures
referee-tab-terrain = Terrain
referee-tab-mission = Mission
referee-walls-about = can be climbed and stood on
referee-roads-about = only scenery
referee-objectives-about = scores for whoever holds it
referee-army = Army
referee-army-unfit = This army does not fit the rules in use. Pick another, or single figures.
referee-pick-hint = Pick one figure to stand alone, or several for a unit, first rank first.
referee-pick-troop = Pick the figures, first rank first. A lone one gets a guard.
referee-give = Give to this side
referee-unpick = Put back: { $figure }
referee-put = Put on the table

## The selected thing

referee-move = Move
referee-deselect = Back to the whole table
referee-hint-stand = Tap where it stands. Tap an enemy’s side to set it square against that side.
referee-hint-terrain = Tap where its centre is.
referee-hint-shape = Tap where its centre is, or drag beside it to draw it anew.
referee-area-kind = Kind of terrain
referee-round-area = Round
referee-square-area = Rectangle
referee-x = From west, ″
referee-y = From south, ″
referee-facing = Facing, °
referee-width = Width, ″
referee-depth = Depth, ″
referee-radius = Radius, ″
referee-beside = Place by the tape
referee-beside-whom = Measured from
referee-gap = Gap, ″
referee-remove = Remove from the table
referee-remove-unit = Remove the whole unit
referee-remove-figure = Remove him
referee-unit-idle = This unit has nobody to strike or shoot from here.
referee-figures = The unit’s figures
referee-wound = Wound him
referee-heal = Take a wound back
referee-place = He stands
referee-mark-abandoned = Already Abandoned

## The verdict

referee-attacks = Who can attack
referee-no-attacks = Nobody has an enemy in reach.
referee-abilities = Abilities that count: { $names }
referee-deeds = Deeds
referee-deed-best = Targets: { $count }. Best chance: { $chance }.
referee-deed-works = works { $chance }
referee-deed-harms = wounds { $chance }, kills { $killed }
referee-deed-also = also hits: { $figures }
referee-abandoned = Abandoned
referee-no-abandoned = Nobody is Abandoned.
referee-apart = Out of formation
referee-gap-is = { $length } from his unit.
referee-steady = He is steady.
referee-last-survivor = He is the last of his unit, and so is steady again.
referee-runs =
    At the round’s end he runs { $length } { $edge ->
        [north] north
        [east] east
        [south] south
       *[west] west
    }.
referee-command = Command abilities
referee-covers = Covers: { $figures }
referee-flags = Flags
referee-holder =
    { $side ->
        [red] Red holds it
        [blue] Blue holds it
       *[none] nobody holds it
    }
referee-claims = Figures at the flag: { $red } red, { $blue } blue

## The table and the scenario

referee-table = The table
referee-scenario = The scenario
referee-name = Name
referee-about = Description
referee-table-width = Table’s width, ″
referee-table-depth = Table’s depth, ″
referee-points = Most points in an army
referee-shooters = Most shooters in an army
referee-units = Most units in an army
referee-usual-army = Default army
referee-rounds = Rounds
referee-sides-differ = Different armies or limits for the sides
referee-as-for-both = As for both
referee-everything = Everything on the table

## The mission

referee-goal-hold = Hold the ground
referee-goal-hold-about = Outnumber the enemy in a zone.
referee-goal-break-through = Break through
referee-goal-break-through-about = Get figures into a zone.
referee-goal-escort = Escort
referee-goal-escort-about = Bring someone safely into a zone.
referee-goal-escort-whom = Who is escorted?
referee-goal-slay = Slay
referee-goal-slay-about = Kill the king, or any other enemy.
referee-goal-slay-whom = Who must fall?
referee-goal-survive = Survive
referee-goal-survive-about = Last until the end.
referee-zones-about = Where the army sets up, in place of its edge.
referee-other-goal = Another goal
referee-who = Who counts
referee-who-anyone = anyone
referee-who-army = The whole army
referee-who-pick = Pick…
referee-who-given = One of the given troops
referee-who-new = A new figure, with a guard
referee-who-all = Everyone who is
referee-who-name = The figure’s name
referee-count = How many
referee-count-of-all = How many, if not all
referee-from-round = From round
referee-goal-points = Points
referee-goal-wins = It wins the battle
referee-goal-kind = Kind of goal
referee-counter-hold =
    Give { $side ->
        [red] Red
       *[blue] Blue
    } the same goal
referee-counter-survive =
    Let { $side ->
        [red] Red
       *[blue] Blue
    } win if this is not done in time
referee-remove-goal = Remove the goal
referee-arrives = It comes
referee-arrives-in =
    { $round ->
        [0] with the army
       *[other] in round { $round }
    }
referee-troop-line = { $figures }. Comes { referee-arrives-in }.
referee-its-zone = Its zone
referee-own-zone = In a zone of its own

## Files

referee-files = Files
referee-kind-position = Positions
referee-kind-scenario = Scenarios
referee-new-position = New position
referee-new-scenario = New scenario
referee-new-position-name = Position { $number }
referee-new-scenario-name = Scenario { $number }
referee-ground = Terrain to start from
referee-ground-bare = A bare table
referee-ground-this = As on the table now
referee-save-svg = Save a picture
referee-shelf = Your own
referee-delete = Delete “{ $name }”
referee-delete-sure = Really delete?

## Playing on

referee-play = Play on from here
referee-play-scenario = Play it
referee-play-as =
    As { $side ->
        [red] Red
       *[blue] Blue
    }, against the computer
referee-play-two = Two players at this screen
referee-play-choose = Choose the armies and the opponent…
referee-turn = Next to act
referee-play-typed = With real dice
referee-play-typed-about = You roll at your table and tap in what came up.
referee-play-screen = With the program’s dice
referee-play-screen-about = Two players at this screen.
referee-play-computer = Against the computer
referee-play-computer-about = You command Red.
