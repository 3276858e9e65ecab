export interface StrayKeyHandlers {
  isFullScreen(): boolean;
  focusLine(): void;
  sendKeys(data: string): void;
}

const keepsEveryKey = "input:not([type=checkbox]), textarea:not(#terminal *), select, dialog";
const control = "button, a, input, [role=menuitem]";
const lineKeys = ["Enter", "Escape", "ArrowUp", "ArrowDown", "PageUp", "PageDown"];

/** A click takes the focus, so that text can be copied. Typing takes it back to the game. */
export function catchStrayKeys(handlers: StrayKeyHandlers): void {
  addEventListener("keydown", (event) => {
    const { target } = event;
    if (event.defaultPrevented || !(target instanceof Element) || !isStray(event, target)) return;
    if (!handlers.isFullScreen()) {
      handlers.focusLine();
      // The browser itself types the character, wherever the focus now is.
      if (event.key !== "Enter" && lineKeys.includes(event.key)) repeatAtFocus(event);
    } else if (!target.closest("#terminal")) {
      document.querySelector<HTMLElement>("#terminal textarea")?.focus();
      if (event.ctrlKey || event.metaKey) return;
      if (event.key.length === 1) handlers.sendKeys(event.key);
      else repeatAtFocus(event);
      event.preventDefault();
    }
  });
}

function isStray(event: KeyboardEvent, target: Element): boolean {
  const { key } = event;
  if (target.closest(keepsEveryKey)) return false;
  if ((event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph")) return key === "v";
  if (key === "Backspace" || key === "Dead" || /^\S$/u.test(key)) return true;
  // A button is pressed with Space or Enter, and a log is scrolled with the arrows.
  if (target.closest(`${control}, [role=log]`)) return false;
  return key === " " || key.startsWith("Arrow") || lineKeys.includes(key);
}

function repeatAtFocus(event: KeyboardEvent): void {
  event.preventDefault();
  document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", event));
}
