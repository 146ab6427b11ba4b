campaign-all = All campaigns
campaign-missing = This browser has no such campaign.
campaign-begin = Begin the campaign
campaign-ours = This story was written for the digital edition. It is no part of the author’s rules.
campaign-difficulty = Difficulty
difficulty-easy = Easy
difficulty-middle = Middling
difficulty-hard = Hard
difficulty-easy-about = The Page leads fewer enemies, and spoils are richer.
difficulty-middle-about = The Squire leads the enemy.
difficulty-hard-about = The Knight leads the enemy.
campaign-behind = Battles fought: { $count }
campaign-delete = Delete this campaign?
campaign-delete-about = The company and its chronicle will be gone. Its battles stay among yours.
campaign-part-road = The road
campaign-part-company = The company
campaign-part-chronicle = The chronicle
campaign-map = A map. The company is at “{ $place }”. Battles fought: { $count }.
campaign-steward = Hire for me
campaign-march = To battle!
campaign-army = Your army
campaign-strength = { $most ->
        [0] Points: { $points }
       *[other] Points: { $points } of { $most }
    }
campaign-idle = Left in camp: { $count }
campaign-muster = Muster the units
campaign-tidy = Muster for me
campaign-undo = Undo
campaign-mustered = Done
campaign-foes = The enemy
campaign-recruits = Recruits
campaign-purse = Purse: { $purse }
campaign-hire = Hire for { $price }
campaign-hire-whom = Hire for { $price }: { $name }
campaign-break-off = Go back to camp, and begin this battle again
campaign-won = Victory,
campaign-lost = No victory,
campaign-if-kept = Fight it again, and none of this has happened. Or live with it, and go on:
campaign-retry = Fight it again
campaign-accept = Live with it
campaign-veteran = { $name } is now a veteran. Choose his reward.
campaign-fork = The road forks. Which way?
campaign-onward = Onward
campaign-finish = Close the story
campaign-end = The story is told.
campaign-read = Read the chronicle
deed-best = { $name } felled { $count ->
        [one] an enemy
       *[other] { $count } enemies
    }.
deed-caught = { $name } was Abandoned, but { $unit } caught him, and he fought on.
deed-adopted = { $name } was Abandoned. { $unit } caught him, and he stays with them.
deed-fled = { $names } fled. Word of a victory will bring { $count ->
        [1] him
       *[other] them
    } back.
deed-dead = { $names } { $count ->
        [1] has
       *[other] have
    } fallen.
deed-no-loss = Nobody was lost.
deed-returned = { $names } heard of the victory, and { $count ->
        [1] is
       *[other] are
    } back.
deed-joined = { $names } { $count ->
        [1] has
       *[other] have
    } joined the company.
deed-promoted = { $name } earned a reward: { $talent }.
deed-spoils = Spoils: { $spoils }.
campaign-company-name = The company’s name
campaign-name-of = Name: { $kind }, number { $number }
campaign-record = Battles: { $battles } · enemies felled: { $kills } · Abandoned and caught: { $rallies }
fate-serving = With the company
fate-missing = Fled, and not yet back
fate-dead = The fallen
campaign-try = Try { $number }
campaign-unwritten = The first page will be written after the first battle.
campaign-roll = The roll
campaign-print = Print the chronicle
roll-name = Name
roll-battles = Battles
roll-kills = Felled
roll-fate = Fate
roll-serving = serves
roll-missing = fled
roll-dead = fell
