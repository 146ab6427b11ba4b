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

ruleset-title = Edition editor
ruleset-which = Edition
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
