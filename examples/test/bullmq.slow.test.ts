import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { redisDriver } from '@fairlock/redis';
import { startUsedRedis, until } from '@fairlock/testbed';
import { lockerOn, queued, started } from '@fairlock/testbed/vitest';
import { type Processor, Queue, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { limitPerTenant } from '../src/recipes/tenant-limits.js';
import { type Shipment, shipOrders, submitOrder } from '../src/recipes/transfer.js';

async function bullQueue<Data>(name: string) {
  const { url } = await started(startUsedRedis());
  const connection = new Redis(url, { maxRetriesPerRequest: null });
  onTestFinished(() => connection.disconnect());
  const queue = new Queue<Data>(name, { connection });
  onTestFinished(() => queue.close());
  const startWorker = (processor: Processor<Data>, concurrency = 1) => {
    const worker = new Worker(name, processor, { connection, concurrency });
    onTestFinished(() => worker.close(true));
  };
  const completes = (count: number) =>
    until(`${count} jobs are complete`, async () => (await queue.getCompletedCount()) === count, 20_000);
  return { url, queue, startWorker, completes, newLocker: () => lockerOn(redisDriver({ url })) };
}

test("a tenant's backlog keeps to its limit over two workers, and another tenant's job passes it", async () => {
  const { queue, startWorker, completes, newLocker } = await bullQueue<{ tenant: string }>('reports');
  const tenants = [...Array(30).fill('noisy'), 'quiet'];
  await queue.addBulk(tenants.map((tenant) => ({ name: 'report', data: { tenant } })));
  const noisy = { started: 0, running: 0, mostRunning: 0, mayFinish: false };
  const work = async ({ data }: { data: { tenant: string } }) => {
    if (data.tenant === 'quiet') return 'quiet report';
    noisy.started++;
    noisy.mostRunning = Math.max(noisy.mostRunning, ++noisy.running);
    await until('the noisy jobs may finish', () => noisy.mayFinish);
    await sleep(5);
    noisy.running--;
    return 'noisy report';
  };
  for (const locker of [newLocker(), newLocker()])
    startWorker(limitPerTenant(locker, { permits: 2, retryMs: 100 }, work), 4);

  await completes(1);
  expect(await queue.getCompleted()).toMatchObject([{ returnvalue: 'quiet report' }]);
  await until('the noisy tenant uses its permits', () => noisy.running >= 2);
  noisy.mayFinish = true;
  // Each job has one attempt, so none would complete if being put off counted as one.
  await completes(31);
  expect(noisy).toMatchObject({ started: 30, mostRunning: 2 });
});

describe('a transfer', () => {
  function orderProcess(role: 'producer' | 'worker', url: string) {
    const child = fork(new URL('fixtures/order-process.mjs', import.meta.url), [role, url], { execArgv: [] });
    onTestFinished(() => void child.kill('SIGKILL'));
    const reports: { step: string; token: number }[] = [];
    child.on('message', (report: any) => reports.push(report));
    const reaches = (step: string) => until(`the ${role} reaches ${step}`, () => reports.find((r) => r.step === step));
    return Object.assign(child, { reaches });
  }

  test('lets no waiter in between the producer and the worker, although the producer is killed', async () => {
    const { url, completes, newLocker } = await bullQueue<Shipment>('orders');
    const locker = newLocker();
    const producer = orderProcess('producer', url);
    const { token } = await producer.reaches('prepare');
    const cancelOrder = vi.fn((hold) => hold.token);
    const waiter = locker.lock('order:7').run(cancelOrder);
    await queued(locker, 'order:7', 2);
    producer.send('go');
    await producer.reaches('submitted');
    producer.kill('SIGKILL');
    await once(producer, 'exit');
    expect(await locker.inspect('order:7')).toMatchObject([{ kind: 'transfer' }, { state: 'waiting' }]);

    const worker = orderProcess('worker', url);
    expect(await worker.reaches('ship')).toMatchObject({ token });
    expect(cancelOrder).not.toHaveBeenCalled();
    worker.send('go');
    expect(await waiter).toBeGreaterThan(token);
    await completes(1);
  });

  test('ships once if the job is delivered twice, and does not retry the copy', async () => {
    const { queue, startWorker, completes, newLocker } = await bullQueue<Shipment>('orders');
    await submitOrder(newLocker(), queue, '7', async () => {});
    const [job] = await queue.getWaiting();
    await queue.add('ship', job!.data, { attempts: 5 });
    const ship = vi.fn(async () => {});
    startWorker(shipOrders(newLocker(), ship));
    await completes(1);
    const failed = await until('the copy fails', async () => (await queue.getFailed())[0]);
    expect(failed).toMatchObject({ attemptsMade: 1, failedReason: expect.stringContaining('adopted already') });
    expect(ship).toHaveBeenCalledOnce();
  });

  test('frees the lock at once if the job cannot be added', async () => {
    const { queue, newLocker } = await bullQueue<Shipment>('orders');
    vi.spyOn(queue, 'add').mockRejectedValue(new Error('The queue is down'));
    await expect(submitOrder(newLocker(), queue, '7', async () => {})).rejects.toThrow('The queue is down');
    expect(await newLocker().names()).toEqual([]);
  });
});
