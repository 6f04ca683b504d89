// Playing the game's samples, or a theme's recordings.

/** A running context keeps the audio hardware awake, so it rests after this much silence. */
const REST_AFTER_MS = 3000;
/** As in src/platform/desktop/recordings.rs. */
const LONGEST_SECONDS = 10;

/** @type {(AudioBuffer | undefined)[]} */
let recordings = [];
/** @type {AudioContext | undefined} */
let context;
let rest = 0;
let silentAt = 0;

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
 * @param {([string, Uint8Array<ArrayBuffer>] | undefined)[]} files by sound: a name and contents
 * @returns a `ThemeError` for one that cannot be played, if any
 */
export async function useRecordings(files) {
  let problem;
  recordings = [];
  for (const [sound, [file, bytes] = []] of files.entries()) {
    if (!bytes) continue;
    // Unlike the context that plays, this one needs no gesture.
    const decoding = new OfflineAudioContext(1, 1, 44100).decodeAudioData(bytes.buffer);
    const buffer = await decoding.catch(() => undefined);
    if (buffer && buffer.duration <= LONGEST_SECONDS) recordings[sound] = buffer;
    else problem = { file, kind: buffer ? { CannotRead: "TooLarge" } : "Damaged" };
  }
  return problem;
}

/**
 * @param {number} sound
 * @param {number} gain
 * @param {Float32Array} samples the game's own, for a sound with no recording
 * @param {number} rate
 */
export function playSound(sound, gain, samples, rate) {
  if (!context || samples.length === 0) return;
  let buffer = recordings[sound];
  if (!buffer) {
    buffer = context.createBuffer(1, samples.length, rate);
    buffer.getChannelData(0).set(samples);
  }
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(new GainNode(context, { gain })).connect(context.destination);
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
  silentAt = Math.max(silentAt, performance.now() + seconds * 1000);
  const delay = silentAt - performance.now() + REST_AFTER_MS;
  rest = window.setTimeout(() => audio.suspend().catch(ignore), delay);
}
