// What bridge.cpp and Emscripten give the page.

interface Picture {
  width: number;
  height: number;
  /** Device pixels for each of the picture's. */
  scale: number;
  pixels: Uint8Array;
  fullscreen: boolean;
  description: string;
}

interface App {
  openLink(fragment: string): void;
  openFile(name: string, bytes: Uint8Array): void;
  notify(message: string): void;
  key(name: string, position: string, down: boolean, repeat: boolean): void;
  stick(x: number, y: number): void;
  mouse(how: number, x: number, y: number): void;
  touch(how: number, x: number, y: number, swipeLength: number): void;
  loseFocus(): void;
  quit(): void;
  frame(elapsedMs: number, width: number, height: number, forTouch: boolean): Picture;
  samples(count: number): Int16Array;
}

interface PageServices {
  download(name: string, bytes: Uint8Array<ArrayBuffer>): void;
  pickFile(): void;
  shareLink(fragment: string): void;
}

interface MemoryFiles {
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  stat(path: string): { mode: number; size: number; mtime: Date; ino: number };
  isDir(mode: number): boolean;
  readFile(path: string): Uint8Array;
  writeFile(path: string, bytes: Uint8Array): void;
}

interface Engine {
  App: new (page: PageServices) => App;
  FS: MemoryFiles;
  signature(game: string): string;
}

declare function createEngine(): Promise<Engine>;
