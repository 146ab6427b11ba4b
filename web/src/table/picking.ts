import { distance, type Point } from './geometry';
import { TERRACE_HEIGHT, WALL_HEIGHT, type Ground } from './ground';
import { toTable, type Lens } from './lens';

/** Something that stands up from the table, and means its own spot wherever it is pressed. */
export interface Body {
  at: Point;
  radius: number;
  height: number;
  /** Whether it is drawn over everything, and so is pressed before what stands in front of it. */
  over?: boolean;
}

/** A spot of the table, and the height at which the line of sight met what stands there. */
export interface Hit {
  at: Point;
  height: number;
}

const LEVELS = [WALL_HEIGHT, 3 * TERRACE_HEIGHT, 2 * TERRACE_HEIGHT, TERRACE_HEIGHT];

/** What a pixel means. A body is found through any wall or tree, as it is also seen through them. */
export function pick(lens: Lens, ground: Ground, bodies: Body[], pixel: Point): Hit {
  const hits = bodies.flatMap(({ at, radius, height, over = false }) => {
    const top = ground.heightAt(at) + height;
    const [high, low] = [toTable(lens, pixel, top), toTable(lens, pixel, top - height)];
    const length = distance(high, low) || 1e-6;
    const along =
      ((at[0] - high[0]) * (low[0] - high[0]) + (at[1] - high[1]) * (low[1] - high[1])) / length;
    const halfChord = Math.sqrt(radius ** 2 - distance(at, high) ** 2 + along ** 2);
    const isMet = along - halfChord <= length && along + halfChord >= 0;
    return isMet
      ? [{ at, height: top - (height * Math.max(0, along - halfChord)) / length, over }]
      : [];
  });
  const [nearest] = hits.sort((a, b) => +b.over - +a.over || b.height - a.height);
  const height = LEVELS.find((it) => ground.heightAt(toTable(lens, pixel, it)) >= it - 1e-6) ?? 0;
  return nearest ?? { at: toTable(lens, pixel, height), height };
}
