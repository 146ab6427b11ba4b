# Why an order is refused. These also show beside a dragged unit, so keep them short.

## Turns and actions.

refusal-unknown-piece = This battle has no such unit, figure or wall.
refusal-battle-over = The battle is over.
refusal-not-your-turn = It is the other side’s turn: { $side }.
refusal-deploy-first = Deploy all the units first.
refusal-already-deployed = { $troops } cannot be deployed again.
refusal-outside-zone = The tray reaches { $distance }″ from your edge. Keep all of it within { $limit }″.
refusal-already-activated = { $troops } have already acted this round.
refusal-another-is-acting = { $troops } are still acting. End their activation first.
refusal-nobody-steady = Nobody in { $unit } is left to take orders.
refusal-no-actions-left = { $troops } have no actions left.
refusal-already-attacked = { $troops } have already attacked this round.
refusal-move-unfinished = { $figure } would be left behind and Abandoned. Bring him closer, or end the move to let him go.
refusal-no-move-to-end = { $troops } have no move under way.

## Who is named.

refusal-fugitive = { $figure } is Abandoned and takes no orders. To rally him, put a unit with a free place in his path.
refusal-not-on-table = { $figure } is not on the table.
refusal-not-in-unit = { $figure } does not belong to { $unit }.
refusal-named-twice = { $figure } is named twice in one order.
refusal-nobody-named = Choose at least one figure.

## Moving.

refusal-moves-as-one = { $figure } moves only with his unit. Move the tray instead.
refusal-no-tray = { $troops } have no tray on the table. Reform to set it down.
refusal-engaged = { $troops } are engaged{ $shuffle ->
        [0] . Moving
       *[other] , and may only turn and shuffle up to { $shuffle }″. Going farther
    }, climbing or calling the leader away takes a whole activation, and this one is partly spent.
refusal-too-far = Too far: the move costs { $cost }″, and the speed is { $speed }″.
refusal-off-table = That is { $by }″ over the edge of the table.
refusal-overlap = No room: that overlaps { $stand } by { $by }″.
refusal-wall-edge = Stand wholly on the wall or wholly off it.
refusal-must-climb = Getting on or off a wall takes a climb.
refusal-enemy-in-the-way = The way is blocked by { $stand }.
refusal-wall-in-the-way = A wall is in the way. Go round it, or walk up to it and climb.
refusal-post-blocked = { $figure } could not keep his post: there is no room, or a wall is in the way.
refusal-not-square = Face { $stand } squarely to charge, or stay more than { $limit }″ away.

## Reforming.

refusal-no-place-ahead = { $figure } cannot step up: that takes a figure in the second rank and a gap in the first.
refusal-left-out = { $figure } needs a place in the new formation too.
refusal-too-far-to-recall = { $figure } is { $distance }″ away, and must be within { $limit }″ to be called back.
refusal-other-level = { $figure } is on another level, or cut off by a wall.
refusal-not-a-leader = { $figure } is no leader, so he cannot take a post outside the box.
refusal-fifth-not-leader = There are five in { $unit }, so a leader must stand outside the box.
refusal-leader-too-far = A leader stands 0″ to { $limit }″ from the tray, not { $gap }″.
refusal-engaged-turn = { $troops } are engaged, and can reform only without turning.

## Climbing.

refusal-too-many-climbers = Only { $limit } can climb in one action, not { $count }.
refusal-not-at-wall = { $figure } is { $distance }″ from that side of the wall. Come within { $limit }″ to climb.
refusal-no-landing = { $figure } has no room to land. Try farther along the wall.

## Attacking.

refusal-not-an-enemy = { $figure } is on your own side.
refusal-not-in-front = { $figure } is not facing { $stand }. Turn first.
refusal-out-of-reach = { $figure } is { $distance }″ away, and his reach is { $reach }″.
refusal-screened = { $figure } cannot strike past { $stand }.
refusal-wall-between = A wall stands between { $figure } and his target.
refusal-wrong-rank = { $figure } is shielded by a comrade. { $arc ->
        [flank] From a flank, pick the nearest figure of either rank.
        [rear] From the rear, pick someone in the second rank.
       *[front] From the front, pick someone in the first rank.
    }
refusal-out-of-range = { $figure } is { $distance }″ away, and his range is { $range }″.
refusal-engaged-shooter = { $figure } cannot shoot while engaged.
refusal-into-melee = No shooting into melee: your own side is fighting { $stand }.
refusal-no-sight = { $figure } cannot see past { $stand }.
refusal-place-taken = That place is taken by { $figure }.
refusal-too-many-wounds = { $figure } cannot have more wounds left than { $most }.

## Terrain, deeds and missions.

refusal-outside-zones = The tray of { $unit } must stand wholly in a marked zone.
refusal-not-arrived = { $troops } have not come on the table yet.
refusal-arrives-engaged = A unit cannot be put down within { $limit }″ of { $stand }.
refusal-large-in-box = { $figure } is too large for a place on the tray.
refusal-impassable = { $area } is in the way, and nobody may enter it.
refusal-area-between = { $area } is between { $figure } and the target.
refusal-no-such-deed = { $figure } cannot use { $ability } now.
refusal-no-uses-left = { $figure } has no use of { $ability } left.
refusal-engaged-doer = { $figure } is engaged, and cannot use { $ability }.
refusal-wrong-target = { $ability } does nothing to that target.
refusal-deed-too-far = The target is { $distance }″ from { $figure }, and { $ability } reaches { $range }″.
refusal-deed-too-near = The target is { $distance }″ from { $figure }, and { $ability } needs at least { $least }″.
refusal-in-the-gateway = { $area } cannot be shut: { $stand } is in the way.
