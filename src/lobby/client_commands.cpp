#include "lobby/client_commands.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "lobby/password_dialogues.hpp"
#include "lobby/ssh_keys.hpp"
#include "session/charset.hpp"

namespace mudlark::lobby {
namespace {

constexpr std::size_t max_ssh_keys = 10;
constexpr std::size_t max_key_comment_bytes = 80;

void describe_encoding(const CommandCall& call, const Account& own) {
  const Charset* reported = call.session.client().reported_charset;
  std::vector<std::string> names;
  for (const Charset& one : Charset::all()) names.push_back(lowered(one.name()));
  if (own.encoding.empty()) {
    call.reply("Your encoding is automatic, which for this client means {}.",
               reported ? reported->name() : "UTF-8");
  } else {
    call.reply("Your encoding is {}.", own.encoding);
  }
  call.reply("To change it, type 'account encoding' and one of: auto, {}.", join(names, ", "));
}

void list_ssh_keys(const CommandCall& call, const Account& own) {
  if (own.ssh_keys.empty()) {
    return call.reply(
        "You have no SSH keys. Type 'account key add' and then the line from your .pub file.");
  }
  int number = 0;
  for (const SshKey& key : own.ssh_keys)
    call.reply("{}. {} {} (added {})", ++number, key.fingerprint, key.comment, describe(key.added));
}

void add_ssh_key(CommandCall& call, const Account& own) {
  const std::string type = call.word();
  const std::string base64 = call.word();
  const std::optional<std::string> fingerprint = fingerprint_of(base64);
  if (!fingerprint || !is_ssh_key_of_type(base64, type)) {
    return call.reply(
        "That is not an Ed25519, ECDSA or RSA public key. Give the whole line from your .pub file, "
        "which starts with a word such as ssh-ed25519.");
  }
  if (has_ssh_key(own, *fingerprint)) return call.reply("You have that key already.");
  if (own.ssh_keys.size() >= max_ssh_keys)
    return call.reply("You have {} keys, which is the most. Remove one first.", max_ssh_keys);

  const SshKey key{*fingerprint, std::string(cut_to(call.rest, max_key_comment_bytes)),
                   call.lobby.hub.timers.now()};
  ask_password(
      call.lobby, call.session,
      {own.name,
       "Your password, to add the key: ", "That is not the password, so no key was added."},
      [&accounts = call.lobby.accounts, &session = call.session, key] {
        Account account = accounts.find(session.account).value();
        account.ssh_keys.push_back(key);
        accounts.save(account);
        session.send_line(fmt::format("The key {} now lets you in by SSH.", key.fingerprint));
      });
}

void remove_ssh_key(const CommandCall& call, Account own) {
  const int number = parse_int(call.rest).value_or(0);
  if (number < 1 || number > std::ssize(own.ssh_keys))
    return call.reply("Give the number that 'account key' shows for it.");
  own.ssh_keys.erase(own.ssh_keys.begin() + number - 1);
  call.lobby.accounts.save(own);
  call.reply("That key is removed.");
}

}  // namespace

void choose_encoding(CommandCall& call) {
  Account own = call.lobby.accounts.find(call.session.account).value();
  const Charset* chosen = Charset::named(call.rest);
  if (!chosen && !iequals(call.rest, "auto")) {
    if (!call.rest.empty()) call.reply("There is no encoding of that name here.");
    return describe_encoding(call, own);
  }
  own.encoding = chosen ? chosen->name() : "";
  call.lobby.accounts.save(own);
  Client& client = call.session.client();
  if (client.token) return call.reply("That is kept for telnet and SSH. A browser uses UTF-8.");
  call.lobby.hub.undo.remember(client.chosen_charset);
  client.chosen_charset = chosen;
  call.reply("Your encoding is now {}. If it suits, this ends in an accented e: café",
             chosen ? chosen->name() : "automatic");
}

void manage_ssh_keys(CommandCall& call) {
  const Account own = call.lobby.accounts.find(call.session.account).value();
  const std::string what = lowered(call.word());
  if (what.empty()) return list_ssh_keys(call, own);
  if (what == "add") return add_ssh_key(call, own);
  what == "remove" ? remove_ssh_key(call, own) : call.usage();
}

}  // namespace mudlark::lobby
