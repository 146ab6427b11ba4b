import type { Material } from './palette';

export type HeadKind =
  | 'helmet'
  | 'kettle'
  | 'morion'
  | 'greathelm'
  | 'mane'
  | 'feathered'
  | 'coif'
  | 'hood'
  | 'crest'
  | 'beret'
  | 'crown'
  | 'horns'
  | 'goggles'
  | 'plume'
  | 'wreath'
  | 'wings'
  | 'antlers'
  | 'bearskin'
  | 'skull'
  | 'goblin'
  | 'bull'
  | 'hat'
  | 'wimple'
  | 'diadem'
  | 'cowl'
  | 'fur-cap'
  | 'boulder'
  | 'troll';

export type Sidearm = 'sword' | 'greatsword' | 'axe' | 'labrys' | 'mace' | 'club';
export type Polearm = 'spear' | 'pike' | 'halberd' | 'glaive' | 'fork' | 'staff' | 'rod' | 'banner';
export type Gear = 'bow' | 'crossbow' | 'javelins' | 'hatchets' | 'ladder' | 'salves';
export type Horseman = 'rider' | 'horse-archer' | 'khan';
export type Whole = Horseman | 'wolf' | 'dragon' | 'wyrmling' | 'catapult' | 'wagon';

/** The parts that a figure is put together from. */
export interface Look {
  head: HeadKind;
  /** The colour of bare hands and of a monster's body; a man's by default. */
  skin?: Material;
  /** What covers the shoulders; by default, sleeves in the side's colour. */
  shoulders?: Material;
  sidearm?: Sidearm;
  polearm?: Polearm;
  gear?: Gear;
  shield?: 'small' | 'large';
  /** The gold cape that marks a leader. */
  cape?: boolean;
  /** A monster's body in place of a man's. */
  bulky?: boolean;
}

/** A figure is put together from parts, or drawn whole. */
type Build = Look | { whole: Whole };

export const LOOKS = {
  swordsman: { head: 'helmet', sidearm: 'sword', shield: 'small' },
  spearman: { head: 'kettle', polearm: 'spear', shield: 'small' },
  pikeman: { head: 'morion', polearm: 'pike' },
  guardsman: { head: 'greathelm', shoulders: 'steel', sidearm: 'sword', shield: 'large' },
  axeman: { head: 'mane', sidearm: 'axe' },
  archer: { head: 'feathered', gear: 'bow' },
  crossbowman: { head: 'coif', gear: 'crossbow' },
  scout: { head: 'hood', shoulders: 'moss', gear: 'javelins' },
  captain: { head: 'crest', sidearm: 'sword', shield: 'small', cape: true },
  'standard-bearer': { head: 'helmet', polearm: 'banner', cape: true },
  sergeant: { head: 'beret', polearm: 'halberd', cape: true },
  castellan: { head: 'crown', shoulders: 'steel', sidearm: 'mace', shield: 'large', cape: true },
  chieftain: { head: 'horns', shoulders: 'leather', sidearm: 'axe', cape: true },
  sapper: { head: 'goggles', gear: 'ladder', cape: true },
  knight: { head: 'plume', shoulders: 'steel', sidearm: 'greatsword', shield: 'small', cape: true },
  troll: { head: 'troll', skin: 'hide', sidearm: 'club', bulky: true },
  forester: { head: 'wreath', shoulders: 'leather', gear: 'bow' },
  wolf: { whole: 'wolf' },
  huntmaster: { head: 'antlers', gear: 'bow', cape: true },
  valkyrie: { head: 'wings', polearm: 'glaive', cape: true },
  goblin: { head: 'goblin', skin: 'lime', polearm: 'fork' },
  berserker: { head: 'bearskin', gear: 'hatchets' },
  shaman: { head: 'skull', skin: 'lime', polearm: 'staff', cape: true },
  minotaur: { head: 'bull', skin: 'leather', sidearm: 'labrys', bulky: true },
  'horse-archer': { whole: 'horse-archer' },
  khan: { whole: 'khan' },
  acolyte: { head: 'cowl', shoulders: 'violet', polearm: 'spear' },
  golem: { head: 'boulder', skin: 'pelt', bulky: true },
  rider: { whole: 'rider' },
  dragon: { whole: 'dragon' },
  wyrmling: { whole: 'wyrmling' },
  catapult: { whole: 'catapult' },
  wizard: { head: 'hat', shoulders: 'violet', polearm: 'rod' },
  healer: { head: 'wimple', shoulders: 'ivory', gear: 'salves' },
  king: { head: 'diadem', shoulders: 'ivory', sidearm: 'greatsword', cape: true },
  wagon: { whole: 'wagon' },
} satisfies Record<string, Build>;

type LookName = keyof typeof LOOKS;

/** Players' own profiles may name any look, so an unknown one is drawn as a swordsman. */
export function lookNamed(name: string): Build {
  return Object.hasOwn(LOOKS, name) ? LOOKS[name as LookName] : LOOKS.swordsman;
}
