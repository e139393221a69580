import type { Hold, Locker } from '@fairlock/core';
import type { FastifyReply, FastifyRequest, RouteHandlerMethod } from 'fastify';
import { closeSignal, withUserLock } from './user-lock.js';

/** It wraps a handler, because no hook awaits one, and so none can know when the work is over. */
export function perUser(
  locker: Locker,
  userOf: (request: FastifyRequest) => string,
  handler: (request: FastifyRequest, reply: FastifyReply, hold: Hold) => Promise<unknown>,
): RouteHandlerMethod {
  return (request, reply) =>
    withUserLock(locker, userOf(request), closeSignal(reply.raw), (hold) => handler(request, reply, hold));
}
