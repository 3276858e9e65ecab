import { byId, makeElement, getElement } from "../dom";
import { ScrollingLog } from "../scrolling-log";
import type { ChannelText } from "../protocol";

const maxMessages = 500;

/** The chat panel, which repeats says, tells and channels apart from the other output, and has a line for talk. */
export class Chat {
  private readonly list = getElement("chat-messages");
  private readonly log = new ScrollingLog(this.list, maxMessages);
  private readonly input = byId("chat-words", HTMLInputElement);

  /** `send` returns false to leave the words where they are. */
  constructor(send: (text: string) => boolean) {
    getElement("chat-line").addEventListener("submit", (event) => {
      event.preventDefault();
      if (send(this.input.value)) this.input.value = "";
    });
  }

  /** Once the player has logged in. */
  open(): void {
    this.input.disabled = false;
  }

  /** The text is a whole line, such as "Ada says, 'hello'". The part before the quotation is bold. */
  add({ channel, text }: ChannelText): void {
    const words = text.indexOf(", '") + 1;
    const message = makeElement(
      "p",
      "chat-message",
      makeElement("b", "", text.slice(0, words)),
      text.slice(words),
    );
    message.dataset.channel = channel;
    this.log.add([message]);
    if (this.list.offsetParent === null) getElement("show-chat").classList.add("unread");
  }

  clear(): void {
    this.log.clear();
    this.input.value = "";
    this.input.disabled = true;
    getElement("show-chat").classList.remove("unread");
  }
}
