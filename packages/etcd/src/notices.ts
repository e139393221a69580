import { Subscription } from '@fairlock/core';
import type { Keys } from './format.js';
import type { OwnTickets } from './own-tickets.js';
import type { Connection } from './transport/connection.js';
import type { History } from './transport/history.js';
import type { IKeyValue } from './transport/types.js';
import { DeletionWatch } from './transport/watch.js';

/**
 * Keeps one watch on the deletions under the prefix, and applies them to the locker's copies of its queues, from which
 * its grants and losses follow. A new watch never resumes from a revision: that would be served by the server's slow
 * catch-up loop, and would fail after a compaction. It reports that deletions may have been missed instead.
 */
export function subscribe(connection: Connection, history: History, keys: Keys, tickets: OwnTickets): Subscription {
  const onDeleted = (kvs: IKeyValue[]): void => {
    history.saw(Number(kvs.at(-1)?.mod_revision));
    tickets.deleted(
      kvs.flatMap((kv) => {
        const place = keys.parse(kv.key);
        return place ? [{ ...place, revision: Number(kv.mod_revision) }] : [];
      }),
    );
  };
  return new Subscription({
    onMissed: () => tickets.missed(),
    listen(onBreak) {
      const watch = new DeletionWatch(connection, keys.all, onDeleted, onBreak);
      let seenAtLastPing = 0;
      return {
        // A restore breaks every watch, so this is how a locker that is idle notices one.
        started: watch.started.then(async () => void (await history.isMarked())),
        close: () => watch.close(),
        // A dead link does not answer, and a member that is cut off from its quorum answers with an old revision.
        // A healthy member may lag a little too, so it is held only to what the locker knew one ping ago.
        async ping() {
          const expected = seenAtLastPing;
          seenAtLastPing = history.revision;
          const revision = await watch.revision();
          if (revision > 0 && revision < expected) throw new Error('the watch has fallen behind');
        },
      };
    },
  });
}
