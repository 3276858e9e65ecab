import { make, part } from "../dom";
import { Feed } from "../feed";
import type { Speech } from "../protocol";

const mostRemarks = 500;

/** What has been said, kept apart from the noise of the game. */
export class Chat {
  private readonly list = part("remarks");
  private readonly feed = new Feed(this.list, mostRemarks);

  /** The text is a whole line, such as "Ada says, 'hello'". What leads up to the words is set off. */
  add({ channel, text }: Speech): void {
    const words = text.indexOf(", '") + 1;
    const remark = make("p", "remark", make("b", "", text.slice(0, words)), text.slice(words));
    remark.dataset.channel = channel;
    this.feed.add([remark]);
    if (this.list.offsetParent === null) part("show-chat").classList.add("unread");
  }

  clear(): void {
    this.feed.clear();
    part("show-chat").classList.remove("unread");
  }
}
