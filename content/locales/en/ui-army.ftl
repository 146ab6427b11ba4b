## The list of armies.

muster-armies = Armies
muster-about = Build an army from our figures or your own, print its cards, and take it into battle.
muster-new = New army
muster-mine = My armies
muster-built-in = Built-in armies
muster-open = Open
muster-copy-to-edit = Copy and edit
muster-unit-count =
    { $count ->
        [one] { $count } unit
       *[other] { $count } units
    }
muster-all = All armies
muster-back = Back to the army
muster-missing = This browser has no such army. To pass one on, use “Share” or a file.

## The builder.

muster-builder = Army builder
muster-name = Army name
muster-to-battle = To battle
muster-points = Points
muster-units = Units
muster-shooters = Shooters
muster-hire = Other peoples’ figures and repeated leaders or monsters add { $hire }.
muster-limits = For scenario
muster-no-limits = No scenario
muster-undo = Undo
muster-duplicate = Duplicate
muster-copy-of = { $name } (copy)
muster-delete-title = Delete “{ $name }”?
muster-delete-note = It will be erased for good. Save it as a file first to keep a copy.
muster-delete = Delete the army
muster-palette = Figures
muster-hint = Drag a figure onto a tray, or press him and then a place. ★ is a leader’s post.
muster-hint-held = In hand: { $name }. Choose a place.
muster-hint-waiting = Choose a figure for that place.
muster-large = Too large for the tray: post him at a ★, beside a full box of four.
muster-dismiss = Remove
muster-dismiss-extra = Remove: { $name }
muster-own = Your own profiles
muster-own-new = + Your own figure
muster-own-edit = Edit profile: { $name }
muster-own-remove = Remove profile: { $name }

## A unit.

muster-unit-add = + Add a unit
muster-unit-name = Unit name
muster-unit-copy = Copy unit
muster-unit-remove = Disband
muster-rank-front = First rank:
muster-rank-rear = Second rank:
muster-posted = At a post:
muster-empty = empty
muster-slot-front-0 = First rank, left
muster-slot-front-1 = First rank, right
muster-slot-rear-0 = Second rank, left
muster-slot-rear-1 = Second rank, right
muster-slot-post-front = Leader’s post in front
muster-slot-post-left = Leader’s post on the left
muster-slot-post-right = Leader’s post on the right
muster-slot-post-rear = Leader’s post behind

## Links.

muster-share = Share
muster-share-title = Link to this army
muster-share-note = The link holds the whole army as it is now, with your own profiles and those that your rules change. Later changes will not reach it.
muster-share-too-large = This army is too large for a link. Save it as a file and send that.
muster-shared = An army shared with you
muster-keep = Keep a copy
muster-link-damaged = This link is damaged: part of it may have been lost in copying. Ask for it again, or for the army’s file.
muster-link-too-large = This link holds far more than any army, so it was not opened.

## Printing.

muster-print = Print
muster-print-title = Cards, reference and templates
muster-paper = Paper
muster-print-note = Print at 100% and on one side, so that the templates keep their size and the cards can be cut out.
muster-to-event = To the event
