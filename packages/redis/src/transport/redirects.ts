import type { BorrowedCluster } from './client.js';

const MOST_REDIRECTS = 5;

/** Calls `send` for the node `first`, and again for each node that a MOVED or an ASK names. After ASK, it must send ASKING. */
export async function followRedirects<T>(
  cluster: BorrowedCluster,
  first: string,
  send: (address: string, needsAsking: boolean) => Promise<T>,
): Promise<T> {
  let [address, needsAsking] = [first, false];
  for (let redirects = 0; ; redirects++) {
    try {
      return await send(address, needsAsking);
    } catch (error) {
      const [, kind, target] = /^(MOVED|ASK) \d+ (\S+)/.exec((error as Error).message) ?? [];
      if (target === undefined || redirects === MOST_REDIRECTS) throw error;
      [address, needsAsking] = [cluster.redirected(target), kind === 'ASK'];
    }
  }
}
