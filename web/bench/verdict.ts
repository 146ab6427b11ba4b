// How soon a server's verdict follows a dragged unit.
import { test } from 'vitest';
import { useGame } from '../tests/support/game';
import { dragVerdicts } from './support/drag';
import { report, spread } from './support/figures';

const game = useGame();

test('verdicts from a server', async () => {
  report({ server_verdict_ms: spread(await dragVerdicts(await game.open())) });
});
