// The server's `studies` paths, answered in the page. A study goes on whenever a page
// asks about it, so one that a reload or a closed tab interrupted is taken up again.
import type { Asked } from '../api/connection';
import { Refusal } from '../api/problem';
import type { PlannedStudy, StudyStatus } from '../api/types';
import { download } from '../storage/download';
import { wholeEngine } from './engine';
import { Job } from './lab/job';
import * as store from './lab/store';

const jobs = new Map<string, Job>();

export async function answer(path: string, { body }: Asked): Promise<unknown> {
  const [, id, action] = path.split('/');
  if (!id) return create(JSON.stringify(body));
  if (!action) return status(id);
  if (action === 'cancel') return cancel(id);
  return JSON.parse((await file(id, action)).join(''));
}

export async function save(path: string): Promise<void> {
  const [, id = '', name = ''] = path.split('/');
  download(`brick-conquest-${name}`, new Blob(await file(id, name)));
}

async function create(request: string): Promise<{ id: string }> {
  const planner = wholeEngine();
  const planned = await planner
    .ask<PlannedStudy>((it) => it.planStudy(request))
    .finally(() => planner.stop());
  const fresh = { started: Date.now(), next: 0, cut: null, withBattles: true, end: null };
  await store.add({ ...planned, request, ...fresh });
  jobs.set(planned.id, new Job(planned.id, true));
  return { id: planned.id };
}

async function status(id: string): Promise<StudyStatus> {
  const study = await store.read(id);
  const last = jobs.get(id);
  if (study.end) {
    // Another tab may have ended it.
    void last?.stop();
    jobs.delete(id);
    return study.end;
  }
  // A tab takes a study over only once, or two would keep taking it from each other.
  const job = last && !last.isOver ? last : new Job(id, !last);
  jobs.set(id, job);
  if (last?.trouble instanceof Error) throw last.trouble;
  return job.status(study);
}

/** The first time, it ends the play. The second, it spares the report its battles to watch. */
async function cancel(id: string): Promise<StudyStatus> {
  const stop = (study: store.StoredStudy): Partial<store.StoredStudy> =>
    store.isPlayed(study) ? { withBattles: false } : { cut: 'cancelled' };
  if (await store.amend(id, stop)) jobs.set(id, new Job(id, true, jobs.get(id)?.stop()));
  return status(id);
}

async function file(id: string, name: string): Promise<string[]> {
  const pieces = (await store.read(id)).end ? await store.piecesOf(id, name) : [];
  if (pieces.length === 0) throw Refusal.local('no-such-study');
  return pieces;
}
