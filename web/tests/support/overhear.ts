import type { Page } from 'playwright-core';
import { ON_SITE } from './game';

interface Exchange {
  request: string;
  answer: string;
}

/** A call of a worker's method, as Comlink posts it, and the result. */
type Call = { id: string; argumentList?: { value: unknown }[] };
type Result = { id: string; value: string };

/** Gathers, as they come, what the page asks one of the workshop's tools and what that answers. */
export async function overhear(page: Page, tool: string): Promise<Exchange[]> {
  const heard: Exchange[] = [];
  if (!ON_SITE) {
    page.on('response', async (it) => {
      if (!it.url().endsWith(`/api/${tool}`)) return;
      heard.push({ request: it.request().postData() ?? '', answer: await it.text() });
    });
    return heard;
  }
  await page.exposeFunction('overheard', (it: Exchange) => heard.push(it));
  await page.evaluate((wanted) => {
    const tell = Reflect.get(window, 'overheard') as (it: Exchange) => void;
    Worker.prototype.postMessage = new Proxy(Reflect.get(Worker.prototype, 'postMessage'), {
      apply(post, worker: Worker, args: [Call]): unknown {
        const [path, request] = args[0].argumentList?.map(({ value }) => String(value)) ?? [];
        if (path === wanted && request)
          worker.addEventListener('message', ({ data }: MessageEvent<Result>) => {
            if (data.id === args[0].id) tell({ request, answer: data.value });
          });
        return Reflect.apply(post, worker, args);
      },
    });
  }, tool);
  return heard;
}
