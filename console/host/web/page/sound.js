// The sound queue, as one scheduled buffer that each frame replaces.

const sampleRate = 22050;

class Speaker {
  constructor() {
    /** @type {AudioContext | null} */
    this.context = null;
    /** @type {AudioBufferSourceNode | null} */
    this.source = null;
    /** Where the next buffer takes over, and where the current one ends, in samples of the context's time. */
    this.switchAt = 0;
    this.end = 0;
  }

  /** Browsers allow sound only from within a gesture. */
  resume() {
    try {
      // Otherwise an iPhone's silent switch mutes the page.
      const session = Reflect.get(navigator, "audioSession");
      if (session) session.type = "playback";
      this.context ??= new AudioContext({ sampleRate });
      if (!this.ready()) this.context.resume().catch(() => {});
    } catch {
      // There is no device, and the game goes on without sound.
    }
  }

  ready() {
    return this.context?.state === "running";
  }

  /** Sets switchAt later than any sound that the browser may render meanwhile, and returns the number of samples queued after it. */
  waiting() {
    if (!this.context) return 0;
    // Firefox reports no base latency, yet has rendered up to 45 ms beyond its currentTime.
    const { baseLatency, outputLatency = 0 } = this.context;
    const ahead = 0.005 + (baseLatency || Math.min(Math.max(outputLatency, 0.05), 0.1));
    this.switchAt = Math.max(this.switchAt, Math.ceil((this.context.currentTime + ahead) * sampleRate));
    return Math.max(0, this.end - this.switchAt);
  }

  /** @param {Int16Array} samples what to play from switchAt on */
  replace(samples) {
    if (!this.context) return;
    const buffer = this.context.createBuffer(1, samples.length, sampleRate);
    const channel = buffer.getChannelData(0);
    for (let i = 0; i < samples.length; i++) channel[i] = samples[i] / 32768;
    this.source?.stop(this.switchAt / sampleRate);
    this.source = new AudioBufferSourceNode(this.context, { buffer });
    this.source.connect(this.context.destination);
    this.source.start(this.switchAt / sampleRate);
    this.end = this.switchAt + samples.length;
  }
}
