import type { Locker } from '@fairlock/core';

export interface Schema {
  version(): Promise<number>;
  /** Applies one step and records its number, in one transaction. */
  apply(version: number, sql: string): Promise<void>;
}

/** Every replica calls this as it starts. One migrates, and the others wait and then find nothing left to do. */
export function migrate(locker: Locker, schema: Schema, steps: string[]): Promise<void> {
  return locker.lock('migrations').run(
    async ({ signal }) => {
      const current = await schema.version();
      for (const [index, sql] of steps.slice(current).entries()) {
        signal.throwIfAborted();
        await schema.apply(current + index + 1, sql);
      }
    },
    { timeoutMs: 10 * 60_000 },
  );
}
