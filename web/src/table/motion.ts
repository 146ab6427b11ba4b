/** How pieces get from one scene to the next. */
export interface Motion {
  /** In milliseconds; zero to jump. */
  duration: number;
  /** Whether they leave the ground on the way. */
  airborne: boolean;
}

export const GLIDE_MS = 480;

export const STILL: Motion = { duration: 0, airborne: false };
