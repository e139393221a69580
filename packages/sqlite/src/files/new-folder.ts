/*
 * A side folder that is new may have replaced one that was deleted, whose lockers cannot be seen and may still hold. Each
 * of them looks at its files every `IDLE_LOOK_MS`, and then tells its holders. So nobody uses a new folder for two looks.
 */
import { mkdirSync, readdirSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { machineMs } from '../clock.js';
import { FolderTooNew } from '../errors.js';
import { birthFileOf, readBirth } from '../format.js';

/** How often a locker with nothing to write checks that its files are in place. */
export const IDLE_LOOK_MS = 250;
const WAIT_MS = 2 * IDLE_LOOK_MS;

/** Makes the side folder if need be, and throws if it is too new to be used. */
export function enterFolder(folder: string): void {
  mkdirSync(folder, { recursive: true });
  const births = readdirSync(folder).flatMap((file) => readBirth(file) ?? []);
  const now = Math.ceil(machineMs());
  if (births.length === 0) {
    writeFileSync(join(folder, birthFileOf(now)), '');
    births.push(now);
  }
  // A time in the future is from an earlier boot.
  const waitMs = Math.min(...births.map((birth) => (birth > now ? 0 : birth + WAIT_MS - now)));
  if (waitMs > 0) throw new FolderTooNew(waitMs);
}

/** Leaves nothing beside a file that was refused. */
export function removeIfUnused(folder: string): void {
  try {
    const files = readdirSync(folder);
    if (files.some((file) => readBirth(file) === undefined)) return;
    for (const file of files) rmSync(join(folder, file));
    rmdirSync(folder);
  } catch {
    // Another locker is using it.
  }
}
