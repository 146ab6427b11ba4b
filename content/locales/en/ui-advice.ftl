## Levels

computer = The computer
level = Level
rank-page = Page
rank-page-about = Plays sensibly, but overlooks things. For a first battle.
rank-squire = Squire
rank-squire-about = Has sound habits, but never looks ahead.
rank-knight = Knight
rank-knight-about = Weighs your reply to every order, and answers at once.
rank-legend = Legend
rank-legend-about = Thinks several turns ahead, and punishes mistakes.
thinking = is thinking…

## Hints

advice-hint = Hint
advice-waiting = Thinking…
advice-follow = Do it
advice-dismiss = No, thanks
advice-why = Why
advice-against = Against:
key-hint = Hint; Enter carries it out

## The review

review = Review
review-open = Review the battle
review-replay = Replay
review-side = Whose orders
review-curve = Chance to win: { $side }
review-reading = Round { $round }: { $chance }
review-reading-better = Round { $round }, with the better order: { $chance }
review-reading-given = Round { $round }, with the order given: { $chance }
review-working = The computer is going through the orders…
review-retry = Try again
review-mistakes = The orders that cost most
review-when = Round { $round }, { $unit }
review-cost = { $given } instead of { $better }
review-given = Played
review-better = Better
review-chance = { $chance } to win
review-fewer = { $count ->
        [0] The computer found no order that it could clearly better.
       *[other] The computer found no other order that it could clearly better.
    }
review-no-orders = There are no orders of this side to look at.
review-partial = Decisions examined: { $examined } of { $decisions }. The battle is too long, or today's rules would refuse the rest.
review-estimate = All chances are the computer's estimate. An order is judged over many imagined rolls, not by the dice that fell.
