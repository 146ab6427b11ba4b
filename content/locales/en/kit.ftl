# The starter kit: its parts, its booklet, and the child's sheet.

length-cm = { $length } cm
length-studs = { $length ->
        [1] 1 stud
       *[other] { $length } studs
    }
problem-too-much-to-build = The walls and areas cover { $found } square inches, and a kit is made for at most { $most }.

## Parts

part-brick = Brick { $size }
part-plate = Plate { $size }
part-round-brick = Round brick { $size }
part-round-plate = Round plate { $size }
colour-red = red
colour-blue = blue
colour-white = white
colour-yellow = yellow
colour-light-grey = light grey
colour-dark-grey = dark grey
colour-black = black
colour-brown = brown
colour-green = green
colour-lime = lime
colour-tan = tan
build-tray-red = Red tray
build-tray-blue = Blue tray
build-stick = Measuring stick
build-flag = Flag
build-wall = Wall
build-gate = Gate
parts-part = Part
parts-colour = Colour
parts-count = Quantity
parts-ldraw-part = LDraw part
parts-ldraw-colour = LDraw colour
parts-bricklink-part = BrickLink part
parts-bricklink-colour = BrickLink colour

## The booklet

print-kit = From a box of bricks to a battle
print-kit-start = How to start
print-kit-start-1 = Find a table or a floor of { $width }″ × { $depth }″, a handful of dice and a pencil.
print-kit-start-2 = Build what is shown below. Trays and the stick are enough to begin with: books and paper can be the rest.
print-kit-start-3 = Lay out the terrain by the map. Measure with the stick or with a tape, but both players with the same.
print-kit-start-4 = Cut out the cards, and stand each unit on a tray as its card shows.
print-kit-start-5 = Play by the quick reference, beginning at “Deploy”, and keep the score on the score sheet.
print-kit-figures = Figures: any that you can tell apart
print-kit-build = What to build
print-kit-studs = { $width } × { $depth } studs
print-kit-lacking = If a part is lacking
print-kit-lacking-colour = Any colour will do. Only the two sides’ trays must differ, and each must show its front.
print-kit-lacking-long = For a long brick use two short ones, and for any brick three plates. For a round part use a square one.
print-kit-lacking-plate = For a 6×6 plate use three of 2×6, with another across them, or cut a tray from the last page.
print-kit-lacking-wall = A wall can be a book or a box of about its size, a gate a matchbox, and a flag a cork.
print-kit-lacking-area = Woods, water and hills are just patches: lay plates side by side, or cut them from paper. Roads change nothing.
print-kit-lacking-base = A figure off his tray stands on a large coin, or on a base from the last page.
print-kit-steps = Step by step
print-kit-steps-note = Each step adds one layer. What is built already is drawn pale.
print-kit-note-tray = The white strip is its front. Blue’s are the same.
print-kit-note-stick = Each stripe counts as 1″.
print-kit-note-flag = Measure to its pole.
print-kit-note-wall = It is hollow, and trays stand on top. A wall of any other size is built in the same way.
print-kit-note-gate = The leaves stand loose between the posts. Lift them out when it is opened or broken.
print-kit-spare = this battle needs none
print-kit-parts = All the parts
print-map = The map
print-map-note = Measure to the middle of each thing. Red sits at the bottom edge.
print-map-north = North: blue’s edge
print-map-what = What
print-map-size = Size
print-map-west = From the left
print-map-south = From the bottom
print-map-turned = Turned ↻
print-map-zone-red = Red deploys here
print-map-zone-blue = Blue deploys here
print-map-wall = Wall
print-map-flag = Flag
print-map-goal = Goal: { $goal }
print-map-entry = “{ $unit }” deploy here
print-map-mission = The mission
print-map-arrives = “{ $unit }” come in round { $round }.
print-score = Score sheet
print-score-round = Round
print-score-flag = A flag gives
print-score-flags = Flags
print-score-goals = Goals
print-score-enemies = Enemies
print-score-total = Total
print-score-acted = Tick each unit when it has acted
print-ruler-cm = Ruler: inches above, centimetres below. Join the strips end to end.

## The child's sheet. It must stay one page, of mostly pictures.

print-first = A First Game
print-first-note = Two players, from seven years, ten minutes
print-first-build = Build
print-first-build-text = Four knights on a plate are a box. The white edge is its front. The stick has six stripes of three studs.
print-first-set = Set up
print-first-set-text = The field is { $width }″ × { $depth }″. The flag goes in the middle, and your boxes at your edge.
print-first-move = March
print-first-move-text = Roll for who starts, and take turns, one box at a time. A box goes up to { $speed } stripes and turns as it likes. Then it strikes, or goes again.
print-first-strike = Strike
print-first-strike-text = Touch an enemy with your front. Your two front knights each pick a near enemy and roll a die. The picture shows what hits.
print-first-flee = Catch him!
print-first-flee-text = A knight who is hit flies { $knock-back-distance } stripes. When all boxes have gone, he runs { $speed } stripes to the nearest edge. Put a box with a free place in his way!
print-first-win = Win
print-first-win-text = Every box goes { $battle-rounds } times. Take a star for each enemy who is out or running, and the flag’s stars if you have more knights within { $victory-objective-range } stripes of it. More stars win!
print-first-grown-up = For the grown-up.
print-first-grown-up-text = Take a wounded knight’s sword away, to remember him by. He is out at his second wound, or when he reaches the edge. If he has no room to land, he stays put. A runner who meets a friend’s box with room gets on it. Rear knights step up into gaps. The last knight of a box never runs. Leaving a fight takes the whole turn.
