# Each lesson has a title, a line about it, a text for each task, and what was learnt.
# The ruleset's settings are arguments, named as in rules.ftl.

lesson-box-title = The box
lesson-box-about = Select, march, turn and reform.
lesson-box-march = You are red. Four figures on a tray form a box and move as one. Select the Recruits, press the gold ring, then “Move”.
lesson-box-turn = A unit strikes only to its front. Turn towards the enemy with “↻ 45°” and confirm. Up to { $movement-free-turn }° costs no distance, but it is an action.
lesson-box-reform = Each unit has { $battle-actions ->
        [one] { $battle-actions } action
       *[other] { $battle-actions } actions
    } a round, and the Recruits are done. Two of the Guard are off their tray: select it, press “Reform…” and confirm.
lesson-box-learnt = The sides take turns, a unit at a time. An action is a move, a reform, a climb or an attack. A reform calls back anyone within { $chapter-cohesion }″.

lesson-reach-title = The second rank
lesson-reach-about = Roll an attack, and get all four to strike.
lesson-reach-strike = Everyone who can reach the enemy rolls. He wounds if the die plus his attack reaches the target’s defence. Press “Roll the dice”.
lesson-reach-swap = Only two struck, and both missed: swords are too short for the second rank. Press “Reform…”, pick a Swordsman for each front place, and confirm.
lesson-reach-both = A new round. The spears now reach over the swords, so all four strike. Roll again.
lesson-reach-learnt = Short weapons go in front, long ones behind. A unit attacks once in an activation, and the panel shows the odds before you roll.

lesson-flank-title = Flank and rear
lesson-flank-about = Pin the enemy, go round him, and break him.
lesson-flank-front = From the front you can strike only the first rank, with no bonus. Select the Guard and roll.
lesson-flank-pin = The armour held. But the enemy is engaged: turning costs him an action, and leaving his whole activation and a wound. Keep him there, and press “End activation”.
lesson-flank-side = A flank adds { $chapter-flank-bonus } and exposes both ranks. Select the Recruits, press the ring to charge, then “Move and attack”.
lesson-flank-rear = The same dice, and now a wound! The rear adds { $chapter-rear-bonus } and exposes the second rank. The Sentries have their backs to your Reserve: charge them.
lesson-flank-onward = They lost half the box to a blow from behind, and broke! The winner gains an action, though not an attack. Use it: move the Reserve to the ring.
lesson-flank-learnt = Pin with one unit and go round with another. A box that loses half its men to one melee attack gives ground; struck in the flank ({ $chapter-flank-bonus }) or rear ({ $chapter-rear-bonus }), or cornered, it breaks.

lesson-commander-title = The commander
lesson-commander-about = Where he stands, and whom he helps.
lesson-commander-post = A commander stands beside a full box. Yours is behind it, too far to strike. Select the Guard, press “Reform…”, set his side to left or right, and confirm.
lesson-commander-lead = Each commander has an ability. The Captain’s adds to every melee die of his unit, so a roll that falls just short still wounds. Roll.
lesson-commander-others = The Recruits have the same swords and will roll the same dice, but have no commander. Charge the ring with them and attack.
lesson-commander-learnt = Without him the same dice miss: a commander helps his own unit and no other. Keep him within { $chapter-cohesion }″ of it, and guard him, for he is worth more points to the enemy.

lesson-knock-back-title = Knocked back and Abandoned
lesson-knock-back-about = A hard blow can put a man to flight.
lesson-knock-back-throw = A man wounded in melee is thrown { $knock-back-distance }″, or up to { $knock-back-most }″ by a harder blow. Select the Guard, charge the ring and attack.
lesson-knock-back-abandon = He landed within { $chapter-cohesion }″ of his tray, so he fights on. Any farther and he would be Abandoned. Now roll for the Recruits, on the flank.
lesson-knock-back-flight = Abandoned! He takes no orders, and runs for the nearest edge at the end of each round. Press “End activation” and watch.
lesson-knock-back-learnt = Thrown more than { $chapter-cohesion }″ from his unit, a man flees. Off the table he scores as if killed. Marching away from a straggler abandons him too.

lesson-fugitive-title = Catching a fugitive
lesson-fugitive-about = Get in his way before he leaves the table.
lesson-fugitive-path = This time the fugitive is yours, and the arrow shows where he will run. The Guard has a free place: move it to the ring, across his path.
lesson-fugitive-catch = Fugitives run when every unit has acted. Press “End activation” to finish the round.
lesson-fugitive-learnt = He is back in the ranks. Any of your units with a free place can catch a fugitive. Being near is not enough: it must stand in his path.

lesson-wall-title = The wall
lesson-wall-about = Climb it without leaving anyone behind.
lesson-wall-foot = Nobody walks through a wall: it is climbed from its foot. Move to the ring.
lesson-wall-first = One action takes up to { $climbing-figures } of a unit to the top. Press “Climb the wall” and confirm.
lesson-wall-rest = The first climbers must wait within { $chapter-cohesion }″ of the tray, or be Abandoned. It is a new round: send up the rest.
lesson-wall-learnt = The tray follows the last man up. Blows from below have { $climbing-from-below }, shots from the top { $shooting-height }, and only those on a wall can hold its flag.

lesson-victory-title = Bows, flags and victory
lesson-victory-about = Win a battle in its last round.
lesson-victory-shoot = The last round, and blue holds a flag. Every kill scores, so shoot: archers aim over their own first rank, but never into a melee. Roll.
lesson-victory-flag = A flag scores { $victory-objective } a round for the side with more figures within { $victory-objective-range }″, and { $victory-last-round } more in this last one. Move to the ring and take the free one.
lesson-victory-learnt = Flags score from round { $victory-from-round }, and most in the last. An enemy killed or fled scores { $victory-warrior }, a leader { $victory-leader }, a monster { $victory-monster }. Whoever has more after round { $battle-rounds } wins. You are ready!
