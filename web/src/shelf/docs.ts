// Files in their JSON form. docs/formats.md explains every key.
import type { ArmyUnitDoc, Contents, Docs as Files, Journey, Name, ProfileDoc } from '../api/types';

export type { ArmyDoc, FieldDoc, FigureDoc, PositionDoc, PositionUnitDoc } from '../api/types';
export type { RulesetDoc, ScenarioDoc } from '../api/types';
export type { ArmyUnitDoc, Name, ProfileDoc };

/** An edition as a browser keeps it: its ruleset's file, with the rest, if there is any, in one key. */
export type EditionDoc = Files['ruleset'] & { contents?: Contents };
export type Docs = Omit<Files, 'ruleset'> & { ruleset: EditionDoc; campaign: Journey };

export type Kind = keyof Docs;
export type ProfileDocs = Record<string, ProfileDoc>;

/** The version of the files that this release reads and writes. */
export const FORMAT = 1;

/** A file may be faulty: work in progress is kept too. */
export interface Doc {
  format: number;
  name?: Name;
}

/** The keys of its figures' profiles. */
export function profilesIn({ front, rear = [], attached }: ArmyUnitDoc): string[] {
  return [...front, ...rear, ...(attached ? [attached.profile] : [])];
}
