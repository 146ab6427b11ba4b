// Files in their JSON form. docs/formats.md explains every key.
import type { CommandModifier, Face, Place, Role, Ruleset, Side, Skill, Text } from '../api/types';
import type { Doc } from './shelf.svelte';

export type Name = string | Text;
export type At = [number, number];

export interface ProfileDoc {
  name?: Name;
  look?: string;
  role?: Role;
  speed?: number;
  reach?: number;
  skirmisher?: boolean;
  dice?: number;
  attack?: number;
  defence?: number;
  wounds?: number;
  shot?: { range: number; attack?: number };
  command?: { modifier?: Partial<CommandModifier>; skill?: Skill };
  points?: number;
}

export type ProfileDocs = Record<string, ProfileDoc>;

type Sections = { [Section in keyof Ruleset]?: Partial<Ruleset[Section]> };

export interface RulesetDoc extends Doc, Sections {
  plain?: Omit<ProfileDoc, 'name' | 'look'>;
  profiles?: ProfileDocs;
}

export interface ArmyUnitDoc {
  name?: Name;
  front: string[];
  rear?: string[];
  attached?: { profile: string; post: Face; gap?: number };
}

export interface ArmyDoc extends Doc {
  name: Name;
  profiles?: ProfileDocs;
  units: ArmyUnitDoc[];
}

export interface PoseDoc {
  at: At;
  facing?: number;
}

export interface SlabDoc extends PoseDoc {
  width: number;
  depth: number;
}

export interface FieldDoc {
  table?: { width?: number; depth?: number };
  objectives?: At[];
  walls?: SlabDoc[];
  woods?: { at: At; radius: number }[];
  roads?: SlabDoc[];
}

export interface ScenarioDoc extends Doc, FieldDoc {
  name: Name;
  about?: Name;
  army?: string;
  points?: number;
  units?: number;
}

export interface FigureDoc {
  id: string;
  profile: string;
  place?: Place;
  at?: At;
  facing?: number;
  abandoned?: boolean;
  wounded?: number;
}

export interface PositionUnitDoc {
  id: string;
  name?: Name;
  side: Side;
  tray?: PoseDoc;
  figures: FigureDoc[];
}

export interface PositionDoc extends Doc, FieldDoc {
  round?: number;
  turn?: Side;
  profiles?: ProfileDocs;
  units: PositionUnitDoc[];
}

export interface Docs {
  ruleset: RulesetDoc;
  army: ArmyDoc;
  scenario: ScenarioDoc;
  position: PositionDoc;
}
