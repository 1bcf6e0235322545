// What the site's scripts get from the build, and what they say to the worker.

/** The address of each gzipped part, which scripts/assemble-site.js fills in. */
declare const PARTS: Record<string, string | undefined>;
/** For the service worker: this build's name, and the digest of each of its files. */
declare const BUILD: { name: string; files: Record<string, string> };
/** For the first script: its few sentences, by language. */
declare const SENTENCES: Record<string, Record<string, string>>;

/** The page's side of `os::ask_host`. A function that throws reports a failure to the program. */
type Host = Record<string, (subject: string, data: Uint8Array<ArrayBuffer>) => Uint8Array | string | null | void>;

/** Emscripten's loader, which the build puts before the script that calls it. */
declare function createProgram(settings: object): Promise<Record<string, (...numbers: number[]) => number>>;

/** To the worker: first a `module`, with a lifeline to try out, then one job at a time, which is wanted for as long as its lifeline opens. */
type Order = { lifeline: string } & ({ module: WebAssembly.Module; threads: number } | { job: Uint8Array });
/** From the worker. The second says that it is idle. */
type WorkerMessage = { report: Uint8Array } | { idle: true } | { failure: string };

declare function showStartingSentence(id: string): void;
