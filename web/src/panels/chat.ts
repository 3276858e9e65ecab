import { byId, makeElement, getElement } from "../dom";
import { ScrollingLog } from "../scrolling-log";
import type { ChannelText } from "../protocol";
import { StoredValue } from "../stored-value";

const maxMessages = 500;

/** The chat panel, which repeats says, tells and channels apart from the other output, and has a line for talk. */
export class Chat {
  private readonly list = getElement("chat-messages");
  private readonly log = new ScrollingLog(this.list, maxMessages);
  private readonly input = byId("chat-words", HTMLInputElement);
  /** It lasts through a reload, and goes with the tab. */
  private readonly stored = new StoredValue("sessionStorage", "chat");
  private account: string | undefined;
  private messages: ChannelText[] = [];

  /** `send` returns false to leave the words where they are. */
  constructor(send: (text: string) => boolean) {
    getElement("chat-line").addEventListener("submit", (event) => {
      event.preventDefault();
      if (send(this.input.value)) this.input.value = "";
    });
  }

  /** Once the player has logged in. */
  open(account: string): void {
    this.input.disabled = false;
    if (account === this.account) return;
    this.account = account;
    this.messages = storedMessages(this.stored.get(), account);
    this.log.clear();
    for (const message of this.messages) this.show(message);
  }

  /** A prompt before any login means that the session whose chat was kept is over. */
  onPrompt(): void {
    if (this.account === undefined) this.stored.set(undefined);
  }

  add({ channel, talker, text }: ChannelText): void {
    this.messages = [...this.messages, { channel, talker, text }].slice(-maxMessages);
    this.stored.set(JSON.stringify({ account: this.account, messages: this.messages }));
    this.show({ channel, talker, text });
    if (this.list.offsetParent === null) getElement("show-chat").classList.add("unread");
  }

  /** The text is a whole line, such as "Ada says, 'hello'". The part before the quotation is bold. */
  private show({ channel, talker, text }: ChannelText): void {
    const words = text.indexOf(", '") + 1;
    const message = makeElement(
      "p",
      "chat-message",
      makeElement("b", "", text.slice(0, words)),
      text.slice(words),
    );
    message.dataset.channel = channel;
    if (channel === "tell" && !text.startsWith("You tell "))
      message.append(this.replyButton(talker));
    this.log.add([message]);
  }

  /** Words that were typed without it would go to everyone. */
  private replyButton(talker: string): HTMLElement {
    const button = makeElement("button", "", "Reply");
    button.addEventListener("click", () => {
      const isNamed = /^[A-Z][A-Za-z]+$/.test(talker) && talker !== "Someone";
      this.input.value = isNamed ? `tell ${talker} ` : "reply ";
      this.input.focus();
    });
    return button;
  }

  clear(): void {
    this.account = undefined;
    this.messages = [];
    this.stored.set(undefined);
    this.log.clear();
    this.input.value = "";
    this.input.disabled = true;
    getElement("show-chat").classList.remove("unread");
  }
}

function storedMessages(json: string | undefined, account: string): ChannelText[] {
  try {
    const stored = JSON.parse(json ?? "{}") as { account?: string; messages: ChannelText[] };
    return stored.account === account ? stored.messages : [];
  } catch {
    return [];
  }
}
