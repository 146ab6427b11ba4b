// Generated from the Rust types: UPDATE=1 cargo test --workspace --lib typescript

import type { Lang, Measure, Text } from '../i18n/types';
export type { Lang, Text };

/**
 * What an ability comes to, and what may be added to it.
 */
export type AbilityAppraisal = { described: Described, errors: Array<Problem>, 
/**
 * None while it is faulty.
 */
worked: Array<Worked>, menus: AbilityMenus, glossary: Glossary, };

export type AbilityDoc = { name?: Name, text?: Name, covers?: Covers, within?: number, when?: WhenDoc, gives?: GivesDoc, deed?: DeedDoc, };

/**
 * An ability of the setup's lore, in the order of their keys.
 */
export type AbilityId = number;

export type AbilityMenus = { 
/**
 * Whether it may reach others in place of its owner.
 */
covers: boolean, 
/**
 * The keys that `when` may have.
 */
conditions: Array<string>, 
/**
 * Every key of `gives`, and whether it fits.
 */
effects: Array<[Knob, boolean]>, 
/**
 * Every kind of deed.
 */
deeds: Array<DeedMenu>, };

export type AbilityView = { words: Described, 
/**
 * Whom it reaches around its owner, and how far.
 */
aura: [Covers, number] | null, deed: Deed | null, };

/**
 * Something done at a real table.
 */
export type Act = { "order": Order } | { "correction": Correction };

/**
 * A unit's activation, part way through.
 */
export type Activation = { 
/**
 * Who is acting.
 */
unit: UnitId, 
/**
 * Actions begun.
 */
taken: number, 
/**
 * Actions still to be had.
 */
left: number, 
/**
 * Whether one was an attack.
 */
attacked: boolean, 
/**
 * Whether it has moved into a melee. It is noted only where an ability asks (H17).
 */
charged?: boolean, 
/**
 * A bit for each steady member, in listed order, who has moved in a move action that others
 * of the unit may still share. Zero when no such action is open.
 */
moved: number, };

/**
 * One figure's target.
 */
export type Aim = { 
/**
 * Who strikes or shoots.
 */
striker: FigureId, 
/**
 * At whom.
 */
target: FigureId, };

/**
 * Battles, latest change first, with none of their secrets.
 */
export type AllBattles = { battles: Array<Registered>, more: boolean, };

/**
 * A request for all the battles of a server.
 */
export type AllBattlesWanted = { 
/**
 * How many of the latest to pass over.
 */
skip: number, };

/**
 * What a request gets back.
 */
export type Answer = { "done": number } | { "wanted": Array<Wanted> } | { "offers": Array<Order> } | { "options": Options } | { "verdict": Verdict } | { "threats": Array<ThreatView> } | { "fighters": Array<FighterView> } | { "summary": Summary } | { "differences": Array<Difference> };

/**
 * What a profile comes to, and what there is to choose from.
 */
export type Appraisal = { 
/**
 * None if he is faulty.
 */
view: ProfileView | null, suggested: number | null, errors: Array<Problem>, 
/**
 * What he has for every field that he leaves out.
 */
plain: Profile, roles: Array<[Role, Text]>, glossary: Glossary, };

/**
 * A patch of one kind of terrain: round if it has a radius, and otherwise a rectangle.
 */
export type Area = { 
/**
 * Its key in `[terrain]`.
 */
kind: string, 
/**
 * Its centre.
 */
at: [number, number], 
/**
 * Of a round one.
 */
radius: number | null, 
/**
 * From left to right.
 */
width: number | null, 
/**
 * From front to rear.
 */
depth: number | null, 
/**
 * Which way a rectangle's front faces.
 */
facing: Facing, };

export type AreaDoc = { kind: Key, at: [number, number], radius?: number, width?: number, depth?: number, facing?: Facing, };

/**
 * An area of the field.
 */
export type AreaId = number;

/**
 * What an army comes to, legal or not.
 */
export type ArmyAppraisal = { points: number, 
/**
 * The part of them that is paid for figures of other peoples.
 */
hire: number, shooters: number, units: Array<UnitAppraisal>, 
/**
 * The faults that belong to no one unit.
 */
errors: Array<Problem>, 
/**
 * Why the scenario would not take it.
 */
unfit: Array<Problem>, 
/**
 * What it may name, by key: its own profiles, then the ruleset's.
 */
profiles: Array<[string, ProfileView]>, };

export type ArmyDoc = { format: Format, name: Name, abilities?: { [key in string]: AbilityDoc }, terrain?: { [key in string]: TerrainDoc }, tags?: { [key in string]: Name }, profiles?: { [key in string]: ProfileDoc }, units: Array<ArmyUnitDoc>, };

export type ArmyId = string;

/**
 * The most that an army may have.
 */
export type ArmyLimits = { points?: number | null, units?: number | null, shooters?: number | null, };

export type ArmyUnitDoc = { name?: Name, front: Array<ProfileKey>, rear?: Array<ProfileKey>, attached?: AttachedDoc, };

export type ArmyUnitView = { name: Text, figures: Array<ProfileView>, 
/**
 * The key of each one's profile.
 */
keys: Array<string>, };

export type ArmyView = { id: string, name: Text, points: number, units: Array<ArmyUnitView>, };

/**
 * One rule, for reading.
 */
export type Article = { 
/**
 * Its id.
 */
rule: Rule, 
/**
 * Whose it is.
 */
kind: RuleKind, 
/**
 * A few words.
 */
title: Text, 
/**
 * The whole rule. A line break starts a new paragraph.
 */
text: Text, 
/**
 * For a ruling, what we would ask the chapter's author.
 */
question: Text | null, };

export type AttachedDoc = { profile: ProfileKey, post: Face, gap?: number, };

export type AttackView = { unit: UnitId, blows: Array<BlowView>, odds: Odds, 
/**
 * The trays that it could beat.
 */
defeats: Array<Defeat>, 
/**
 * Whether the unit has an action for it now.
 */
allowed: boolean, };

/**
 * An order to do a deed.
 */
export type Attempt = { 
/**
 * Who does it.
 */
figure: FigureId, 
/**
 * The ability that has the deed.
 */
ability: AbilityId, 
/**
 * To whom or what.
 */
target: Target, };

/**
 * Who is here, and what they mean to do next.
 */
export type Attendance = { 
/**
 * Whether red, and blue, is connected. The computer always is.
 */
present: [boolean, boolean], 
/**
 * Whether red, and blue, has deleted the battle.
 */
left: [boolean, boolean], watchers: number, 
/**
 * The side that offers a rematch.
 */
offer: Side | null, 
/**
 * The side that turned the last offer down.
 */
declined: Side | null, 
/**
 * The id of the rematch, once it is agreed. The same seats open it.
 */
rematch: string | null, 
/**
 * Why the computer cannot go on for now.
 */
trouble: Problem | null, };

/**
 * How far a battle has got.
 */
export type BattleProgress = { 
/**
 * 0 during deployment.
 */
round: number, turn: Side | null, score: [number, number], outcome: Outcome | null, };

/**
 * The shape of a battle.
 */
export type BattleRules = { 
/**
 * How far from its own edge a tray may be deployed.
 */
deployment: number, 
/**
 * How many rounds are played.
 */
rounds: number, 
/**
 * After the first round no die is rolled, and the side that is behind goes first.
 */
underdog_first: boolean, 
/**
 * Actions in an activation.
 */
actions: number, 
/**
 * What figures of another people cost more, in hundredths of their points.
 */
hire: number, 
/**
 * How many of one leader or monster an army gets at his own price; 0 for any number.
 */
copies: number, };

export type BattleRulesDoc = { deployment?: number, rounds?: number, underdog_first?: boolean, actions?: number, hire?: number, copies?: number, };

export type Beat = { 
/**
 * The step of the record that it belongs to.
 */
step: number, line: Line | null, changes: Scene, 
/**
 * The dice rolled in it, each striker's apart.
 */
rolls: Array<Roll>, 
/**
 * Whether those who moved left the ground to do it: thrown, or climbing.
 */
airborne: boolean, 
/**
 * The deed that is begun in it.
 */
deed?: Attempt, 
/**
 * The unit that wins or loses a melee in it.
 */
upshot?: [UnitId, Upshot], };

/**
 * One of the owner's files, a lesson that he has passed, or a setting.
 */
export type Belonging = { kind: string, id: string, 
/**
 * Null once it is deleted.
 */
value: string | null, 
/**
 * Counts its changes. A change names the one that it replaces, or 0 if it is new.
 */
revision: number, };

/**
 * What a blow is dealt with.
 */
export type BlowKind = "strike" | "shot" | "deed";

export type BlowView = { aim: Aim, kind: BlowKind, arc: FacingArc, second_rank: boolean, 
/**
 * His reach, or the range of his shot, as abilities have made it.
 */
reach: number, dice: number, modifiers: Array<ModifierView>, defence: number, needs: number, };

/**
 * All the words of the rulebook.
 */
export type Book = { 
/**
 * Its title, and how to tell the three kinds of rule apart.
 */
preface: Passage, 
/**
 * The game in a minute.
 */
opening: Passage, 
/**
 * Every rule, once.
 */
chapters: Array<Chapter>, 
/**
 * The figures' numbers.
 */
profiles: ProfileTable, 
/**
 * The abilities and kinds of terrain.
 */
lore: LoreSection, 
/**
 * What leads into the rulings' questions.
 */
questions: Passage, 
/**
 * Whose game this is. Its title names the source.
 */
credit: Passage, 
/**
 * The address of the author's chapter.
 */
source: string, };

/**
 * One part in its place.
 */
export type Brick = { 
/**
 * Its near left corner in studs, and the height of its underside in plates.
 */
at: [number, number, number], 
/**
 * Studs to the right, studs ahead, and plates up.
 */
size: [number, number, number], 
/**
 * Whether it is a cylinder.
 */
round: boolean, 
/**
 * Its colour.
 */
colour: BrickColour, };

/**
 * A colour that every box of bricks has.
 */
export type BrickColour = "red" | "blue" | "white" | "yellow" | "light-grey" | "dark-grey" | "black" | "brown" | "green" | "lime" | "tan";

/**
 * Something to build. It stands on the table itself, and keeps within its own outline.
 */
export type BrickModel = { 
/**
 * Studs to the right, and ahead.
 */
size: [number, number], 
/**
 * In any order.
 */
pieces: Array<Brick>, };

/**
 * A kind of file, named by its extension.
 */
export type BricksFormat = "mpd" | "xml" | "csv";

export type Brief = { title: Text, sides: [Text, Text], units: Array<Text>, profiles: Array<ProfileView>, 
/**
 * Those of its edition, by name.
 */
pictures: { [key in string]: Picture }, field: Field, rules: Ruleset, 
/**
 * What a flag scores at the end of each round.
 */
flag_points: Array<number>, lore: LoreView, mission: MissionView, players: [Player, Player], 
/**
 * What red's player calls himself, and blue's.
 */
people: [TypedName | null, TypedName | null], 
/**
 * The id of the club's event that it is a game of.
 */
event: string | null, 
/**
 * The sides that this client gives orders for.
 */
seats: Array<Side>, 
/**
 * The hash of the dice's seed, which is revealed at the end.
 */
commitment: string | null, lobby: Lobby | null, 
/**
 * Whether its dice are typed in, and it may be corrected.
 */
real_table: boolean, };

/**
 * A campaign that can be begun.
 */
export type CampaignOffer = { id: string, name: Text, about: Text, };

export type Catalog = { scenarios: Array<ScenarioView>, armies: Array<ArmyView>, levels: Array<Level>, };

/**
 * The rules on one subject.
 */
export type Chapter = { 
/**
 * Its anchor.
 */
id: string, 
/**
 * The subject.
 */
title: Text, 
/**
 * In reading order.
 */
articles: Array<Article>, };

/**
 * The author's numbers.
 */
export type ChapterRules = { 
/**
 * A6, A12: how far a figure may be from his unit.
 */
cohesion: number, 
/**
 * Added to melee from a flank.
 */
flank_bonus: number, 
/**
 * Added to melee from the rear.
 */
rear_bonus: number, };

export type ChapterRulesDoc = { cohesion?: number, flank_bonus?: number, rear_bonus?: number, };

export type ChapterView = { id: string, name: Text, 
/**
 * What the mission asks.
 */
about: Text, at: [number, number], 
/**
 * What stands for it on the map: its walls, or else its first area.
 */
walled: boolean, look: TerrainLook | null, before: Text, won: Text, lost: Text, 
/**
 * Each next chapter's id, and what a fork calls the way there.
 */
next: Array<[string, Text]>, };

export type ChargeView = { target: StandId, face: Face, arc: FacingArc, to: Pose, manner: Manner, };

/**
 * An order to go up one face of a wall, or down it.
 */
export type Climb = { 
/**
 * Who climbs.
 */
unit: UnitId, 
/**
 * Which wall.
 */
wall: WallId, 
/**
 * Which face of it.
 */
face: Face, 
/**
 * Figures on one level, next to that face.
 */
figures: Array<FigureId>, };

/**
 * Getting on and off walls.
 */
export type ClimbRules = { 
/**
 * How many climb in one action.
 */
figures: number, 
/**
 * How near the wall's face their stand must be.
 */
gap: number, 
/**
 * How far aside a climber may land when the spot ahead is taken.
 */
landing: number, 
/**
 * Added to blows struck from the ground at a wall.
 */
from_below: number, };

export type ClimbRulesDoc = { figures?: number, gap?: number, landing?: number, from_below?: number, };

export type ClimbView = { climb: Climb, up: boolean, 
/**
 * Everyone who is at that face of the wall.
 */
candidates: Array<FigureId>, most: number, };

/**
 * In milliseconds. It is stored as JSON, so a change to it needs a migration.
 */
export type Clocks = { 
/**
 * What each side began with.
 */
each: number, 
/**
 * Red's and blue's. A side with none has lost.
 */
left: [number, number], 
/**
 * While they are, no order is taken.
 */
paused: boolean, };

/**
 * Where a learner is in his lesson.
 */
export type Coaching = { id: string, 
/**
 * Its place in the course, from 1.
 */
number: number, 
/**
 * The lesson after it.
 */
next: string | null, tasks: number, done: number, 
/**
 * What to do now, or at the end what he has learnt.
 */
text: Text, rules: Array<Rule>, 
/**
 * None once the lesson is passed.
 */
task: TaskView | null, 
/**
 * All that he has given. They bring a new battle of the same lesson to this place.
 */
orders: Array<Order>, };

/**
 * A command ability: a modifier or a skill, never both (A3).
 */
export type Command = { "modifier": CommandModifier } | { "skill": string };

export type CommandDoc = { modifier?: ModifierDoc, skill?: Key, };

/**
 * What a leader adds to his unit's numbers (H14).
 */
export type CommandModifier = { 
/**
 * To melee dice.
 */
attack: number, 
/**
 * To shooting dice.
 */
shooting: number, 
/**
 * To what the enemy's dice must reach.
 */
defence: number, 
/**
 * To moves, in inches.
 */
speed: number, };

/**
 * The host's answer to an army with figures of its own.
 */
export type Consent = { proposal: string, accept: boolean, };

/**
 * An id of the catalog or of the edition, or the text of a file.
 */
export type Content = string | { file: string, };

/**
 * All that an edition has besides its ruleset.
 */
export type Contents = { 
/**
 * The text of each army's file, by id.
 */
armies: { [key in string]: string }, 
/**
 * The text of each scenario's file, by id.
 */
scenarios: { [key in string]: string }, 
/**
 * The text of each campaign's file, by id.
 */
campaigns?: { [key in string]: string }, 
/**
 * Its pictures, by name.
 */
pictures: { [key in string]: Picture }, 
/**
 * Its chapters, in order.
 */
chapters: Array<OwnChapter>, };

/**
 * What the real table shows.
 */
export type Correction = { "correction": "tray", unit: UnitId, to: Pose, } | { "correction": "apart", figure: FigureId, to: Pose, } | { "correction": "boxed", figure: FigureId, place: Place, } | { "correction": "wounds", figure: FigureId, left: number, } | { "correction": "back", figure: FigureId, };

/**
 * Whom an ability reaches around its owner.
 */
export type Covers = "friends" | "enemies";

/**
 * The answer to a request for a battle, or for a seat at one.
 */
export type Created = { id: string, seat: Secret, 
/**
 * For the guest, if the battle waits for one.
 */
invite: Secret | null, };

/**
 * Red's chance to win, once so many steps of the record were over.
 */
export type CurvePoint = { steps: number, round: number, red: number, weighed: Weighed | null, };

/**
 * Why a study ended early.
 */
export type Cut = "cancelled" | "out-of-time" | "unwatched";

/**
 * A goal that won the battle by being met, or lost it by failing.
 */
export type Decider = { goal: number, met: boolean, };

/**
 * H18: a spell, a healing, a shot at an area, or work on a gate.
 */
export type Deed = { 
/**
 * What comes of it.
 */
does: Does, 
/**
 * From his centre to the nearest point of the target's stand, or of the gate.
 */
range: number, 
/**
 * The target may be no nearer than this.
 */
least: number, 
/**
 * Harm also falls on everyone whose centre is this near the target's, friend or enemy.
 */
radius: number, 
/**
 * Tags, of which a figure must have one. An empty list admits anyone.
 */
targets: Array<string>, 
/**
 * How many dice are rolled, for each figure that harm falls on.
 */
dice: number, 
/**
 * Added to each die of harm, which must reach the target's defence.
 */
attack: number, 
/**
 * The face that a die of any other deed needs. With 1, nothing is rolled.
 */
needs: number, 
/**
 * How often each figure may do it in a battle.
 */
uses: number | null, 
/**
 * The ability that a blessing or a curse lays on the target's unit.
 */
grants: string | null, 
/**
 * How many ends of a round that lasts.
 */
rounds: number, 
/**
 * Whether he may do it while engaged.
 */
in_melee: boolean, 
/**
 * Whether it needs no line of sight.
 */
indirect: boolean, 
/**
 * Whether harm throws survivors, as a melee blow does.
 */
throws: boolean, };

export type DeedDoc = { does: Does, range: number, least?: number, radius?: number, targets?: Several<Key>, dice?: number, attack?: number, needs?: number, uses?: number, grants?: Key, rounds?: number, in_melee?: boolean, indirect?: boolean, throws?: boolean, };

export type DeedMenu = { does: Does, fits: boolean, knobs: Array<Knob>, 
/**
 * Whether it takes `targets`.
 */
targets: boolean, 
/**
 * Whether it needs `grants`.
 */
grants: boolean, };

/**
 * What may come of a deed.
 */
export type DeedOdds = { 
/**
 * The chance of 0, 1 and more wounds dealt to the enemy or to terrain, or healed. For any other
 * deed, the chance that it fails and that it works.
 */
chances: Array<number>, 
/**
 * Of harm: at each figure that it falls on, friends too.
 */
blows: Array<BlowView>, fates: Array<TargetOdds>, };

/**
 * One figure's deed.
 */
export type DeedView = { figure: FigureId, ability: AbilityId, uses_left: number | null, 
/**
 * All that he may do it to now, the most promising first.
 */
targets: Array<Target>, 
/**
 * The first of them. With none it is the nearest that would suit, whose refusal says why.
 */
suggested: Target, };

/**
 * What would become of a tray if an attack beat it, as the table stands before the dice.
 */
export type Defeat = { 
/**
 * Whose it is.
 */
unit: UnitId, 
/**
 * How many of its figures must be killed or thrown off it.
 */
losses: number, 
/**
 * Whether it has a monster, who must be among them.
 */
monster: boolean, 
/**
 * What it then does.
 */
rout: Rout, };

/**
 * An entry of the lore, as a card or the rulebook gives it.
 */
export type Described = { 
/**
 * Its key in files.
 */
key: string, 
/**
 * What it is called.
 */
name: Text, 
/**
 * What the engine does for it; none if it is only its author's words.
 */
does: Text | null, 
/**
 * Its author's words, which the engine does not enforce.
 */
text: Text | null, };

export type DiagramView = { id: string, 
/**
 * The rules that it shows. In the book it follows the first.
 */
rules: Array<Rule>, caption: Passage, field: Field, profiles: Array<ProfileView>, scene: Scene, marks: Marks, };

/**
 * One side's attack dice, for a player who suspects them.
 */
export type DiceSummary = { 
/**
 * How often each face came up, from 1 to 6.
 */
faces: [number, number, number, number, number, number], hits: number, 
/**
 * The hits that those dice give on average.
 */
expected: number, };

/**
 * A rolled die.
 */
export type Die = { 
/**
 * From 1 to 6.
 */
face: number, 
/**
 * Whether it wounded.
 */
hit: boolean, };

/**
 * One way in which rules are not the default ones.
 */
export type Difference = { 
/**
 * A setting, a profile, or a number of a profile.
 */
label: Text, 
/**
 * The rule that uses a setting.
 */
rule: Rule | null, 
/**
 * None for a profile that was added or removed.
 */
usual: Text | null, 
/**
 * What it is now.
 */
value: Text, };

/**
 * How hard a campaign is.
 */
export type Difficulty = "easy" | "middle" | "hard";

/**
 * Each kind of file in its JSON form.
 */
export type Docs = { ruleset: RulesetDoc, army: ArmyDoc, scenario: ScenarioDoc, position: PositionDoc, };

/**
 * What comes of a deed.
 */
export type Does = "harm" | "heal" | "bless" | "curse" | "break" | "open";

/**
 * An edge of the table.
 */
export type Edge = "north" | "east" | "south" | "west";

/**
 * Why a battle ended.
 */
export type Ending = "points" | "wiped-out" | "resigned" | "mission";

/**
 * When and where a unit comes on the table.
 */
export type Entrance = { 
/**
 * 0 for the deployment.
 */
round: number, zones: Array<Slab>, 
/**
 * Whether its zone is its own, and not its side's.
 */
apart: boolean, };

export type Entrant = { army: Content, bot: Level, };

/**
 * Any later message from a client. Each gets one answer or one refusal, with the same id.
 */
export type Envelope = { id: number, } & ({ "type": "order", version: number, order: Order, auto_end?: boolean, } | { "type": "act", version: number, act: Act, dice: Array<number>, auto_end?: boolean, } | { "type": "undo", version: number, } | { "type": "hurry", version: number, } | { "type": "resign", version: number, } | { "type": "rematch" } | { "type": "decline" } | { "type": "ping" } | { "type": "offers", unit?: UnitId, } | { "type": "options", unit: UnitId, } | { "type": "point" } & Pointing | { "type": "suppose", order: Order, } | { "type": "threats", steps?: number, } | { "type": "fighters", unit: UnitId, steps?: number, } | { "type": "summary" } | { "type": "differences" });

/**
 * What one battle did to the company. Men go by their indices.
 */
export type Episode = { 
/**
 * The chapter's id.
 */
chapter: string, 
/**
 * The battle's id.
 */
battle: string, 
/**
 * Whether it was won.
 */
won: boolean, 
/**
 * Whether it counts. One that was fought again does not.
 */
kept: boolean, 
/**
 * The company's points and the enemy's.
 */
score: [number, number], 
/**
 * Who fought.
 */
fought: Array<number>, 
/**
 * Who felled enemies, and how many; the most first.
 */
kills: Array<[number, number]>, 
/**
 * Who fell.
 */
dead: Array<number>, 
/**
 * Who fled, or was still running.
 */
fled: Array<number>, 
/**
 * Who was Abandoned and caught, with the name of the unit that caught him.
 */
caught: Array<[number, Text]>, 
/**
 * Who ended it in a strange unit, with that unit's index.
 */
moved: Array<[number, number]>, 
/**
 * The keys of the profiles of the strangers who lasted, and may stay.
 */
saved: Array<string>, 
/**
 * Once it is kept: who came back.
 */
returned: Array<number>, 
/**
 * And who joined.
 */
joined: Array<number>, 
/**
 * And what the purse gained.
 */
spoils: number, 
/**
 * And who earned which ability after it.
 */
promoted: Array<[number, string]>, };

/**
 * Rounds, tables and players count from 0.
 */
export type EventCommand = { "do": "pair", round: number, } | { "do": "score", round: number, table: number, result: GameResult | null, } | { "do": "move", round: number, table: number, real: boolean, } | { "do": "pause", paused: boolean, } | { "do": "add", name: string, army: Content | null, } | { "do": "drop", player: number, dropped: boolean, } | { "do": "seat", player: number, };

export type EventPlayer = { name: TypedName, army: Text, has_phone: boolean, dropped: boolean, };

export type EventRound = { tables: Array<EventTable>, 
/**
 * Those who were there and had no opponent.
 */
byes: Array<number>, };

/**
 * One player's line. Lines are ordered by `points`, then `opponents`, then `margin`.
 */
export type EventStanding = { player: number, 
/**
 * From 1. Those whom no tie-break parts share one.
 */
place: number, points: number, won: number, drawn: number, lost: number, 
/**
 * A Swiss bye counts as a win. A rest in a round-robin counts for nothing.
 */
byes: number, 
/**
 * The sum of the points of those whom he has played.
 */
opponents: number, 
/**
 * What he scored in his battles, less what they did.
 */
margin: number, };

export type EventTable = { 
/**
 * Red and blue.
 */
players: [number, number], 
/**
 * The id of its battle on screen.
 */
battle: string, 
/**
 * Whether it is played with real bricks, and that battle left alone.
 */
real: boolean, result: GameResult | null, };

export type EventView = { name: TypedName, mission: Text, limits: ArmyLimits, system: PairingSystem, minutes: number | null, paused: boolean, over: boolean, 
/**
 * Why the next round cannot be paired yet.
 */
hindrance: Problem | null, players: Array<EventPlayer>, rounds: Array<EventRound>, standings: Array<EventStanding>, 
/**
 * The player whose seat was shown.
 */
you: number | null, };

/**
 * One of the four sides of a tray, a base or a wall. A leader's post is one (A6).
 */
export type Face = "front" | "right" | "rear" | "left";

/**
 * Whole degrees clockwise from north, from 0 to 359.
 *
 * ```
 * use brick_rules::{Facing, Point};
 * assert_eq!(Facing::new(-90), Facing::towards(Point::new(-3.0, 0.0)));
 * assert_eq!(Facing::new(350).angle_to(Facing::new(20)), 30);
 * ```
 */
export type Facing = number;

/**
 * Where an attack comes from.
 */
export type FacingArc = "front" | "flank" | "rear";

/**
 * Whether a man is with the company.
 */
export type Fate = "serving" | "missing" | "dead";

export type Fault = { problem: Problem, thing: Thing | null, };

/**
 * The table, its terrain and its objectives.
 */
export type Field = { 
/**
 * West to east.
 */
width: number, 
/**
 * South to north.
 */
depth: number, 
/**
 * Climbed and stood on (H11).
 */
walls: Array<Slab>, 
/**
 * Woods, rivers, gates and the like (H19).
 */
areas: Array<Area>, 
/**
 * Scenery: no rule reads them.
 */
roads: Array<Slab>, 
/**
 * Points to hold (H15).
 */
objectives: Array<[number, number]>, };

export type FieldDoc = { table?: TableDoc, objectives?: Array<[number, number]>, walls?: Array<SlabDoc>, areas?: Array<AreaDoc>, woods?: Array<WoodDoc>, roads?: Array<SlabDoc>, };

/**
 * A figure with all that abilities do to him where he stands.
 */
export type FighterView = { figure: FigureId, speed: number, reach: number, shot: Shot | null, 
/**
 * His own abilities, and then those that lie on him. A leader's skill goes with the leader.
 */
abilities: Array<Had>, };

export type FigureDoc = { id: string, profile: ProfileKey, place?: Place, at?: [number, number], facing?: Facing, abandoned?: boolean, wounded?: number, };

/**
 * A figure. They are numbered through the units in the order of the setup.
 */
export type FigureId = number;

export type FigureView = { id: FigureId, profile: ProfileId, unit: UnitId, status: Status, wounds: number, place: Place | null, 
/**
 * In reserve, as if his tray were at the origin and faced north.
 */
pose: Pose, on_wall: boolean, 
/**
 * Of his base, if that is a large one.
 */
radius?: number, };

/**
 * All but `flights` describes the table before anyone runs.
 */
export type Findings = { 
/**
 * With whoever is too far from his unit already Abandoned.
 */
scene: Scene, 
/**
 * One for each unit that can strike or shoot.
 */
attacks: Array<OpenAttack>, deeds: Array<OpenDeed>, 
/**
 * Each figure under a command ability, with the leaders who give it.
 */
commanded: Array<[FigureId, Array<FigureId>]>, gaps: Array<Gap>, flights: Array<Flight>, 
/**
 * Red's figures and blue's that count at each flag.
 */
claims: Array<[number, number]>, };

/**
 * One fugitive's run at the end of a round.
 */
export type Flight = { 
/**
 * Who runs.
 */
figure: FigureId, 
/**
 * Towards which edge.
 */
edge: Edge, 
/**
 * Where he ends.
 */
to: Spot, 
/**
 * What comes of it.
 */
end: FlightEnd, };

/**
 * What comes of a run.
 */
export type FlightEnd = { "outcome": "runs" } | { "outcome": "leaves" } | { "outcome": "joins", 
/**
 * His new unit.
 */
unit: UnitId, 
/**
 * His place, unless he stays off the tray.
 */
place: Place | null, 
/**
 * Whether he becomes its attached leader.
 */
attached: boolean, };

export type FlightView = { flight: Flight, 
/**
 * Units that could still get into his path.
 */
catchers: Array<UnitId>, };

export type ForceDoc = { army?: ArmyId, points?: number, units?: number, shooters?: number, zones?: Array<SlabDoc>, troops?: Array<TroopDoc>, goals?: Array<GoalDoc>, };

export type Format = number;

/**
 * An army's units as they would stand on a table, or why it is no army.
 */
export type FormedArmy = { units: Array<FormedUnit>, errors: Array<Problem>, };

export type FormedFigure = { 
/**
 * Of his profile, in the file that takes him.
 */
key: string, profile: ProfileView, 
/**
 * None for an attached leader.
 */
place: Place | null, 
/**
 * To the right of the tray's centre, and ahead of it.
 */
offset: [number, number], };

export type FormedUnit = { name: Text, figures: Array<FormedFigure>, 
/**
 * Where its attached leader stands, and how far from the tray.
 */
post: [Face, number] | null, 
/**
 * What the file that takes it must gain.
 */
brings: Pick<ArmyDoc, 'profiles' | 'abilities' | 'terrain' | 'tags'>, };

export type GameResult = { 
/**
 * None for a draw.
 */
winner: Side | null, 
/**
 * Red's and blue's.
 */
score: [number, number], };

/**
 * From a unit's anchor to a figure who stands apart from it.
 */
export type Gap = { figure: FigureId, length: number, from: [number, number], to: [number, number], };

/**
 * An area that can be opened and broken.
 */
export type GateView = { area: AreaId, 
/**
 * The wounds that it can still take, and how many it could at first.
 */
wounds: number, most: number, 
/**
 * Whether it has been opened or broken.
 */
open: boolean, };

export type GivesDoc = { attack?: number, dice?: number, reach?: number, defence?: number, shooting?: number, range?: number, speed?: number, steadfast?: boolean, stops_charge?: boolean, free_turns?: boolean, climbs_freely?: boolean, flies?: boolean, };

/**
 * All that an editor may offer, by key.
 */
export type Glossary = { abilities: Array<ListedAbility>, terrain: Array<ListedTerrain>, 
/**
 * Those that have a name or are in use.
 */
tags: Array<[string, Text]>, 
/**
 * They count as tags too.
 */
roles: Array<[string, Text]>, };

export type GoalDoc = { kind: GoalKind, name?: Name, zone?: SlabDoc, who?: Several<Key>, count?: number, round?: number, points?: number, wins?: boolean, };

/**
 * What a goal asks.
 */
export type GoalKind = "hold" | "break-through" | "escort" | "slay" | "survive";

export type GoalView = { side: Side, kind: GoalKind, name: Text, 
/**
 * What it asks and what it gives.
 */
words: Text, zone: Slab | null, 
/**
 * Those who are to be escorted or slain, unless that is anyone.
 */
figures: Array<FigureId>, };

/**
 * A client's first message. Without a seat it watches.
 */
export type Greeting = { "type": "hello", seat: Secret | null, 
/**
 * Whether a long welcome may come as a binary frame, compressed with gzip.
 */
gzip?: boolean, };

export type Had = { ability: AbilityId, origin: Origin, uses_left: number | null, };

/**
 * Orders for the side whose turn it is at one version of a battle.
 */
export type Hint = { version: number, plan: Plan, };

/**
 * A request for a hint.
 */
export type HintWanted = { 
/**
 * The version of the battle that is on the player's screen.
 */
version: number, };

/**
 * A guest's request for his seat.
 */
export type Join = { invite: Secret, 
/**
 * He makes it up himself, so that he can ask again if the answer is lost.
 */
seat: Secret, 
/**
 * His army, or none for the one suggested.
 */
army: Content | null, 
/**
 * What he calls himself.
 */
name?: string | null, };

/**
 * A campaign under way.
 */
export type Journey = { 
/**
 * Its version.
 */
format: number, 
/**
 * The company's name.
 */
name: Text, 
/**
 * The campaign's id.
 */
campaign: string, 
/**
 * Unless that is the built-in one: its edition's ruleset and texts, as they were at the start.
 */
edition: [string, Contents] | null, 
/**
 * How hard it is.
 */
difficulty: Difficulty, 
/**
 * Points to spend on recruits.
 */
purse: number, 
/**
 * All who have ever served. A soldier's index is his for good.
 */
soldiers: Array<Soldier>, 
/**
 * The army as it is mustered, which may be work in progress.
 */
units: Array<Squad>, 
/**
 * Each battle that was fought, in order.
 */
chronicle: Array<Episode>, 
/**
 * The id of the chapter that it is in.
 */
chapter: string, 
/**
 * And where in that.
 */
stage: JourneyStage, };

/**
 * Where in a chapter a company is.
 */
export type JourneyStage = { "at": "camp" } | { "at": "battle", 
/**
 * Its id.
 */
battle: string, } | { "at": "defeat" } | { "at": "aftermath" } | { "at": "end" };

/**
 * One thing that a player does. Each is allowed at one stage, and so cannot be done twice.
 */
export type JourneyStep = { "step": "hire", 
/**
 * His profile's key.
 */
profile: string, } | { "step": "steward" } | { "step": "muster" } | { "step": "march", 
/**
 * Its id.
 */
battle: string, } | { "step": "settle", 
/**
 * The text of its record.
 */
record: string, } | { "step": "retry" } | { "step": "accept" } | { "step": "promote", 
/**
 * Its key.
 */
talent: string, } | { "step": "go", 
/**
 * Its id.
 */
to: string | null, };

/**
 * A journey to save, and all that its pages show.
 */
export type JourneyView = { journey: Journey, title: Text, chapters: Array<ChapterView>, 
/**
 * Each soldier as he fights, and what his kind is called.
 */
soldiers: Array<[ProfileView, Text]>, 
/**
 * Those who can be hired, by key.
 */
recruits: Array<[string, ProfileView]>, talents: Array<Described>, 
/**
 * A veteran who is due an ability, and the keys to choose from.
 */
promotion: [number, Array<string>] | null, 
/**
 * The enemy's units.
 */
foes: Array<[Text, Array<ProfileView>]>, 
/**
 * Why the army cannot march as it is.
 */
unready: Array<Problem>, opponent: Level, 
/**
 * The files of the chapter's battle.
 */
army: ArmyDoc, enemy: ArmyDoc, scenario: ScenarioDoc, 
/**
 * The most points, units and shooters that the company may field.
 */
limits: [number | null, number | null, number | null], };

/**
 * What a device keeps of a game.
 */
export type Kept = { id: string, version: number, 
/**
 * Whether it outlasts the page, as all but lessons and replays do.
 */
stored: boolean, 
/**
 * Whether the next order is the computer's.
 */
computer_to_act: boolean, 
/**
 * Its line in the list of battles, but for the time.
 */
listed: Listed, 
/**
 * All of it, to open it from.
 */
saved: string, };

/**
 * Of an ability, a kind of terrain or a tag.
 */
export type Key = string;

/**
 * A number or a switch of a table.
 */
export type Knob = { key: string, label: Text, 
/**
 * Whether it takes no fraction.
 */
whole: boolean, 
/**
 * What it is when left out; null for no limit.
 */
usual: number | boolean | null, };

/**
 * How far blows throw.
 */
export type KnockBackRules = { 
/**
 * Before the margin is added.
 */
distance: number, 
/**
 * What a monster's blow adds.
 */
monster: number, 
/**
 * The longest throw.
 */
most: number, 
/**
 * How far a beaten tray gives ground. With 0 no tray is ever beaten.
 */
tray: number, 
/**
 * How far those on a tray that breaks are thrown.
 */
scatter: number, };

export type KnockBackRulesDoc = { distance?: number, monster?: number, most?: number, tray?: number, scatter?: number, };

/**
 * A few words at a point of the table.
 */
export type Label = { 
/**
 * The point.
 */
at: [number, number], 
/**
 * On which side of the point the words go; none for right on it.
 */
side: Edge | null, 
/**
 * The words.
 */
text: Text, 
/**
 * Their colour.
 */
shade: Shade, };

/**
 * One move of a stand.
 */
export type Leg = { stand: StandId, from: Pose, to: Pose, };

/**
 * A lesson in the list, with its table as it begins.
 */
export type LessonView = { id: string, about: Text, brief: Brief, scene: Scene, };

/**
 * How well a computer player plays.
 */
export type Level = "random" | "page" | "squire" | "knight" | "legend";

/**
 * One sentence of the battle log.
 */
export type Line = { 
/**
 * What happened.
 */
text: Text, 
/**
 * The rule behind it.
 */
rule: Rule | null, 
/**
 * The side that it is about, since both may field units of the same name.
 */
side: Side | null, 
/**
 * The dice of an attack.
 */
dice: Array<Die>, 
/**
 * How much it stands out.
 */
tone: Tone, };

/**
 * One of a person's own battles.
 */
export type Listed = { id: string, title: Text, sides: [Text, Text], players: [Player, Player], 
/**
 * What red's player calls himself, and blue's. A page may have kept a line without it.
 */
people?: [TypedName | null, TypedName | null], 
/**
 * The secret to open it with.
 */
seat: Secret, 
/**
 * The sides that the secret plays.
 */
seats: Array<Side>, 
/**
 * Whether its guest has yet to come.
 */
waiting: boolean, 
/**
 * Whether red, and blue, has deleted it.
 */
left: [boolean, boolean], 
/**
 * Whether the other player waits for an answer: to his own figures, or to a rematch.
 */
asked: boolean, progress: BattleProgress, 
/**
 * Unix seconds.
 */
updated: number, };

export type ListedAbility = { described: Described, 
/**
 * What it may be picked for.
 */
suits: Array<Purpose>, };

/**
 * An event as a line of the owner's list.
 */
export type ListedEvent = { id: string, name: string, 
/**
 * Unix seconds.
 */
created: number, };

export type ListedProfile = { key: string, view: ProfileView, role: Text, suggested: number, };

export type ListedTerrain = { described: Described, look: TerrainLook, };

/**
 * Battles, latest change first.
 */
export type Listing = { 
/**
 * One page of them.
 */
battles: Array<Listed>, 
/**
 * Whether another page follows.
 */
more: boolean, };

/**
 * A seat that waits for its guest.
 */
export type Lobby = { side: Side, 
/**
 * The id of the army that he gets unless he picks another; none if he has no choice.
 */
army: string | null, 
/**
 * Only the host is told it.
 */
invite: Secret | null, 
/**
 * How the guest's own figures stand. Only he and the host are told.
 */
proposal: Reception | null, };

/**
 * What comes of a request.
 */
export type LocalReply = { "answer": Answer } | { "change": Array<Kept> };

export type LookId = string;

/**
 * The entries of one kind.
 */
export type LoreList = { 
/**
 * What they are.
 */
title: Text, 
/**
 * In the order of their keys.
 */
entries: Array<Described>, };

/**
 * One number of an ability or of a kind of terrain.
 */
export type LoreNumber = { 
/**
 * The dotted key of its entry, such as `abilities.charge`.
 */
entry: string, 
/**
 * What that entry is called.
 */
heading: Text, 
/**
 * Its dotted key within the entry.
 */
key: string, 
/**
 * What it means.
 */
label: Text, 
/**
 * What it is now.
 */
value: number, 
/**
 * Whether it takes no fraction.
 */
whole: boolean, };

/**
 * The book's section on them.
 */
export type LoreSection = { 
/**
 * Its title, and how to read it.
 */
heading: Passage, 
/**
 * Abilities and then terrain, if there is any of each.
 */
lists: Array<LoreList>, };

export type LoreView = { 
/**
 * By their ids.
 */
abilities: Array<AbilityView>, terrain: Array<TerrainView>, };

/**
 * A request for a new secret to a side's seat.
 */
export type LostSeat = { side: Side, };

/**
 * What kind of move a stand makes.
 */
export type Manner = "free" | "shuffle" | "withdrawal";

/**
 * A line or an area on the table.
 */
export type Mark = { "mark": "arcs", pose: Pose, radius: number, } | { "mark": "limit", stand: StandId, pose: Pose, gap: number, } | { "mark": "gap", from: [number, number], to: [number, number], } | { "mark": "blow", from: [number, number], to: [number, number], } | { "mark": "run", from: [number, number], to: [number, number], joins: boolean, };

/**
 * All that is drawn over a position.
 */
export type Marks = { 
/**
 * Lines and areas.
 */
lines: Array<Mark>, 
/**
 * Words.
 */
labels: Array<Label>, };

/**
 * A piece of a chapter.
 */
export type Markup = string | { 
/**
 * Its name.
 */
tag: string, 
/**
 * A link's address, a picture's name, or the first number of a list.
 */
detail?: string, 
/**
 * What is in it.
 */
children: Array<Markup>, };

export type MissionView = { goals: Array<GoalView>, 
/**
 * Each unit's.
 */
entrances: Array<Entrance>, };

/**
 * Orders given once so many steps were over, and better ones.
 */
export type MistakeView = { steps: number, round: number, given: Plan, better: Plan, 
/**
 * The side's chance to win after each of the two.
 */
chances: [number, number], };

export type ModifierDoc = { attack?: number, shooting?: number, defence?: number, speed?: number, };

export type ModifierView = { label: Text, reason: Reason, 
/**
 * Zero for an ability that counts in another way.
 */
value: number, 
/**
 * The dice that it adds.
 */
dice: number, rule: Rule, };

/**
 * What moves cost.
 */
export type MoveRules = { 
/**
 * Degrees of turning that cost nothing.
 */
free_turn: number, 
/**
 * Each further so many degrees, or part of them, are paid for.
 */
turn_step: number, 
/**
 * What each such step costs.
 */
turn_cost: number, 
/**
 * What an inch costs sideways or backwards.
 */
sidestep_cost: number, 
/**
 * A stand this near a steady enemy is engaged.
 */
engagement: number, 
/**
 * An engaged stand may turn and move this far for one action. With 0 it may not.
 */
shuffle: number, 
/**
 * The wounds that it costs to leave an enemy who faces one.
 */
parting_wounds: number, };

export type MoveRulesDoc = { free_turn?: number, turn_step?: number, turn_cost?: number, sidestep_cost?: number, engagement?: number, shuffle?: number, parting_wounds?: number, };

export type MoverView = { stand: StandId, pose: Pose, speed: number, engaged: boolean, 
/**
 * The outline of where its centre can get to.
 */
area: Array<[number, number]>, charges: Array<ChargeView>, 
/**
 * The enemies on its flank or rear that it can turn to face, and how.
 */
turns: Array<[StandId, Pose]>, };

export type Muster = { scenario: Content, armies: [Content, Content], 
/**
 * The text of a ruleset file, unless the default rules apply.
 */
rules?: string | null, 
/**
 * The rest of the edition that those rules are of. Its ids come before the catalog's.
 */
edition?: Contents | null, 
/**
 * Each that is given takes the place of the scenario's, for both sides.
 */
limits?: ArmyLimits | null, };

/**
 * A request for the battles of some seats.
 */
export type MyBattlesWanted = { seats: Array<Secret>, 
/**
 * The ids of battles in which one of the seats may be a spare, which no index finds.
 */
battles?: Array<string>, 
/**
 * How many of the latest to pass over.
 */
skip?: number, };

export type Name = string | Text;

/**
 * A request for a battle.
 */
export type NewBattle = { from: Source, 
/**
 * Red's and blue's. Without them a record goes on as it was played, and all else has two people.
 */
players?: [Player, Player], 
/**
 * For a position: the text of a ruleset file, unless the default rules apply.
 */
rules?: string | null, 
/**
 * For a position: the rest of the edition that those rules are of.
 */
edition?: Contents | null, 
/**
 * For a position or a muster played by two people: whether its dice are typed in from a real table.
 */
real_table?: boolean, 
/**
 * For a lesson: the orders already given in it, as its coaching lists them.
 */
orders?: Array<Order>, 
/**
 * For a muster with a guest: whether he may propose an army with profiles of its own.
 */
own_figures?: boolean, 
/**
 * With a guest: what the host calls himself.
 */
name?: string | null, 
/**
 * With a guest: each side's time for the whole battle.
 */
minutes?: number | null, };

/**
 * A request for an event.
 */
export type NewEvent = { name: string, 
/**
 * Its edition, mission and limits. Red's army is that of a player who names none.
 */
muster: Muster, system: PairingSystem, minutes: number | null, real_tables: boolean, };

/**
 * A request for a study.
 */
export type NewStudy = { study: Question, 
/**
 * In all. Every contest gets as many, so a few may be left over.
 */
battles: number, 
/**
 * The same seed gives the same battles.
 */
seed: number, };

/**
 * A message to a client.
 */
export type Notice = { "type": "welcome", brief: Brief, scene: Scene, beats: Array<Beat>, now: Now, company: Attendance, } | { "type": "update", kept: number, beats: Array<Beat>, now: Now, } | { "type": "company", company: Attendance, } | { "type": "answer", id: number, answer: Answer, } | { "type": "refused", id: number | null, problem: Problem, };

export type Now = { version: number, 
/**
 * The side to act; none once the battle is over.
 */
turn: Side | null, 
/**
 * The seed of the dice, once the battle is over.
 */
seed: string | null, 
/**
 * The units that may be given an order.
 */
ready: Array<UnitId>, 
/**
 * Of those, one that is in a fight, for a person to begin with.
 */
suggested: UnitId | null, 
/**
 * How many units each side has yet to deploy or activate.
 */
to_act: [number, number], activation: Activation | null, 
/**
 * Whether the acting unit has just won a melee, and with it an action.
 */
prevailed: boolean, 
/**
 * The attack whose targets are picked and whose dice are not rolled yet.
 */
aimed: AttackView | null, 
/**
 * Whether the computer is to give the next order.
 */
thinking: boolean, 
/**
 * Whether red, and blue, could take an order back.
 */
undo: [boolean, boolean], 
/**
 * What the fugitives would do if the round ended now.
 */
flights: Array<FlightView>, lesson: Coaching | null, 
/**
 * As they stood when this was sent.
 */
clocks?: Clocks, 
/**
 * The side whose clock is running.
 */
on_the_clock?: Side, };

/**
 * What comes of the organiser's command.
 */
export type Obeyed = { 
/**
 * The seat that he asked to issue.
 */
seat: Secret | null, };

/**
 * What an attack may do. Hits on a figure who is already dead count for nothing.
 */
export type Odds = { 
/**
 * The chance of dealing exactly 0 wounds, 1 wound and so on.
 */
wounds: Array<number>, 
/**
 * The mean of that.
 */
expected: number, 
/**
 * Each target's own fate.
 */
targets: Array<TargetOdds>, };

export type OpenAttack = { 
/**
 * Every target open to every figure.
 */
open: Array<Aim>, attack: AttackView, };

/**
 * One figure's deed, with every target open to it.
 */
export type OpenDeed = { figure: FigureId, name: Text, about: Text, does: Does, 
/**
 * The face that a die needs, unless it is harm, whose blows have their own.
 */
needs: number, targets: Array<[Target, DeedOdds]>, };

export type Options = { unit: UnitId, 
/**
 * The activation as it stands, or as it would begin.
 */
activation: Activation | null, 
/**
 * If it is to be put on the table, a legal spot to start from.
 */
deployment: Pose | null, movers: Array<MoverView>, 
/**
 * Every target open to every figure, if the unit may attack.
 */
aims: Array<Aim>, 
/**
 * Good picks among them.
 */
attack: AttackView | null, 
/**
 * Good picks for going at each enemy stand in reach.
 */
targets: Array<TargetView>, deeds: Array<DeedView>, step_ups: Array<FigureId>, reform: Reform | null, 
/**
 * Those whom a reform may name.
 */
recallable: Array<FigureId>, climbs: Array<ClimbView>, 
/**
 * Those who would be Abandoned if the open move action ended now.
 */
strays: Array<FigureId>, };

/**
 * An order from the side whose turn it is. The first one to a unit begins its activation.
 */
export type Order = { "order": "deploy", unit: UnitId, to: Pose, } | { "order": "move", stand: StandId, to: Pose, } | { "order": "end-move", unit: UnitId, } | { "order": "step-up", figure: FigureId, } | { "order": "reform" } & Reform | { "order": "climb" } & Climb | { "order": "aim", unit: UnitId, aims: Array<Aim>, } | { "order": "attack", unit: UnitId, aims: Array<Aim>, } | { "order": "deed" } & Attempt | { "order": "end-activation", unit: UnitId, };

/**
 * Where a figure has an ability from.
 */
export type Origin = { "from": "own" } | { "from": "aura" } | { "from": "terrain" } | { "from": "spell", until: number, };

/**
 * How a battle ended.
 */
export type Outcome = { 
/**
 * None for a draw.
 */
winner: Side | null, 
/**
 * Why it ended.
 */
ending: Ending, };

/**
 * A stand's shape on the table.
 */
export type Outline = { stand: StandId, pose: Pose, };

/**
 * The width and depth of each wall and gate of a table.
 */
export type Outlines = { walls: Array<[number, number]>, gates: Array<[number, number]>, };

/**
 * A chapter of an author's own.
 */
export type OwnChapter = { 
/**
 * The name of its file, without the endings.
 */
id: string, 
/**
 * Markdown. It is empty in a language that it was not written in.
 */
text: Text, };

/**
 * One chapter. Either language stands in for the other.
 */
export type OwnPage = { 
/**
 * The heading that it begins with, or else its file's name.
 */
title: Text, 
/**
 * The rest, in English.
 */
en: Array<Markup>, 
/**
 * The rest, in Russian.
 */
ru: Array<Markup>, };

/**
 * What an edition adds to the rulebook.
 */
export type OwnPages = { 
/**
 * What the edition is called; may be empty.
 */
name: Text, 
/**
 * What its chapters and profiles show.
 */
pictures: { [key in string]: Picture }, 
/**
 * In order.
 */
chapters: Array<OwnPage>, };

export const PROFILE_FIELDS = [
  {"holds":"word","key":"role"},
  {"holds":"number","key":"speed"},
  {"holds":"number","key":"reach"},
  {"holds":"switch","key":"skirmisher"},
  {"holds":"whole","key":"dice"},
  {"holds":"whole","key":"attack"},
  {"holds":"whole","key":"defence"},
  {"holds":"whole","key":"wounds"},
  {"holds":"whole","key":"points"},
  {"holds":"number","key":"base"},
  {"holds":"word","key":"tags"},
  {"holds":"word","key":"abilities"},
] as const;

/**
 * Two armies and their players, on a field and under some rules.
 */
export type Pairing = { 
/**
 * The text of a ruleset file, unless the default rules apply.
 */
rules?: string | null, 
/**
 * Changes to those rules: keys such as `chapter.rear_bonus`, and their values as text.
 */
set?: { [key in string]: string }, scenario: Content, armies: [Content, Content], bots: [Level, Level], };

/**
 * How players are paired.
 */
export type PairingSystem = { "swiss": { rounds: number, } } | "round-robin";

/**
 * A size of paper. The pages are laid out to fit both.
 */
export type Paper = "a4" | "letter";

/**
 * The wounds that a figure takes as his stand leaves a melee.
 */
export type PartingBlow = { 
/**
 * Of those who leave, the first with most wounds left.
 */
figure: FigureId, 
/**
 * They never include his last.
 */
wounds: number, };

/**
 * Some words under a title.
 */
export type Passage = { 
/**
 * A few words.
 */
title: Text, 
/**
 * A line break starts a new paragraph.
 */
text: Text, };

/**
 * How far a battle has got.
 */
export type Phase = { "phase": "deployment" } | { "phase": "play" } | { "phase": "over" } & Outcome;

/**
 * A PNG or a JPEG as a `data:` address, which can stand in any markup and names nothing outside.
 */
export type Picture = string;

/**
 * Of a file in an edition's `pictures`, without its ending.
 */
export type PictureName = string;

/**
 * One of a tray's four places (A4).
 */
export type Place = "front-left" | "front-right" | "rear-left" | "rear-right";

export type PlainDoc = { role?: Role, speed?: number, reach?: number, skirmisher?: boolean, dice?: number, attack?: number, defence?: number, wounds?: number, shot?: ShotDoc, command?: CommandDoc, points?: number, base?: number, tags?: Several<Key>, abilities?: Several<Key>, };

/**
 * Orders to one unit, up to an attack, a deed or the end of its activation.
 */
export type Plan = { unit: UnitId, orders: Array<Order>, 
/**
 * What to do, in words.
 */
deeds: Array<Text>, 
/**
 * What speaks for it, the weightiest first, and then what speaks against it.
 */
remarks: Array<Remark>, 
/**
 * What the orders change before any dice.
 */
changes: Scene, legs: Array<Leg>, aims: Array<Aim>, 
/**
 * The flags that the remarks speak of.
 */
flags: Array<[number, number]>, };

/**
 * A study that has been found sound.
 */
export type PlannedStudy = { id: string, seeds: number, battles_per_seed: number, };

/**
 * Who gives a side's orders.
 */
export type Player = "person" | "guest" | { "computer": Level };

/**
 * A stand held over a point.
 */
export type Pointing = { stand: StandId, at: [number, number], 
/**
 * Without one it faces a near enemy or the way it goes, and snaps to enemies and walls.
 */
facing: Facing | null, 
/**
 * The enemy to charge, where the point alone would leave a doubt.
 */
target?: StandId, };

/**
 * Where something stands and which way it faces.
 */
export type Pose = { 
/**
 * Its centre.
 */
at: [number, number], 
/**
 * Its facing.
 */
facing: Facing, };

export type PoseDoc = { at: [number, number], facing?: Facing, };

export type PositionDoc = { format: Format, name?: Name, round?: number, turn?: Side, abilities?: { [key in string]: AbilityDoc }, terrain?: { [key in string]: TerrainDoc }, tags?: { [key in string]: Name }, profiles?: { [key in string]: ProfileDoc }, units: Array<PositionUnitDoc>, table?: TableDoc, objectives?: Array<[number, number]>, walls?: Array<SlabDoc>, areas?: Array<AreaDoc>, woods?: Array<WoodDoc>, roads?: Array<SlabDoc>, };

export type PositionUnitDoc = { id: string, name?: Name, side: Side, tray?: PoseDoc, figures: Array<FigureDoc>, };

/**
 * Where an attached leader stands (A6).
 */
export type Post = { 
/**
 * Which side of the tray.
 */
face: Face, 
/**
 * From the tray to his base.
 */
gap: number, };

/**
 * A leader outside the box.
 */
export type Posted = { 
/**
 * His key.
 */
profile: string, 
/**
 * Which side of the tray.
 */
post: Face, 
/**
 * How far from it.
 */
gap: number, };

/**
 * A leader and his post.
 */
export type Posting = { 
/**
 * Who.
 */
figure: FigureId, 
/**
 * Where.
 */
post: Post, };

/**
 * What a printout is made for.
 */
export type Press = { 
/**
 * The size of its pages.
 */
paper: Paper, 
/**
 * Its language.
 */
lang: Lang, 
/**
 * What its lengths are in.
 */
lengths: Measure, };

/**
 * The pages, as HTML with no script and no outside file. Style and body are kept apart for the
 * client, whose content security policy allows no `<style>` element.
 */
export type Printout = { style: string, body: string, title: string, lang: Lang, };

/**
 * Why something was refused: an order, a file or a request.
 */
export type Problem = { 
/**
 * A fixed word for programs, such as `overlap`.
 */
code: string, 
/**
 * The cause, with its numbers.
 */
message: Text, 
/**
 * The rule it breaks, if it is one of the game's.
 */
rule: Rule | null, 
/**
 * The line of the file, from 1, if it is in one.
 */
line: number | null, };

/**
 * The numbers of a kind of figure.
 */
export type Profile = { 
/**
 * Warrior, commander, hero or monster.
 */
role: Role, 
/**
 * How far one move takes him.
 */
speed: number, 
/**
 * How far he strikes, from his centre (R6).
 */
reach: number, 
/**
 * Whether he may stray any distance (A13).
 */
skirmisher: boolean, 
/**
 * Dice he rolls in melee. A shot is always one.
 */
dice: number, 
/**
 * Added to each melee die.
 */
attack: number, 
/**
 * The total that wounds him.
 */
defence: number, 
/**
 * Wounds that kill him.
 */
wounds: number, 
/**
 * His missile weapon.
 */
shot: Shot | null, 
/**
 * His command ability.
 */
command: Command | null, 
/**
 * His cost in an army.
 */
points: number, 
/**
 * How wide his own base is. On a large one he never takes a place on the tray (H13).
 */
base: number, 
/**
 * Words that abilities and goals may ask about (H17).
 */
tags: Array<string>, 
/**
 * The keys of his abilities.
 */
abilities: Array<string>, };

export type ProfileDoc = { name?: Name, look?: LookId, picture?: PictureName, role?: Role, speed?: number, reach?: number, skirmisher?: boolean, dice?: number, attack?: number, defence?: number, wounds?: number, shot?: ShotDoc, command?: CommandDoc, points?: number, base?: number, tags?: Several<Key>, abilities?: Several<Key>, };

/**
 * A profile of the setup.
 */
export type ProfileId = number;

export type ProfileKey = string;

/**
 * One kind of figure.
 */
export type ProfileRow = { 
/**
 * What he is called.
 */
name: Text, 
/**
 * His artwork.
 */
look: string, 
/**
 * The name of his portrait, if he has one.
 */
picture?: string, 
/**
 * What sets him apart from a plain warrior; may be empty.
 */
notes: Text, 
/**
 * One for each column after the first.
 */
cells: Array<Text>, };

/**
 * The figures' numbers, in words.
 */
export type ProfileTable = { 
/**
 * Its title, and how to read it.
 */
heading: Passage, 
/**
 * The heads of its columns; the first is over the names.
 */
columns: Array<Text>, 
/**
 * One for each profile.
 */
rows: Array<ProfileRow>, };

/**
 * A profile with its name, its artwork and its ability in words.
 */
export type ProfileView = { name: Text, look: string, 
/**
 * His portrait, if his edition has a picture of this name.
 */
picture?: string, leader: boolean, 
/**
 * His command ability.
 */
ability: Text | null, abilities: Array<Described>, tags: Array<Text>, stats: Profile, };

/**
 * A guest's army that waits for the host's answer.
 */
export type ProposalView = { id: string, name: Text, points: number, 
/**
 * Its own profiles, each with how many figures have it.
 */
figures: Array<[ProfileView, number]>, };

/**
 * How an ability comes to a figure. Each admits less than the one before.
 */
export type Purpose = "own" | "given" | "granted";

export type Question = { "series": Pairing } | { "compare": [Pairing, Pairing] } | { "sweep": { pairing: Pairing, key: string, from: number, to: number, step: number, } } | { "tournament": { 
/**
 * The text of a ruleset file, unless the default rules apply.
 */
rules?: string | null, scenario: Content, entrants: Array<Entrant>, } };

/**
 * Where a figure stands in his unit.
 */
export type Rank = "front" | "rear" | "none";

/**
 * How other devices reach the server, and who is asking.
 */
export type Reach = { 
/**
 * The bases for links, the likeliest first; none if other devices cannot come.
 */
addresses: Array<string>, 
/**
 * Whether the owner has let them in; null if the command line settled that.
 */
door: boolean | null, 
/**
 * Whether the request had the owner's secret.
 */
owner: boolean, };

/**
 * Why something is added to a die.
 */
export type Reason = "weapon" | "flank" | "rear" | "command" | "enemy-command" | "from-below" | "height" | "cover" | "ability" | "enemy-ability";

/**
 * What the host has said to a guest's own figures.
 */
export type Reception = "pending" | "declined";

/**
 * An order to rearrange the box, call members back, change the leader's post and turn.
 * A lost tray is set down under the unit's anchor.
 */
export type Reform = { 
/**
 * Who reforms.
 */
unit: UnitId, 
/**
 * The tray's new facing.
 */
facing: Facing, 
/**
 * Who takes each of [`Place::ALL`].
 */
places: [FigureId | null, FigureId | null, FigureId | null, FigureId | null], 
/**
 * A leader outside the box.
 */
leader: Posting | null, };

/**
 * Every fault found in a request.
 */
export type Refused = { errors: Array<Problem>, };

export type Registered = { id: string, title: Text, sides: [Text, Text], players: [Player, Player], people: [TypedName | null, TypedName | null], 
/**
 * Whether a person holds red's seat, and blue's.
 */
held: [boolean, boolean], 
/**
 * Unix seconds.
 */
updated: number, };

/**
 * A player's request for a place.
 */
export type Registration = { name: string, 
/**
 * He makes it up himself, so that he can ask again if the answer is lost.
 */
seat: Secret, army: Content | null, };

/**
 * A fact about some orders.
 */
export type Remark = { text: Text, rule: Rule | null, drawback: boolean, };

/**
 * What a client may ask. A change names the version that it was meant for.
 */
export type Request = { "type": "order", version: number, order: Order, auto_end?: boolean, } | { "type": "act", version: number, act: Act, dice: Array<number>, auto_end?: boolean, } | { "type": "undo", version: number, } | { "type": "hurry", version: number, } | { "type": "resign", version: number, } | { "type": "rematch" } | { "type": "decline" } | { "type": "ping" } | { "type": "offers", unit?: UnitId, } | { "type": "options", unit: UnitId, } | { "type": "point" } & Pointing | { "type": "suppose", order: Order, } | { "type": "threats", steps?: number, } | { "type": "fighters", unit: UnitId, steps?: number, } | { "type": "summary" } | { "type": "differences" };

/**
 * A review, as far as it has got.
 */
export type ReviewView = { 
/**
 * From 0 to 1.
 */
progress: number, curve: Array<CurvePoint>, 
/**
 * How many decisions the side made, and how many of them could be examined.
 */
decisions: number, examined: number, 
/**
 * Up to three, the costliest first; null until the review is done.
 */
mistakes: Array<MistakeView> | null, };

/**
 * A request for a review.
 */
export type ReviewWanted = { side: Side, };

/**
 * What sort of character a figure is.
 */
export type Role = "warrior" | "commander" | "hero" | "monster";

export type Roll = { striker: FigureId, target: FigureId, kind: BlowKind, dice: Array<number>, needs: number, };

export type RosterEntry = { key: string, profile: ProfileView, };

/**
 * What a beaten tray does.
 */
export type Rout = "gives-ground" | "outflanked" | "cornered";

/**
 * A rule's id.
 *
 * ```
 * use brick_rules::{Rule, RuleKind};
 * assert_eq!((Rule::A10.id(), Rule::A10.kind()), ("A10", RuleKind::Author));
 * ```
 */
export type Rule = "A1" | "A2" | "A3" | "A4" | "A5" | "A6" | "A7" | "A8" | "A9" | "A10" | "A11" | "A12" | "A13" | "A14" | "A15" | "A16" | "R1" | "R2" | "R3" | "R4" | "R5" | "R6" | "R7" | "R8" | "R9" | "R10" | "R11" | "R12" | "R13" | "R14" | "R15" | "H1" | "H2" | "H3" | "H4" | "H5" | "H6" | "H7" | "H8" | "H9" | "H10" | "H11" | "H12" | "H13" | "H14" | "H15" | "H16" | "H17" | "H18" | "H19" | "H20" | "H21" | "H22";

/**
 * Whose a rule is.
 */
export type RuleKind = "author" | "ruling" | "house";

export type Rulebook = { book: Book, diagrams: Array<DiagramView>, 
/**
 * What the author of its edition has added.
 */
edition: OwnPages | null, };

/**
 * The numbers and switches of a game.
 */
export type Ruleset = { 
/**
 * The author's numbers.
 */
chapter: ChapterRules, 
/**
 * Each switch, when on, reverses one of our rulings.
 */
rulings: Rulings, 
/**
 * The shape of a battle.
 */
battle: BattleRules, 
/**
 * What moves cost.
 */
movement: MoveRules, 
/**
 * Modifiers to shots.
 */
shooting: ShootingRules, 
/**
 * How far blows throw.
 */
knock_back: KnockBackRules, 
/**
 * Getting on and off walls.
 */
climbing: ClimbRules, 
/**
 * What scores.
 */
victory: VictoryRules, };

export type RulesetDoc = { format: Format, name?: Name, peoples?: Array<string>, chapter?: ChapterRulesDoc, rulings?: RulingsDoc, battle?: BattleRulesDoc, movement?: MoveRulesDoc, shooting?: ShootingRulesDoc, knock_back?: KnockBackRulesDoc, climbing?: ClimbRulesDoc, victory?: VictoryRulesDoc, abilities?: { [key in string]: AbilityDoc }, terrain?: { [key in string]: TerrainDoc }, tags?: { [key in string]: Name }, plain?: PlainDoc, profiles?: { [key in string]: ProfileDoc }, };

/**
 * What a ruleset comes to, as far as it can be read.
 */
export type RulesetReview = { settings: Array<Setting>, 
/**
 * What else the lab may vary.
 */
numbers: Array<LoreNumber>, 
/**
 * The sound ones.
 */
profiles: Array<ListedProfile>, glossary: Glossary, differences: Array<Difference>, errors: Array<Problem>, };

/**
 * What is wrong with a table, or else what the rules make of it.
 */
export type Ruling = { rules: Ruleset, faults: Array<Fault>, 
/**
 * For a position with no fault.
 */
findings: Findings | null, 
/**
 * For a scenario: the ids of the armies that red and blue get unasked, if these rules have any.
 */
armies: [string, string] | null, 
/**
 * Every profile that the file may name, its own first.
 */
roster: Array<RosterEntry>, terrain: Array<TerrainEntry>, 
/**
 * Every tag that those profiles have, roles included, with its name.
 */
tags: Array<[string, Text]>, 
/**
 * Red's and blue's, as they are listed.
 */
goals: [Array<WordedGoal | null>, Array<WordedGoal | null>], };

/**
 * Each switch, when on, reverses one of our rulings.
 */
export type Rulings = { 
/**
 * R7: an attack from a flank may pick any of the four.
 */
flank_picks_any: boolean, 
/**
 * R8: arc bonuses apply to shooting too.
 */
arc_bonus_for_shots: boolean, 
/**
 * R11: a fugitive keeps running though he is the last of his unit.
 */
last_fugitive_runs: boolean, };

export type RulingsDoc = { flank_picks_any?: boolean, arc_bonus_for_shots?: boolean, last_fugitive_runs?: boolean, };

export type ScenarioDoc = { format: Format, name: Name, about?: Name, army?: ArmyId, points?: number, units?: number, shooters?: number, rounds?: number, red?: ForceDoc, blue?: ForceDoc, abilities?: { [key in string]: AbilityDoc }, terrain?: { [key in string]: TerrainDoc }, tags?: { [key in string]: Name }, profiles?: { [key in string]: ProfileDoc }, table?: TableDoc, objectives?: Array<[number, number]>, walls?: Array<SlabDoc>, areas?: Array<AreaDoc>, woods?: Array<WoodDoc>, roads?: Array<SlabDoc>, };

export type ScenarioPreview = { name: Text, about: Text, field: Field, lore: LoreView, mission: MissionView, 
/**
 * The side of each unit that `mission` has an entrance for.
 */
sides: Array<Side>, };

export type ScenarioView = { id: string, name: Text, about: Text, };

/**
 * The table at one moment or, in a beat or a verdict, the part of it that changed.
 */
export type Scene = { figures: Array<FigureView>, units: Array<UnitView>, standing: Standing, };

/**
 * A seat, an invitation or the owner's secret. It does not print, so it cannot slip into a log.
 */
export type Secret = string;

/**
 * A number or a switch of the ruleset.
 */
export type Setting = { 
/**
 * The table of the file that it is in.
 */
section: string, 
/**
 * What that table is about.
 */
heading: Text, 
/**
 * Its key there.
 */
key: string, 
/**
 * What it means.
 */
label: Text, 
/**
 * The rule that uses it; none for a number of the plain warrior's.
 */
rule: Rule | null, 
/**
 * Whether it takes no fraction.
 */
whole: boolean, 
/**
 * Its built-in value.
 */
usual: number | boolean, };

/**
 * A list, for which one value may stand. In canonical form it is always a list.
 */
export type Several<T> = Array<T>;

/**
 * Whether a label tells of something gained, something lost, or neither.
 */
export type Shade = "plain" | "gold" | "bad";

/**
 * A column of a person's table that has anything in it.
 */
export type SheetColumn = { 
/**
 * From 0.
 */
index: number, 
/**
 * As spreadsheets call it.
 */
letters: string, 
/**
 * As he wrote it.
 */
heading: string, 
/**
 * Its first few values.
 */
samples: Array<string>, 
/**
 * The profile's key that it gives, or `notes` if it is passed over. None while that is unclear.
 */
path: string | null, };

/**
 * How a table is read, for a person to see before it is applied.
 */
export type SheetPreview = { columns: Array<SheetColumn>, 
/**
 * What a column may be matched with.
 */
headings: Array<[string, Text]>, 
/**
 * Those without a fault.
 */
rows: Array<SheetRow>, 
/**
 * The lines of the others.
 */
faulty: Array<number>, passed: Array<Problem>, errors: Array<Problem>, 
/**
 * The ruleset with the table laid over it; none while there are errors.
 */
doc: unknown, };

export type SheetRow = { line: number, view: ProfileView, added: boolean, changes: Array<Difference>, };

/**
 * Modifiers to shots.
 */
export type ShootingRules = { 
/**
 * Into or through a wood, or up at a wall.
 */
cover: number, 
/**
 * Down from a wall.
 */
height: number, };

export type ShootingRulesDoc = { cover?: number, height?: number, };

/**
 * A missile weapon (H9).
 */
export type Shot = { 
/**
 * From his centre to the nearest point of the target's stand.
 */
range: number, 
/**
 * Added to the die.
 */
attack: number, };

export type ShotDoc = { range: number, attack?: number, };

/**
 * One of the two players.
 */
export type Side = "red" | "blue";

/**
 * A rectangle of terrain.
 */
export type Slab = { 
/**
 * Its centre.
 */
at: [number, number], 
/**
 * Which way its front faces.
 */
facing: Facing, 
/**
 * From left to right.
 */
width: number, 
/**
 * From front to rear.
 */
depth: number, };

export type SlabDoc = { at: [number, number], facing?: Facing, width: number, depth: number, };

/**
 * A man of the company.
 */
export type Soldier = { 
/**
 * What he is called.
 */
name: Text, 
/**
 * His profile's key.
 */
profile: string, 
/**
 * The keys of the abilities that he has earned.
 */
talents: Array<string>, 
/**
 * Whether he is with the company.
 */
fate: Fate, 
/**
 * How many he has fought in.
 */
battles: number, 
/**
 * How many enemies he has felled.
 */
kills: number, 
/**
 * How often he was Abandoned and caught.
 */
rallies: number, };

/**
 * What a new battle starts from.
 */
export type Source = { "muster": Muster } | { "position": string } | { "record": string } | { "replay": string } | { "branch": { battle: string, steps: number, } } | { "lesson": string };

/**
 * A pose and the level it is on.
 */
export type Spot = { 
/**
 * Its centre and facing.
 */
pose: Pose, 
/**
 * The wall it is on; none on the ground.
 */
wall: WallId | null, };

/**
 * A unit, as an army's file has it. Its members go by their keys, such as `soldier-3`.
 */
export type Squad = { 
/**
 * What it is called; may be empty.
 */
name: Text, 
/**
 * The first rank.
 */
front: Array<string>, 
/**
 * The second.
 */
rear: Array<string>, 
/**
 * A leader outside the box.
 */
attached: Posted | null, };

/**
 * Names a stand.
 */
export type StandId = { "tray": UnitId } | { "base": FigureId };

/**
 * How the battle stands.
 */
export type Standing = { phase: Phase, round: number, turn: Side | null, score: [number, number], 
/**
 * Who has most figures at each objective.
 */
holders: Array<Side | null>, gates?: Array<GateView>, 
/**
 * How each goal of the mission stands, in a few words.
 */
goals?: Array<Text>, 
/**
 * The units that a spell lies on.
 */
enchanted?: Array<UnitId>, 
/**
 * Each red stand with each blue one that engages it.
 */
melees?: Array<[StandId, StandId]>, };

/**
 * How a figure is faring (R4).
 */
export type Status = "reserve" | "steady" | "fugitive" | "dead" | "fled";

/**
 * What a range of seeds gave.
 */
export type StudyPart = { results: string, 
/**
 * What it adds to the end of each table.
 */
files: { [key in string]: string }, };

/**
 * How a study stands. `played` and `total` count battles.
 */
export type StudyStatus = { "stage": "waiting", ahead: number, } | { "stage": "playing", played: number, total: number, seconds_left: number | null, } | { "stage": "writing" } | { "stage": "done", played: number, total: number, cut: Cut | null, } | { "stage": "failed", problem: Problem, };

/**
 * A file in its JSON form, to be read under some rules.
 */
export type Submission = { doc: unknown, 
/**
 * The text of a ruleset; none for the default one.
 */
rules?: string | null, 
/**
 * For a scenario: the texts of the edition's armies, by id.
 */
armies?: { [key in string]: string }, 
/**
 * Targets picked in a position. Units with none get good ones.
 */
aims?: Array<Aim>, 
/**
 * The position or scenario that an army's units would go into.
 */
into?: unknown, 
/**
 * The language of a picture.
 */
lang?: Lang, };

export type Summary = { 
/**
 * The points that red and blue gained in each round.
 */
rounds: Array<[number, number]>, 
/**
 * Red's and blue's.
 */
dice: [DiceSummary, DiceSummary], 
/**
 * The goals that ended the battle.
 */
deciders: Array<Decider>, };

export type TableDoc = { width?: number, depth?: number, };

/**
 * What a screen draws of the kit.
 */
export type TableModels = { trays: [BrickModel, BrickModel], flag: BrickModel, walls: Array<BrickModel>, gates: Array<BrickModel>, };

/**
 * What a deed is done to.
 */
export type Target = { "figure": FigureId } | { "area": AreaId };

/**
 * What an attack may do to one figure.
 */
export type TargetOdds = { 
/**
 * Who.
 */
figure: FigureId, 
/**
 * The chance that he is wounded and lives.
 */
wounded: number, 
/**
 * The chance that he dies.
 */
killed: number, };

export type TargetView = { stand: StandId, aims: Array<Aim>, };

export type TaskView = { 
/**
 * Who is to do it.
 */
unit: UnitId, 
/**
 * Where to press on the table, if anywhere.
 */
mark: [number, number] | null, 
/**
 * Which button to press, if any.
 */
button: string | null, 
/**
 * Whether it is an attack, whose dice are staged.
 */
staged: boolean, 
/**
 * Whether its charge is made, and only the dice are left.
 */
charged: boolean, 
/**
 * Whether he has done something else.
 */
astray: boolean, };

/**
 * The rules and figures of a battle that waits for its guest.
 */
export type Terms = { 
/**
 * The text of the host's ruleset, unless that is the default one or the guest has no choice.
 */
rules: string | null, 
/**
 * The rest of his edition, while the guest may pick one of its armies.
 */
edition: Contents | null, differences: Array<Difference>, 
/**
 * Those of the host's figures of which `differences` does not give the numbers.
 */
figures: Array<ProfileView>, 
/**
 * Whether the guest may propose figures of his own.
 */
own_figures: boolean, proposal: ProposalView | null, };

/**
 * The same for a kind of terrain.
 */
export type TerrainAppraisal = { described: Described, errors: Array<Problem>, knobs: Array<Knob>, glossary: Glossary, };

export type TerrainDoc = { name?: Name, text?: Name, look?: TerrainLook, abilities?: Several<Key>, going?: number, cover?: boolean, blocks_sight?: boolean, high?: boolean, impassable?: boolean, wounds?: number, };

export type TerrainEntry = { key: string, name: Text, about: Text | null, look: TerrainLook, };

/**
 * The artwork for a kind of terrain.
 */
export type TerrainLook = "rough" | "wood" | "water" | "marsh" | "hill" | "rocks" | "gate" | "shrine";

export type TerrainView = { words: Described, look: TerrainLook, 
/**
 * Whether it slows those who enter it, or gives them an ability.
 */
is_felt: boolean, };

/**
 * Something on a table, by its rank in the file. Figures are counted through all the units.
 */
export type Thing = { list: ThingList, index: number, 
/**
 * Whose list it is in, if that is one of a mission's.
 */
side?: Side, };

/**
 * The key of a list of things.
 */
export type ThingList = "units" | "figures" | "walls" | "areas" | "roads" | "objectives" | "zones" | "troops" | "goals";

/**
 * How far from its centre a stand could do harm in one activation.
 */
export type ThreatView = { unit: UnitId, pose: Pose, melee: number, shot: number | null, 
/**
 * Whether it must first be rid of a melee.
 */
engaged: boolean, };

/**
 * How much a line stands out.
 */
export type Tone = "round" | "plain" | "notable" | "correction";

export type TroopDoc = { round?: number, zone?: SlabDoc, name?: Name, front: Array<ProfileKey>, rear?: Array<ProfileKey>, attached?: AttachedDoc, };

/**
 * One short line of text.
 */
export type TypedName = string;

export type UnitAppraisal = { points: number, errors: Array<Problem>, };

/**
 * A unit, in the order of the setup.
 */
export type UnitId = number;

export type UnitView = { id: UnitId, side: Side, deployed: boolean, activated: boolean, tray: Pose | null, attached: FigureId | null, 
/**
 * The anchor, while someone who must keep near it is off the tray.
 */
leash: Outline | null, };

/**
 * How a melee ends for a unit.
 */
export type Upshot = "gave-ground" | "broke" | "prevailed";

export type Verdict = { 
/**
 * The order to give, if there is one that would be accepted.
 */
order: Order | null, 
/**
 * Why what was asked is not allowed. With an order too, that order is the next best thing.
 */
refusal: Problem | null, 
/**
 * Where to draw the moving stand.
 */
to: Pose | null, cost: number | null, charge: ChargeView | null, 
/**
 * What kind of move it is, if it is one.
 */
manner: Manner | null, 
/**
 * What it costs to leave a melee.
 */
parting_blow: PartingBlow | null, 
/**
 * What the order would change.
 */
changes: Scene | null, 
/**
 * Actions that the unit would have left.
 */
actions_left: number | null, 
/**
 * Whether it would have none, or nothing useful to do with them.
 */
is_last: boolean, 
/**
 * How many units a deployment would leave without room.
 */
crowded_out: number, 
/**
 * Those who would be too far from the unit.
 */
strays: Array<FigureId>, 
/**
 * Whether others of the unit could still move in the same action, and so catch up.
 */
move_open: boolean, 
/**
 * Fugitives who would run into the unit and join it.
 */
catches: Array<FigureId>, 
/**
 * What the unit could then strike or shoot.
 */
attack: AttackView | null, 
/**
 * What may come of the order, if it is a deed.
 */
deed: DeedOdds | null, 
/**
 * What the enemy could then strike or shoot back, without moving.
 */
replies: Array<Aim>, 
/**
 * In a lesson, whether the order does what the learner is asked to do.
 */
serves: boolean, };

/**
 * What scores.
 */
export type VictoryRules = { 
/**
 * The first round in which objectives score.
 */
from_round: number, 
/**
 * How near an objective a figure must be.
 */
objective_range: number, 
/**
 * For each objective held at a round's end.
 */
objective: number, 
/**
 * What each adds to that in the last round.
 */
last_round: number, 
/**
 * For an enemy warrior lost.
 */
warrior: number, 
/**
 * For an enemy leader lost.
 */
leader: number, 
/**
 * For an enemy monster lost.
 */
monster: number, };

export type VictoryRulesDoc = { from_round?: number, objective_range?: number, objective?: number, last_round?: number, warrior?: number, leader?: number, monster?: number, };

/**
 * A wall of the field.
 */
export type WallId = number;

/**
 * What a die is rolled for.
 */
export type Wanted = { "for": "blow", striker: FigureId, target: FigureId, needs: number, } | { "for": "deed", figure: FigureId, ability: AbilityId, needs: number, } | { "for": "round", round: number, };

/**
 * One of the two chances of the mistake of some rank, from 0.
 */
export type Weighed = { "better": number } | { "given": number };

export type WhenDoc = { arc?: Several<FacingArc>, foe?: Several<Key>, blow?: Several<BlowKind>, is?: Several<Key>, rank?: Several<Rank>, on?: Several<Key>, wounded?: boolean, charged?: boolean, };

export type WoodDoc = { at: [number, number], radius: number, };

export type WordedGoal = { sentence: Text, 
/**
 * The first round at whose end it is judged.
 */
from_round: number, 
/**
 * Whether, with no count, it takes all whom it is about.
 */
takes_all: boolean, };

/**
 * One line of the example.
 */
export type Worked = { what: Text, 
/**
 * None for a deed, which he could not do at all.
 */
without: Text | null, with: Text, };
