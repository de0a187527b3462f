import { createStore, promisifyRequest } from "idb-keyval";

/** A game's records as they are kept: JSON text by key. Undefined is no record. */
export type Texts = Map<string, unknown>;

/** One game's records in IndexedDB, under the keys `[id, key]`. */
export interface Database {
  read(): Promise<Texts>;
  /** All or nothing. */
  write(changes: Texts): Promise<void>;
}

export function openDatabase(id: string): Database {
  const useStore = createStore("utsushi", "records");
  // An array sorts after every string.
  const range = () => IDBKeyRange.bound([id], [id, []]);
  return {
    read: async () =>
      useStore("readonly", async (store) => {
        const [keys, values] = await Promise.all([
          promisifyRequest(store.getAllKeys(range())),
          promisifyRequest(store.getAll(range())),
        ]);
        return new Map(keys.map((key, index) => [(key as string[])[1]!, values[index]]));
      }),
    write: async (changes) =>
      useStore("readwrite", ({ transaction }) => {
        const store = transaction.objectStore("records");
        try {
          for (const [key, text] of changes) {
            if (text === undefined) store.delete([id, key]);
            else store.put(text, [id, key]);
          }
        } catch (error) {
          transaction.abort();
          throw error;
        }
        // Left to itself, it would commit only after a round trip, which a closing page does not live to make.
        transaction.commit();
        return promisifyRequest<void>(transaction);
      }),
  };
}
