/** Something that is its own node in a `List`, and so is in at most one at a time. Only the list writes these fields. */
export class Link<T extends Link<T>> {
  list: List<T> | undefined;
  previous: T | undefined;
  next: T | undefined;
}

/** A doubly linked list, in which adding at the back and removing from anywhere are O(1) and allocate nothing. */
export class List<T extends Link<T>> implements Iterable<T> {
  first: T | undefined;
  last: T | undefined;
  size = 0;

  add(item: T): void {
    item.list = this;
    item.previous = this.last;
    if (this.last) this.last.next = item;
    else this.first = item;
    this.last = item;
    this.size++;
  }

  /** Returns whether the item was in this list. */
  remove(item: T): boolean {
    if (item.list !== this) return false;
    if (item.previous) item.previous.next = item.next;
    else this.first = item.next;
    if (item.next) item.next.previous = item.previous;
    else this.last = item.previous;
    item.list = item.previous = item.next = undefined;
    this.size--;
    return true;
  }

  /** Front first. The loop may remove the item that it is at, but no other. */
  *[Symbol.iterator](): Iterator<T> {
    for (let item = this.first; item; ) {
      const { next } = item;
      yield item;
      item = next ?? (item.list === this ? item.next : undefined);
    }
  }
}
