// A pass is the text that a transferred hold travels as: a version, the offer, and a checksum, with dots between them.
import { createHash } from 'node:crypto';
import { MAX_CALLERS } from '../contract/driver.js';
import type { Offer } from '../runtime/claim.js';
import { checkName } from '../util/lock-name.js';
import { checkInteger, show } from '../util/validate.js';

const VERSION = 'fairlock1';
/** Only a transfer gives a ticket such an id. With any other, a pass could take a live holder's ticket or a period's claim. */
const OFFER_ID = /^pass-[0-9A-Za-z]{1,64}-[0-9a-z]{1,11}$/;

function checksum(body: string): string {
  return createHash('sha256').update(body).digest('base64url').slice(0, 8);
}

export function writePass({ name, id, token, holdToken }: Offer): string {
  const body = Buffer.from(JSON.stringify([name, id, token, holdToken])).toString('base64url');
  return `${VERSION}.${body}.${checksum(body)}`;
}

/** A pass may have come through a file or a terminal, so white space around it is ignored. */
export function readPass(pass: unknown): Offer {
  if (typeof pass !== 'string') throw new TypeError(`A pass must be the string that transfer gave, not ${show(pass)}`);
  const [version = '', body = '', ...rest] = pass.trim().split('.');
  if (version !== VERSION && /^fairlock\d{1,9}$/.test(version)) {
    throw new TypeError(`This pass has the format ${version}, and this release reads ${VERSION}`);
  }
  const offer = version === VERSION && rest.join('.') === checksum(body) ? offerIn(body) : undefined;
  if (!offer) throw new TypeError('This pass is damaged: it must be the whole string that transfer gave, unchanged');
  return offer;
}

/** Anybody can compute a checksum, so the fields are checked too before they go to a driver. */
function offerIn(body: string): Offer | undefined {
  try {
    const [name, id, token, holdToken, ...more] = JSON.parse(Buffer.from(body, 'base64url').toString());
    checkName(name);
    checkInteger('token', token, 0, Number.MAX_SAFE_INTEGER - MAX_CALLERS);
    checkInteger('holdToken', holdToken, token, token + MAX_CALLERS - 1);
    const isWhole = typeof id === 'string' && OFFER_ID.test(id) && more.length === 0;
    return isWhole ? { name, id, token, holdToken } : undefined;
  } catch {
    return undefined;
  }
}
