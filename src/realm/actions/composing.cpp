#include "realm/actions/composing.hpp"

#include "base/strings.hpp"
#include "session/editor.hpp"
#include "session/session.hpp"

namespace mudlark::realm {

void compose(Character& author, std::function<void(Character&, const std::string&)> save,
             std::string_view draft) {
  Session* session = author.session();
  if (!session) return;
  if (author.is_marked(Mark::muted)) return author.tell("The staff have muted you.");
  session->push<Editor>(*session, draft,
                        [id = author.id, save = std::move(save)](const std::string& text) {
                          Character* writer = id.get();
                          if (!writer) return;
                          if (trim(text).empty())
                            return writer->tell("You wrote nothing, so nothing has changed.");
                          save(*writer, text);
                        });
}

}  // namespace mudlark::realm
