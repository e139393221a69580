interface Node<V> {
  readonly value: V;
  previous: Node<V> | undefined;
  next: Node<V> | undefined;
}

/** A FIFO with an index: a doubly linked list in which add, look-up and removal from anywhere are O(1). */
export class WaiterQueue<K, V> implements Iterable<V> {
  readonly #index = new Map<K, Node<V>>();
  #head: Node<V> | undefined;
  #tail: Node<V> | undefined;

  get size(): number {
    return this.#index.size;
  }

  get first(): V | undefined {
    return this.#head?.value;
  }

  get last(): V | undefined {
    return this.#tail?.value;
  }

  /** Appends at the back. A key that is in the queue already keeps its place and its value. */
  add(key: K, value: V): void {
    if (this.#index.has(key)) return;
    const node: Node<V> = { value, previous: this.#tail, next: undefined };
    if (this.#tail) this.#tail.next = node;
    else this.#head = node;
    this.#tail = node;
    this.#index.set(key, node);
  }

  get(key: K): V | undefined {
    return this.#index.get(key)?.value;
  }

  ahead(key: K): V | undefined {
    return this.#index.get(key)?.previous?.value;
  }

  behind(key: K): V | undefined {
    return this.#index.get(key)?.next?.value;
  }

  /** Returns whether the key was in the queue. */
  remove(key: K): boolean {
    const node = this.#index.get(key);
    if (!node) return false;
    this.#index.delete(key);
    if (node.previous) node.previous.next = node.next;
    else this.#head = node.next;
    if (node.next) node.next.previous = node.previous;
    else this.#tail = node.previous;
    return true;
  }

  /** Front first. The loop may remove the value that it is at, but no other. */
  *[Symbol.iterator](): Iterator<V> {
    for (let node = this.#head; node; node = node.next) yield node.value;
  }
}
