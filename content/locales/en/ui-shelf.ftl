# A person’s own files, and what else the first page says of armies and rules.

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
figure-translation = In Russian
figure-to-unit = To his unit:
figure-large = base { $base }
lore-unenforced = not enforced by the program
lore-idle = does nothing
ruleset-differences = Differences from the default rules
ruleset-no-differences = Everything is as in the default rules.
ruleset-mine = My edition
muster-not-legal = not legal yet
muster-unit-number = Unit { $number }
