# The rulebook. Each setting of the ruleset is an argument: `knock_back.most` is $knock-back-most.
# A switch is "on" or "off". A line break starts a new paragraph.

## The author's rules.

rule-a1-title = Characters
rule-a1-text = One figure is one character, whether he is a common soldier, a hero or a monster.

rule-a2-title = Units
rule-a2-text = Characters fight in units of two to five. Up to four make the ranks. One more may lead them: a commander, a hero, or any character with a command ability.

rule-a3-title = Command abilities
rule-a3-text = A commander gives his unit one of two things: a special skill, or a modifier to what it does. Other units get nothing from him, however near they stand. A unit can also fight with no commander at all.

rule-a4-title = The box
rule-a4-text = A unit’s warriors share one tray and form a box on it: two ranks of two. You choose who stands where.

rule-a5-title = Mixed ranks
rule-a5-text = The two ranks need not carry the same weapons. Archers can shoot from behind swordsmen. Put spears that reach 2″ or 3″ behind swords that reach 1″, and both ranks strike.

rule-a6-title = The commander’s post
rule-a6-text = When all four places are taken, the commander has a post outside the box, on whichever of its four sides you like. Let him get more than { $chapter-cohesion }″ from it and he is Abandoned (A12).

rule-a7-title = Front, flanks and rear
rule-a7-text = The whole unit looks the same way. That way is its front, its sides are its flanks, and its back is its rear.

rule-a8-title = Moving as one
rule-a8-text = You move a unit all together, never a warrior at a time.

rule-a9-title = Striking from the front
rule-a9-text = Meet a unit face to face and you can strike only its first rank.

rule-a10-title = Striking from a flank
rule-a10-text = Catch a unit in the flank and you pick your target from either rank. Each die counts { $chapter-flank-bonus }.

rule-a11-title = Striking from the rear
rule-a11-text = Get behind a unit and your blows fall on its second rank, with { $chapter-rear-bonus } to the attack.

rule-a12-title = Abandoned
rule-a12-text = A blow may knock a figure out of the box, or he may climb a wall ahead of the rest. Whatever the cause, he is safe while his unit is within { $chapter-cohesion }″. Any farther and he is Abandoned, and flees.

rule-a13-title = Skirmishers
rule-a13-text = A skirmisher is never Abandoned, however far he goes from his unit.

rule-a14-title = The last survivor
rule-a14-text = When all his comrades are dead, the last figure of a unit is not Abandoned. Warrior or commander, he fights on by the usual rules.

rule-a15-title = Flight
rule-a15-text = An Abandoned figure takes no orders. He faces whichever table edge is closest, and each time a round ends he runs towards it as fast as he can. Once he is over the edge, he is gone for good.

rule-a16-title = Rallying
rule-a16-text = You can catch a fleeing figure. Put any unit of yours that has a free place in his way: when he runs into it, he becomes one of its members and is yours to command again.

## Our rulings.

rule-r1-title = Inches, trays and bases
rule-r1-text =
    The rules are written in inches, about three studs each, and height is never measured.
    A tray is 2″ square, with a place in the middle of each quarter. Anyone not on a tray has his own round base, 1″ wide. Trays and bases are both called stands, and must lie wholly on the table. When the last figure leaves a tray, it is removed.
rule-r1-question = Is the chapter’s ′ an inch, a stud or something else? And how big is a tray?

rule-r2-title = Limits and touching
rule-r2-text = Exactly at a limit is still within it, and a difference of 0.001″ or less is no difference. Stands cannot overlap, but they can touch, and a stand that is only touched blocks nothing.
rule-r2-question = Is a figure at exactly { $chapter-cohesion }″ from his unit still safe?

rule-r3-title = Leaders and mustering
rule-r3-text =
    “Leader” is our word for commanders, heroes and all who have a command ability. In an army list a unit has one leader at most, has no second rank until the first is full, and keeps its leader in the box unless four others fill it.
    Once battle begins, one limit remains: of five steady members, the one outside the box must be a leader.
    A7 and A8 apply to the tray and the leader posted beside it. Anyone else off the tray goes and looks where he likes.
rule-r3-question = Does the commander of a small unit stand in the box? May a unit have both a hero and a commander?

rule-r4-title = Steady figures, stragglers and fugitives
rule-r4-text = A figure on the table is steady until he is Abandoned; then he is a fugitive. A warrior who is off his tray but still steady is a straggler. While a leader is steady, his ability works for himself and for all the unit’s steady members, on the tray or off it.
rule-r4-question = Does a command ability help the commander himself, and warriors who are out of the box?

rule-r5-title = Arcs
rule-r5-text = Draw an X through the centre of a stand, corner to corner: it marks out the front, the two flanks and the rear, 90° each. Where the centre of the attacker’s stand lies decides which of these arcs he attacks from. Exactly on a line, he counts as in the arc closer to the front.
rule-r5-question = Where does the front end and the flank begin, when an enemy comes at a corner?

rule-r6-title = Who can strike
rule-r6-text =
    To strike an enemy stand, a steady figure needs three things. The enemy stand’s centre must lie in the front arc of his own. His reach, counted from his own centre, must get to that stand’s closest point. And no other enemy stand, even a fugitive’s, may lie across the line to that point.
    He can always strike past friends. A wall across the line stops him unless he or his target is on top of it.
    Tray against tray, the first rank is 0.5″ from the enemy and the second rank 1.5″.
rule-r6-question = From what point is reach measured, and can a figure strike to his side or behind him?

rule-r7-title = Who can be struck
rule-r7-text =
    From the front or the rear, pick anyone in the rank closer to you; if nobody is left in it, pick from the other. { $rulings-flank-picks-any ->
        [on] From a flank, pick any of the four.
       *[off] From a flank, pick the closer figure of either rank.
    }
    A figure on his own base has nobody to hide behind, and has flanks and a rear just as a tray does.
rule-r7-question = From a flank, may the attacker pick any of the four, or only the two on his side?

rule-r8-title = Flank and rear bonuses
rule-r8-text = The flank’s { $chapter-flank-bonus } and the rear’s { $chapter-rear-bonus } work the same way: each is added to the total of every die. { $rulings-arc-bonus-for-shots ->
        [on] They count for shots as well as for melee.
       *[off] They count in melee, and not for shots.
    }
rule-r8-question = The flank bonus goes to the die and the rear bonus to the attack value: are these different things? Do shooters get them?

rule-r9-title = The anchor
rule-r9-text =
    Distance from a unit means distance from its anchor, which is normally the tray.
    If the tray is gone, one steady member’s base is the anchor. Skirmishers are picked last. Among the rest, take whoever has most steady comrades within { $chapter-cohesion }″; on a tie, a leader; then whoever comes first in the unit’s list, where newcomers go at the end. So a lone figure is always at his anchor.
rule-r9-question = When nobody is left on the tray, where is the unit that its members must stay near?

rule-r10-title = When a figure is Abandoned
rule-r10-text = Check each time an action is over and its dead are removed, and again when all fugitives have run. Measure the gap between each steady figure’s base and his anchor. If it is over { $chapter-cohesion }″ and he is no skirmisher, he is Abandoned on the spot and turns to flee. Only the anchor counts: other figures and other units nearby cannot save him.
rule-r10-question = Is a figure Abandoned at once, or does his unit have until the end of the round to reach him?

rule-r11-title = Once a fugitive
rule-r11-text = Enemies may attack a fugitive. Walking his unit up to him does not stop him: he has to run into it (A16). { $rulings-last-fugitive-runs ->
        [on] He keeps running even when nobody else of his unit is left on the table.
       *[off] There is one exception. If a check (R10) finds nobody else of his unit on the table, he is its last survivor (A14), and becomes steady where he stands, without turning.
    }
rule-r11-question = If a unit dies while one of its members is fleeing, does he stop as the last survivor, or run on?

rule-r12-title = Which edge, and who runs first
rule-r12-text =
    A fugitive makes for the edge closest to his centre, and chooses again each time he is moved. Between edges that are equally close he prefers his own side’s (south for red, north for blue), then the west, then the east, and the enemy’s last.
    Fugitives run one by one, whatever their side, beginning with whoever has least far to go. On a tie, go by the order of the lists.
rule-r12-question = Does a fugitive run for the nearest edge even when it is the enemy’s? And when two are equally near?

rule-r13-title = The run
rule-r13-text = A fugitive runs in a straight line, as far as his own speed; no commander changes it. Neither figures nor terrain hold him up. If there is no room to stand where the run ends, he keeps going to the first spot that has room. As soon as his base touches the table edge, he is gone.
rule-r13-question = What does a fugitive do when an enemy or a wall is in his way?

rule-r14-title = Whom a fugitive joins
rule-r14-text = A unit is in a fugitive’s way if his base meets its anchor at any point of the run, including any extra distance (R13). He stops at the first such friendly unit that has room, his old one or another. If he meets two at once, the one earlier in the list takes him.
rule-r14-question = Must a fugitive actually run into a unit to join it, or is passing close enough? May it be his own unit?

rule-r15-title = Room in a unit
rule-r15-text =
    There are four places in a unit, and each steady member keeps one even while he is off the tray. One leader off the tray needs none. So a unit with all four kept has room only for a leader, and only if it has no steady leader already; he stays where he met it.
    Any other newcomer fills the first gap on the tray: first rank before second, left before right. If there is no tray, he stays where he met the unit. Anyone left without room to stand goes to the closest spot that has it.
    He faces the way the unit does, and his wounds stay with him. If he is its second leader, the unit has both abilities.
rule-r15-question = Is a straggler’s place free for a fugitive to take? May a fleeing commander join a unit that has one already?

## House rules.

rule-h1-title = Deployment
rule-h1-text = The sides take turns to put down one unit, red first. Its whole tray must be within { $battle-deployment }″ of its own table edge, and it may face any way. A posted leader needs room at his post, but may stand beyond that line. An army must have room for all its units. One that is crowded out by those put down before it misses the battle.

rule-h2-title = Rounds and turns
rule-h2-text =
    A battle lasts { $battle-rounds ->
        [one] { $battle-rounds } round
       *[other] { $battle-rounds } rounds
    }. { $battle-underdog-first ->
        [on] The first opens with a die roll: on 1 to 3 red goes first, on 4 to 6 blue. In each later one the side with fewer points goes first; on equal points the order stays.
       *[off] Each opens with a die roll: on 1 to 3 red goes first, on 4 to 6 blue.
    } The sides then activate one unit each in turn, every unit once. When one side runs out of units, the other activates the rest of its own.
    Then the fugitives run (A15), and last of all the flags score (H15).

rule-h3-title = Actions
rule-h3-text = An activated unit has { $battle-actions ->
        [one] { $battle-actions } action
       *[other] { $battle-actions } actions
    }. With an action it can move, reform, climb or attack, but it can attack only once in an activation. You may stop early, or do nothing; unused actions are lost.

rule-h4-title = Moving and turning
rule-h4-text =
    A move is one straight line, with a turn before it and a turn after it if you wish. It may cost as much as the speed of the slowest figure in the formation.
    Each 1″ forwards costs 1″, and each 1″ sideways or backwards { $movement-sidestep-cost }″. Add the two turns together: { $movement-free-turn }° are free, and every { $movement-turn-step }° begun after that costs { $movement-turn-cost }″.
    Enemies and walls block the path; friends let you through. Corners may swing over anything, so long as there is room where the stand ends up. A posted leader is carried along; he needs room too, and no wall may come between him and the tray.
    In the same action, each member who is out of formation may make a move of his own. Nobody is Abandoned until the whole action is over.

rule-h5-title = Charging
rule-h5-text =
    A move that brings a stand within { $movement-engagement }″ of a new steady enemy is a charge; a posted leader counts with his tray. It must end square to at least one of the steady enemies that near, so you cannot clip a corner and claim the flank. When it is the leader who comes that near, either he or his tray must be square.
    Square to a tray means facing straight at one of its sides, with your centre opposite that side. Square to a lone figure means having him in your front arc. Striking takes another action.

rule-h6-title = Engaged
rule-h6-text =
    A stand is engaged while a steady enemy is within { $movement-engagement }″. If either a tray or its posted leader is engaged, both are.
    Engaged figures cannot shoot. They can strike as usual, and reform so long as the unit does not turn. { $movement-shuffle ->
        [0] They can move, turn
       *[other] A turn, with a move of up to { $movement-shuffle }″, is an action like any other. They can go farther
    } or climb only as their unit’s first action, and it then has no other.{ $movement-parting-wounds ->
        [0] {""}
       *[other] {" "}A stand that moves away from an enemy who is facing it takes { $movement-parting-wounds ->
            [1] a wound
           *[other] { $movement-parting-wounds } wounds
        }, on the figure with most left, but never his last.
    }

rule-h7-title = Reforming and stepping up
rule-h7-text =
    For one action a unit can do all of these: swap places in the box, give its leader another post, turn to face any way unless it is engaged, and call members back. Those called must be steady, within { $chapter-cohesion }″ of the anchor, on its level and not behind a wall. Nobody in formation may be left out. A post must be within { $chapter-cohesion }″ of the tray, on its level, with no wall between them. A unit that has lost its tray sets it down at its anchor, if there is room.
    A turn or a new post that comes near a new enemy must be square, like a charge (H5). Calling a leader away from the enemy takes the whole activation, like a withdrawal (H6).
    Stepping up from the second rank into a gap in the first takes no action, and can be done at any point in the unit’s activation.

rule-h8-title = Attacks and wounds
rule-h8-text =
    When a unit attacks, each of its figures may pick a target. In melee he rolls as many six-sided dice as his profile gives. To each die add his attack and the modifiers for arc, commanders and terrain. Every total that reaches the target’s defence is a wound. Whatever the modifiers, a rolled 6 wounds and a rolled 1 does not.
    All targets are picked before any die is rolled, and spare hits are wasted. A figure dies when he has taken all the wounds of his profile. The enemy does not strike back until his own activation.

rule-h9-title = Shooting
rule-h9-text =
    A figure with a missile weapon shoots at a target that he cannot reach. He rolls one die and adds that weapon’s attack. Range is measured like reach, and he faces and picks his target as in melee (R6, R7). Neither he nor the target may be engaged.
    He shoots over his own unit, but any other stand in the line blocks the shot, and so does a wall that neither of them is on. A shot to or from a wall passes over everyone on the ground.
    Shooting down from a wall gives { $shooting-height }. Cover gives { $shooting-cover }, once: the target has it on a wall against shots from the ground, in a wood, or behind a wood that the shooter is not in.

rule-h10-title = Knock-back
rule-h10-text =
    A figure who is wounded in melee and lives is knocked directly away from the striker. He flies { $knock-back-distance }″, and 1″ more for each point by which the total beat his defence, up to { $knock-back-most }″. From a tray, count from where he clears it. Of several hits in one attack, only the hardest throws him. Shots throw nobody.
    He flies over friends, and drops short rather than land on one. An enemy, a wall, the table edge or the edge of the wall he is on stops him. With nowhere to land, he stays put.
    If he lands more than { $chapter-cohesion }″ from his unit, he is Abandoned (A12).

rule-h11-title = Walls and climbing
rule-h11-text =
    A stand is either wholly on a wall or wholly off it. For one action, up to { $climbing-figures } of a unit can climb up or down one side of a wall, if their stand is within { $climbing-gap }″ of it. A posted leader can climb when his tray is that near. Each lands straight across, or at the closest free spot within { $climbing-landing }″ of there.
    The tray crosses with the last figure on it, and the box forms again. Until then the first climbers wait, and must stay near it (A12). If the tray finds no room, it is lost until the unit reforms.
    Figures on a wall and below it can fight each other. Blows from below have { $climbing-from-below }.

rule-h12-title = Skirmishers apart
rule-h12-text = When his unit takes a move action, a skirmisher may step out of formation and go his own way at his own speed. He still belongs to the unit: he acts in its activation, shares its actions and keeps his place in it. A reform calls him back (H7).

rule-h13-title = Monsters
rule-h13-text =
    No blow knocks a monster back. His own blows throw { $knock-back-monster }″ farther than other figures’ do, though never more than { $knock-back-most }″ in all.
    A figure on a base wider than 1″ takes no place on a tray. He must be a leader, and keeps a post beside a full box (A6).

rule-h14-title = Modifiers and skills
rule-h14-text =
    A leader’s modifier adds to his unit’s melee dice, shooting dice, defence or speed. A skill is an ability (H17) that he gives to every steady member of his unit, himself included.

rule-h15-title = Flags
rule-h15-text = From round { $victory-from-round } on, each flag scores { $victory-objective ->
        [one] { $victory-objective } point
       *[other] { $victory-objective } points
    } at the end of the round{ $victory-last-round ->
        [0] {""}
       *[other] , and { $victory-last-round } more in the last one
    }. Count the steady figures within { $victory-objective-range }″ of it: the side with more scores, and on a tie neither does. For a flag on a wall, count only figures on that wall.

rule-h16-title = Victory
rule-h16-text =
    You score for every enemy who is killed or flees the table: { $victory-warrior } for a warrior, { $victory-leader } for a leader and { $victory-monster } for a monster. After the last round, those still fleeing score too. Then the side with more points wins, and equal points are a draw.
    The battle ends early if a side resigns or has nobody left on the table. That side loses, whatever the score.

rule-h17-title = Abilities
rule-h17-text =
    A figure has the abilities of his profile, his leader’s skill, those of the terrain that holds his centre, and any that a spell has laid on his unit. Some abilities reach steady friends or enemies around their owner instead, measured from centre to centre.
    An ability counts once, however many give it; different ones add up. A fugitive keeps his own and the terrain’s, and neither gives nor gets any other. In melee a figure always rolls from 1 to 8 dice.
    A unit has charged if it was not engaged and has moved into melee in this activation. A stand flies or turns freely only if all who move with it can. A flier passes over everything, and may land on a wall.

rule-h18-title = Deeds
rule-h18-text =
    A deed, such as a spell or a healing, is done by one figure and takes one of his unit’s actions. One that harms figures or breaks a gate is also the unit’s attack. Measure from his centre to the target’s stand.
    Unless the deed says otherwise, he must not be engaged and must see the target. Harm goes only into his front arc, and stands block it as they block a shot. It may pick any figure of a stand, even in a melee, and each die that reaches his defence is a wound.

rule-h19-title = Terrain
rule-h19-text =
    Each kind of terrain says what it does. Bad going makes all the way that a stand’s centre travels through it dearer. Impassable ground stops moves and throws, and a fugitive runs on until he is past it.
    One sees into and out of terrain that blocks sight, but not through it; from a height one sees over all of it but high ground. A gate does nothing while it is open or once it is broken.

rule-h20-title = Missions
rule-h20-text =
    A scenario may set its own length, deployment zones and goals, and give a side more units. Reinforcements are put down from their round on, out of melee, and that is their activation. A side is not wiped out while it has some to come.
    Goals are judged at a round’s end, after the flags; a goal to slay is judged after every action. Only steady figures with their centres in a goal’s area count there. If both sides win at once, or neither does, the points decide.

rule-h21-title = Giving ground and breaking
rule-h21-text =
    { $knock-back-tray ->
        [0] These rules do not use it.
       *[other] A tray is beaten when one attack’s strikes kill or knock off half of those on it, unless a monster is left there. It gives { $knock-back-tray }″ of ground, straight back, or more to clear friends. If it was wounded from a flank or the rear, or has nowhere to go, it breaks instead: all on it are knocked { $knock-back-scatter }″ away from its centre (H10). Either way the winner gains an action, which cannot be an attack.
    }

rule-h22-title = Raising an army
rule-h22-text = A scenario may limit an army’s points, its units and its shooters, who are all that have a missile weapon or a deed that harms. An army is of the people that it spends most on. Figures of any other people are hired, and cost { $battle-hire }% more in all, rounded up. Those of no people serve anybody.{ $battle-copies ->
        [0] {""}
       *[other] {" "}Each leader or monster beyond { $battle-copies } of one kind costs double.
    }

## The book around the rules.

book-preface-title = The rules of Brick Conquest
book-preface-text = There are three kinds of rule here, and each is marked. The author’s rules (A) come from his chapter on characters and units, retold in our words. Rulings (R) are how we read that chapter where it is unclear or silent. House rules (H) are ours: they add what a whole battle needs.

book-opening-title = The game in a minute
book-opening-text =
    Take turns. Each side has a few units: four figures on a tray, often with a commander beside it. You activate one, then your opponent does. Each unit gets { $battle-actions ->
        [one] { $battle-actions } action
       *[other] { $battle-actions } actions
    }, to move, reform, climb or attack (H3).
    Go round the side. Roll a die for each blow and try to reach the target’s defence. A blow from the flank gets { $chapter-flank-bonus } and one from the rear { $chapter-rear-bonus }, so pin the enemy with one unit and flank him with another (A10).
    Keep together. A wound knocks a figure out of the ranks. More than { $chapter-cohesion }″ from his unit he is Abandoned, and runs for the table edge unless you put a unit with a free place in his way (A12, A16).
    Hold the flags. Flags score round by round, and so does every enemy who is killed or flees. Whoever has more points after round { $battle-rounds } wins (H16).

book-chapter-units = Figures and units
book-chapter-commanders = Commanders
book-chapter-battle = The course of a battle
book-chapter-moving = Moving
book-chapter-fighting = Fighting
book-chapter-abandonment = Out of formation
book-chapter-flight = Flight and rallying
book-chapter-editions = Abilities, terrain and missions
book-chapter-winning = Winning

book-profiles-title = Profiles
book-profiles-text = All these numbers are house rules. Melee and shot give the dice that a figure rolls and what he adds to each (H8, H9). Points are his price in an army list.
book-column-figure = Figure
book-column-speed = Speed
book-column-reach = Reach
book-column-melee = Melee
book-column-shot = Shot
book-column-defence = Defence
book-column-wounds = Wounds
book-column-points = Points
book-skirmisher = skirmisher
book-inches = { $length }″
book-roll = { $dice }d6{ $attack }
book-shot = { $roll } to { $range }″
book-base = base { $base }″

book-lore-title = List of abilities and terrain
book-lore-text = All of these are house rules, and work as H17, H18 and H19 say. Each sentence is made from what the program does. Words marked as not enforced are for the players to keep to.
book-lore-abilities = Abilities
book-lore-terrain = Kinds of terrain

book-questions-title = Open questions for the author
book-questions-text = Each ruling is our own answer to a question that the chapter leaves open. If the author would answer otherwise, his answer is the right one.

book-credit-title = Brick Conquest: Legends of the knight, chapter 2 (in Russian)
book-credit-text = That chapter, a hobbyist’s work, is the source of the author’s rules. The wording, rulings, house rules and pictures here are ours. Neither its author nor the LEGO Group endorses this edition.

## Diagrams. A caption must hold under any ruleset: the numbers are in the marks.

diagram-box-title = The box and the four posts
diagram-box-text = Four full boxes, all facing up the page, each with its commander at a different post.
diagram-arcs-title = The four arcs
diagram-arcs-text = The diagonals of a tray divide the table round it. Each arc shows what a blow from it gains.
diagram-reach-title = Reach by rank
diagram-reach-text = Two swordsmen in front, a spearman and a third swordsman behind them. Arrows lead from each red figure who can reach to everyone he may strike.
diagram-flank-title = Targets from a flank
diagram-flank-text = Blue faces right, and red has come at its side. Ringed figures can be struck; each label gives the roll that a striker needs.
diagram-rear-title = Targets from the rear
diagram-rear-text = Blue faces away from red, so its archers take the blows. Each label gives the roll that a striker needs.
diagram-limit-title = The { $chapter-cohesion }″ limit
diagram-limit-text = The dashed line runs { $chapter-cohesion }″ from the tray. A figure is safe while any part of his base is inside it; a skirmisher is safe anywhere.
diagram-wall-title = At the wall
diagram-wall-text = On the left, two have climbed and wait for their tray: they must stay within the dashed line. On the right, red strikes up at the defenders.
diagram-flight-title = Running for the edge
diagram-flight-text = Each fugitive makes for the edge nearest to him. The dashed ring is where this round’s run ends.
diagram-rejoining-title = Catching a fugitive
diagram-rejoining-text = Each fugitive has a friendly unit in his way. The left one has a free place; the right one is full and cannot stop him.

mark-post-left = left
mark-post-right = right
mark-post-front = front
mark-post-rear = rear
mark-modifier = { $name } { $value }
mark-reach = reach { $reach }″
mark-short = reach { $reach }″: too short
mark-steady = { $gap }″: steady
mark-abandoned = { $gap }″: Abandoned
mark-skirmisher = { $gap }″: skirmisher
mark-runs = runs { $length }″
mark-leaves = leaves the table
mark-joins = joins the unit
