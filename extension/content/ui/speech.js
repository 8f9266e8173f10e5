// Reading aloud. A voice that works over the network would send the text away, so only local ones count.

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
