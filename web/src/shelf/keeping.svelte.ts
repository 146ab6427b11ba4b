import type { Problem } from '../api/types';

/** Where a person's files and progress are kept, besides his browser. */
class Keeping {
  /** Whether he owns the server, which then has them in its database. */
  onServer = $state(false);
  /** Why it did not take his latest change. */
  problems = $state.raw<Problem[]>([]);
}

export const keeping = new Keeping();
