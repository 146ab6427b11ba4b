import { call, post } from './http';
import { problemsOf } from './problem';
import type { EventCommand, EventTable, EventView, Obeyed, Problem } from './types';

const PAUSE_MS = 1000;

/** A club's event, asked for again and again. So a server that was down needs no mending here. */
export class EventFeed {
  readonly id: string;
  view = $state.raw<EventView>();
  /** Why the last look failed. */
  problems = $state.raw<Problem[]>([]);
  readonly #seat: () => string | null;
  /** An answer that a later one has overtaken is dropped. */
  #asked = 0;
  #heard = 0;

  /** Make it while a component is being set up. */
  constructor(id: string, seat: () => string | null = () => null) {
    [this.id, this.#seat] = [id, seat];
    $effect(() => {
      let isOn = true;
      const look = async (): Promise<void> => {
        if (!isOn) return;
        await this.refresh();
        if (this.problems[0]?.code !== 'no-such-event') setTimeout(look, PAUSE_MS);
      };
      queueMicrotask(look);
      return () => (isOn = false);
    });
  }

  /** The seat's table in the latest round, with its number from 1. */
  get table(): (EventTable & { number: number }) | undefined {
    const tables = this.view?.rounds.at(-1)?.tables ?? [];
    const index = tables.findIndex((it) => it.players.includes(this.view?.you ?? -1));
    return tables[index] && { ...tables[index], number: index + 1 };
  }

  nameOf(player: number): string {
    return this.view?.players[player]?.name ?? '';
  }

  async refresh(): Promise<void> {
    const [turn, seat] = [++this.#asked, this.#seat()];
    try {
      const headers = seat ? { authorization: `Bearer ${seat}` } : undefined;
      const view = await call<EventView>(`events/${this.id}`, { headers });
      if (turn < this.#heard) return;
      // What has not changed must not be drawn again under the organiser's hands.
      if (JSON.stringify(view) !== JSON.stringify(this.view)) this.view = view;
      [this.#heard, this.problems] = [turn, []];
    } catch (error) {
      this.problems = problemsOf(error);
      if (this.problems[0]?.code === 'no-such-event') this.view = undefined;
    }
  }

  /** For the organiser. Gives the seat, if he asked for one. */
  async command(command: EventCommand): Promise<string | null> {
    const { seat } = await post<Obeyed>(`events/${this.id}/command`, command);
    await this.refresh();
    return seat;
  }
}
