# An army's printed pages. The ruleset's settings are arguments, as in rules.ftl.

## Unit cards. The heads of the columns must be short.

print-army-size = Points: { $points } · Units: { $units }
print-cost = points
print-column-figure = Figure
print-column-speed = Speed
print-column-reach = Reach
print-column-melee = Melee
print-column-defence = Defence
print-column-wounds = Wounds
print-shot = shot { $shot }
print-skirmisher = Skirmisher: never Abandoned
print-monster = Never knocked back; throws { $knock-back-monster }″ farther, { $knock-back-most }″ at most
print-post = Post: { $post }, { $gap ->
        [0] touching the tray
       *[other] { $gap }″ from the tray
    }
print-cohesion = Abandoned beyond { $chapter-cohesion }″ from the unit

## The quick reference. A line's first sentence is set in bold. All must fit one page.

print-reference = Quick reference
print-reference-note = The rulebook has each rule in full, under the same id.
print-credit = The author’s rules are from “Brick Conquest: Legends of the knight”, chapter 2; the wording is ours. Neither its author nor the LEGO Group endorses this edition.
print-subject-battle = The battle
print-subject-moving = Moving
print-subject-walls = Walls
print-subject-shooting = Shooting
print-subject-melee = Melee
print-subject-abandonment = Out of formation
print-subject-commanders = Commanders
print-subject-winning = Winning

print-h1 = Deploy. One unit each in turn, red first, with the whole tray within { $battle-deployment }″ of your edge.
print-h2 = Rounds: { $battle-rounds }. { $battle-underdog-first ->
        [on] Roll to start the first: 1–3 red, 4–6 blue. Later, whoever is behind starts; if level, as before.
       *[off] Roll to start each: 1–3 red, 4–6 blue.
    } Activate one unit each in turn. Then fugitives run, then flags score.
print-h3 = Actions: { $battle-actions }. Move, reform, climb or attack; only one attack in an activation.
print-a8 = Together. The tray and its posted leader go as one and look the same way.
print-h4 = Move. Turn, go straight, turn, up to the slowest figure’s speed. Each 1″ sideways or back costs { $movement-sidestep-cost }″. Turning: { $movement-free-turn }° free, then { $movement-turn-cost }″ for each { $movement-turn-step }° begun. Friends let you through; enemies and walls do not.
print-h5 = Charge. A move that ends within { $movement-engagement }″ of a new steady enemy must end square to him. Striking is another action.
print-h6 = Engaged. Within { $movement-engagement }″ of a steady enemy you cannot shoot, and to climb, or move more than { $movement-shuffle }″, takes the whole activation. Wounds for leaving an enemy who faces you: { $movement-parting-wounds }, never a man’s last.
print-h7 = Reform. Swap places, change the leader’s post, call back steady members within { $chapter-cohesion }″, and turn freely unless engaged. Stepping up into a gap in the first rank is free.
print-h11 = Climb. From within { $climbing-gap }″ of a wall, an action takes up to { $climbing-figures } up or down. The tray crosses with the last figure on it. Blows from below have { $climbing-from-below }.
print-h9 = Shoot. One die at a target in your front arc and in range; neither of you may be engaged. Other units and walls block the line, but a shot to or from a wall passes over those on the ground. Cover { $shooting-cover }, down from a wall { $shooting-height }. Shots throw nobody.
print-r8 = Flank and rear. { $rulings-arc-bonus-for-shots ->
        [on] Shots get their bonuses too.
       *[off] Shots do not get their bonuses.
    }
print-r6 = Who strikes. Anyone whose reach, from his own centre, gets to an enemy stand in the front arc, with no other enemy in the way. Tray to tray, the first rank needs 0.5″ and the second 1.5″.
print-h8 = Roll. Pick all targets first. Each d6 + attack + modifiers that reaches the defence is a wound. A 6 always wounds; a 1 never does.
print-a9 = Front. Only the first rank can be struck. The arc is the one that holds the centre of the attacker’s stand.
print-a10 = Flank { $chapter-flank-bonus }. { $rulings-flank-picks-any ->
        [on] Pick any of the four.
       *[off] Pick the closer figure of either rank.
    }
print-a11 = Rear { $chapter-rear-bonus }. The second rank takes the blows.
print-h10 = Knock-back. A wounded survivor flies straight away from the striker: { $knock-back-distance }″, plus 1″ for each point over his defence, plus { $knock-back-monster }″ from a monster, { $knock-back-most }″ at most. Count from where he clears the tray. Monsters stay put.
print-h21 = Beaten. A tray that loses half its figures to one melee attack goes { $knock-back-tray }″ back. If outflanked or cornered, it breaks: all on it fly { $knock-back-scatter }″ outwards. The winner gains an action.
print-a12 = Abandoned. After each action, anyone more than { $chapter-cohesion }″ from his unit, edge to edge, becomes a fugitive.
print-a13 = Exempt. Skirmishers, and a unit’s last survivor.
print-a15 = Flight. A fugitive takes no orders. As each round ends he runs his speed towards the closest edge, through anything. At the edge he is lost.
print-r11 = Last of his unit. { $rulings-last-fugitive-runs ->
        [on] A fugitive runs on even then.
       *[off] Such a fugitive is steady again at once.
    }
print-a16 = Rally. If he runs into a friendly unit that has room, he joins it and keeps his wounds.
print-a3 = Ability. While a leader is steady, it works for him and every steady member of his own unit.
print-h15 = Flags: { $victory-objective } each. From round { $victory-from-round }, at each round’s end, to the side with more steady figures within { $victory-objective-range }″. The last round adds { $victory-last-round } to each. A flag on a wall counts only those on that wall.
print-h16 = Enemies killed or fled. Warrior { $victory-warrior }, leader { $victory-leader }, monster { $victory-monster }; those still fleeing at the end count too. More points win. A side with nobody left loses at once.

## What an edition or an army adds.

print-additions = Abilities and terrain
print-additions-note = The quick reference, continued.
print-subject-lore = How they work
print-subject-tags = Tags
print-h17 = Abilities. One counts once, however many give it; different ones add up. A unit has charged if it moved into this melee in this activation. A fugitive keeps only his own and the terrain’s.
print-h18 = Deeds. Each is one figure’s action. One that harms or breaks is also the unit’s attack. Tick a box on the card for each use.
print-h19 = Terrain. It counts for whoever has his centre in it. A gate does nothing while it is open or once it is broken.
print-large-bases = Large bases, true to scale
print-large-base = { $name }, { $base }″

## True-scale templates.

print-templates = True-scale templates
print-templates-note = Print at 100%, not “fit to page”.
print-check-scale = Check the scale: this line is 100 mm long.
print-arcs = Arcs: where is the centre of the attacker’s stand?
print-trays = Trays
print-bases = Bases
print-ruler = Ruler: inches above, studs of 8 mm below. Join the strips end to end.
print-seat = target
print-glue = glue
print-arc-front = Front
print-arc-flank = Flank { $chapter-flank-bonus }
print-arc-rear = Rear { $chapter-rear-bonus }
print-arc-front-targets = first rank
print-arc-flank-targets = either rank
print-arc-rear-targets = second rank
