import type { Beat, Does, FigureId, ProfileView, Scene } from '../api/types';
import type { Point } from './geometry';
import type { Ground } from './ground';
import type { Mark } from './marks';
import type { Motion } from './motion';

/** Pieces where a draft or a plan would put them. */
export interface Ghost {
  kind: string;
  scene: Scene;
  /** At 1 it is pinned, and can be pressed. */
  opacity: number;
}

/** A deed on its way. */
export interface Cast {
  does: Does;
  from: Point;
  to: Point;
  radius: number;
}

/** A beat that is being acted out. */
export interface Act {
  beat: Beat;
  /** The table as the beat found it. */
  before: Scene;
  /** In milliseconds. */
  length: number;
  deed?: Cast | undefined;
}

/** All that a table shows. It is the same for the flat view and the solid one. */
export interface Display {
  ground: Ground;
  scene: Scene;
  profiles: ProfileView[];
  marks: Mark[];
  ghosts?: Ghost[];
  /** Figures that are a ghost too, and so fade where they stand. */
  lifted?: FigureId[];
  /** Those whom a goal is about. */
  starred?: FigureId[];
  motion?: Motion;
  act?: Act | null;
}

/** What either view can do. */
export interface View {
  /** A PNG of what is on screen. */
  picture(): Promise<Blob | null | undefined>;
}
