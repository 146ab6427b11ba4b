import type { AreaId, Field } from '../api/types';
import { extentOf } from '../art/terrain/extent';
import { local, type Point } from './geometry';

/** The areas that a point lies in, or misses by no more than `within`. */
export function areasAt({ areas }: Field, point: Point, within = 0): AreaId[] {
  return areas.flatMap((area, id) => {
    const [[right, ahead], { x, y, round }] = [local(area, point), extentOf(area)];
    const away = round
      ? Math.hypot(right, ahead) - x
      : Math.max(Math.abs(right) - x, Math.abs(ahead) - y);
    return away <= within ? [id] : [];
  });
}
