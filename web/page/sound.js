// Playing the game's samples.

/** A running context keeps the audio hardware awake, so it rests after this much silence. */
const REST_AFTER_MS = 3000;

/** @type {AudioContext | undefined} */
let context;
let rest = 0;

/** Browsers let sound start only in a gesture. */
export function unlockSoundOnGesture() {
  function unlock() {
    if (navigator.userActivation?.isActive === false || !window.AudioContext) return;
    context ??= new AudioContext();
    stayAwake(context, 0);
    unlocked.abort();
  }
  const unlocked = new AbortController();
  for (const gesture of ["pointerdown", "pointerup", "keydown"]) {
    addEventListener(gesture, unlock, { capture: true, signal: unlocked.signal });
  }
}

/**
 * @param {Float32Array} samples
 * @param {number} rate
 */
export function playSound(samples, rate) {
  if (!context || samples.length === 0) return;
  const buffer = context.createBuffer(1, samples.length, rate);
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
  stayAwake(context, buffer.duration);
}

/**
 * @param {AudioContext} audio
 * @param {number} seconds
 */
function stayAwake(audio, seconds) {
  // With no audio device these fail, which is no error.
  const ignore = () => {};
  audio.resume().catch(ignore);
  clearTimeout(rest);
  rest = window.setTimeout(() => audio.suspend().catch(ignore), seconds * 1000 + REST_AFTER_MS);
}
