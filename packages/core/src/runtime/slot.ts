// The memory that a thread shares with its keeper. keeper/fairlock-keeper.ts says what the keeper does with it.
//
// All times in it are on the owning thread's `systemClock.now()`.
import type { Reclaim } from '../contract/driver.js';

// The owner writes these two integers. The sequence number is odd while it writes, and the generation changes with each ticket.
const SEQUENCE = 0;
const GENERATION = 1;
// The keeper writes these. They count only if `ANSWERED` is the slot's generation.
const ANSWERED = 2;
const VERDICT = 3;
/** A 64-bit integer. */
const KEPT_UNTIL = 2;
// The owner's floating-point numbers follow, and then its text.
const [LOCKER, CALLERS, WEIGHT, LIMIT, NAME_LENGTH, ID_LENGTH, VALUE_LENGTH] = [3, 4, 5, 6, 7, 8, 9];
const [TOKEN, ENDS_AT, TTL, WANTED_UNTIL, WARN_AFTER, EXPIRES_AT, IS_HELD] = [10, 11, 12, 13, 14, 15, 16];
const TEXT_AT_BYTE = 136;

const NO_LOCKER = 0;
const PAGE_BYTES = 65_536;

/**
 * What the keeper has found. `unanswered`: it has been asking for long enough, and the store has yet to answer at all.
 * `silent`: the short trust of its own latest answer has run out.
 */
export type Verdict = (typeof VERDICTS)[number];
const VERDICTS = ['none', 'unanswered', 'silent', 'gone'] as const;

/** What the owner says of a ticket. */
export interface SlotRecord {
  readonly generation: number;
  readonly locker: number;
  /** One with an `expiresAt` is a kept ticket, which has no hold and is not renewed. It is wanted until it ends. */
  readonly ticket: Reclaim;
  /** The end of the lease that the store last confirmed to the owner, and that lease's length. */
  readonly endsAt: number;
  readonly ttlMs: number;
  /** When the last of its holds reaches its `maxHoldMs`. `-Infinity` if it has no hold. */
  readonly wantedUntil: number;
  readonly warnAfterMs: number;
}

/** Slots of one size. */
export interface Page {
  readonly memory: SharedArrayBuffer;
  readonly slotBytes: number;
}

/** One ticket's place in shared memory. Each thread has an object of its own for it. */
export class Slot {
  readonly bytes: number;
  readonly #integers: Int32Array;
  readonly #wide: BigInt64Array;
  readonly #numbers: Float64Array;
  readonly #text: Buffer;
  /** The owner's copy. */
  #generation = 0;

  /** The size of slot that this ticket needs. */
  static bytesFor({ name, id, value = '' }: Reclaim): number {
    return 2 ** (32 - Math.clz32(TEXT_AT_BYTE + 2 * (name.length + id.length + value.length) - 1));
  }

  static newPage(slotBytes: number): Page {
    return { memory: new SharedArrayBuffer(Math.max(PAGE_BYTES, slotBytes)), slotBytes };
  }

  static allOf({ memory, slotBytes }: Page): Slot[] {
    return Array.from({ length: memory.byteLength / slotBytes }, (_, n) => new Slot(memory, n * slotBytes, slotBytes));
  }

  private constructor(memory: SharedArrayBuffer, offset: number, bytes: number) {
    this.bytes = bytes;
    this.#integers = new Int32Array(memory, offset, VERDICT + 1);
    this.#wide = new BigInt64Array(memory, offset, KEPT_UNTIL + 1);
    this.#numbers = new Float64Array(memory, offset, IS_HELD + 1);
    this.#text = Buffer.from(memory, offset + TEXT_AT_BYTE, bytes - TEXT_AT_BYTE);
  }

  // For the owner.

  /** Gives the slot to a ticket, which has no hold yet. */
  open(
    locker: number,
    { name, id, value, token, callers, weight, limit, expiresAt, isHeld }: Reclaim,
    endsAt: number,
    ttlMs: number,
  ): void {
    const numbers = this.#numbers;
    Atomics.add(this.#integers, SEQUENCE, 1);
    this.#generation = (this.#generation + 1) | 0;
    this.#integers[GENERATION] = this.#generation;
    numbers[LOCKER] = locker;
    numbers[CALLERS] = callers;
    numbers[WEIGHT] = weight;
    numbers[LIMIT] = limit;
    numbers[NAME_LENGTH] = name.length;
    numbers[ID_LENGTH] = id.length;
    numbers[VALUE_LENGTH] = value?.length ?? -1;
    numbers[TOKEN] = token;
    numbers[ENDS_AT] = endsAt;
    numbers[TTL] = ttlMs;
    numbers[WANTED_UNTIL] = expiresAt === undefined ? -Infinity : endsAt;
    numbers[EXPIRES_AT] = expiresAt ?? Infinity;
    numbers[IS_HELD] = isHeld ? 1 : 0;
    this.#text.write(name + id + (value ?? ''), 'utf16le');
    Atomics.add(this.#integers, SEQUENCE, 1);
  }

  writeLease(token: number, endsAt: number, ttlMs: number): void {
    Atomics.add(this.#integers, SEQUENCE, 1);
    this.#numbers[TOKEN] = token;
    this.#numbers[ENDS_AT] = endsAt;
    this.#numbers[TTL] = ttlMs;
    Atomics.add(this.#integers, SEQUENCE, 1);
  }

  writeHolds(wantedUntil: number, warnAfterMs: number): void {
    Atomics.add(this.#integers, SEQUENCE, 1);
    this.#numbers[WANTED_UNTIL] = wantedUntil;
    this.#numbers[WARN_AFTER] = warnAfterMs;
    Atomics.add(this.#integers, SEQUENCE, 1);
  }

  close(): void {
    Atomics.add(this.#integers, SEQUENCE, 1);
    this.#numbers[LOCKER] = NO_LOCKER;
    Atomics.add(this.#integers, SEQUENCE, 1);
  }

  /** Undefined unless the keeper has written something about this ticket. */
  get verdict(): Verdict | undefined {
    if (Atomics.load(this.#integers, ANSWERED) !== this.#generation) return undefined;
    return VERDICTS[Atomics.load(this.#integers, VERDICT)];
  }

  /** The end of the lease that the store last confirmed to the keeper. Read it only after a `verdict`. */
  get keptUntil(): number {
    return Number(Atomics.load(this.#wide, KEPT_UNTIL));
  }

  // For the keeper.

  /** It changes with every write of the owner's. Adding nothing reads it after all earlier reads, on any processor. */
  get sequence(): number {
    return Atomics.add(this.#integers, SEQUENCE, 0);
  }

  /** `torn` if the owner is writing it just now. */
  read(): SlotRecord | 'free' | 'torn' {
    const { sequence } = this;
    const at = (index: number): number => this.#numbers[index] as number;
    const record = at(LOCKER) === NO_LOCKER ? 'free' : this.#decode(at);
    return sequence % 2 === 0 && sequence === this.sequence ? record : 'torn';
  }

  /** What the keeper last wrote about the ticket of this generation, if anything. */
  answerTo(generation: number): { readonly verdict: Verdict; readonly keptUntil: number } | undefined {
    if (Atomics.load(this.#integers, ANSWERED) !== generation) return undefined;
    return { verdict: VERDICTS[Atomics.load(this.#integers, VERDICT)] as Verdict, keptUntil: this.keptUntil };
  }

  answer(generation: number, verdict: Verdict, keptUntil: number): void {
    if (Atomics.load(this.#integers, GENERATION) !== generation) return;
    Atomics.store(this.#wide, KEPT_UNTIL, BigInt(Math.floor(keptUntil)));
    Atomics.store(this.#integers, VERDICT, VERDICTS.indexOf(verdict));
    Atomics.store(this.#integers, ANSWERED, generation);
  }

  #decode(at: (index: number) => number): SlotRecord {
    const text = (from: number, length: number): string =>
      this.#text.toString('utf16le', 2 * from, 2 * (from + length));
    return {
      generation: this.#integers[GENERATION] as number,
      locker: at(LOCKER),
      ticket: {
        name: text(0, at(NAME_LENGTH)),
        id: text(at(NAME_LENGTH), at(ID_LENGTH)),
        value: at(VALUE_LENGTH) < 0 ? undefined : text(at(NAME_LENGTH) + at(ID_LENGTH), at(VALUE_LENGTH)),
        token: at(TOKEN),
        callers: at(CALLERS),
        weight: at(WEIGHT),
        limit: at(LIMIT),
        expiresAt: at(EXPIRES_AT) < Infinity ? at(EXPIRES_AT) : undefined,
        isHeld: at(IS_HELD) === 1,
      },
      endsAt: at(ENDS_AT),
      ttlMs: at(TTL),
      wantedUntil: at(WANTED_UNTIL),
      warnAfterMs: at(WARN_AFTER),
    };
  }
}
