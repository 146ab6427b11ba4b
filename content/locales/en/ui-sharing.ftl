# Links, seats and terms, for the parts that are loaded when somebody else is to come.

take-seat = Take the seat
terms-usual = The rules are the usual ones
terms-changed = The rules differ from the usual ones
terms-read = Read the rules
terms-figures = Your opponent’s own figures
terms-role =
    { $role ->
        [commander] commander
        [hero] hero
        [monster] monster
       *[warrior] warrior
    }
terms-own-refused = Your army must use the profiles of this battle, with no figures of your own making.
terms-own-allowed = You may bring figures of your own making. Your opponent will see them first, and accept or decline.
proposal-accept = Accept and begin
proposal-pending = Your army has been sent. The battle begins once your opponent accepts your figures.
proposal-declined = Your opponent has declined your figures. Pick another army.
copy = Copy
copied = The link is copied.
copy-by-hand = The link is selected: copy it yourself.
qr-code = The same link as a QR code
loopback-only = For now this link opens on this computer only.
spectator-link = Link for spectators
spectator-link-about = Anyone with this link can watch, and nothing more.
seat-link = Continue on another device
seat-link-about = This link is your seat: whoever opens it gives orders as you. Keep it to yourself.
lost-seat = Replace a lost link
lost-seat-pick = As this server’s owner you can give a player a new link to their seat. Which battle is it?
lost-seat-none = This server has no battles yet.
lost-seat-about = The old link stops working at once, on every device, in this battle and its rematches.
seat-of-host = { $name } (host)
seat-of-guest = { $name } (guest)
seat-issue = New link for: { $name }
seat-issued = The new link for: { $name }. Whoever opens it takes that seat, so give it to that player alone.
seat-new-link = New link to the seat
door-open = Let phones in
door-shut = Shut phones out
door-is-open = Phones on this network can come in.
door-about = Anyone on this network can then play here. Your own battles and files stay yours.
door-owner-only = Only the game’s owner can let phones in, from the address that the game opens when it starts.
door-no-network = This computer is on no network. Join the phones’ Wi-Fi, or share a hotspot.
door-address = If a phone cannot connect, try another address
event-decided = The organiser has entered this game’s result.
event-moved = This game has moved to a real table.
door-shut-warning = Every phone will be cut off, and clocks that are not paused will run on. Press again to do it.
