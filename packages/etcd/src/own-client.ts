import { promisify } from 'node:util';
import { Etcd3, type IOptions } from 'etcd3';

/** etcd3's own retries resend calls unseen, and its circuit breaker can outlast a lease. */
const NO_POLICY = { execute: async (call: () => unknown) => call() } as never;

type Authenticate = (
  login: object,
  options: object,
  callback: (error: unknown, reply: { token: string }) => void,
) => void;

/** The private parts of etcd3 1.1 that its login uses. */
interface Pool {
  hosts: [{ getServiceClient(name: 'Auth'): { authenticate: Authenticate } }];
  authenticator: { getCredentialsFromHost(host: string, name: string, password: string, options: object): unknown };
}

/** A client of one member that shares no connection with an earlier client, whose connection may be dead. */
export function ownClient(options: IOptions, host: string, deadlineMs: number): Etcd3 {
  const { defaultCallOptions: given, grpcOptions } = options;
  const client = new Etcd3({
    ...options,
    hosts: host,
    faultHandling: { host: () => NO_POLICY, global: NO_POLICY, ...options.faultHandling },
    // The deadline ends a call that we gave up on, which would keep the process alive.
    defaultCallOptions: (context) => {
      const own = context.isStream ? {} : { deadline: Date.now() + deadlineMs };
      return given ? { ...own, ...(typeof given === 'function' ? given(context) : given) } : own;
    },
    grpcOptions: { 'grpc.use_local_subchannel_pool': 1, 'grpc.max_receive_message_length': -1, ...grpcOptions },
  } as IOptions);
  // etcd3 would log in over a channel that ignores grpcOptions, is shared by the process and is never closed.
  const pool = Reflect.get(client, 'pool') as Pool;
  pool.authenticator.getCredentialsFromHost = async (_host, name, password, callOptions) => {
    const service = pool.hosts[0].getServiceClient('Auth');
    return (await promisify(service.authenticate).call(service, { name, password }, callOptions)).token;
  };
  return client;
}
