# The terminal.

## Help

cli-about-brick-conquest = Brick Conquest: a wargame for brick figures. With no command, it starts the game and opens it in your browser.
cli-about-serve = Start the game and print its address
cli-about-judge = Say what the rules make of a position, without rolling dice
cli-about-army = Work with armies
cli-about-check = Check that an army is legal, and count its cost
cli-about-simulate = Play computer against computer and count what happens
cli-about-replay = Print a recorded battle, and verify its dice
cli-about-backup = Copy all battles to a file, even while the server runs
cli-help-usage = Usage:
cli-help-commands = Commands
cli-help-arguments = Arguments
cli-help-options = Options
cli-help-after = Exit status: 0 done, 1 input refused, 2 wrong usage.
cli-help-default = { $help } (default: { $value })
cli-help-help = Print this help
cli-help-version = Print the version
cli-help-json = Answer with one JSON document
cli-help-lang = The language of messages (default: the system’s)
cli-help-listen = The address to listen on; port 0 takes any free one
cli-help-data = The folder that battles are kept in (default: the user’s data folder)
cli-help-public-url = The address at which a proxy shows the game, such as https://bricks.example.org
cli-help-backup-file = The file to create
cli-help-position = A position file, TOML or JSON
cli-help-rules = A ruleset file, in place of the built-in one
cli-help-svg = Also draw the position and the verdict in this SVG file
cli-help-army = An army file, or the id of a built-in army
cli-help-limits = Also check the limits of this scenario: a file or a built-in id
cli-help-games = How many battles to play
cli-help-seed = The same seed gives the same battles
cli-help-red = Who plays red
cli-help-blue = Who plays blue
cli-help-threads = The most threads to use (default: one for each core)
cli-help-scenario = A scenario file or a built-in id
cli-help-red-army = Red’s army: a file or a built-in id (default: the scenario’s)
cli-help-blue-army = Blue’s army: a file or a built-in id (default: the scenario’s)
cli-help-record = A record file

## Wrong usage

cli-usage-no-value = { $argument } needs a value.
cli-usage-takes-no-value = { $argument } takes no value.
cli-usage-bot-to-come = The bot “{ $value }” does not exist yet. This version has: { $choices }.
cli-usage-choice = { $argument } cannot be “{ $value }”. Choose from: { $choices }.
cli-usage-address = { $argument } needs an address and a port, such as 127.0.0.1:8620, not “{ $value }”.
cli-usage-url = { $argument } needs a site’s address with no path, such as https://bricks.example.org, not “{ $value }”.
cli-usage-number = { $argument } needs a whole number from { $least }, of up to 19 digits, not “{ $value }”.
cli-usage-unknown-argument = Unexpected argument “{ $argument }”.
cli-usage-unknown-command = There is no command “{ $argument }”.
cli-usage-missing-argument = An argument is missing: { $argument }.
cli-usage-missing-command = A command is missing.
cli-usage-repeated = { $argument } is given more than once.
cli-usage-other = The command line cannot be understood.
cli-usage-meant = Did you mean “{ $word }”?
cli-usage-see-help = See --help.

## Refusals. One with the code CODE is worded by cli-CODE.

cli-error = error:
cli-no-such-file = There is no such file.
cli-not-a-file = This is a folder, not a file.
cli-no-permission = You have no permission to read this file.
cli-cannot-read = The file cannot be read: { $cause }.
cli-cannot-write = The answer cannot be written: { $cause }.
cli-unknown-army = There is no such file or built-in army. Built in: { $ids }.
cli-unknown-scenario = There is no such file or built-in scenario. Built in: { $ids }.
cli-no-threads = The threads would not start: { $cause }. Try --threads 1.
cli-series-failed = A fault in the program stopped the battles: { $cause }.

## Tables

cli-none = none
cli-column-unit = Unit
cli-column-points = Points
cli-column-front = First rank
cli-column-rear = Second rank
cli-column-attached = Outside the box
cli-column-figure = Figure
cli-column-leader = Leader
cli-column-ability = Ability
cli-column-covers = Covers
cli-column-attacker = Attacker
cli-column-target = Target
cli-column-arc = Arc
cli-column-dice = Dice
cli-column-needs = Needs
cli-column-wounds = Wounds
cli-column-kills = Kills
cli-column-modifiers = Why
cli-column-edge = Edge
cli-column-outcome = Outcome

## serve

cli-serving = The game is running, and Ctrl+C stops it. Play at { $url }
cli-serving-others = Other devices can join at { $url }

## backup

cli-backed-up = Copied { $from } to { $file }. Battles: { $battles }.

## army check

cli-army-size = Points: { $points }. Units: { $units }. Figures: { $figures }.
cli-army-legal = Every unit is legal.
cli-army-fits = Every unit is legal, and the army fits scenario “{ $scenario }”.
cli-units = Units
cli-abilities = Command abilities
cli-posted =
    { $gap ->
        [0] { $leader }, { $post }
       *[other] { $leader }, { $gap }″ { $post }
    }
cli-post-front = in front
cli-post-right = to the right
cli-post-rear = behind
cli-post-left = to the left

## judge

cli-position-size = Table: { $width }″ × { $depth }″. Units: { $units }. Figures: { $figures }.
cli-svg-over-input = The picture would replace a file that it is drawn from. Give --svg another name.
cli-abandoned = Abandoned
cli-strikes = Melee strikes
cli-shots = Shots
cli-flights = Flight at the round’s end
cli-modifier = { $value } { $reason } ({ $rule })
cli-against-defence =
    { $count ->
        [0] defence { $defence }
       *[other] defence { $defence }; { $modifiers }
    }
cli-leaves = leaves the table
cli-runs = runs to ({ $x }, { $y })
cli-joins-box = joins unit “{ $unit }”, { $place }
cli-joins-beside = joins unit “{ $unit }” and stands at ({ $x }, { $y })

## simulate

cli-series = Battles: { $games }. Seed: { $seed }. Orders: { $orders }. Time: { $seconds } s.
cli-wins = Wins
cli-player = { $side }: { $army }, { $bot }
cli-draws = Draws
cli-first-player = Won by whoever began
cli-attacks = Attacks
cli-strikes-front = Strikes from the front
cli-strikes-flank = Strikes from a flank
cli-strikes-rear = Strikes from the rear
cli-battles-with = Battles in which
cli-with-second-rank-strike = a second rank struck
cli-with-second-rank-shot = a second rank shot
cli-with-command-used = a command ability was used
cli-with-knocked-back = someone was knocked back
cli-with-climbed = someone climbed
cli-with-abandoned = someone was Abandoned
cli-with-rejoined = a fugitive rejoined
cli-with-fled = a fugitive left the table
cli-with-last-survivor = a unit was down to one

## replay

cli-versus = South: { $red }. North: { $blue }.
cli-unfinished = The battle is unfinished. The score is { $red }:{ $blue }.
cli-dice = Dice
cli-dice-proven = Dice { $first }–{ $last } are proven: they follow from the revealed seed of commitment { $commitment }.
cli-dice-sealed = Dice { $first }–{ $last } are not proven: the seed of commitment { $commitment } is not in this record. It is revealed when the battle that rolled them ends.
cli-dice-unpledged = Dice { $first }–{ $last } are not proven: the record has no commitment for them.
cli-dice-compare = The proof holds if that is the commitment that you were shown when the battle began.

## profiles and schema

cli-about-profiles = Move profiles to and from a spreadsheet
cli-about-import = Print a ruleset with the profiles of a CSV or xlsx table
cli-about-export = Write a ruleset’s profiles as a CSV or xlsx table
cli-about-schema = Print the JSON Schema of a file format
cli-help-table = A table of profiles, with English or Russian headings
cli-help-alone = Print only the table’s profiles, without the ruleset’s
cli-help-new-table = The file to create, ending in .csv or .xlsx
cli-help-force = Replace the file if it exists
cli-help-kind = The format
cli-not-a-table-name = The file’s name must end in .csv or .xlsx.
cli-table-exists = The file already exists. Choose another name, or add --force to replace it.
cli-exported = Profiles written to { $file }: { $count }.
