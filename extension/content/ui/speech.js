// Reading aloud. A voice that works over the network would send the text away, so only local ones count.

const SECOND_LOOK_MS = 500;

/**
 * The browser starts loading its voices at the first question about them, and answers that one with none.
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
export function watchVoices(changed, signal) {
  window.speechSynthesis?.addEventListener("voiceschanged", changed, { signal });
  if (window.speechSynthesis?.getVoices().length !== 0) return;
  // If another page has loaded them already, they may come with no event.
  const timer = setTimeout(() => speechSynthesis.getVoices().length > 0 && changed(), SECOND_LOOK_MS);
  signal.addEventListener("abort", () => clearTimeout(timer));
}

/** @param {string} language */
export function localVoice(language) {
  const [base] = language.split("-");
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.toLowerCase().split(/[-_]/)[0] === base,
  );
  return voices.find((voice) => voice.default) ?? voices.at(0);
}

/**
 * @param {string} text
 * @param {SpeechSynthesisVoice} voice
 */
export function speak(text, voice) {
  const utterance = new SpeechSynthesisUtterance(text);
  Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 });
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
