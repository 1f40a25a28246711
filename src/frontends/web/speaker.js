const sampleRate = 44_100;
/** Enough to bridge one late frame. */
const secondsAhead = 0.05;

/** Keeps Web Audio supplied with the mixer's samples. */
export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  #filledUntil = 0;

  constructor() {
    for (const event of ["keydown", "pointerup"]) addEventListener(event, () => this.wake());
  }

  /** Browsers allow sound only after the player has done something. */
  wake() {
    try {
      this.#context ??= new AudioContext({ sampleRate, latencyHint: "interactive" });
      this.#context.resume().catch(() => {});
    } catch {
      // With no sound device the game plays silently.
    }
  }

  get isHeldBack() {
    return this.#context?.state === "suspended";
  }

  /**
   * @param {App} app
   * @param {number} elapsedMs
   */
  feed(app, elapsedMs) {
    const context = this.#context;
    if (context?.state !== "running") {
      // Unheard sounds must still pass, or they would all come at once later.
      app.samples(Math.round((Math.min(elapsedMs, 100) * sampleRate) / 1000));
      return;
    }
    const now = Math.ceil(context.currentTime * sampleRate);
    const start = this.#filledUntil > now ? this.#filledUntil : now + 256;
    const count = now + secondsAhead * sampleRate - start;
    if (count < 128) return;
    const buffer = context.createBuffer(1, count, sampleRate);
    buffer.getChannelData(0).set(Float32Array.from(app.samples(count), (sample) => sample / 32768));
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(start / sampleRate);
    this.#filledUntil = start + count;
  }
}
