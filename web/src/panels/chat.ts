import { makeElement, getElement } from "../dom";
import { ScrollingLog } from "../scrolling-log";
import type { ChannelText } from "../protocol";

const maxMessages = 500;

/** The chat panel, which repeats says, tells and channels apart from the other output. */
export class Chat {
  private readonly list = getElement("chat-messages");
  private readonly log = new ScrollingLog(this.list, maxMessages);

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
    getElement("show-chat").classList.remove("unread");
  }
}
