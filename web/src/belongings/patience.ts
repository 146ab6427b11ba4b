import { problemsOf } from '../api/problem';

const PAUSE_MS = 1000;

/** Asks again while a server says that it is being asked too fast. */
export async function patiently<T>(ask: () => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await ask();
    } catch (error) {
      if (problemsOf(error)[0]?.code !== 'too-fast') throw error;
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
  }
}
