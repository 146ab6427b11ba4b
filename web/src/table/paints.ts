/** How a kind of mark looks, in both views. A colour is `#rrggbb`, or `#rrggbbaa`. */
export interface Paint {
  fill?: string;
  stroke?: string;
  /** Of the stroke, in pixels at any zoom. */
  width?: number;
  /** A dash and a gap, in pixels. */
  dash?: readonly [number, number];
  /** Whether it lies over the pieces. Any other is painted on the table, and ends at its edge. */
  over?: boolean;
  /** How high it floats in three dimensions, to be among the heads and not the feet. */
  lift?: number;
}

const WHITE = '#ffffff';
const GOLD = '#ffd53d';
const ADVISED = '#5ff5e0';
const GIVEN = '#ffb03a';
const MAGIC = '#e3b8ff';
const DOTS = [2, 4] as const;
const HEADS = { over: true, lift: 1.35 };
const ARROW = { stroke: '#00000088', width: 1 };
const THREAT = { fill: '#d014001c', stroke: '#ff7a66', width: 1.5 };
const BOWSHOT = { fill: '#3a0a5020', stroke: '#ecc7ff', width: 1.5, dash: [5, 4] } as const;

const ZONES = {
  both: { fill: `${GOLD}1c`, stroke: '#ffe27a', width: 1.5 },
  red: { fill: '#ff3b2a1c', stroke: '#ff9a8a', width: 1.5 },
  blue: { fill: '#2f7dff1c', stroke: '#a8d0ff', width: 1.5 },
};

const ALL = {
  // Round a stand.
  ready: { fill: '#ffe27a66', stroke: '#ffe27a', width: 2 },
  chosen: { stroke: WHITE, width: 3 },
  picked: { stroke: WHITE, width: 3, over: true },
  target: { stroke: GOLD, width: 3, ...HEADS },
  possible: { stroke: '#d8ffc8', width: 2, dash: [3, 3], ...HEADS },
  danger: { fill: '#ff2d1a55', stroke: '#ff5442', width: 3, over: true },
  leash: { stroke: '#ffffffd9', width: 1.5, dash: [6, 5] },
  landing: { stroke: '#ffffffd9', width: 1.5, dash: [6, 5] },
  catcher: { stroke: '#d8ffc8', width: 2, dash: [3, 3] },
  enchanted: { fill: '#a13cffaa', stroke: MAGIC, width: 3, dash: DOTS },
  melee: { fill: '#ff7a1a8c', stroke: '#ffc680', width: 1.5 },
  told: { fill: '#ffffff55', stroke: WHITE, width: 4, ...HEADS },
  advised: { stroke: ADVISED, width: 3, over: true },
  given: { stroke: GIVEN, width: 3, dash: [6, 4], over: true },
  open: { stroke: MAGIC, width: 2, ...HEADS },

  // On the ground.
  reach: { fill: '#ffffff38', stroke: '#ffffffcc', width: 1.5 },
  entrance: { fill: '#00000022' },
  'entrance-lit': { fill: '#ffffff38', stroke: '#ffffffcc', width: 1.5 },
  front: { fill: '#ffffff2e', stroke: '#ffffff99', width: 1 },
  flank: { fill: `${GOLD}66`, stroke: '#ffffff99', width: 1 },
  rear: { fill: '#ff5a3666', stroke: '#ffffff99', width: 1 },
  claim: { fill: `${GOLD}14`, stroke: `${GOLD}b0`, width: 1.5 },
  'claim-red': { fill: '#ff3b2a26', stroke: '#ff6a56', width: 1.5 },
  'claim-blue': { fill: '#2f7dff2e', stroke: '#7fb8ff', width: 1.5 },
  threat: THREAT,
  'threat-engaged': { ...THREAT, width: 2.5, dash: DOTS },
  bowshot: BOWSHOT,
  'bowshot-engaged': { ...BOWSHOT, width: 2.5, dash: DOTS },
  range: { stroke: MAGIC, width: 2, dash: [8, 6] },
  blast: { fill: '#ff8a1f44', stroke: GIVEN, width: 2 },
  aura: { fill: '#ffe27a14', stroke: '#ffe27a', width: 2, dash: DOTS },
  'aura-enemies': { fill: '#3a0a5020', stroke: MAGIC, width: 2, dash: DOTS },
  lane: { fill: '#ffffff47' },
  'lane-joins': { fill: '#c9ffb447' },
  gap: { stroke: '#14171d99', width: 1.5, dash: [2, 3] },
  measure: { stroke: WHITE, width: 2 },
  'goal-both': ZONES.both,
  'goal-red': ZONES.red,
  'goal-blue': ZONES.blue,
  'deployment-both': { ...ZONES.both, dash: [7, 5] },
  'deployment-red': { ...ZONES.red, dash: [7, 5] },
  'deployment-blue': { ...ZONES.blue, dash: [7, 5] },
  'corners-both': { stroke: ZONES.both.stroke, width: 4 },
  'corners-red': { stroke: ZONES.red.stroke, width: 4 },
  'corners-blue': { stroke: ZONES.blue.stroke, width: 4 },

  // Arrows.
  path: { ...ARROW, fill: WHITE },
  run: { ...ARROW, fill: WHITE },
  'run-joins': { ...ARROW, fill: '#c9ffb4' },
  blow: { ...ARROW, fill: GOLD, ...HEADS },
  reply: { ...ARROW, fill: '#ff6a56', ...HEADS },
  spell: { ...ARROW, fill: MAGIC, ...HEADS },
  'way-advised': { ...ARROW, fill: ADVISED, over: true },
  'way-given': { ...ARROW, fill: GIVEN, over: true },

  // Tools.
  tether: { stroke: WHITE, width: 1.5, dash: [3, 3], over: true },
  knob: { fill: '#f7c53b', stroke: '#14171d', width: 1.5, over: true },
  'knob-sign': { stroke: '#14171d', width: 1.7, over: true },
  handle: { fill: WHITE, stroke: '#14171d', width: 1.5, over: true },
  ruler: { fill: '#14171d', over: true },
  'ruler-inch': { fill: WHITE, over: true },
} satisfies Record<string, Paint>;

export type MarkKind = keyof typeof ALL;

export const PAINTS: Record<MarkKind, Paint> = ALL;
