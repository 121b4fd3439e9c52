// A sound server of our own, and what is played to it.
import { until } from "./desktop.mjs";

export class Ear {
  /** From 0 to 1. */
  loudest = 0;

  /** Programs that start from now on will look for the server. */
  constructor(desktop) {
    this.desktop = desktop;
    desktop.env.XDG_RUNTIME_DIR = desktop.folder;
  }

  async listen() {
    const { desktop } = this;
    desktop.start("pulseaudio", ["-n", "--exit-idle-time=-1", "-L", "module-native-protocol-unix", "-L", "module-null-sink"]);
    await until("the server", () => this.streams().catch(() => null), "");
    desktop.start("parec", ["--format=u8", "--latency-msec=20", "--device=null.monitor"]).stdout.on("data", (samples) => {
      this.loudest = samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample - 128) / 128), this.loudest);
    });
    await until("the recording", () => desktop.run("pactl", "list", "short", "source-outputs"));
  }

  streams() {
    return this.desktop.run("pactl", "list", "short", "sink-inputs");
  }

  /** Repeats `act` until there has been a sound. */
  hears(act = () => {}) {
    return until("a sound", async () => (await act(), this.loudest), (peak) => peak > 0.05);
  }
}
