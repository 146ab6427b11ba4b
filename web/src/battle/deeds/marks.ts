import type { FigureId, Target } from '../../api/types';
import { arrow, circle, outline, plot, type Mark } from '../../table/marks';
import type { BattleContext } from '../context.svelte';
import { placeOf, targetsOf } from './choosing';

/** A drafted deed's range, its legal targets, and whom it would fall on. */
export function deed({ controls, scene, brief, ground }: BattleContext): Mark[] {
  const [attempt, { verdict }] = [controls.deed, controls.drafting];
  const deed = brief.lore.abilities[attempt?.ability ?? -1]?.deed;
  if (!attempt || !deed) return [];
  const from = placeOf({ figure: attempt.figure }, scene, brief);
  const to = placeOf(attempt.target, scene, brief);
  const refused = !!verdict && !verdict.order;
  const sideOf = (figure: FigureId) => scene.units[scene.figures[figure]?.unit ?? -1]?.side;
  const ring = (kind: 'open' | 'target' | 'danger', target: Target): Mark[] => {
    const pose = 'figure' in target && scene.figures[target.figure]?.pose;
    if (pose) return [outline(kind, { base: target.figure }, pose, 0.02, scene)];
    const area = 'area' in target && ground.features[target.area];
    return area ? [plot(kind, area, 0.12)] : [];
  };
  return [
    ...[deed.range, deed.least].flatMap((it) => (it ? [circle('range', from, it)] : [])),
    ...(deed.radius && !refused ? [circle('blast', to, deed.radius)] : []),
    ...targetsOf(controls).flatMap((it) => ring('open', it)),
    ...(verdict?.deed?.fates ?? []).flatMap(({ figure }) =>
      ring(sideOf(figure) === sideOf(attempt.figure) ? 'danger' : 'target', { figure }),
    ),
    ...ring(refused ? 'danger' : 'target', attempt.target),
    arrow(refused ? 'reply' : 'spell', from, to, { inset: 0.4, dashed: refused }),
  ];
}
