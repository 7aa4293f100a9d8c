/** A small instrument. All is synthesised, so there is nothing to download. */

/** What a game sounds like. */
export interface Voice {
  /** Its keynote, in hertz. */
  root: number;
  /** Each partial's multiple of the pitch, its level, and its share of the note's length. */
  partials: number[][];
  /** The pitch of the noise with which a note is struck, in hertz. */
  strike: number;
  /** Seconds for which the room rings. */
  room: number;
  /** Its phrases of good and of bad news, in semitones from the keynote. */
  glad: number[];
  grave: number[];
}

const SILENT = 0.001;
const WET = 0.3;

/** The same noise every time, so that a cue's level does not vary. */
function noise(context: BaseAudioContext, seconds: number, shape: (share: number) => number): AudioBuffer {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ length: Math.floor(seconds * sampleRate), sampleRate });
  const samples = buffer.getChannelData(0);
  let state = 1;
  for (let index = 0; index < samples.length; index++) {
    state = (state * 16807) % 2147483647;
    samples[index] = (state / 1073741824 - 1) * shape(index / samples.length);
  }
  return buffer;
}

/** Times are seconds after `start`. */
export class Synth {
  start = 0;
  readonly #out: GainNode;
  readonly #hiss: AudioBuffer;

  constructor(
    private readonly context: BaseAudioContext,
    readonly voice: Voice,
  ) {
    this.#hiss = noise(context, 2, () => 1);
    this.#out = new GainNode(context, { gain: 0.18 });
    this.#out.connect(context.destination);
    this.#out
      .connect(new BiquadFilterNode(context, { frequency: 3000 }))
      .connect(new ConvolverNode(context, { buffer: noise(context, voice.room, (share) => SILENT ** share) }))
      .connect(new GainNode(context, { gain: WET }))
      .connect(context.destination);
  }

  /** The game's own instrument, struck. */
  note(at: number, semitones: number, level: number, length: number): void {
    const { root, partials, strike } = this.voice;
    const pitch = root * 2 ** (semitones / 12);
    // By their energy, so that every voice is as loud as the others.
    const whole = Math.hypot(...partials.map(([, share, lasts]) => share * Math.sqrt(lasts)));
    for (const [multiple, share, lasts] of partials) {
      const tone = new OscillatorNode(this.context, { frequency: pitch * multiple });
      this.#play(tone, tone, at, (level * share) / whole, 0.004, length * lasts);
    }
    this.rustle(at, strike, level * 0.4, 0.04);
  }

  /** A drum, or a piece set down. Its overtone is what a phone's speaker can give. */
  thump(at: number, pitch: number, level: number, length: number): void {
    for (const multiple of [1, 2.3]) {
      const tone = new OscillatorNode(this.context, { frequency: pitch * multiple * 1.7 });
      tone.frequency.setTargetAtTime(pitch * multiple, this.start + at, length / 14);
      this.#play(tone, tone, at, level / multiple, 0.003, length / multiple);
    }
    this.rustle(at, pitch * 6, level * 0.7, 0.07);
  }

  /** Noise about a pitch: paper, dice, or with a slow `attack` a gust. */
  rustle(at: number, pitch: number, level: number, length: number, attack = 0.002): void {
    const source = new AudioBufferSourceNode(this.context, { buffer: this.#hiss });
    const band = new BiquadFilterNode(this.context, { type: "bandpass", frequency: pitch, Q: 1.6 });
    this.#play(source, source.connect(band), at, level, attack, length);
  }

  /** Bowed strings, which swell under a great moment. */
  swell(at: number, semitones: number, level: number, length: number): void {
    const frequency = this.voice.root * 2 ** (semitones / 12);
    for (const detune of [-7, 7]) {
      const tone = new OscillatorNode(this.context, { type: "sawtooth", frequency, detune });
      const mellow = new BiquadFilterNode(this.context, { frequency: frequency * 3 });
      this.#play(tone, tone.connect(mellow), at, level, length * 0.25, length);
    }
  }

  #play(
    source: AudioScheduledSourceNode,
    end: AudioNode,
    at: number,
    level: number,
    attack: number,
    length: number,
  ): void {
    const from = this.start + at;
    const envelope = new GainNode(this.context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, from)
      .linearRampToValueAtTime(level, from + attack)
      .exponentialRampToValueAtTime(level * SILENT, from + attack + length);
    end.connect(envelope).connect(this.#out);
    source.start(from);
    source.stop(from + attack + length);
  }
}
