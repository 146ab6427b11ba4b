# A club night. An event's round is «тур», and a battle's is «раунд».

club-about = A tournament on this laptop, with no internet and no accounts. Players scan one code, and each phone is taken to its battle.
club-not-owner = To play, scan the organiser’s code. To organise, open the address that the game prints when it starts.
club-all = All events
club-new = A new event
club-name = Name
club-limit-points = Most points
club-limit-units = Most units
club-limit-shooters = Most shooters
club-limits-note = An empty limit is the scenario’s own. If the ready-made armies do not fit yours, players build their own.
club-system = Pairings
club-swiss = Swiss
club-round-robin = Round-robin
club-rounds = Rounds
club-where = Games are played
club-on-phones = on phones
club-at-tables = at real tables
club-create = Make the event

## The organiser

club-gathering = Players are gathering
club-round = Round { $round }
club-round-of = Round { $round } of { $planned }
club-over = Final standings
club-pair = Start round { $round }
club-one-more = Play one more round
club-pause = Pause the clocks
club-resume = Start the clocks
club-projector = Projector
club-export = Save the standings
club-delete = Delete the event
club-delete-about = Its players, pairings and standings will be gone for good. Its battles stay with those who played them.
club-scan = Scan to join
club-link = The event’s link
club-door-is-shut = For a code to appear here, press “Let phones in” on the event’s page.
club-players = Players: { $count }
club-play-too = I am playing too
club-add = Add a player with no phone
club-no-phone = no phone
club-dropped = dropped out
club-about-player = More about { $name }
club-seat = Give a new seat
club-seat-about = For a phone that has died or been lost. The old seat stops working.
club-seat-issued = Let this player, and nobody else, scan this code. The old seat no longer works.
club-drop = Drop from the event
club-drop-about = A game under way is lost, and earlier results stay.
club-take-back = Take back into the event
club-table = Table { $table }
club-table-of = Round { $round }, table { $table }
club-real = real table
club-deploying = deploying
club-watch = Watch
club-result = Result
club-score-of = Score: { $name }
club-winner = Winner
club-save = Save
club-reopen = Take back a result that I entered
club-move-to-table = Move this game to a real table
club-move-to-phones = Move this game to the phones
club-byes = No game this round: { $names }

## A player

club-enter = Join
club-change = Change my name or army
club-army-file = Open a file
club-other-army = Pick another
club-build-army = Build my own
club-lost-seat = Already playing, on another phone? Ask the organiser for your seat.
club-bad-link = The seat in this link does not work. Ask the organiser for a new one.
club-you-wait = You are in. Keep this page open: your next game will appear by itself.
club-you-play = Table { $table }. You play { $side ->
        [red] red
       *[blue] blue
    } against { $opponent }.
club-you-play-real = Go to real table { $table }. You play { $side ->
        [red] red
       *[blue] blue
    } against { $opponent }. Then tell the organiser the score.
club-you-bye = You have no opponent this round. That counts as a win.
club-you-rest = You rest this round.
club-you-dropped = You have left the event. The organiser can take you back.
club-you-placed = The event is over. Your place: { $place }.
club-to-battle = To my battle

## The standings

club-standings = Standings
club-place = Place
club-player = Player
club-points = Points
club-record = W–D–L
club-opponents = Opponents
club-margin = Margin
club-scoring-bye = A win or a bye gives 3 points, and a draw 1.
club-scoring-rest = A win gives 3 points, and a draw 1.
club-tie-breaks = Ties go to whoever met stronger players: “Opponents” adds up their points. After that comes “Margin”: all that he scored in his battles, less all scored against him.
