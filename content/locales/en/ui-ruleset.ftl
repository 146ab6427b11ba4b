## A person's own files.

shelf-open = Open a file
shelf-save = Save as a file
shelf-faulty = “{ $file }” has faults
shelf-anyway = Open it anyway
shelf-anyway-note = Whatever could not be read will be left out or blank. The file itself stays as it is.
shelf-not-saved = The file was not saved
shelf-unreadable = The browser could not read the file.
shelf-rules = Rules
shelf-default-rules = Default rules
shelf-unnamed = Unnamed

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
