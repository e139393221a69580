import { type Link, List } from './list.js';

interface Node<K, V> extends Link<Node<K, V>> {
  readonly key: K;
  /** Undefined once the node has been removed. */
  value: V | undefined;
}

/** Most queues never grow past this, and walking so few nodes is cheaper than making an index. */
const MOST_WITHOUT_INDEX = 8;

/** A FIFO with an index: a doubly linked list in which add, look-up and removal from anywhere are O(1). */
export class WaiterQueue<K, V> implements Iterable<V> {
  readonly #nodes = new List<Node<K, V>>();
  #index: Map<K, Node<K, V>> | undefined;

  get size(): number {
    return this.#nodes.size;
  }

  get first(): V | undefined {
    return this.#nodes.first?.value;
  }

  get last(): V | undefined {
    return this.#nodes.last?.value;
  }

  /** Appends at the back. A key that is in the queue already keeps its place and its value. */
  add(key: K, value: V): void {
    if (this.#find(key)) return;
    const node: Node<K, V> = { key, value, list: undefined, previous: undefined, next: undefined };
    this.#nodes.add(node);
    if (this.#index) this.#index.set(key, node);
    else if (this.size > MOST_WITHOUT_INDEX) this.#index = new Map(Array.from(this.#nodes, (each) => [each.key, each]));
  }

  get(key: K): V | undefined {
    return this.#find(key)?.value;
  }

  ahead(key: K): V | undefined {
    return this.#find(key)?.previous?.value;
  }

  behind(key: K): V | undefined {
    return this.#find(key)?.next?.value;
  }

  /** Returns whether the key was in the queue. */
  remove(key: K): boolean {
    const node = this.#find(key);
    if (!node) return false;
    this.#nodes.remove(node);
    if (this.size === 0) this.#index = undefined;
    this.#index?.delete(key);
    // V8 keeps a busy Map's old tables until its next full collection. An emptied node keeps nothing else alive with them.
    node.value = undefined;
    return true;
  }

  /** Front first. The loop may remove the value that it is at, but no other. */
  *[Symbol.iterator](): Iterator<V> {
    for (const node of this.#nodes) yield node.value as V;
  }

  #find(key: K): Node<K, V> | undefined {
    if (this.#index) return this.#index.get(key);
    let node = this.#nodes.first;
    while (node && node.key !== key) node = node.next;
    return node;
  }
}
