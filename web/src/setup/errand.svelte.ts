import type { ScenarioDoc } from '../shelf/docs';

/** The club's event that has sent a player to build an army, if one has. */
export const errand = $state<{ to?: { path: string; limits: ScenarioDoc } }>({});
