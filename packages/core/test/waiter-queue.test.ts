import { WaiterQueue } from '@fairlock/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const step = fc.tuple(fc.constantFrom('add', 'add', 'remove', 'shift'), fc.nat(20));

test('the waiter queue behaves as a plain array does', () => {
  fc.assert(
    fc.property(fc.array(step, { maxLength: 80, size: 'max' }), (steps) => {
      const queue = new WaiterQueue<number, string>();
      let keys: number[] = [];
      const valueAt = (index: number) => (keys[index] === undefined ? undefined : `v${keys[index]}`);
      for (const [action, chosen] of steps) {
        const key = action === 'shift' ? (keys[0] ?? chosen) : chosen;
        if (action === 'add') {
          queue.add(key, keys.includes(key) ? 'ignored' : `v${key}`);
          if (!keys.includes(key)) keys.push(key);
        } else {
          expect(queue.remove(key)).toBe(keys.includes(key));
          keys = keys.filter((each) => each !== key);
        }
        const at = keys.indexOf(chosen);
        expect([[...queue], queue.size, queue.first, queue.last]).toEqual([
          keys.map((each) => `v${each}`),
          keys.length,
          valueAt(0),
          valueAt(keys.length - 1),
        ]);
        expect([queue.get(chosen), queue.ahead(chosen), queue.behind(chosen)]).toEqual(
          at < 0 ? [undefined, undefined, undefined] : [valueAt(at), valueAt(at - 1), valueAt(at + 1)],
        );
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
