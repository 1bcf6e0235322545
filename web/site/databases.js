// SQLite's files. The program cannot wait for storage, so they are held in memory in blocks, and the
// collection's are brought from IndexedDB before a request and written back after it.

const COLLECTION = "data/collection.db";
const BLOCK_BYTES = 1 << 16;
const MOST_BYTES = 300 << 20;
const STORE = "blocks";

class BlockFile {
  size = 0;
  /** @type {Uint8Array[]} */
  blocks = [];
  /** The numbers of those that storage lacks. @type {Set<number>} */
  changed = new Set();

  /** @param {number} offset @param {number} count */
  read(offset, count) {
    const bytes = new Uint8Array(Math.max(0, Math.min(count, this.size - offset)));
    for (const { number, from, done, length } of pieces(offset, bytes.length)) {
      bytes.set(this.blocks[number]?.subarray(from, from + length) ?? [], done);
    }
    return bytes;
  }

  /** @param {number} offset @param {Uint8Array} bytes */
  write(offset, bytes) {
    if (offset + bytes.length > MOST_BYTES) throw new RangeError("The file is too large");
    for (const { number, from, done, length } of pieces(offset, bytes.length)) {
      (this.blocks[number] ??= new Uint8Array(BLOCK_BYTES)).set(bytes.subarray(done, done + length), from);
      this.changed.add(number);
    }
    this.size = Math.max(this.size, offset + bytes.length);
  }

  /** @param {number} size */
  cut(size) {
    this.size = size;
    this.blocks.length = Math.ceil(size / BLOCK_BYTES);
  }
}

/** A range of bytes, block by block. @param {number} offset @param {number} count */
function* pieces(offset, count) {
  for (let done = 0; done < count;) {
    const from = (offset + done) % BLOCK_BYTES;
    const length = Math.min(BLOCK_BYTES - from, count - done);
    yield { number: Math.floor((offset + done) / BLOCK_BYTES), from, done, length };
    done += length;
  }
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Storage holds the blocks under their numbers, and under "head" the size and a mark of the last change. */
export class Databases {
  /** @type {Map<string, BlockFile>} */
  #files = new Map();
  /** @type {Promise<IDBDatabase> | undefined} */
  #storage;
  /** Of the stored collection that the one in memory came from. */
  #mark = "";
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @type {Host} */
  host = {
    database_size: (name) => String(this.#file(name).size),
    read_database: (place, count) => this.#at(place, (file, offset) => file.read(offset, Number(new TextDecoder().decode(count)))),
    write_database: (place, bytes) => this.#at(place, (file, offset) => file.write(offset, bytes)),
    cut_database: (place) => this.#at(place, (file, size) => file.cut(size)),
  };

  /**
   * Does `work` on the collection as it is stored now, and if it `changes` it, stores the result.
   * Gives null, with the change undone, if that fails.
   * @template T @param {() => T} work @param {boolean} changes
   */
  withCollection(work, changes) {
    const done = this.#queue.then(async () => {
      // Where the browser refuses storage there is no collection, and keeping one fails.
      await this.#load().catch(() => this.#forget());
      const result = work();
      return changes ? this.#keep().then(() => result, () => this.#forget()) : result;
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {string} name */
  #file(name) {
    const file = this.#files.get(name) ?? new BlockFile();
    this.#files.set(name, file);
    return file;
  }

  /** @template T @param {string} place A number, a space and a name. @param {(file: BlockFile, number: number) => T} use */
  #at(place, use) {
    return use(this.#file(place.slice(place.indexOf(" ") + 1)), Number.parseInt(place));
  }

  /** @param {IDBTransactionMode} mode */
  async #store(mode) {
    if (!this.#storage) {
      const opening = indexedDB.open("inarow-collection", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
      this.#storage = answerTo(opening);
    }
    return (await this.#storage).transaction(STORE, mode).objectStore(STORE);
  }

  #forget() {
    this.#files.delete(COLLECTION);
    this.#mark = "";
    return null;
  }

  async #load() {
    const store = await this.#store("readonly");
    const { size = 0, mark = "" } = (await answerTo(store.get("head"))) ?? {};
    if (mark === this.#mark) return;
    this.#forget();
    const blocks = await Promise.all(Array.from({ length: Math.ceil(size / BLOCK_BYTES) }, (_, number) => answerTo(store.get(number))));
    Object.assign(this.#file(COLLECTION), { size, blocks });
    this.#mark = mark;
  }

  /** In one transaction, so storage always holds a whole collection. */
  async #keep() {
    const { size, blocks, changed } = this.#file(COLLECTION);
    if (changed.size === 0) return;
    const store = await this.#store("readwrite");
    if (((await answerTo(store.get("head")))?.mark ?? "") !== this.#mark) throw new Error("Another tab has changed it");
    const mark = String(crypto.getRandomValues(new Uint32Array(2)));
    for (const number of changed) if (number < blocks.length) store.put(blocks[number], number);
    store.delete(IDBKeyRange.bound(blocks.length, Infinity));
    store.put({ size, mark }, "head");
    await new Promise((resolve, reject) => Object.assign(store.transaction, { oncomplete: resolve, onabort: reject }));
    changed.clear();
    this.#mark = mark;
  }
}
