// The ground, in bricks.
import { terraceInset, TERRACES, type Extent } from '../../art/terrain/extent';
import { grove, sequence, strewn, trees } from '../../art/terrain/scatter';
import { offset, type Point } from '../geometry';
import { depthIn, TERRACE_HEIGHT, type Feature, type Ground, type Patch } from '../ground';
import { isGate, type Kit } from './kit';
import { PLASTIC } from './models/colours';
import { flower, pillar, reeds, rock, rubble, stump, tree } from './models/nature';
import { both, box, moved, round, STUD, type Model } from './parts';

/** Something that makes way for whoever stands in its place. */
export interface Obstacle {
  at: Point;
  radius: number;
  standing: Model;
  flattened: Model;
}

export interface Landscape {
  /** Plates, whose studs are painted on. */
  studded: Model;
  tiled: Model;
  /** The tops of walls: studded too. */
  walks: Model;
  /** What stands up, and may be seen through. */
  built: Model;
  obstacles: Obstacle[];
}

const TERRACE_GRASS = ['#63ad35', '#7fbd3f', '#a2cd55'];
const PETALS = ['#ffffff', '#ffe14d', '#ff9ad5'];
/** A vast table or area gets no more of them than a large one. */
const [MOST_FLOWERS, MOST_ROWS, MOST_TREES] = [60, 48, 60];

const at = (patch: Patch, model: Model): Model =>
  moved(model, [...patch.at, 0], [0, 0, -patch.facing]);

/** A patch's outline, up to a height. A round one is built of rows, as it would be of plates. */
function plates(colour: string, { x, y, round }: Extent, top: number, inset = 0): Model {
  const [across, along] = [x - inset, y - inset];
  if (across <= 0 || along <= 0) return [];
  if (!round) return [box(colour, [2 * across, 2 * along, top], [0, 0, top / 2])];
  const step = STUD * Math.ceil((2 * across) / STUD / MOST_ROWS);
  const rows = Math.max(1, Math.floor(across / step + 0.25));
  return both((way) =>
    Array.from({ length: rows }, (_, row) => {
      const middle = (row + 0.5) * step;
      const half = Math.max(
        1,
        Math.round(Math.sqrt(Math.max(0, across ** 2 - middle ** 2)) / STUD),
      );
      return box(colour, [2 * half * STUD, step, top], [0, way * middle, top / 2]);
    }),
  );
}

function lay(land: Landscape, feature: Feature, floor: number): void {
  const { extent } = feature;
  const look = feature.open && feature.look !== 'gate' ? 'rough' : feature.look;
  const studded = (...model: Parameters<typeof plates>): number =>
    land.studded.push(...at(feature, plates(...model)));
  const tiled = (...model: Parameters<typeof plates>): number =>
    land.tiled.push(...at(feature, plates(...model)));
  /** The flat table's y runs south. */
  const stand = (
    x: number,
    y: number,
    radius: number,
    standing: Model,
    flattened: Model = [],
    size = 1,
  ): void => {
    const spot = offset(feature, [x, -y]);
    const put = (model: Model): Model =>
      moved(model, [...spot, floor], [0, 0, 57 * (x + 3 * y)], size);
    land.obstacles.push({ at: spot, radius, standing: put(standing), flattened: put(flattened) });
  };
  if (look === 'wood') {
    studded('#2c7331', extent, floor);
    const isSmall = extent.round && extent.x ** 2 < MOST_TREES;
    for (const { x, y, radius, kind } of (isSmall ? trees(extent.x) : grove(extent)).slice(
      -2 * MOST_TREES,
    ))
      stand(x, y, 0.75 * radius, tree(kind), stump(kind), radius);
  } else if (look === 'water') {
    tiled('#63c3ee', extent, floor);
    tiled('#1f8fdc', extent, floor + 0.002, STUD);
  } else if (look === 'marsh') {
    studded('#55652d', extent, floor);
    for (const [index, { x, y, radius }] of strewn(extent, 0.6).entries()) {
      if (index % 2) stand(x, y, 0.2, reeds());
      else
        land.tiled.push(
          ...at(feature, [
            round('#3c8079', [1.7 * radius, 1.7 * radius, 0.02], [x, -y, floor + index / 1e4]),
          ]),
        );
    }
  } else if (look === 'hill') {
    for (let tier = 0; tier < TERRACES; tier++)
      studded(
        TERRACE_GRASS[tier] ?? '',
        extent,
        (tier + 1) * TERRACE_HEIGHT,
        tier * terraceInset(extent),
      );
  } else if (look === 'rocks') {
    studded('#6a6d66', extent, floor);
    for (const [index, { x, y, radius }] of strewn(extent, 0.8).entries())
      stand(x, y, 0.6 * radius, rock(index), rubble(0), radius);
  } else if (look === 'shrine') {
    const least = Math.min(extent.x, extent.y);
    tiled('#e6dec6', extent, TERRACE_HEIGHT);
    land.tiled.push(
      ...at(
        feature,
        [0, 45].map((turn) =>
          box(
            PLASTIC.gold,
            [0.6 * least, 0.6 * least, 0.01],
            [0, 0, TERRACE_HEIGHT + turn / 1e4],
            [0, 0, turn],
          ),
        ),
      ),
    );
    for (let turn = 30; turn < 360; turn += 60)
      stand(...offset({ at: [0, 0], facing: turn }, [0, 0.75 * least]), 0.2, pillar(1.1));
  } else if (look === 'gate') {
    tiled('#a9a69c', extent, floor);
  } else {
    studded('#94803f', extent, floor);
    for (const [index, { x, y }] of strewn(extent, 0.55).entries()) stand(x, y, 0.3, rubble(index));
  }
}

/** The same for every player, and only on bare grass. */
function flowers({ width, depth, roads, walls, features }: Ground): Model {
  const [next, patches] = [sequence(104729), [...roads, ...walls, ...features]];
  const onStud = (length: number): number => (Math.floor((next() * length) / STUD) + 0.5) * STUD;
  return Array.from({ length: Math.min(MOST_FLOWERS, (width * depth) / 18) }, (_, index) => {
    const spot: Point = [onStud(width - STUD), onStud(depth - STUD)];
    const isBare = patches.every((it) => depthIn(it, spot) < -STUD);
    return isBare
      ? moved(flower(PETALS[index % 3] ?? ''), [...spot, -0.02], [0, 0, 47 * index])
      : [];
  }).flat();
}

export function landscapeOf(ground: Ground, kit: Kit): Landscape {
  const { width, depth } = ground;
  const frame = both((way) => [
    box(
      '#6b4423',
      [width + 0.9, 0.45, 0.7],
      [width / 2, depth / 2 + way * (depth / 2 + 0.225), -0.27],
    ),
    box('#6b4423', [0.45, depth, 0.7], [width / 2 + way * (width / 2 + 0.225), depth / 2, -0.27]),
  ]);
  // Each lies a hair above the last, or those that cross would flicker.
  const roads = ground.roads.flatMap((it, index) =>
    at(it, plates('#dcc08a', it.extent, 0.015 + (index % 5) * 0.003)),
  );
  const walls = ground.walls.map((it, index) => ({ it, ...kit.wall(index, it.extent) }));
  const gates = ground.features.filter(isGate).flatMap((it, index) => at(it, kit.gate(index, it)));
  const land: Landscape = {
    studded: [box('#3f9c35', [width, depth, 0.2], [width / 2, depth / 2, -0.1])],
    tiled: roads,
    walks: walls.flatMap(({ it, walk }) => at(it, walk)),
    built: [
      ...frame,
      ...flowers(ground),
      ...gates,
      ...walls.flatMap(({ it, faces }) => at(it, faces)),
    ],
    obstacles: [],
  };
  ground.features.forEach((it, index) => lay(land, it, 0.035 + (index % 8) * 0.005));
  const isInPlay = ({ at: [x, y] }: Obstacle): boolean =>
    x > 0 && y > 0 && x < width && y < depth && !ground.isWall([x, y]);
  return { ...land, obstacles: land.obstacles.filter(isInPlay) };
}
