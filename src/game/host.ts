import type { Json } from "../formats/parcel.ts";

/**
 * Something that a host tells a game. It arrives as input, so a replay holds it. The services that send and
 * answer these give them their exact shapes.
 */
export type HostMessage = { readonly type: string; readonly [key: string]: Json | undefined };

/** Something that a game asks of its host, such as a line of text from the player. A host may ignore it. */
export type HostRequest = { readonly type: string; readonly [key: string]: unknown };

/** Records that outlive the page, for what is too large or too many for `stored`. Values must not be changed. */
export interface Saves {
  /** The record, or undefined if there is none. */
  get(key: string): Json | undefined;
  /** The keys of all records, sorted. */
  keys(): string[];
  /** Undefined deletes the record. */
  set(key: string, value: Json | undefined): void;
}

/** All that a game can ask of the world beyond pictures, sound and buttons. */
export interface Host {
  readonly saves: Saves;
  /** What the host has said since the last tick. */
  readonly messages: readonly HostMessage[];
  /** Asks for something. Any answer comes among a later tick's `messages`. */
  request(request: HostRequest): void;
}
