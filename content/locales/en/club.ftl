# A club's events.

problem-out-of-time = Your time has run out.
problem-door-is-fixed = The game was started with --listen or --public-url, and those say who may come in.
problem-no-such-event = There is no such event. Scan the organiser’s code again.
problem-event-full = The event is full: it takes { $most } players.
problem-event-over = The event is over.
problem-army-is-fixed = Your army cannot change once you have been paired.
problem-army-too-long = An army for an event may be a file of up to { $most } KB.
problem-bad-rounds = An event has from 1 to { $most } rounds.
problem-too-few-players = A round needs at least two players.
problem-all-have-met = Everyone has played everyone.
problem-round-unfinished = Table { $table } has no result yet. Wait for it, or enter one.
problem-round-has-changed = That is not the round any more. Look again.
problem-no-such-table = There is no such table.
problem-no-such-player = There is no such player.
problem-bad-score = A score is from 0 to { $most }.
problem-battle-of-event = This battle is a game of an event. Its organiser keeps it and gives out its seats, on the event’s page.

standings-title = Standings
standings-place = Place
standings-player = Player
standings-army = Army
standings-points = Points
standings-won = Won
standings-drawn = Drawn
standings-lost = Lost
standings-byes = Byes
standings-opponents = Opponents’ points
standings-margin = Score margin
standings-dropped = Dropped out
standings-yes = yes
