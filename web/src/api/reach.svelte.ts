import { recall, remember } from '../storage/memory';
import { fetchServer, post } from './http';
import type { Reach } from './types';

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;

/** How other devices come to this server, as it last said. */
class Reachability {
  said = $state.raw<Reach>();
  /** Of a laptop's several addresses, the one that its owner found to work. */
  #picked = $state<string | null>(null);

  /** The base for links; none if no other device can come. */
  get origin(): string | undefined {
    if (!LOOPBACK.test(location.hostname)) return location.origin;
    const { addresses = [] } = this.said ?? {};
    return addresses.find((it) => it === this.#picked) ?? addresses[0];
  }

  pick(address: string): void {
    remember('address', (this.#picked = address));
  }

  async refresh(): Promise<void> {
    this.said = await fetchServer();
    // The projector's window is another one.
    this.#picked = recall('address');
  }

  async turnDoor(open: boolean): Promise<void> {
    this.said = await post('server/door', { open });
  }
}

export const reach = new Reachability();
