# What can be wrong with a file. A refusal with the code CODE is worded by file-CODE.

## Names that a file may leave out

file-position = Position
file-unnamed-unit = Unit { $number }

## The file as a whole

file-too-large = The file is larger than the limit of { $megabytes } MB.
file-too-deep = Brackets or keys are nested more than { $most } deep.
file-empty-file = The file is empty.
file-not-text = The file is not text, or is damaged here. Save it as plain text in UTF-8.
file-syntax = This is not valid { $syntax } at column { $column }, near “{ $near }”: { $detail }.
file-no-format = The file does not give its version. Add format = { $known } at the top (in JSON, "format": { $known }).
file-newer-format = The file has format { $found }, and this program reads only up to format { $known }. Update the program.
file-unknown-format = There is no format { $found }. This program reads format { $known }.
file-in-ruleset = In the ruleset in use: { $fault }
file-more-faults = Faults not listed here: { $count }.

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

## Armies

file-too-few = Unit “{ $unit }” needs at least 2 characters, and has { $count }.
file-rank-too-wide = Unit “{ $unit }” has { $count } figures in one rank, which holds 2.
file-front-rank-not-full = Unit “{ $unit }” has a second rank, but fewer than 2 figures in the first. Fill the first rank first.
file-two-leaders = Unit “{ $unit }” has { $count } leaders, and may muster with only one.
# The count is 0 for a unit of an army, and otherwise its steady members.
file-fifth-not-leader =
    { $count ->
        [0] The figure attached to unit “{ $unit }” is no leader. Only a commander, a hero or someone with a command ability may stand outside the box.
       *[other] Unit “{ $unit }” has { $count } steady figures, but there is room only for 4 and one leader off the tray.
    }
file-box-not-full = Unit “{ $unit }” has a leader outside a box with only { $count } of its 4 places filled. Put him in the box.
file-leader-too-far = The leader of unit “{ $unit }” stands { $gap }″ from the tray. Beyond { $limit }″ he would start Abandoned.
file-too-many-points = Army “{ $army }” costs { $count } points, and scenario “{ $scenario }” allows { $most }.
file-too-many-units = Army “{ $army }” has { $count } units, and scenario “{ $scenario }” allows { $most }.

## Positions and scenarios

file-tray = the tray of unit “{ $unit }”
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

file-not-a-record = This is not a battle record, or it is damaged here: { $detail }.
file-record-cut-short = The record breaks off here. It may not have been saved or copied in full.
file-names-do-not-match = The record is damaged: names.{ $key } has { $count } entries, and the battle needs { $needed }.
file-impossible-event = The record is damaged: event { $event } of step { $step } cannot happen in the battle as it stands.
file-bad-pledge = The record is damaged: its list of dice commitments is out of order or unreadable.
file-wrong-seed = The dice are not proven: the revealed seed does not match commitment { $commitment }.
file-wrong-die = The dice were altered: step { $step } shows a { $face } where the revealed seed gives a { $due }.
