const sampleRate = 44_100;
/** Enough to bridge one late frame. */
const secondsToSpare = 0.05;
/** A context whose clock stands still for this long, though it says that it runs, will never play again. */
const frozenMs = 1000;

/** Keeps Web Audio supplied with the mixer's samples. */
export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  #filledUntil = 0;
  #lastTime = 0;
  #stillForMs = 0;
  #wasAway = false;

  constructor() {
    for (const event of ["keydown", "pointerup"]) addEventListener(event, () => this.wake());
    document.addEventListener("visibilitychange", () => (this.#wasAway = true));
  }

  /** Browsers allow sound only after the player has done something. */
  wake() {
    // After a switch of apps on iOS, only a new context plays.
    const isStopped = this.#context?.state !== "running" || this.#stillForMs > 100;
    if ((this.#wasAway && isStopped) || this.#stillForMs > frozenMs) {
      this.#context?.close().catch(() => {});
      [this.#context, this.#filledUntil, this.#stillForMs] = [undefined, 0, 0];
    }
    this.#wasAway = false;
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
    // Someone who plays by ear needs the sound, silent mode or not.
    const session = app.isByEar() ? "playback" : "auto";
    if (navigator.audioSession && navigator.audioSession.type !== session) navigator.audioSession.type = session;
    const isStill = context?.state === "running" && context.currentTime === this.#lastTime;
    this.#stillForMs = isStill ? this.#stillForMs + Math.min(elapsedMs, 100) : 0;
    this.#lastTime = context?.currentTime ?? 0;
    if (context?.state !== "running" || this.#stillForMs > frozenMs) {
      // Unheard sounds must still pass, or they would all come at once later.
      app.samples(Math.round((Math.min(elapsedMs, 100) * sampleRate) / 1000));
      return;
    }
    const now = Math.ceil(context.currentTime * sampleRate);
    const start = this.#filledUntil > now ? this.#filledUntil : now + 256;
    // The device takes `baseLatency` of sound at a time, so that much more must always be ready.
    const count = Math.round(now + (secondsToSpare + context.baseLatency) * sampleRate - start);
    if (count < 128) return;
    const buffer = context.createBuffer(2, count, sampleRate);
    const samples = app.samples(count);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let at = 0; at < count; ++at) channel[at] = samples[2 * at + side] / 32768;
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(start / sampleRate);
    this.#filledUntil = start + count;
  }
}
