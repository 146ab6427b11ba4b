## A person's own files.

shelf-open = Open a file
shelf-save = Save as a file
shelf-faulty = “{ $file }” has faults
shelf-anyway = Open it anyway
shelf-anyway-note = Whatever could not be read will be left out or blank. The file itself stays as it is.
shelf-not-saved = The file was not saved
refused-unreadable = The browser could not read the file.
shelf-unsaved = This browser will not keep your changes: its storage is full or switched off. Save a file before you leave.
shelf-perishable = A browser may erase what it keeps: Safari does so after a week without a visit. “{ belongings-save }”, on the first page, makes a copy of it all.
shelf-unread =
    { $count ->
        [one] One saved item is damaged or comes from a newer version of the game. It is not shown, but it is
       *[other] { $count } saved items are damaged or come from a newer version of the game. They are not shown, but they are
    } still kept in this browser.
shelf-unread-save = Save a copy
shelf-unread-erase = Erase from the browser
shelf-rules = Edition
shelf-default-rules = Built-in edition
shelf-unnamed = Unnamed
edition-open = Open an edition
edition-example = Try the example edition
edition-drop = Drop an edition’s zip or folder here
edition-files = Of this edition
edition-edit = Edit
edition-keep = Keep this edition
edition-kept = ✓ It is among your editions now.

encoding-title = Which reads right?
encoding-question = “{ $file }” does not say which encoding it is in. Press the line where your words are spelt right.
encoding-none = If none is right, save the file again as UTF-8.

## A table of profiles, before it is applied.

sheet-title = Import “{ $file }”
sheet-reading = Reading the table…
sheet-columns = Columns read: { $read } of { $count }
sheet-columns-help = Say what each column holds. Whatever the table does not give stays as it is.
sheet-nameless = First choose “Name” for the column that has the names.
sheet-choose = Choose…
sheet-pass-over = Pass over
sheet-skip = Pass over the rows with faults ({ $count })
sheet-unskip = Bring back the rows that I passed over
sheet-changed = To be changed: { $count }
sheet-added = To be added: { $count }
sheet-same = Already as in the table: { $count }
sheet-figure = wounds { $wounds } · cost { $points }
sheet-passed = Passed over
sheet-faulty = Mend the faults first
sheet-nothing = Nothing to change
sheet-apply =
    Import { $count } { $count ->
        [one] profile
       *[other] profiles
    }

## One profile.

figure-new = New profile
figure-edit = Edit the profile
figure-name = Name
figure-translation = In Russian
figure-to-unit = To his unit:
figure-large = base { $base }
lore-unenforced = not enforced by the program
lore-idle = does nothing
figure-role = Role
figure-look = Look
figure-dice = Melee dice
figure-attack = Melee bonus
figure-reach = Reach, ″
figure-defence = Defence
figure-wounds = Wounds
figure-speed = Speed, ″
figure-range = Shot range, ″
figure-shot-attack = Shot bonus
figure-skirmisher = Skirmisher
figure-command = Command ability
figure-no-command = None
figure-gives-nothing = He counts as a leader, but gives his unit nothing. Choose a skill, or a modifier other than 0, if he should.
figure-modifier = A modifier for his unit
figure-modifier-attack = To melee
figure-modifier-shooting = To shooting
figure-modifier-defence = To defence
figure-modifier-speed = To speed, ″
figure-points = Cost
figure-suggested = Suggested cost: { $points }
figure-save = Save the profile

## The ruleset editor.

ruleset-differences = Differences from the default rules
ruleset-no-differences = Everything is as in the default rules.
ruleset-title = Edition editor
ruleset-which = Edition
ruleset-mine = My edition
ruleset-copy = { $name } (copy)
ruleset-default-note = Change anything, and you get a copy of your own.
ruleset-use = Play this edition
ruleset-in-use = ✓ New battles, armies and the referee’s table go by this edition.
ruleset-faults = Faults to mend
ruleset-usual = Default: { $value }
ruleset-usually-on = Default: on
ruleset-usually-off = Default: off
ruleset-reset = Reset
ruleset-edit = Edit
ruleset-duplicate = Duplicate
ruleset-delete = Delete
ruleset-deleted = Deleted: { $name }
ruleset-undo = Undo
ruleset-profiles = Profiles
ruleset-speed = Speed
ruleset-reach = Reach
ruleset-melee = Melee
ruleset-shot = Shot
ruleset-defence = Defence
ruleset-wounds = Wounds
ruleset-cost = Cost (suggested)
ruleset-actions = Actions
ruleset-dice = { $dice }d6
ruleset-unread-profile = Not read: see the faults
ruleset-import = Import a table
ruleset-imported = Profiles imported: { $count }
ruleset-not-imported = “{ $file }” was not imported
ruleset-export-xlsx = Export xlsx
ruleset-export-csv = Export CSV
