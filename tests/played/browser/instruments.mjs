/** Runs in each page before its own scripts, to count and hold back frames and to watch the audio. */
export function installInstruments() {
  const instruments = { frames: 0, pending: new Map(), isHeld: false, skippedMs: 0, speakers: [], sounds: [] };
  window.instruments = instruments;

  const request = window.requestAnimationFrame.bind(window);
  let lastId = 0;
  window.requestAnimationFrame = (draw) => {
    const id = (lastId += 1);
    instruments.pending.set(id, draw);
    request(function run(time) {
      if (instruments.isHeld) {
        request(run);
      } else if (instruments.pending.delete(id)) {
        instruments.frames += 1;
        draw(time);
      }
    });
    return id;
  };
  window.cancelAnimationFrame = (id) => instruments.pending.delete(id);

  const now = Date.now;
  Date.now = () => now() + instruments.skippedMs;

  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      instruments.speakers.push(this);
    }
  };
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function () {
    instruments.sounds.push(this.buffer.getChannelData(0).reduce((peak, sample) => Math.max(peak, sample), 0));
    start.call(this);
  };
}
