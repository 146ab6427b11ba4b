import { keyOf, nearestPiece, standOf, type Piece } from '../../table/pieces';
import type { BattleContext } from '../context.svelte';

export const ARC_RADIUS = 4;

/** The stand whose arcs matter just now: the one being charged, attacked, neared or looked at. */
export function pieceInFocus({
  controls,
  playback,
  scene,
  attack,
}: BattleContext): Piece | undefined {
  const [{ ghost, verdict }, { pieces }] = [controls.drafting, playback];
  const unit = scene.units[controls.unit ?? -1];
  if (!unit || controls.deploying || controls.placing || !playback.current) return undefined;
  if (!controls.options)
    return pieces.find((it) => it.unit === unit.id && it.figures[0]?.status === 'steady');
  const strike = attack?.blows.find((blow) => blow.kind === 'strike');
  const struck = scene.figures[strike?.aim.target ?? -1];
  const stand = verdict?.charge?.target ?? (struck && standOf(struck));
  if (stand) return pieces.find((piece) => piece.key === keyOf(stand));
  const enemies = pieces.filter((piece) => piece.side !== unit.side);
  return ghost ? nearestPiece(enemies, ghost.at, ARC_RADIUS + 1) : undefined;
}
