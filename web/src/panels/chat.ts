import { make, part } from "../dom";
import { Feed } from "../feed";
import type { Speech } from "../protocol";

const mostRemarks = 500;

/** What has been said, kept apart from the noise of the game. */
export class Chat {
  private readonly list = part("remarks");
  private readonly feed = new Feed(this.list, mostRemarks);

  add({ channel, talker, text }: Speech): void {
    const heading = [make("b", "talker", talker), " ", make("span", "channel", channel), " "];
    const remark = make("p", "remark", ...heading, make("span", "words", text));
    remark.dataset.channel = channel;
    this.feed.add([remark]);
    if (this.list.offsetParent === null) part("show-chat").classList.add("unread");
  }
}
