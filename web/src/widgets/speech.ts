/** Says English aloud, with a voice that is on the device: any other would send the text away. */

const synthesis: SpeechSynthesis | undefined = window.speechSynthesis;
/** Apple's everyday voices. Its list begins with novelties such as Albert and Bad News. */
const PLAIN_VOICES = /Samantha|Daniel|Karen|Moira|Rishi|Tessa/;

function bestVoice(): SpeechSynthesisVoice | undefined {
  const merit = ({ default: chosen, name, lang }: SpeechSynthesisVoice): number =>
    4 * Number(chosen) +
    2 * Number(PLAIN_VOICES.test(name)) +
    Number(lang.replace("_", "-") === navigator.language);
  return synthesis
    ?.getVoices()
    .filter(({ localService, lang }) => localService && /^en($|[-_])/i.test(lang))
    .sort((one, other) => merit(other) - merit(one))[0];
}

export const canSpeak = (): boolean => bestVoice() !== undefined;

/** Browsers list their voices some time after the first ask. Returns a function that stops this. */
export function whenVoicesChange(listener: () => void): () => void {
  synthesis?.addEventListener("voiceschanged", listener);
  return () => synthesis?.removeEventListener("voiceschanged", listener);
}

/** Cuts off whatever was being said, so that a double tap doesn't queue a repeat. */
export function speak(text: string): void {
  const voice = bestVoice();
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  utterance.rate = 0.9;
  synthesis?.cancel();
  synthesis?.speak(utterance);
}
