import type { Hold, LockDefaults } from '../contract/api.js';
import { LockLostError } from '../contract/errors.js';
import { readPass } from '../hold/pass.js';
import { type Caller, LockHandle } from '../locker/lock.js';
import type { LockerCore } from '../locker/locker.js';
import { WRITE } from '../runtime/claim.js';
import { withLimits } from '../runtime/settings.js';
import { checkOptions } from '../util/validate.js';

/** An adoption is a try whose ticket is in the store already. The store gives that ticket to the first who asks. */
export async function adopt(locker: LockerCore, pass: string, options: LockDefaults, caller: Caller): Promise<Hold> {
  const { settings, store } = locker;
  const offer = readPass(pass);
  const { name } = offer;
  checkOptions('adopt', options, ['maxHoldMs', 'warnAfterMs']);
  store.checkCanReassign(name);
  const limits = { ...withLimits(settings, options), timeoutMs: Infinity };
  const hold = await new LockHandle(locker, { name, claim: { ...WRITE, adopts: offer }, limits }, caller).tryAcquire();
  if (!hold) throw new LockLostError(name, 'pass-gone');
  return hold;
}
