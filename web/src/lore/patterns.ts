// What a new entry may start from. The names go into the author's file, so each has both languages.
import type { AbilityDoc, Purpose, TerrainDoc, Text } from '../api/types';

export interface Pattern<T> {
  /** `pattern-ID` says what it is for. */
  id: string;
  entry: T & { name: Text };
  /** The name of the tag that it asks of the foe. */
  foe?: Text;
  /** What it is of no use for. */
  unless?: Purpose[];
}

const named = (en: string, ru: string) => ({ name: { en, ru } });

export const ABILITIES: Pattern<AbilityDoc>[] = [
  {
    id: 'charge',
    entry: { ...named('Charge', 'Натиск'), when: { charged: true }, gives: { attack: 2 } },
  },
  {
    id: 'pikes',
    entry: {
      ...named('Set pikes', 'Упор'),
      when: { arc: ['front'] },
      gives: { attack: 1, stops_charge: true },
    },
    foe: { en: 'mounted', ru: 'всадник' },
  },
  {
    id: 'banner',
    entry: { ...named('Banner', 'Знамя'), covers: 'friends', within: 6, gives: { attack: 1 } },
    unless: ['given', 'granted'],
  },
  { id: 'armour', entry: { ...named('Armour', 'Броня'), gives: { defence: 1 } } },
  {
    id: 'heal',
    entry: {
      ...named('Healing', 'Исцеление'),
      deed: { does: 'heal', range: 6, dice: 2, needs: 3, in_melee: true },
    },
  },
  {
    id: 'fireball',
    entry: {
      ...named('Fireball', 'Огненный шар'),
      deed: { does: 'harm', range: 12, dice: 3, attack: 1, uses: 3 },
    },
  },
  {
    id: 'bless',
    entry: {
      ...named('Blessing', 'Благословение'),
      deed: { does: 'bless', range: 10, needs: 3, rounds: 2, uses: 2 },
    },
    unless: ['granted'],
  },
  {
    id: 'curse',
    entry: {
      ...named('Curse', 'Проклятие'),
      deed: { does: 'curse', range: 12, needs: 3, rounds: 2, uses: 2 },
    },
    unless: ['granted'],
  },
  { id: 'wings', entry: { ...named('Wings', 'Крылья'), gives: { flies: true } } },
  {
    id: 'boulder',
    entry: {
      ...named('Boulder', 'Валун'),
      deed: { does: 'harm', range: 24, least: 6, radius: 1.2, indirect: true, throws: true },
    },
  },
  {
    id: 'ram',
    entry: { ...named('Ram', 'Таран'), deed: { does: 'break', range: 2, dice: 4, needs: 3 } },
  },
];

export const TERRAIN: Pattern<TerrainDoc>[] = [
  { id: 'river', entry: { ...named('River', 'Река'), look: 'water', going: 2 } },
  { id: 'hill', entry: { ...named('Hill', 'Холм'), look: 'hill', high: true, blocks_sight: true } },
  {
    id: 'gate',
    entry: {
      ...named('Gate', 'Ворота'),
      look: 'gate',
      impassable: true,
      blocks_sight: true,
      wounds: 4,
    },
  },
  {
    id: 'rocks',
    entry: { ...named('Rocks', 'Скалы'), look: 'rocks', impassable: true, blocks_sight: true },
  },
];
