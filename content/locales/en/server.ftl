## Starting

problem-port-taken = { $address } is in use. Is the game already running? Pick another port with --listen.
problem-cannot-listen = Cannot listen on { $address }: { $cause }.
problem-no-data-folder = This user has no home folder to keep battles in. Name a folder with --data.
problem-cannot-use-data = Cannot keep battles in { $path }: { $cause }. Name another folder with --data.
problem-data-in-use = Another server is using the folder { $path }. Stop it, or name another folder with --data.
problem-damaged-database = The database { $path } is damaged: { $cause }. It has been left as it is. To get its sound battles into a new folder, stop the server if it is running, and run: brick-conquest salvage "{ $folder }-saved" --data "{ $folder }"
damage-gone = the file is empty or missing
damage-cut = the file is cut short
damage-log = part of its log, the -wal file, is unreadable
damage-battle = battle { $id } cannot be read
problem-foreign-database = { $path } is not this game’s database. It has been left as it is. Name another folder with --data.
problem-newer-database = The database { $path } is of version { $found }, and this program knows only up to { $known }. It has been left as it is. Update the program.

## Backups

problem-no-database = There is no database at { $path }. Name the server’s folder with --data.
problem-backup-failed = The copy cannot be written: { $cause }.
problem-nothing-to-salvage = No battle could be read from { $path }. Restore a backup, or rename its folder to start afresh.

## Failures

problem-no-randomness = The system gave no random numbers for the dice: { $cause }.
problem-disk-full = The server has no room left to save in, so nothing was changed. The battles are safe: free some space and try again.
problem-storage-failed = The server’s storage failed ({ $cause }), so nothing was changed. Try again later.
storage-damaged = The server’s database is damaged, so nothing more is saved. Whoever runs the server can get the sound battles out with “brick-conquest salvage”.
problem-battle-damaged = This saved battle is damaged, and has been left as it is. A backup may have it whole. Cause: { $cause }
impossible-step = its step { $step } cannot have happened.
problem-failed = The server could not do that: { $cause }.

## SQLite’s errors, as a { $cause }

sqlite-damaged = part of the file is unreadable
sqlite-not-a-database = the file does not begin as a database does
sqlite-busy = another program is using the database
sqlite-cannot-open = the file cannot be opened
sqlite-read-only = the database is read-only
sqlite-disk-failed = the disk failed to read or write
sqlite-no-memory = there is not enough memory
sqlite-bad-row = what is stored cannot be understood
sqlite-other = SQLite error { $code }

## Requests

problem-bad-request = The request could not be read: { $cause }.
problem-no-hello = A socket’s first message must be a “hello”.
problem-not-text = A socket’s messages must be text, not binary.
problem-wrong-method = This address does not take that HTTP method.
problem-no-such-page = There is no such page.
problem-no-such-battle = There is no such battle here. It may have been deleted, or begun somewhere else.
problem-needs-server = Playing by a link needs the Brick Conquest program running on a computer that both players can reach.
problem-newer-battle = A newer version of the game saved this battle. Reload the page while online to get that version.
problem-kept-battle-damaged = This battle is damaged in the browser’s storage, and has been left as it is. Cause: { $cause }
problem-unknown-content = There is no army, scenario or lesson called “{ $id }”.
problem-foreign-host = The server does not answer to this address. Behind a proxy or under a domain name, start it with --public-url.
problem-foreign-origin = The request came from another site’s page, so it was refused.
problem-owner-only = Only the server’s owner may do that. If that is you, open the address that the game printed when it started.

## Limits

problem-request-too-large = That is too large: the server takes up to { $most } KB.
problem-bad-belonging = A file’s id is too long, or its text has a NUL character.
problem-too-fast = Too many requests. Wait a little and try again.
problem-too-slow = The request took too long.
problem-server-full = The server is too busy (its limit is { $most }). Try again later.
problem-too-many-battles = The server holds as many battles as it may ({ $most }). Delete some first.
problem-too-many-watchers = This battle has as many spectators as it may ({ $most }).
problem-battle-too-long = The battle has reached the limit on its steps ({ $most }). It can only be given up.

## Seats

problem-bad-players = A guest needs a person to play against.
problem-bad-invitation = This invitation does not fit the battle: the link may be cut short. Ask for it again.
problem-seat-taken = Someone has already taken this invitation. You can still watch.
problem-weak-seat = A seat must be 32 to 128 random hex digits of your own.
problem-own-figure = “{ $name }” is a figure of the army’s own, and this battle is played with the host’s profiles only. Pick another army, or ask the host for an invitation that allows own figures.
problem-redefined-figure = The army has its own version of “{ $name }”, and this battle is played with the host’s profiles only. Pick another army, or ask the host for an invitation that allows own figures.
problem-awaiting-host = The army has figures of its own, so the host must accept it first. You are seated as soon as that happens.
problem-figures-declined = The host has declined this army’s own figures. Pick another army.
problem-proposal-changed = Your guest has changed the army since. Look at it again.
problem-no-seat-to-issue = Nobody holds that seat, so there is no link to issue again.
problem-only-watching = You have no seat at this battle, and can only watch.
problem-waiting-for-guest = The battle starts when your guest takes the invitation.
problem-not-over = A rematch can follow only a finished battle.
problem-opponent-left = Your opponent has left this battle.

## Orders

problem-stale = The battle has moved on since that order was given. Look at the table again.
problem-dice-seen = Dice have been rolled since, so that cannot be taken back.
problem-opponent-acted = Your opponent has acted since, so that cannot be taken back.
problem-nothing-to-undo = There is nothing to take back.

## Own files, and a real table

found-in = { $what ->
        [red] Red’s army
        [blue] Blue’s army
        [scenario] The scenario
       *[rules] The ruleset
    }: { $fault }
problem-only-for-positions = Here “rules” and “edition” go only with a position, and “real_table” with a position or a muster.
problem-real-table-players = At a real table both sides are played by people, at one screen.
problem-unknown-level = In this record the computer plays at a level that this version of the game does not have: “{ $level }”.
record-name = { $red } vs { $blue }, { $stage ->
        [deployment] deployment
        [over] finished
       *[round] round { $round }
    } ({ $id })
problem-no-real-table = The program rolls this battle’s dice, so they cannot be typed, nor the table corrected.
problem-no-such-face = A die shows 1 to 6, not { $face }.
problem-dice-count = Dice wanted for this: { $wanted }. Dice typed: { $typed }.

## The lab

found-in-army = The army “{ $name }”: { $fault }
problem-no-such-study = The server no longer has this study. It keeps only the latest ones, and none once it is restarted.
problem-study-size = The number of battles for this study must be from { $least } to { $most }.
problem-too-many-changes = That is too many changes for one study (the limit is { $most }). Save them as a ruleset.
problem-too-many-studies = As many studies from your address are under way as may be ({ $most }). Wait for one to end, or stop it.
problem-lab-full = The lab’s queue is full (its limit is { $most }). Try again in a few minutes.

problem-bad-name = A name needs from 1 to { $most } letters.
problem-bad-minutes = A clock takes from 1 to { $most } minutes.
problem-clocks-need-guest = Clocks are only for a battle with a guest.
problem-clocks-paused = The organiser has stopped the clocks. Wait until they run again.
