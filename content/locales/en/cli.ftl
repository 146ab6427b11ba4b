# The terminal.

## Help

cli-about-brick-conquest = Brick Conquest: a wargame for brick figures. With no command, it starts the game and opens it in your browser.
cli-about-serve = Start the game and print its address
cli-about-judge = Say what the rules make of a position, without rolling dice
cli-about-army = Work with armies
cli-about-check = Check that an army is legal, and count its cost
cli-about-simulate = Play computer against computer and count what happens
cli-about-replay = Print a recorded battle, and verify its dice
cli-about-edition = Work with an edition: rules, armies, scenarios, pictures and chapters as one file
cli-about-edition-pack = Check an edition’s folder, and make one zip of it
cli-about-edition-check = Check that an edition is sound, and that its scenarios can be played
cli-about-backup = Copy all battles to a file, even while the server runs
cli-about-salvage = Get the battles out of a damaged database, into a new folder
cli-about-completions = Print a script that makes Tab complete commands in a shell
cli-help-usage = Usage:
cli-help-commands = Commands
cli-help-arguments = Arguments
cli-help-options = Options
cli-help-examples = Examples:
cli-help-status = Exit status: 0 done, 1 input refused, 2 wrong usage.
cli-help-default = { $help } (default: { $value })
cli-help-help = Print this help
cli-help-version = Print the version
cli-help-json = Answer with one JSON document
cli-help-lang = The language of messages (default: the system’s)
cli-help-encoding = The encoding of any file to be read that is not in UTF-8, such as windows-1251
cli-help-listen = The address to listen on; port 0 takes any free one
cli-help-data = The folder that battles are kept in (default: the user’s data folder)
cli-help-public-url = The address at which a proxy shows the game, such as https://bricks.example.org
cli-help-open = Also open the game in your browser
cli-help-backup-file = The file to create
cli-help-new-folder = The folder for the new database
cli-help-position = A position file, TOML or JSON
cli-help-rules = A ruleset file, in place of the built-in one
cli-help-edition = An edition, as a zip or a folder. Its rules apply, its ids name armies and scenarios, and its first scenario is the default
cli-help-folder = The edition’s folder
cli-help-packed = The zip to create
cli-help-checked = An edition, as a zip or a folder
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
cli-help-shell = The shell

## Captions of the examples

cli-example-play = Play in your browser
cli-example-home-network = Let other devices on your network join
cli-example-print = Make an army’s cards for a real table
cli-example-compare-rule = See what would change if a rear attack gave +3
cli-example-other-port = Play on another port
cli-example-judge = Judge a position, and draw the verdict
cli-example-check = Check your army against the standard scenario’s limits
cli-example-simulate = Play a thousand battles against the Horde
cli-example-simulate-report = Match two bots, and write a report with charts
cli-example-compare-army = Find whether your army is stronger than the Crown
cli-example-sweep = Try bows that shoot 8, 12 and 16 inches
cli-example-tournament = Enter your army beside two built-in ones
cli-example-tournament-part = Play a thousand more, and save the results to merge
cli-example-merge = Join two runs into one report
cli-example-costs = Price the profiles of your ruleset
cli-example-search = Find an army that beats the Crown, and save it
cli-example-replay = Read a battle that was saved from the game
cli-example-export = Make a table of the built-in profiles
cli-example-import = Turn the edited table into a ruleset
cli-example-pack = Make one file of the example edition
cli-example-check-edition = Check an edition that a friend has sent
cli-example-simulate-edition = Play a mission of an edition, with its own armies
cli-example-schema = Save the schema of army files for your editor
cli-example-backup = Copy all battles to a new file
cli-example-salvage = Save what can be read into the folder “saved”
cli-example-completions = Write the script for fish

## Wrong usage

cli-usage-no-value = { $argument } needs a value.
cli-usage-takes-no-value = { $argument } takes no value.
cli-usage-choice = { $argument } cannot be “{ $value }”. Choose from: { $choices }.
cli-usage-address = { $argument } needs an address and a port, such as 127.0.0.1:8620, not “{ $value }”.
cli-usage-encoding = There is no encoding “{ $value }”. The usual ones are windows-1251, windows-1252, ibm866, koi8-r and utf-16le.
cli-usage-url = { $argument } needs a site’s address with no path, such as https://bricks.example.org, not “{ $value }”.
cli-usage-number = { $argument } needs a whole number from { $least }, of up to 19 digits, not “{ $value }”.
cli-usage-unknown-argument = Unexpected argument “{ $argument }”.
cli-usage-unknown-command = There is no command “{ $argument }”.
cli-usage-missing-argument = An argument is missing: { $argument }.
cli-usage-missing-command = A command is missing.
cli-usage-repeated = { $argument } is given more than once.
cli-usage-two-rulesets = An edition has rules of its own, so give --edition or --rules, not both.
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
cli-file-exists =
    { $why ->
        [input] This command reads that file, so it will not replace it. Give another name.
        [log] A database of that name is in use, or has left its -wal file there. Give another name.
       *[unforced] The file already exists. Give another name, or add --force to replace it.
    }
cli-unknown-army = There is no such file or built-in army. Built in: { $ids }.{ $count ->
        [0] {""}
       *[other] {" "}The edition has: { $own }.
    }
cli-unknown-scenario = There is no such file or built-in scenario. Built in: { $ids }, and surprise-N for any number N.{ $count ->
        [0] {""}
       *[other] {" "}The edition has: { $own }.
    }

## The system’s errors, as a { $cause }

system-not-found = there is no such file or folder
system-denied = permission is denied
system-is-folder = this is a folder
system-not-folder = part of the path is a file, not a folder
system-exists = a file of that name exists
system-disk-full = the disk is full
system-too-large = the file is larger than the system allows
system-not-seekable = this is a device or a pipe, not a file
system-read-only = the disk is read-only
system-bad-name = the name is too long or not allowed
system-foreign-address = this computer has no such address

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
cli-column-works = Works
cli-column-edge = Edge
cli-column-outcome = Outcome

## serve

cli-serving = The game is running, and Ctrl+C stops it. Play at { $url }
cli-serving-others = Other devices can join at { $url }
cli-serving-afar = Your own way in from elsewhere is { $url }
cli-serving-secret = A link with “#owner=” makes a browser the owner of this server. Keep it to yourself.
cli-press-enter = Press Enter to close.
cli-already-serving = The game is already running. Play at { $url }
cli-port-taken = Another program is using { $address }. Close it, or play on another port: brick-conquest serve --open --listen { $other }

## backup

cli-backed-up = Copied { $from } to { $file }. Battles: { $battles }.
cli-salvage-belongings = The owner’s own files, passed lessons and settings: { $count }.
cli-salvage-shortened = These battles lost their last steps, and go on from an earlier moment: { $ids }.
cli-salvage-unseated = These battles lost their seats, and are now local battles of the server’s owner: { $ids }.
cli-salvage-lost = These battles could not be saved: { $ids }.
cli-salvage-next = To play on, rename the folder { $old } and put { $new } in its place, or run: brick-conquest serve --open --data "{ $new }"

## edition

cli-edition-size = Profiles: { $profiles }. Pictures: { $pictures }. Chapters: { $chapters }.
cli-edition-sound = It has no faults, and each scenario can be played.
cli-edition-packed = It has no faults, and is packed into { $file }.
cli-edition-armies = Armies
cli-edition-scenarios = Scenarios

## army check

cli-army-size = Points: { $points }. Units: { $units }. Figures: { $figures }.
cli-army-legal = Every unit is legal.
cli-army-hire = The extra for other peoples’ figures and repeated leaders or monsters makes up { $hire } of its points.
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
cli-abandoned = Abandoned
cli-strikes = Melee strikes
cli-shots = Shots
cli-deeds = Deeds
cli-flights = Flight at the round’s end
cli-modifier = { $value } { $reason } ({ $rule })
cli-named = { $reason } ({ $rule })
cli-ability = { $reason }: { $value } ({ $rule })
cli-of-target = the target’s { $reason }
cli-area = { $kind } at ({ $x }, { $y })
cli-also-hits = also hits
cli-against-defence =
    { $count ->
        [0] defence { $defence }
       *[other] defence { $defence }; { $modifiers }
    }
cli-leaves = leaves the table
cli-runs = runs to ({ $x }, { $y })
cli-joins-box = joins unit “{ $unit }”, { $place }
cli-joins-beside = joins unit “{ $unit }” and stands at ({ $x }, { $y })

## The lab

cli-about-compare = Find what another rule, ruleset or army changes
cli-about-sweep = Find what changes as one number of the rules goes through a range
cli-about-tournament = Play armies or bots, each against each
cli-about-merge = Join the saved results of runs over different battles
cli-help-seeds = How many battles to play of each variant or pairing; twice as many where the sides differ
cli-help-from = The number of the first battle, to go on from an earlier run or to share out a study
cli-help-set = Change a key of the ruleset, such as chapter.rear_bonus=3 or profiles.archer.shot.range=12; may be repeated
cli-help-b-set = In B, change a key of the ruleset, such as chapter.rear_bonus=3; may be repeated
cli-help-b-rules = In B, use this ruleset file
cli-help-b-army = In B, put this army on trial
cli-help-trial = The army on trial: a file or a built-in id (default: the scenario’s)
cli-help-opponent = The army it meets (default: the same as --army)
cli-help-bot = Who plays both sides
cli-help-key = A key of the ruleset, such as chapter.rear_bonus or profiles.archer.shot.range
cli-help-low = Its first value
cli-help-high = Its last value
cli-help-step = The step between values
cli-help-armies = Files or built-in ids (default: all the built-in armies, or the scenario’s if there are several bots)
cli-help-bots = Who plays each army
cli-help-results = Files that hold the results of one study, as -o saves them
cli-help-results-file = Also save the results to this JSON file, which merge reads
cli-help-report = Also write a report with charts to this HTML file
cli-help-csv = Also write a row for each battle to this CSV file
cli-help-game-url = Where the report’s links find the game (default: http://127.0.0.1:8620)
cli-usage-setting = { $argument } needs a key and a value, such as chapter.rear_bonus=3, not “{ $value }”.
cli-usage-decimal = { $argument } needs a number, such as 2 or 0.5, not “{ $value }”.
cli-same-output = Two outputs name the same file. Give each its own.
cli-seeds-too-high = --from and --games together go beyond the last battle number.
cli-time-left = time left:
cli-stopped = Stopped early, and what was played is kept. The rest is --from { $from } --games { $games }.
cli-took = Time: { $seconds } s.
cli-starred = * Detectably different from the first column. --report plots them with their intervals.
cli-matrix-note = The row’s score against the column, a draw as half, with its 95% interval.
cli-reported = The report is in { $file }.
cli-column-measure = Measure
cli-column-value = Value
cli-column-interval = 95% interval
cli-column-a = A
cli-column-b = B
cli-column-change = B − A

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
cli-about-import = Make a ruleset with the profiles of a CSV or xlsx table
cli-about-export = Write a ruleset’s profiles as a CSV or xlsx table
cli-about-schema = Print the JSON Schema of a file format
cli-help-table = A table of profiles, with English or Russian headings
cli-help-alone = Print only the table’s profiles, without the ruleset’s
cli-help-new-table = The file to create, ending in .csv or .xlsx
cli-help-force = Replace a file that already exists
cli-help-kind = The format
cli-not-a-table-name = The file’s name must end in .csv or .xlsx.
cli-exported = Profiles written to { $file }: { $count }.

## army print

cli-about-print = Make an army’s cards, a quick reference and templates, as HTML to print
cli-help-paper = The size of the paper
cli-help-document = The file to write (default: standard output)
cli-written = Written to { $file }.
cli-printed = Written to { $file }. Open it in a browser and print at 100%.

## costs and search

cli-about-costs = Find what each profile should cost, from battles between random armies
cli-about-search = Find the strongest legal army against some others
cli-help-formula = Instead, fit the weights of the formula that suggests a cost for any profile
cli-help-champion = Also write the army to this TOML file
cli-help-opponents = The armies to beat: files or built-in ids (default: all the built-in armies)
cli-help-allowed = Field only these profiles (default: all of the ruleset’s)

cli-costs-title = Fair costs: { $scenario }
cli-formula-title = The weights of the cost formula: { $scenario }
cli-search-title = An army search: { $scenario }
cli-extent = Battles: { $games }. Seed: { $seed }.
cli-cut-short = Stopped early. The answer uses what was played.
cli-column-key = Key
cli-column-fair = Fair cost
cli-too-cheap = too cheap
cli-too-dear = too dear
cli-unit-worth = Splitting the same figures into one more unit is worth, in points: { $points }.
cli-unpriced = A dash means that there were too few battles to tell, or that no army fielded it.
cli-costs-note = These are averages over random armies, and among so many a mark or two may be chance. A figure can be worth more in the right company: search looks for that.
cli-best-army = The best army found. Points: { $points }
cli-nothing-new = This is “{ $army }”, one of the opponents: the search found nothing better. Give it more battles with --games.
cli-confirmed = Its score: { $score }, a draw as half. Fresh battles, which had no part in choosing it: { $games }.
cli-unconfirmed = It has not been tried on fresh battles, so it has no score. Give its file to tournament --armies.
cli-army-saved = The army is in { $file }.

## Campaigns

cli-about-campaign = Work with a campaign
cli-about-campaign-simulate = Let a bot play a campaign through, and see how often he wins each battle
cli-help-campaign = legends, the id of an edition’s campaign, or a campaign’s file
cli-help-leader = Who leads the company
cli-help-runs = How many times to play it through
cli-help-difficulty = How hard it is
cli-help-tries = How often a battle is fought before its loss is lived with
cli-example-campaign = See whether a weak player gets through the easy campaign
cli-edition-campaigns = Campaigns
cli-difficulty-easy = easy
cli-difficulty-middle = middle
cli-difficulty-hard = hard
cli-campaign-extent = Runs: { $games }. Seed: { $seed }. Difficulty: { $level }. Tries at each battle: { $tries }. Runs with every battle won: { $share }.
cli-campaign-chapters = Won at the first try
cli-campaign-ways = First tries won from a fork on, by the way taken
cli-campaign-talents = Later first tries won, by the veterans’ favourite ability
problem-unknown-campaign = There is no such file, and no campaign has this id. The ids are: { $ids }.

## A real table

cli-about-kit = Make a battle’s booklet: what to build, the map, the cards and the rules
cli-about-bricks = Write a battle’s trays and terrain as a model or a list of real parts
cli-help-booklet-of = A scenario file, a built-in id, or first-game for a child’s one sheet
cli-help-bricks-file = The file to create: an LDraw model (.mpd), a BrickLink wanted list (.xml) or a table (.csv)
cli-help-lengths = What lengths are printed in
cli-example-kit = Make the booklet of a battle against the Horde, in centimetres
cli-example-first-game = Make the sheet of a child’s first game
cli-example-bricks = Make a model of a fortress, to open in LeoCAD
cli-not-a-bricks-name = The file’s name must end in .mpd, .xml or .csv.
cli-bricks = Written: { $file }. Parts: { $count }.
