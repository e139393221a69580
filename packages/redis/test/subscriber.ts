import { type TcpProxy, until } from '@fairlock/testbed';

/** It looks for the command, and not for the word, which the script's text has too. */
export const isSubscriber = ({ sent }: { sent: string }) => /\r\nsubscribe\r\n/i.test(sent);

export const subscriberOf = (proxy: TcpProxy) => until('it has subscribed', () => [...proxy.pipes].find(isSubscriber));
