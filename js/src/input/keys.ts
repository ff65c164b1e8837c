// Recognises the standard keys for scrolling, saving and other commands.

const SCROLLS: Record<string, number> = {
  ArrowLeft: 0,
  ArrowRight: 0,
  ArrowUp: -0.15,
  ArrowDown: 0.15,
  PageUp: -0.85,
  PageDown: 0.85,
  " ": 0.85,
  Home: -1000,
  End: 1000,
};

export const isTextField = (node: Element) => node.matches("textarea, input:not([type=range])");

/** The letter that is pressed with Ctrl or Cmd, on a keyboard of any alphabet. */
export function commandLetter({ key, code, ctrlKey, metaKey, altKey }: KeyboardEvent) {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  return (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
}

export const isSaving = (event: KeyboardEvent) => commandLetter(event) === "s" && !event.shiftKey;

// With Ctrl or Cmd, these open VS Code's command palette or terminal, or switch tabs.
const HOST_LETTERS = ["p", "j", "tab", "pageup", "pagedown"];
const SHIFTED_HOST_CODES = ["BracketLeft", "BracketRight"];

/** Whether a key is left to the program around the notebook. None of these changes a cell. */
export function isForHost(event: KeyboardEvent): boolean {
  const { key, code, shiftKey, altKey, ctrlKey, type } = event;
  const letter = commandLetter(event);
  if (isSaving(event) || (letter && shiftKey && SHIFTED_HOST_CODES.includes(code))) return true;
  if (ctrlKey !== altKey && (altKey ? code.startsWith("Digit") : code === "Backquote")) return true;
  // VS Code's list of tabs closes when Ctrl is released.
  return (
    key === "F1" || HOST_LETTERS.includes(letter ?? "") || (type === "keyup" && key === "Control")
  );
}

/** By how many of its own heights a key scrolls a box, if it does. */
export const scrollOf = (key: string): number | undefined => SCROLLS[key];
