// The life of a ticket, as a pure state machine. It usually goes from `enqueuing` through `waiting`, `held` and `leaving` to `done`.
import type { Enqueued, TicketNotice } from '../contract/driver.js';
import type { LossReason } from '../contract/errors.js';

/** A ticket is known by its id and its first token, because a late copy of an enqueue can bring the id back. */
export interface TicketIdentity {
  readonly id: string;
  readonly token: number;
}

/** Why a ticket ended. Only one that is `finished` is sure to have been at the front, with its holds all over. */
export type Ending = 'finished' | 'cancelled' | 'busy' | 'offered' | 'evicted' | 'closed' | Lapse;

/** The ways in which a locker stops counting on a ticket by its own clock. */
export type Lapse = 'expired' | 'disconnected';

/** What the store says of a ticket, in a notice or in answer to a renewal. */
type StoreWord = Pick<TicketNotice, 'type' | 'token'>;

export type TicketState =
  /** Its enqueue has yet to be answered. `early` has the notices that overtook that answer. */
  | { readonly phase: 'enqueuing'; readonly early: readonly StoreWord[] }
  /** It lost its callers while a copy of its enqueue was in flight. A leave sent now could overtake that copy. */
  | { readonly phase: 'cancelling' }
  | { readonly phase: 'waiting'; readonly token: number; readonly ahead: TicketIdentity | undefined }
  | { readonly phase: 'held'; readonly token: number }
  | { readonly phase: 'leaving'; readonly ending: Ending }
  | { readonly phase: 'done'; readonly ending: Ending };

export type TicketEvent =
  | { readonly type: 'enqueued'; readonly answer: Enqueued }
  /** A try was refused. If it was sent more than once, another copy may have got in. */
  | { readonly type: 'busy'; readonly wasResent: boolean }
  /** The latest copy of its enqueue failed, or got no reply in time. */
  | { readonly type: 'enqueue failed' }
  | StoreWord
  /** An exclusive ticket of the same locker has held the lock and finished. */
  | { readonly type: 'other finished'; readonly other: TicketIdentity }
  | { readonly type: 'lapsed'; readonly lapse: Lapse }
  /** Its holder has given it up for somebody to adopt. It stays in the store, so it has not finished. */
  | { readonly type: 'offered' }
  /** It has no callers and no holds left. */
  | { readonly type: 'unused'; readonly enqueue: 'unsent' | 'in flight' | 'ended' }
  /** Its leave was answered, refused or given up. */
  | { readonly type: 'left' }
  /** The locker has closed on its holds. Their work may still be running, so the ticket must be left to expire. */
  | { readonly type: 'abandoned' };

export const NEW_TICKET: TicketState = { phase: 'enqueuing', early: [] };

/** Returns `state` itself if the event changes nothing. */
export function nextTicketState(state: TicketState, event: TicketEvent): TicketState {
  switch (state.phase) {
    case 'enqueuing':
      return whileEnqueuing(state, event);
    case 'cancelling': {
      const hasEnqueueEnded = event.type === 'enqueued' || event.type === 'busy' || event.type === 'enqueue failed';
      return hasEnqueueEnded ? leaving('cancelled') : state;
    }
    case 'waiting':
    case 'held':
      return whileQueued(state, event);
    case 'leaving':
      return event.type === 'left' ? { phase: 'done', ending: state.ending } : state;
    case 'done':
      return state;
  }
}

function whileEnqueuing(state: TicketState & { phase: 'enqueuing' }, event: TicketEvent): TicketState {
  switch (event.type) {
    case 'enqueued': {
      const { state: phase, token, ahead } = event.answer;
      const queued: TicketState = phase === 'held' ? { phase, token } : { phase, token, ahead };
      return state.early.reduce(nextTicketState, queued);
    }
    case 'busy':
      return { phase: event.wasResent ? 'leaving' : 'done', ending: 'busy' };
    case 'granted':
    case 'gone':
      return { phase: 'enqueuing', early: [...state.early, event] };
    case 'unused':
      if (event.enqueue === 'unsent') return { phase: 'done', ending: 'cancelled' };
      return event.enqueue === 'in flight' ? { phase: 'cancelling' } : leaving('cancelled');
    default:
      return state;
  }
}

/** There are exactly two ways from `waiting` to `held`: the store's word, and the end of our own ticket directly ahead. */
function whileQueued(state: TicketState & { phase: 'waiting' | 'held' }, event: TicketEvent): TicketState {
  const { token } = state;
  switch (event.type) {
    case 'granted':
    case 'gone':
      if (event.token !== token) return state;
      if (event.type === 'gone') return leaving('evicted');
      return state.phase === 'held' ? state : { phase: 'held', token };
    case 'other finished':
      return state.phase === 'waiting' && isSame(state.ahead, event.other) ? { phase: 'held', token } : state;
    case 'lapsed':
      return leaving(event.lapse);
    case 'offered':
      return leaving('offered');
    case 'unused':
      return leaving(state.phase === 'held' ? 'finished' : 'cancelled');
    case 'abandoned':
      return { phase: 'done', ending: 'closed' };
    default:
      return state;
  }
}

function isSame(one: TicketIdentity | undefined, other: TicketIdentity): boolean {
  return one?.id === other.id && one.token === other.token;
}

function leaving(ending: Ending): TicketState {
  return { phase: 'leaving', ending };
}

/** Why the holds of a ticket in this state are lost, if they are. */
export function lossOf(state: TicketState): LossReason | undefined {
  if (state.phase !== 'leaving' && state.phase !== 'done') return undefined;
  const { ending } = state;
  return ending === 'finished' || ending === 'cancelled' || ending === 'busy' || ending === 'offered'
    ? undefined
    : ending;
}
