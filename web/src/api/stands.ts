// Generated from the Rust types: UPDATE=1 cargo test --workspace --lib typescript

import type { Face, Place } from './types';

export const TRAY_HALF = 1;

export const BASE_RADIUS = 0.5;

export const MOST_STEADY = 5;

/** To the right of a tray's centre, and ahead of it. */
type Offset = [number, number];

export const PLACES: Record<Place, Offset> = {
  "front-left": [-0.5, 0.5],
  "front-right": [0.5, 0.5],
  "rear-left": [-0.5, -0.5],
  "rear-right": [0.5, -0.5],
};

export const POSTS: Record<Face, Offset> = {
  "front": [0, 1.5],
  "right": [1.5, 0.5],
  "rear": [0, -1.5],
  "left": [-1.5, 0.5],
};

/** How a post shifts with each inch that its base's radius grows. */
export const POST_SHIFTS: Record<Face, Offset> = {
  "front": [0, 1],
  "right": [1, -1],
  "rear": [0, -1],
  "left": [-1, -1],
};
