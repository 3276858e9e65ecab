#include "net/telnet/gmcp.hpp"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace mudlark::net::telnet {
namespace {

constexpr std::size_t max_modules = 100;
constexpr std::size_t longest_module = 64;

std::optional<Credentials> credentials_in(const boost::json::value& body) {
  const auto text = [&](std::string_view key) {
    const auto* value = body.is_object() ? body.get_object().if_contains(key) : nullptr;
    return value && value->is_string() ? std::string(value->get_string()) : "";
  };
  // A client with none saved sends an empty object, and the questions are asked as usual.
  if (text("account").empty()) return std::nullopt;
  return Credentials{text("account"), text("password")};
}

}  // namespace

Gmcp::Request Gmcp::receive(std::string_view message) {
  const std::string name = lowered(take_word(message));
  boost::system::error_code unreadable;
  boost::json::parse_options options;
  options.allow_invalid_utf8 = true;  // A password is bytes, in whatever encoding.
  const boost::json::value body = boost::json::parse(message, unreadable, {}, options);

  if (name == "core.ping") return {.ping = true};
  if (name == "char.login.credentials") return {.credentials = credentials_in(body)};
  if (!name.starts_with("core.supports.") || !body.is_array()) return {};

  if (!modules_ || name.ends_with(".set")) modules_.emplace();
  for (const boost::json::value& entry : body.get_array()) {
    std::string_view words = entry.is_string() ? std::string_view(entry.get_string()) : "";
    const std::string module = lowered(take_word(words).substr(0, longest_module));
    if (name.ends_with(".remove")) {
      modules_->erase(module);
    } else if (modules_->size() < max_modules) {
      modules_->insert(module);
    }
  }
  return {.resubscribed = true};
}

std::string Gmcp::subscription() const {
  if (!modules_) return {};
  boost::json::array names;
  // A long name may have been cut in the middle of a character.
  for (const std::string& module : *modules_) names.emplace_back(printable(module));
  return "Core.Supports.Set " + serialize(names);
}

bool Gmcp::admits(std::string_view name) {
  // A client answers each offer with its saved password, and each wrong one uses up a try.
  return wants(name) && (name != "Char.Login.Default" || !std::exchange(has_offered_login_, true));
}

bool Gmcp::wants(std::string_view name) const {
  const std::string module = lowered(name.substr(0, name.rfind('.')));
  if (!modules_ || module == "core" || modules_->contains(module)) return true;
  // Logging in is a module of its own, which asking for "Char" does not ask for.
  return module != "char.login" && modules_->contains(module.substr(0, module.find('.')));
}

}  // namespace mudlark::net::telnet
