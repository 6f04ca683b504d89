// What the build supplies, so that types can be checked on the source alone.

/** The messages of each page.ftl, by language and id. */
declare const TEXTS: Record<string, Record<string, string>>;

/** For the page. */
declare const RELEASE: {
  folder: string;
  gameBytes: number;
  /** The files that a first visit takes as xz. */
  packed: string[];
  /** What a tab may need after its first cards. */
  laterFiles: string[];
  themes: { id: string; name: string; fileName?: string }[];
  /** Winnable deals, for a new player. */
  firstDeals: { difficulty: string; deals: number[] };
  /** The themes that the browser draws, with the art worker's replies about them. */
  plainDecks: {
    id: string;
    aspect: number;
    /** Which faces the foundations show, and which the deck picker does. */
    kings: number[];
    previewed: number[];
    opened: string;
    painted: object;
    preview: object;
  }[];
};

/** For the service worker. */
declare const OFFLINE: {
  folder: string;
  /** The hash of every file in the folder that is to be kept. */
  integrity: Record<string, string>;
  /** The icons and manifests, which keep their addresses from release to release. */
  rootFiles: string[];
};

declare module "#game" {
  export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
}

declare module "#solver" {
  export function initSync(options: { module: WebAssembly.Module }): { memory: WebAssembly.Memory };
  export function answer(question: string, tell: (parcel: [string]) => void): void;
}

declare module "#art" {
  export function initSync(options: { module: WebAssembly.Module }): unknown;
  export type Changed = [news: string, entry: string, fileName: string, bytes: Uint8Array];
  export class ArtWorker {
    constructor(font: Uint8Array);
    receive(names: string[], contents: Uint8Array[], inUse: string, taken: string[]): Changed;
    receivePhotos(names: string[], contents: Uint8Array[], spot: string): Changed;
    obey(order: string, taken: string[]): Changed;
    rename(theme: string, name: string): Changed;
    export(theme: string, name: string): Uint8Array;
    forget(id: string): void;
    sounds(id: string): ([file: string, bytes: Uint8Array] | undefined)[];
    reductions(): string[];
    reduction(key: string): Uint8Array<ArrayBuffer>;
    addReduction(key: string, bytes: Uint8Array): void;
    addDeck(
      id: string,
      fileName: string,
      bytes: Uint8Array,
      drawEveryCard: boolean,
      isPlayers?: boolean,
    ): string;
    plainFaces(id: string, compact: boolean): string[] | undefined;
    work(request: string): [string, ...Uint8Array<ArrayBuffer>[]];
  }
}
