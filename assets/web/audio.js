// Plays the samples that the game makes. Without audio, the game is silent and nothing else.

/** A running context costs power, so it is suspended this long after the last input or sound. */
const AUDIO_RESTS_MS = 4000;
/** Long enough for wireless headphones to wake. */
const AUDIO_STARTS_MS = 1000;

/** @type {{context: AudioContext, output: AudioNode} | null | undefined} `null` when there is none to be had. */
let speaker;
/** Runs while the game may want a sound, which a muted one never does. */
let audioRestTimer = 0;
let audioVisit = 0;
/** @type {Parameters<typeof playSamples>[]} */
const dueSounds = [];
/** @type {"unasked" | "due" | "asked"} */
let audioTap = "unasked";

/** Browsers start audio only after a gesture, so every one tries again. */
function resumeAudio() {
  if (!audioRestTimer || speaker === null || navigator.userActivation?.hasBeenActive === false) {
    return;
  }
  try {
    if (!speaker) {
      const context = new AudioContext();
      // Several sounds at once would otherwise clip.
      const output = new DynamicsCompressorNode(context, { threshold: -4, knee: 0, ratio: 20, attack: 0.001 });
      output.connect(context.destination);
      speaker = { context, output };
    }
    speaker.context.resume().catch(ignore);
  } catch {
    speaker = null;
  }
}

/** On an iPhone only a tap is such a gesture, and SkiBall is played without any. So the game asks for one, once. */
function offerAudio() {
  resumeAudio();
  setTimeout(() => {
    if (audioTap === "unasked" && audioRestTimer && speaker !== null && speaker?.context.state !== "running") {
      audioTap = "due";
      wake();
    }
  }, AUDIO_STARTS_MS);
}

provided.audio_needs_a_tap = () => {
  const isDue = audioTap === "due";
  audioTap = isDue ? "asked" : audioTap;
  return isDue;
};

function attendToAudio() {
  audioVisit = 0;
  clearTimeout(audioRestTimer);
  audioRestTimer = setTimeout(() => {
    audioRestTimer = 0;
    speaker?.context.suspend().catch(ignore);
  }, AUDIO_RESTS_MS);
  resumeAudio();
  dueSounds.splice(0).forEach((sound) => playSamples(...sound));
}

// After the frame, which making a context would hold up.
provided.wake_audio = () => (audioVisit ||= setTimeout(attendToAudio));

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 */
function playSamples(samples, sampleRate) {
  if (!speaker) {
    return;
  }
  const { context, output } = speaker;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(output);
  source.start();
  // Sounds that could not start in time must not all come out together later.
  setTimeout(() => context.state === "running" || source.disconnect(), 200);
}

provided.play = (address, length, sampleRate) => {
  dueSounds.push([new Float32Array(wasm_memory.buffer, address, length).slice(), sampleRate]);
  provided.wake_audio();
};
