## Every page

home-link = Brick Conquest: first page
language = Language
close = Close
dialog-unsaved = What you entered is not saved yet.
dialog-discard = Discard and close
number-empty = Type a number here.
number-unreadable = { $whole ->
        [true] This is not a number. Type a whole one, such as 3.
       *[false] This is not a number. Type one such as 3, 2.5 or 2 1/2.
    }
number-thousands = It is not clear whether these are thousands or a fraction. { $whole ->
        [true] Type digits only, as in 1500.
       *[false] Type it as 1500 or as 1.5.
    }
number-fraction = A fraction must be less than one. Put a space after the whole part, as in 2 1/2.
number-whole = This must be a whole number.
number-small = This cannot be less than { $min }.
number-large = This cannot be more than { $max }.
number-long = This has too many digits.
loading = Setting the table…
offline = The game's server does not answer. Is it still running?
page-failed = This page could not be shown. The game may have been updated, or the connection lost.
part-failed = This could not be loaded. Check the connection, and reload the page.
reload = Reload
at-line = Line { $line }:
new-battle = New battle
no-battle = No battle here
kind-author = the author's rule
kind-ruling = our ruling
kind-house = house rule
kind-author-short = author
kind-ruling-short = ruling
kind-house-short = house
kind-author-about = The author's rule, from the game's chapter on characters and units.
kind-ruling-about = Our ruling, where the author's chapter is unclear or silent.
kind-house-about = A house rule: ours, added to make a whole game.

## The first page

tagline = Squads of brick figures on little trays. Pin the enemy, hit his flank, knock his men out of the ranks, and catch your own before they run off the table.
campaign = Campaign
back-to-campaign = Back to the campaign
continue-battle = Continue the battle
diorama = Brick figures on a studded plate: red soldiers attack a blue squad in the flank, while a fugitive runs past a wall.
start-battle = To battle!
opponent = Opponent
level-random = Computer: random moves
level-page = Computer: Page
level-squire = Computer: Squire
level-knight = Computer: Knight
level-legend = Computer: Legend
same-screen = A friend at this screen
your-side = Your side
side-red = Red, south
side-blue = Blue, north
your-army = Your army
army-red = Red army
army-blue = Blue army
scenario = Battlefield
surprise-me = Surprise me
surprise-again = Deal again
surprise-number = Number of the deal
surprise-option = Surprise no. { $number }
surprise-table = The table: { $name }
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
credit = The core rules come from a hobbyist's game:
credit-link = Brick Conquest, chapter 2 (in Russian)
credit-ours = The rulings, house rules and artwork are ours. Neither the chapter's author nor the LEGO Group endorses this edition.

## The bar over a battle

round = Round
flags-worth = Flag: { $now } now, last round: { $last }
flags-worth-now = Last round: { $last } a flag
reconnecting = Connection lost. Trying again…
battle-over = The battle is over
turn-other = { $side } to act…
turn-you =
    Your turn: { $count ->
        [one] { $count } unit
       *[other] { $count } units
    } left to act
turn-side =
    { $side } to act: { $count ->
        [one] { $count } unit
       *[other] { $count } units
    } left
deploy-you = Deploy your units: { $count } left
deploy-side = { $side } to deploy: { $count } left
menu = Menu
export-record = Save the record
resign = Resign
resign-sure = Really resign?
keys = Keys
key-unit = Next unit; with Shift, the one before
key-stand = Next figure of the unit who moves on his own
key-nudge = Place the move; with Shift, finely
key-turn = Turn by 15°; with Shift, by 1°
key-charge = Next charge
key-target = Next enemy to attack
key-proceed = Confirm, roll the dice or skip the animation
key-finish = End the unit's activation
key-undo = Undo
key-back = Cancel
key-threats = Enemy threat ranges
key-ruler = Ruler
key-zoom = Zoom

## The table

table-label = The table. N picks a unit, the arrow keys place it and Enter confirms. The menu lists every key.
tools = Table tools
view = View
view-solid = The table in three dimensions
view-own-side = Look from my side
view-down = Look straight down
view-failed = The 3D table cannot be shown here.
view-slow = The 3D table is slow here, so the flat one is shown.
sound-off = Turn the sound off
sound-on = Turn the sound on
save-picture = Save a picture of the table
key-orbit = Walk round the table
key-tilt = Look from higher or lower
upshot-abandoned = Abandoned!
upshot-caught = Back in the fight!
zoom-in = Zoom in
zoom-all = Show the whole table
show-unit = Out of view: { $unit }
show-flag = Out of view: a flag
threats = Enemy threat ranges
ruler = Ruler
flank = Flank
rear = Rear
move-cost = { $cost } of { $speed }
leaves-behind =
    { $count ->
        [one] Leaves a man behind
       *[other] Leaves { $count } men behind
    }
catches =
    { $count ->
        [one] Catches a fugitive
       *[other] Catches { $count } fugitives
    }
fugitive-runs = Abandoned
fugitive-leaves = Will leave the table
fugitive-joins = Will rejoin
fugitive-joins-unit = Will join { $unit }
upshot-gave-ground = Gives ground!
upshot-broke = Broken!
upshot-prevailed = +1 action

## Orders

orders = Orders
your-move = Your turn: choose a unit
their-move = The enemy acts
ready-units = Units that can act
actions-left =
    { $count ->
        [0] no actions left
        [one] { $count } action left
       *[other] { $count } actions left
    }
hint-wait = Select any unit on the table to see what it is made of.
hint-select = Pick one of the glowing units, on the table or here.
hint-finish-first = Another unit is in the middle of its activation. Select it to go on.
hint-deploy = Pick a spot in the lit zone, or let the computer deploy for you.
hint-move = Pick a spot in the lit area, or drag the unit there. Point at an enemy to charge him.
hint-move-touch = Drag the unit, or point at an enemy to charge him. While you drag, a second finger shows it which way to face.
hint-engaged = { $shuffle ->
        [0] Engaged: turning or pulling out takes the whole activation.
       *[other] Engaged: it may turn and shuffle up to { $shuffle }″ for one action. Going farther takes the whole activation.
    }
hint-attack = Roll, or pick another target on the table.
hint-done = It cannot move or attack any more. End its activation, or reform.
hint-pinned = Drag the gold knob to turn. Press the unit's ghost again to confirm.
who-moves = Moves:
whole-tray = The tray
turn-left = Turn 45° left
turn-right = Turn 45° right
step-up = Step up: { $figure }
reform = Reform…
climb-up = Climb the wall
climb-down = Climb down
end-move = End the move
charge =
    Charge { $target }: { $face ->
        [front] front
        [rear] rear
        [left] left flank
       *[right] right flank
    }
withdraw-into =
    Withdraw and meet { $target }: { $face ->
        [front] front
        [rear] rear
        [left] left flank
       *[right] right flank
    }
shuffle-into =
    Shuffle to meet { $target }: { $face ->
        [front] front
        [rear] rear
        [left] left flank
       *[right] right flank
    }
turn-to-face = Turn to face { $target }
shuffle-cost = A shuffle: it takes one action, and is no withdrawal.
shuffle-cost-short = A shuffle: one action
withdrawal-cost = { $shuffle ->
        [0] Any move in a melee
       *[other] A move of over { $shuffle }″ in a melee
    } is a withdrawal: it takes the whole activation, with no attack.
withdrawal-cost-short = Takes the whole activation
parting-blow =
    { $count ->
        [one] Leaving costs a wound: { $figure }.
       *[other] Leaving costs { $count } wounds: { $figure }.
    }
crowds-out =
    Leaves no room for { $count ->
        [one] a unit
       *[other] { $count } units
    } still to deploy.
goes-as-far = It will go as far as it can.
strays-now =
    Too far from the unit: { $figures }. { $count ->
        [one] Bring him closer, or he is Abandoned when the move ends.
       *[other] Bring them closer, or they are Abandoned when the move ends.
    }
strays-unless =
    Left too far behind: { $figures }. { $count ->
        [one] He is Abandoned unless he catches up in this same move.
       *[other] They are Abandoned unless they catch up in this same move.
    }
strays-will =
    { $count ->
        [one] This abandons a man: { $figures }. He will run for the table's edge.
       *[other] This abandons { $count } men: { $figures }. They will run for the table's edge.
    }
will-join =
    { $count ->
        [one] A fugitive will run into the unit and join it: { $figures }.
       *[other] Fugitives will run into the unit and join it: { $figures }.
    }
replies =
    { $count ->
        [one] { $count } enemy
       *[other] { $count } enemies
    } could attack it there without moving.
last-action = This is the unit's last action.
prevailed = The fight is won, and the unit gains an action. Follow up, turn or reform, or just end the activation.
order-undone = The last order was taken back.
skip = Skip the animation
cancel = Cancel
undo = Undo
confirm-deploy = Deploy here
confirm-move = Move
confirm-turn = Turn
confirm-reform = Reform
confirm-climb = Climb
confirm-and-attack = Move and attack
deploy-for-me = Deploy for me
end-activation = End activation
hold = Hold
roll = Roll the dice

## Figures

members =
    { $count ->
        [one] { $count } figure
       *[other] { $count } figures
    }
wounds-left = { $left } of { $most } wounds left
at-front-left = front left
at-front-right = front right
at-rear-left = rear left
at-rear-right = rear right
at-post = outside the box
at-apart = off the tray
at-fleeing = Abandoned
at-wall = on the wall
stat-melee = melee { $dice } × d6{ $attack }, reach { $reach }
stat-shot = shoots d6{ $attack } to { $range }
stat-defence = defence { $defence }
stat-wounds = wounds { $wounds }
stat-speed = speed { $speed }
stat-skirmisher = skirmisher

## An attack

attack = Attack
attack-title =
    { $kind ->
        [shot] Shoot at { $unit }
       *[strike]
            Strike { $unit } { $arc ->
                [flank] in the flank
                [rear] in the rear
               *[front] from the front
            }
    }
attack-title-later =
    { $kind ->
        [shot] Next time it could shoot at { $unit }
       *[strike]
            Next time it could strike { $unit } { $arc ->
                [flank] in the flank
                [rear] in the rear
               *[front] from the front
            }
    }
target-of = Target of { $figure }
hold-back = holds back
dice =
    { $count ->
        [one] die
       *[other] { $count } dice, each
    }
against = against { $defence }
blow-reach =
    { $kind ->
        [shot] range
       *[strike] reach
    } { $reach }
blow-second-rank =
    second rank, { $kind ->
        [shot] range
       *[strike] reach
    } { $reach }
wounds-expected = wounds ≈ { $expected }
wounds-dealt = Wounds: { $expected } on average
wounds-chance =
    { $count ->
        [one] { $count } wound
       *[other] { $count } wounds
    }: { $chance }
kill-chance = To kill:
defeat =
    With { $count } killed or thrown{ $monster ->
        [true] , the monster among them
       *[false] {""}
    }, { $unit } { $rout ->
        [outflanked] will break, being outflanked
        [cornered] will break, having nowhere to go
       *[gives-ground] will give ground
    }.

## Reforming and climbing

reform-title = Reform
nobody = nobody
post-side = side
post-gap = gap, ″
post-left = left
post-right = right
post-front = front
post-rear = rear
facing = facing, °
who-climbs = Who climbs (up to { $count })
wall-north = North side
wall-east = East side
wall-south = South side
wall-west = West side

## The log and the result

log = Battle log
log-rule = By the rule
dice-rolled = Dice: { $faces }
result-won = Victory!
result-lost = Defeat
result-draw = A draw
result-side = Victory: { $side }
ending-points = The last round is over, and points decide.
ending-wiped-out = A side has no figures left on the table.
ending-resigned = Resigned: { $loser }.
score-by-round = Score by round
total = Total
dice-title = Attack dice
hits-expected =
    { $hits ->
        [one] { $hits } hit
       *[other] { $hits } hits
    } rolled, { $expected } expected

## A person's own files

changed-rules =
    Changed rules: { $count ->
        [one] { $count } difference
       *[other] { $count } differences
    }
changed-rules-title = How this battle differs from the default
armies-unequal = The armies are unequal: { $red } points for Red, { $blue } for Blue.
own-files = Your own
workshop = Workshop
door-armies = Army builder
door-armies-about = Describe your figures, build an army and print its cards.
door-table = Referee
door-table-about = Copy your real table: who may strike whom, and who runs where.
door-rules = Your edition
door-rules-about = Your own rules, abilities, figures, photos and chapters, as one file.
door-lab = Lab
door-lab-about = What would a change do? Is an army too strong? Let the bots find out.
lab-test = Test in the lab

## Lengths, a real table, and a club

lengths = Lengths in
lengths-inches = inches
lengths-cm = centimetres
lengths-studs = studs
unit-cm = cm
unit-studs = studs
length-cm = { $length } cm
length-studs = { $length ->
        [1] 1 stud
       *[other] { $length } studs
    }
at-real-table = Referee a real table
door-kit = Starter kit
door-kit-about = What to build from your bricks, a booklet to print, and a first game for a child.
door-club = Club night
door-club-about = A tournament on one laptop: phones, pairings, clocks and standings.
back-to-event = Back to the event
ending-time = Out of time: { $loser }.
