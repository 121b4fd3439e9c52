// What miniquad's gl.js declares. `cargo web` puts that file in front of these scripts.

interface Exports {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  resize(width: number, height: number): void;
  focus(hasFocus: boolean): void;
  mouse_move(x: number, y: number): void;
  mouse_wheel(x: number, y: number): void;
  touch(phase: number, id: number, x: number, y: number): void;
  key_press(character: number): void;
  key_down(key: number, modifiers: number, repeat: boolean): void;
}

declare const canvas: HTMLCanvasElement;
declare const importObject: { env: { sapp_schedule_update(): void } };
declare const SAPP_EVENTTYPE_TOUCHES_BEGAN: number;
declare const SAPP_EVENTTYPE_TOUCHES_MOVED: number;
declare const SAPP_EVENTTYPE_TOUCHES_ENDED: number;
declare const SAPP_EVENTTYPE_TOUCHES_CANCELED: number;
declare const SAPP_MODIFIER_SHIFT: number;
declare const SAPP_MODIFIER_CTRL: number;
declare let wasm_exports: Exports;
declare let wasm_memory: WebAssembly.Memory;
declare function into_sapp_keycode(code: string): number;
