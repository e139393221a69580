/** The two ends of a child process's IPC channel have this much in common. */
interface Channel {
  send?(message: object, callback: (error: Error | null) => void): unknown;
  on(event: 'message', listener: (message: Message) => void): unknown;
}

type Message =
  { id: number; method: string; args: unknown[] } | { id: number; value: unknown } | { id: number; error: string };

/** Serves the methods of `local` to the other end, and returns a function that calls the other end's. */
export function connect(channel: Channel, local: object): (method: string, ...args: unknown[]) => Promise<unknown> {
  const pending = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();
  // Sending fails once the other end has been killed, which cases do on purpose.
  const send = (message: Message): void => void channel.send?.(message, () => {});
  let lastId = 0;
  channel.on('message', async (message) => {
    const { id } = message;
    if ('method' in message) {
      try {
        send({ id, value: await Reflect.get(local, message.method).apply(local, message.args) });
      } catch (error) {
        send({ id, error: String(error) });
      }
      return;
    }
    if ('error' in message) pending.get(id)?.reject(new Error(message.error));
    else pending.get(id)?.resolve(message.value);
    pending.delete(id);
  });
  return (method, ...args) =>
    new Promise((resolve, reject) => {
      pending.set(++lastId, { resolve, reject });
      send({ id: lastId, method, args });
    });
}
