import { recall, remember } from '../storage/memory';

let name = $state(recall('name') ?? '');

/** What this browser's person calls himself to other players. */
export const ownName = {
  get typed(): string {
    return name;
  },
  set typed(typed: string) {
    remember('name', (name = typed));
  },
};
