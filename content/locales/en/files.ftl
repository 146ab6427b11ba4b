# What can be wrong with a file. A refusal with the code CODE is worded by file-CODE.

## Names that a file may leave out

file-position = Position
file-unnamed-unit = Unit { $number }

## The file as a whole

file-too-large = The file is larger than the limit of { $megabytes } MB.
file-too-deep = Brackets or keys are nested more than { $most } deep.
file-empty-file = The file is empty.
file-not-text = The file is not text, or is damaged here. Save it as plain text in UTF-8.
file-unknown-encoding = The file is not in UTF-8, and does not say which encoding it has. Save it as UTF-8, or add { $offers }.
file-encoding-offer = --encoding { $label } if it says “{ $word }”
file-syntax =
    This is not valid { $syntax } at column { $column }, near “{ $near }”: { $slip ->
        [bare-key] a key goes in quotes unless it has only Latin letters, digits, - and _
        [no-quotes] text goes in straight quotes, like "this"
        [escape] a backslash inside quotes is written twice
        [open-string] a quotation mark is not closed on its line
        [open-bracket] a bracket is not closed
        [extra-comma] there is a comma too many
        [no-comma] a comma is missing
        [no-value] a key has no value
        [number] a number is written like 2.5, and text goes in quotes
       *[leftover] something here is out of place. Check the quotes, brackets and commas, and that a fraction has a point
    }.
file-no-format = The file does not give its version. Add format = { $known } at the top (in JSON, "format": { $known }).
file-newer-format = The file has format { $found }, and this program reads only up to format { $known }. Update the program.
file-unknown-format = There is no format { $found }. This program reads format { $known }.
file-in-scenario = In the chosen scenario: { $fault }
file-in-ruleset = In the rules of the edition in use: { $fault }
file-more-faults = Faults not listed here: { $count }.

## An edition

file-in-edition =
    { $line ->
        [0] { $file }
       *[other] { $file }, line { $line }
    }: { $fault }
file-not-a-zip = This is not an edition, which is a zip or a folder with ruleset.toml in it.
file-damaged-zip = The zip is damaged, or was not copied to its end.
file-foreign-zip = The zip has a password, or is packed in an unusual way. Pack it again as a plain zip.
file-no-ruleset = There is no ruleset.toml here, and every edition has one.
file-misnamed-ruleset = An edition’s rules are in one file. Did you mean “ruleset.toml”?
file-misplaced-file = An edition has no place for this file. It has ruleset.toml, and beside that the folders armies, scenarios, campaigns, pictures and chapters, with no folders inside them.
file-unknown-folder = An edition has no folder “{ $folder }”. { $hint }
file-unknown-ending = In this folder a file’s name ends in { $endings }.
file-unfit-file-name = Name this file with up to { $most } letters, digits and hyphens. Some zip programs spoil letters that are not Latin.
file-file-twice = This file and “{ $other }” have the same name, as an edition counts names. Keep one.
file-path-leads-out = This path leads out of the edition.
file-not-a-plain-file = This is a link or a device, and an edition holds only files. Put a copy of the file here.
file-too-many-files = An edition may have { $most } files, and { $listed } entries with those that are passed over. This one has more.
file-edition-too-large =
    { $what ->
        [text] The edition’s texts come to more than { $most } MB.
        [chapters] The edition’s chapters come to more than { $most } MB.
        [pictures] Even scaled down, the edition’s pictures come to more than { $most } MB. Leave some out.
        [pixels] The edition’s pictures have more than { $most } million pixels together. Make them smaller.
       *[all] The edition is larger than { $most } MB. Make its pictures smaller.
    }
file-not-a-picture = This is not a PNG, JPEG or WebP picture, or it is damaged.
file-too-many-pixels = The picture is too large: { $size }. The limit is { $most } million pixels, or half that with 16-bit colour.
file-unknown-picture =
    There is no picture { $found } in the edition. { $count ->
        [0] Put its file in the folder “pictures”.
       *[other] { $hint }
    }
file-army-lacks-figures = The army “{ $army }” needs figures that these rules do not have. Add an army to the edition, and name it in the scenario.

## Keys and values

file-unknown-key = Unknown key { $key }. { $hint }
file-missing-key = The key { $missing } is missing.
file-duplicate-key = The key { $key } is given twice.
file-unknown-word = { $key } cannot be { $found }. { $hint }
file-unknown-profile = There is no profile { $found } in this file or in the ruleset. { $hint }
file-did-you-mean = Did you mean “{ $word }”?
file-choose-from = Choose from: { $words }.
file-wrong-type = { $key } must be { $kind }, not { $found }.
file-a-list = a list in square brackets
file-a-table = a table of keys and values
file-a-text = text in quotes
file-a-number = a number
file-a-switch = true or false
file-a-point = two numbers, such as [18, 12.5]
file-not-finite = { $key } must be a finite number.
file-not-whole = { $key } must be a whole number, not { $found }.
file-ambiguous-number = { $key } is { $found }, where the comma could mark a fraction or thousands. Write a decimal point, or leave the comma out.
file-negative = { $key } is { $value }, but cannot be negative.
file-out-of-range = { $key } is { $found }, but must be from { $least } to { $most }.
file-empty = { $key } cannot be empty.
file-too-many = { $key } has { $count } entries, and the limit is { $most }.
file-too-long = { $key } is { $count } characters long, and the limit is { $most }.

## Profiles

file-modifier-and-skill = { $key } has both a modifier and a skill. A command ability is one or the other.
file-no-ability = { $key } needs a modifier or a skill.
file-large-not-leader = { $key } is wider than 1, so he stands beside the tray, which only a leader may. Make him a hero or a commander, or give him a command ability.

## Abilities, terrain and missions

file-unknown-ability = { $key } names the ability “{ $with }”, and there is none. { $hint }
file-unknown-terrain = { $key } names the terrain “{ $with }”, and there is none. { $hint }
file-condition-unfit = { $key } can be known only when a blow is struck, but { $with } is needed before that. Move one of them to another ability.
file-covers-unfit = { $key } names “{ $with }”, which has covers. A leader’s skill never reaches past his unit, and terrain and spells reach only those they fall on. Put it in a profile’s abilities.
file-spell-in-spell = { $key } names a blessing or a curse. A spell cannot grant another.
file-key-needed = { $key } needs { $with } beside it.
file-key-unfit = { $key } means nothing with this { $with }. Remove one of them.
file-large-in-box = { $figure } is on a large base, and cannot take a place on the tray.
file-large-in-rank = A figure of “{ $unit }” is on a large base. He cannot stand in the box: attach him to a full one.
file-impassable = Nobody may stand where { $stand } is.
file-goal-without-figures = The goal “{ $goal }” takes figures that are not in these armies: { $needed } needed, { $possible } there. { $about }

## Armies

file-too-few = “{ $unit }” needs at least 2 figures, and has { $count }.
file-rank-too-wide = “{ $unit }” has { $count } figures in one rank, which holds 2.
file-front-rank-not-full = “{ $unit }” has a second rank, but fewer than 2 figures in the first. Fill the first rank first.
file-two-leaders = “{ $unit }” has { $count } leaders, and may muster with only one.
# The count is 0 for a unit of an army, and otherwise its steady members.
file-fifth-not-leader =
    { $count ->
        [0] The figure attached to “{ $unit }” is no leader. Only a commander, a hero or someone with a command ability may stand outside the box.
       *[other] “{ $unit }” has { $count } steady figures, but there is room only for 4 and one leader off the tray.
    }
file-box-not-full = “{ $unit }” has a leader outside a box with only { $count } of its 4 places filled. Put him in the box.
file-leader-too-far = The leader of “{ $unit }” stands { $gap }″ from the tray. Beyond { $limit }″ he would start Abandoned.
file-too-many-points = Army “{ $army }” costs { $count } points, and scenario “{ $scenario }” allows { $most }.{ $hire ->
        [0] {""}
       *[other] {" "}The extra for other peoples’ figures and repeated leaders or monsters makes up { $hire } of that.
    }
file-too-many-shooters = Army “{ $army }” has { $count } who shoot or cast harm, and scenario “{ $scenario }” allows { $most }.
file-too-many-units = Army “{ $army }” has { $count } units, and scenario “{ $scenario }” allows { $most }.
file-no-room-to-deploy = Army “{ $army }” has { $count ->
        [one] { $count } unit
       *[other] { $count } units
    }, and scenario “{ $scenario }” has room to deploy { $room ->
        [0] none
       *[other] only { $room }
    } { $side ->
        [red] on red’s side
        [blue] on blue’s side
       *[either] on either side
    }.

## Positions and scenarios

file-tray = the tray of “{ $unit }”
file-base = the base of figure “{ $figure }”
file-duplicate-id = The id “{ $id }” is already used on line { $first }.
file-place-and-at = { $key } has both place and at. A figure is either on the tray or on his own base.
file-no-place = { $key } needs either place, to be on the tray, or at, to be on his own base.
file-abandoned-without-at = { $key } is Abandoned, so he is off the tray and needs at.
file-facing-on-tray = { $key } is on the tray and cannot face another way. Remove his facing.
file-no-tray = Figure “{ $figure }” has a place, but his unit has no tray.
file-place-taken = Figures “{ $other }” and “{ $figure }” have the same place on the tray.
file-off-table = Off the table by { $by }″: { $stand }.
file-wall-edge = Partly on a wall and partly off it: { $stand }.
file-overlap = Overlapping by { $by }″: { $stand } and { $other }.
file-walls-overlap = Walls { $other } and { $wall } overlap.

## Records

file-not-a-record =
    This is not a battle record, or it is damaged here: { $cause ->
        [syntax] it is not valid JSON
        [missing] the key { $name } is missing
        [unknown] a record has no “{ $name }”
        [duplicate] the key { $name } is given twice
       *[value] a value is of the wrong kind or size
    }.
file-record-altered = The record was changed after it was saved: its checksum is missing or does not match. Use the original file, or export the battle again.
file-record-cut-short = The record breaks off here. It may not have been saved or copied in full.
file-names-do-not-match = The record is damaged: names.{ $key } has { $count } entries, and the battle needs { $needed }.
file-impossible-event = The record is damaged: event { $event } of step { $step } cannot happen in the battle as it stands.
file-bad-pledge = The record is damaged: its list of dice commitments is out of order or unreadable.
file-wrong-seed = The dice are not proven: the revealed seed does not match commitment { $commitment }.
file-wrong-die = The dice were altered: step { $step } shows a { $face } where the revealed seed gives a { $due }.

## Spreadsheets

file-not-a-workbook = This is not an xlsx workbook, or it is damaged. Save it again as xlsx or CSV.
file-old-workbook = This is an old xls workbook, or one with a password. Save it as xlsx without a password, or as CSV.
file-workbook-too-large = The workbook is past a limit: { $megabytes } MB unpacked, { $tags } XML tags, { $parts } parts, { $sheets } sheets, or { $text } MB of text on a sheet.
file-table-too-large = The table is past the limit of { $rows } rows or { $columns } columns.
file-too-many-profiles = The table has { $count } profiles, and the limit is { $most }.
file-too-many-together = With this table the ruleset would have { $count } profiles, and the limit is { $most }.
file-several-sheets = Sheets “{ $first }” and “{ $second }” both have a table of profiles. Hide or delete one.
file-no-header = No row of headings was found, such as “{ $name }” and “{ $speed }”. Export the profiles to get a table to start from.
file-table-on-its-side = The headings run down the first column. Give each profile a row: copy the table, and paste it transposed.
file-no-name-column = The table needs a column of names or of keys.
file-no-profiles = There are no profiles under the headings.
file-unknown-heading = Unknown heading “{ $heading }” in column { $column }. Did you mean “{ $meant }”? A column headed “{ $notes }” is passed over.
file-duplicate-heading = Column { $column }, “{ $heading }”, means the same as column { $first }.
file-no-heading = Column { $column } holds { $found }, but has no heading.
file-no-name = This row has neither a name nor a key.
file-same-profile = “{ $name }” is the same profile as on line { $first }. Remove one row, or rename one.
file-ambiguous-name = This name fits two profiles, “{ $first }” and “{ $second }”. Say which in a column headed “{ $key }”.
file-passed-column = Column { $column }, “{ $heading }”, is passed over: a profile has nothing of that name.
file-passed-headless = Column { $column } is passed over: it has no heading.
file-passed-row = “{ $words }” is passed over as a heading or a note: the row has no values.
file-passed-total = “{ $words }” is passed over as a row of totals. If it is a figure, give him a role.
file-passed-by-choice = “{ $words }” is passed over, as you asked.
file-ambiguous-comma = This row has { $count } cells under { $width } headings. A comma in a number or a name may have split a cell: put that cell in quotes, or write a decimal point.
file-open-quote = A quotation mark opens a cell here and is not closed, so the cell swallows the lines below.
file-cell-is-date = Cell { $cell } holds a date. The spreadsheet may have taken a number such as 2.5 for one: format the cell as a number and type it again.
file-cell-without-value = Cell { $cell } holds an error, or a formula that was never calculated. Open the workbook in a spreadsheet, recalculate it and save it.
file-sheet-not-written = The table could not be written: { $detail }.
file-column = “{ $heading }”

sheet-name = Profiles
cell-yes = yes
cell-no = no
cell-number = { $number }

# The first heading is written, and all are read.
column-key = Key | Id
column-name = Name | Profile | Figure | Model
column-name-en = English name | Name (English)
column-name-ru = Russian name | Name (Russian)
column-look = Look
column-role = Role
column-speed = Speed, ″ | Move | Movement
column-reach = Reach, ″
column-skirmisher = Skirmisher
column-dice = Melee dice
column-attack = Melee bonus
column-defence = Defence | Defense
column-wounds = Wounds
column-shot-range = Shot range, ″ | Range
column-shot-attack = Shot bonus
column-command = Command ability
column-base = Base | Base size
column-tags = Tags
column-abilities = Abilities
column-command-skill = Command skill | Skill | Command ability
column-command-modifier-attack = Command to melee
column-command-modifier-shooting = Command to shooting
column-command-modifier-defence = Command to defence | Command to defense
column-command-modifier-speed = Command to speed, ″
column-points = Cost | Pts | Price
column-notes = Notes | Note | Remarks | Comments | Comment | Description

## The ruleset's settings: setting-SECTION and setting-SECTION-KEY

setting-chapter = The author’s numbers
setting-chapter-cohesion = Farthest a figure may be from his unit, ″
setting-chapter-flank-bonus = Bonus from a flank
setting-chapter-rear-bonus = Bonus from the rear
setting-rulings = Rulings to reverse
setting-rulings-flank-picks-any = A flank attack may pick any of the four
setting-rulings-arc-bonus-for-shots = Shots get flank and rear bonuses too
setting-rulings-last-fugitive-runs = A unit’s last figure keeps fleeing
setting-battle = The battle
setting-battle-deployment = Depth of the deployment zone, ″
setting-battle-rounds = Rounds
setting-battle-actions = Actions in an activation
setting-battle-underdog-first = The side that is behind goes first
setting-battle-copies = Leaders or monsters of one kind at their own price
setting-battle-hire = Extra cost of other peoples’ figures, %
setting-movement = Movement
setting-movement-free-turn = Free turn, °
setting-movement-turn-step = Each further step of a turn, °
setting-movement-turn-cost = Cost of a step of a turn, ″
setting-movement-sidestep-cost = Cost of going sideways or back, ×
setting-movement-engagement = An enemy engages within, ″
setting-movement-shuffle = A shuffle in melee, ″
setting-movement-parting-wounds = Wounds for leaving a melee
setting-shooting = Shooting
setting-shooting-cover = Modifier to a shot into cover
setting-shooting-height = Modifier to a shot from a wall
setting-knock-back = Knock-back
setting-knock-back-distance = Shortest knock-back, ″
setting-knock-back-monster = Added by a monster’s blow, ″
setting-knock-back-most = Longest knock-back, ″
setting-knock-back-tray = A beaten tray gives ground, ″
setting-knock-back-scatter = A broken box scatters, ″
setting-climbing = Walls
setting-climbing-figures = Climbers in one action
setting-climbing-gap = Farthest from the wall to climb, ″
setting-climbing-landing = Farthest aside a climber lands, ″
setting-climbing-from-below = Modifier to a blow from below
setting-victory = Victory
setting-victory-from-round = First round in which flags score
setting-victory-objective-range = A flag is held within, ″
setting-victory-objective = Points for a flag
setting-victory-last-round = More for a flag in the last round
setting-victory-warrior = Points for a warrior
setting-victory-leader = Points for a leader
setting-victory-monster = Points for a monster
setting-plain = The plain warrior

difference-of-profile = { $profile } · { $column }
difference-added = new profile
difference-removed = profile removed

## A dealt scenario.

surprise-name = { $task ->
        [hold] The Stand
        [break-through] The Raid
        [slay] The Hunt
       *[flags] The Clash
    } { $land ->
        [ford] at the Ford
        [woods] in the Woods
        [ruins] among the Ruins
        [hills] in the Hills
       *[lakes] by the Lakes
    }, no. { $number }
surprise-about = { $task ->
        [hold] Hold the middle: it scores round after round.
        [break-through] Get three men into the enemy’s camp by the end, and guard your own.
        [slay] Each side has a warlord. Kill theirs, and keep yours alive.
       *[flags] Take the flags, and keep them to the last round.
    } { $land ->
        [ford] The river halves your pace, except at the ford.
        [woods] The trees give cover from shots.
        [ruins] Walls must be climbed or gone round.
        [hills] Hills hide whoever is behind them, and help whoever shoots from them.
       *[lakes] Nobody can cross a lake, so it guards a flank.
    } { $array ->
        [corners] The armies start in opposite corners.
        [wings] Each army starts on the wings, with its centre open.
        [close] The armies start bunched, and close together.
       *[lines] The armies start in line.
    }{ $round ->
        [0] {""}
       *[other] {" "}Militia join each side from a flank in round { $round }.
    }
surprise-middle = The middle
surprise-camp = Raid the camp
surprise-slay = Kill the warlord
surprise-guard = Warlord’s Guard
surprise-relief = Militia
