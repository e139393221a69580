import 'reflect-metadata';
import type { LockDefaults, Locker } from '@fairlock/core';
import { Inject } from '@nestjs/common';
import { LOCKER } from './lock.module.js';

/**
 * Runs an async method of a provider or a controller under the lock that `nameOf` makes from the method's arguments.
 * A locked method may await another with the same lock, which re-enters.
 */
export function Locked<Args extends unknown[]>(nameOf: (...args: Args) => string, limits?: LockDefaults) {
  return <Method extends (...args: [...Args, ...never[]]) => Promise<unknown>>(
    prototype: object,
    _key: string | symbol,
    descriptor: TypedPropertyDescriptor<Method>,
  ): void => {
    // Nest puts the locker on each instance, so the class needs no constructor argument and there is no global locker.
    Inject(LOCKER)(prototype, LOCKER);
    const method = descriptor.value as Method;
    async function locked(this: { [LOCKER]?: Locker }, ...args: Args): Promise<unknown> {
      const locker = this[LOCKER];
      if (!locker) throw new TypeError(`${method.name} is @Locked, so Nest must create its object`);
      return locker.lock(nameOf(...args), limits).run(() => Reflect.apply(method, this, args));
    }
    // Decorators such as @Post and @UseGuards keep their settings on the function, and those below this one have run.
    for (const key of Reflect.getOwnMetadataKeys(method)) {
      Reflect.defineMetadata(key, Reflect.getOwnMetadata(key, method), locked);
    }
    descriptor.value = Object.defineProperty(locked, 'name', { value: method.name }) as unknown as Method;
  };
}
