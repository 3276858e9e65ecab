#include "realm/town/mail.hpp"

#include <algorithm>

#include "realm/actions/naming.hpp"
#include "realm/town/letters.hpp"

namespace mudlark::realm {

void send_letter(Realm& realm, Character& author, const Draft& letter) {
  const auto addressee = realm.archive.summary(letter.addressee);
  if (!addressee || addressee->number != letter.addressee_number) {
    return author.tell("{} is no more, so the letter was not sent. You had written:\n{}",
                       letter.addressee, letter.text);
  }
  if (!author.is_staff()) author.add_gold(-std::min(postage, author.gold));
  Pigeonhole::mailbox(realm.hub.ledger, addressee->number)
      .add({author.player->number, author.name(), realm.now(), "", letter.text});
  author.tell("Your letter is on its way.");
  if (const Character* reader = player_named(realm, addressee->name))
    reader->tell(style::notice, "There is mail for you at the post office. Type 'receive' there.");
}

}  // namespace mudlark::realm
