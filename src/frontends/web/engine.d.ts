// What bridge.cpp, Emscripten and the build give the page.

interface Patch {
  /** Left, top, width and height, in device pixels. */
  area: number[];
  width: number;
  height: number;
  enlargement: number;
  /** Of its pixels, in the engine's memory. */
  address: number;
}

interface Painting {
  patches: Patch[];
  border: string;
  promptY: number;
  /** The width and height of the thumb pad, which is at the bottom. They are 0 if there is no room for it. */
  pad: number[];
}

type Commands = Record<"left" | "right" | "confirm" | "back" | "more" | "join" | "steer", number>;

interface App {
  openLink(fragment: string): void;
  openFile(name: string, bytes: Uint8Array): void;
  paste(text: string): void;
  offerRescued(): void;
  notify(message: string): void;
  press(name: string, position: string, code: string, repeat: boolean): void;
  release(code: string): void;
  locateKey(name: string, position: string): void;
  padButton(pad: number, name: string, down: boolean): void;
  losePad(pad: number): void;
  stick(pad: number, x: number, y: number): void;
  point(kind: number, tool: number, id: number, x: number, y: number): void;
  scroll(x: number, y: number, across: number, down: number, zooms: boolean): void;
  setText(text: string): void;
  choose(row: number): void;
  send(command: number, number: number, row: number): void;
  hold(command: number, row: number, source: string): void;
  seek(permille: number): void;
  pressTheSwitch(): void;
  use(finger: boolean): void;
  wasLastPointed(): boolean;
  isASlip(name: string, x: number, y: number, reach: number): boolean;
  tapped(name: string, x: number, y: number): void;
  showLink(address: string): void;
  goBack(): void;
  isHome(): boolean;
  roomFragment(): string;
  reportErasableStorage(): void;
  loseFocus(): void;
  hide(): void;
  refresh(): void;
  reportFullscreen(on: boolean): void;
  preferCalm(on: boolean): void;
  wantsFullscreen(): boolean;
  isByEar(): boolean;
  advance(elapsedMs: number): void;
  advanceUnseen(): void;
  /** A `Page` in JSON, or nothing if it is as it was. */
  page(): string;
  paint(slot: number, width: number, height: number, density: number, isNew: boolean): Painting | null;
  samples(count: number): Int16Array;
}

/** For socket.hpp. */
interface RoomSocket {
  receive(): ArrayBuffer | undefined;
  send(frame: Uint8Array<ArrayBuffer>): void;
  /** 0 while it connects, 1 while it is open, and then 2. */
  state(): number;
  close(): void;
}

interface PageServices {
  hasFingers: boolean;
  hasFullscreen: boolean;
  hasMuteSwitch: boolean;
  languages: string[];
  download(name: string, bytes: Uint8Array<ArrayBuffer>): void;
  shareFile(name: string, bytes: Uint8Array<ArrayBuffer>): void;
  shareLink(fragment: string, words: string): void;
  vibrate(ofPads: boolean, milliseconds: number): void;
  connect(url: string): RoomSocket | null;
  ownServer: string;
  /** In milliseconds. */
  now(): number;
  pickFile(): void;
  askForPaste(): void;
  askForLastingStorage(): void;
  /** How much of each pixel is inked, row by row. */
  drawText(text: string, fontSize: number, baseline: number, height: number): Uint8Array;
}

/** For platform/browser/files.cpp. */
interface Store {
  has(path: string): boolean;
  namesAfter(prefix: string): string[];
  read(path: string): Uint8Array | null;
  write(path: string, bytes: Uint8Array): void;
  remove(path: string): void;
  /** Of all that was written and removed so far. */
  state(): "stored" | "on its way" | "full" | "blocked";
}

/** For store/browser/archive.cpp. */
interface Zip {
  pack(files: [string, Uint8Array][]): Uint8Array;
  /** What the files in it say that they unpack to. */
  sizes(bytes: Uint8Array): number[];
  /** Null if it is damaged. */
  unpack(bytes: Uint8Array): [string, Uint8Array][] | null;
}

interface Engine {
  App: new (page: PageServices) => App;
  HEAPU8: Uint8Array<ArrayBuffer>;
  signature(game: string): string;
  translate(message: string, first: string, second: string): string;
  commands(): Commands;
}

type Decompress = (bytes: Uint8Array, method: string, size: number) => Uint8Array | null;

declare function createModule(settings: {
  instantiateWasm: (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => void;
  store: Store;
  decompress: Decompress;
  zip: Zip;
}): Promise<Engine>;

interface Navigator {
  audioSession?: { type: string };
  keyboard?: { getLayoutMap?(): Promise<Map<string, string>> };
}
