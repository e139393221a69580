// A parent and a child process that call each other's methods. The testbed, the chaos run and the benchmarks use it too.
import { type ChildProcess, type ForkOptions, fork } from 'node:child_process';

/** The methods of `T`, as they are called from another process. An error arrives as its text. */
export type Calls<T> = {
  [K in keyof T]: T[K] extends (...args: infer A) => infer R ? (...args: A) => Promise<Awaited<R>> : never;
};

/** The two ends of a child process's IPC channel have this much in common. */
interface Channel {
  send?(message: object, callback: () => void): unknown;
  on(event: 'message', listener: (message: Message) => void): unknown;
}

type Message =
  { id: number; method: string; args: unknown[] } | { id: number; value: unknown } | { id: number; error: string };

export function callsThrough<T>(call: (method: string, args: unknown[]) => Promise<unknown>): Calls<T> {
  // With a `then`, it would be taken for a promise.
  return new Proxy({} as Calls<T>, {
    get: (_, method: string) => (method === 'then' ? undefined : (...args: unknown[]) => call(method, args)),
  });
}

/** Serves `methods` to the other end, and returns that end's. Calls that have no answer fail once `ended` gives a reason. */
function connect<T>(channel: Channel, methods: object, ended?: Promise<Error>): Calls<T> {
  const pending = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();
  // Sending fails once the other end has been killed, which tests do on purpose.
  const send = (message: Message): void => void channel.send?.(message, () => {});
  let lastId = 0;
  let ending: Error | undefined;
  void ended?.then((error) => {
    ending = error;
    for (const { reject } of pending.values()) reject(error);
  });
  channel.on('message', async (message) => {
    const { id } = message;
    if ('method' in message) {
      try {
        send({ id, value: await Reflect.get(methods, message.method).apply(methods, message.args) });
      } catch (error) {
        send({ id, error: String(error) });
      }
      return;
    }
    if ('error' in message) pending.get(id)?.reject(new Error(message.error));
    else pending.get(id)?.resolve(message.value);
    pending.delete(id);
  });
  return callsThrough((method, args) => {
    const answer = new Promise((resolve, reject) => {
      if (ending) return reject(ending);
      pending.set(++lastId, { resolve, reject });
      send({ id: lastId, method, args });
    });
    // A killed process leaves calls that nobody waits for any more.
    answer.catch(() => {});
    return answer;
  });
}

/** A child process whose program gets `job` from `takeJob`, and passes methods of type `T` to `serve`. */
export class Subprocess<T> {
  /** A call waits until the program serves, so `ready` resolves once it does. */
  readonly call: Calls<T & { ready(): void }>;
  /** Resolves to its exit code, or to null after a signal. */
  readonly exited: Promise<number | null>;
  readonly process: ChildProcess;

  /** `methods` are those that the child may call. */
  constructor(program: string | URL, job: unknown, methods: object = {}, options: ForkOptions = {}) {
    this.process = fork(program, [JSON.stringify(job)], { execArgv: [], ...options });
    this.exited = new Promise((resolve) => this.process.once('exit', resolve));
    // `close` comes after its last answer, and `exit` need not.
    const ended = new Promise<Error>((resolve) => {
      this.process.once('close', (code, signal) => resolve(new Error(`${program} ended with ${signal ?? code}`)));
    });
    this.call = connect(this.process, methods, ended);
  }

  signal(signal: NodeJS.Signals): void {
    this.process.kill(signal);
  }

  async kill(): Promise<void> {
    this.signal('SIGKILL');
    await this.exited;
  }
}

/** In the child, which from then on ends with its parent. */
export function takeJob<Job>(): Job {
  process.on('disconnect', () => process.exit());
  return JSON.parse(process.argv[2] ?? '');
}

/** In the child. It returns the parent's methods. */
export function serve<Parent = object>(methods: object): Calls<Parent> {
  return connect(process, { ready() {}, ...methods });
}
