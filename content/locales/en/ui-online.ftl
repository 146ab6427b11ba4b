## Inviting a friend

by-link = A friend, by link
invite-friend = Invite a friend
guest-picks = Your friend picks the other army.
lobby-host = Waiting for your friend
lobby-host-about = Send this link. The first person to accept it plays against you.
lobby-host-later = You may close this page: the battle waits in “My battles”.
lobby-guest = You are challenged!
lobby-guest-about = A seat at this table is waiting for you. Play now, or a move at a time over days.
lobby-early = The battle has not begun
lobby-early-about = One seat is still empty. The table appears here once it is taken.
lobby-late = This seat is taken
lobby-late-about = Somebody has already accepted this invitation. If that was you, open the menu on that device and choose “Continue on another device”.
invitation-link = Invitation link
watch-battle = Watch the battle

## The rules and figures of an online battle

allow-own-figures = Allow my friend’s own figures, if I accept them
lobby-proposal = Your friend brings own figures
lobby-proposal-about = These are new, or differ from your profiles. Look at their numbers and costs: the battle begins if you accept.
decline = Decline

## Links

bad-link = You can only watch: this link is cut short, or has been replaced by a newer one. Copy the whole link again, or ask the server’s owner for a new one.

## A lost connection

notices = Notices
undelivered-order = The connection was lost, and your order has not been confirmed. Give it again once you are connected.
undelivered-resign = The connection was lost, and your resignation has not been confirmed. Resign again once you are connected.

## Who is there

watching = You are watching
opponent-here = Your opponent is online
opponent-away = Your opponent is offline
opponent-left = Your opponent has left
watchers =
    { $count ->
        [one] { $count } spectator
       *[other] { $count } spectators
    }
player-here = { $side }: online
player-away = { $side }: offline
player-left = { $side }: left

## The dice

fair-dice = Fair dice
dice-committed = Every roll of this battle comes from a secret seed, fixed before the first order. Its fingerprint is below; the seed is revealed at the end.
dice-revealed = Every roll of this battle came from this seed. Its fingerprint was shown from the start.
dice-commitment = Fingerprint (SHA-256)
dice-seed = Seed
dice-verify = Save the finished battle's record. This command checks the seed against the fingerprint, and every roll against the seed:
record-file = FILE

## A rematch

rematch = Rematch
rematch-about = The same armies, with sides swapped.
rematch-waiting = Offered. Waiting for your opponent…
rematch-offered = Your opponent wants a rematch.
rematch-accept = Accept the rematch
rematch-withdraw = Take the offer back
rematch-declined = Your opponent has declined the rematch.
rematch-open = Go to the rematch

## My battles

my-battles = My battles
more-battles = Show more
listed-your-turn = Your turn
listed-their-turn = Opponent's turn
listed-rematch = A rematch is offered
resume = Resume
open-battle = Open
export = Export
delete = Delete
delete-title = Delete this battle?
delete-erases = It will be erased for good. Export it first to keep a copy.
delete-withdraws = It will be erased for good, and its invitation will stop working.
delete-last = Your opponent has already deleted it, so it will be erased for good. Export it first to keep a copy.
delete-resigns = You will resign and lose your seat. Your opponent keeps the battle.
delete-leaves = It will leave your list for good. Your opponent keeps the battle.

## Names and clocks

your-name = Your name
clocks = Chess clocks
clocks-none = No clocks
clocks-each = { $minutes } min for each side
clocks-paused = Clocks stopped
lobby-guest-timed = A seat at this table is waiting for you.
clocks-begin = The clocks start once both have given an order.
