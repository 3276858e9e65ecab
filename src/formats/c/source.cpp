#include "formats/c/source.hpp"

#include <algorithm>

namespace mudlark::c {

void Source::add(std::string name, std::string text) {
  File& file = files_.emplace_back(File{std::move(name), std::move(text)});
  const std::vector<Token> all = tokenise(file.text, static_cast<std::uint16_t>(files_.size() - 1));
  std::vector<Branch> branches{Branch::live};
  for (auto line = all.begin(); line != all.end();) {
    const auto end =
        std::find_if(line + 1, all.end(), [](const Token& one) { return one.starts_line; });
    if (*line == "#") {
      obey({line + 1, end}, branches);
    } else if (branches.back() == Branch::live) {
      file.code.insert(file.code.end(), line, end);
    }
    line = end;
  }
  pair_brackets(file.code);
  for (Tokens rest = file.code; !rest.empty();) {
    if (first_word(take_group(rest)) != "enum") continue;
    if (first_word(rest) != "{") take_group(rest);
    if (first_word(rest) == "{") add_enumerators(take_group(rest));
  }
}

void Source::obey(std::vector<Token> directive, std::vector<Branch>& branches) {
  pair_brackets(directive);
  Tokens rest = directive;
  const std::string_view word = first_word(take_group(rest));
  const auto branch_if = [](bool holds) { return holds ? Branch::live : Branch::waiting; };
  if (word.starts_with("if")) {
    if (branches.back() != Branch::live) return branches.push_back(Branch::done);
    const bool is_defined = define(first_word(rest)) != nullptr;
    branches.push_back(
        branch_if(word == "if" ? evaluator_.holds(rest) : is_defined == (word == "ifdef")));
  } else if (branches.size() > 1 && (word == "else" || word == "elif")) {
    branches.back() = branches.back() == Branch::waiting
                          ? branch_if(word == "else" || evaluator_.holds(rest))
                          : Branch::done;
  } else if (branches.size() > 1 && word == "endif") {
    branches.pop_back();
  } else if (word == "define" && branches.back() == Branch::live && !rest.empty()) {
    const bool has_parameters =
        rest.size() > 1 && rest[1] == "(" && rest[1].text.begin() == rest[0].text.end();
    if (!has_parameters) add_define(rest[0], {rest.begin() + 1, rest.end()});
  }
}

void Source::add_define(const Token& name, std::vector<Token> body) {
  if (name.is_name() && !define(name.text))
    by_name_[name.text] = &defines_.emplace_back(Define{name, std::move(body)});
}

void Source::add_enumerators(Tokens group) {
  std::int64_t next = 0;
  for (Tokens item : items(group)) {
    const Tokens name = take_until(item, "=");
    const auto number = item.empty() ? next : value(item);
    if (name.empty() || !number) return;
    std::vector<Token> body = tokenise(numerals_.emplace_back(std::to_string(*number)), 0);
    add_define(name[0], std::move(body));
    next = *number + 1;
  }
}

const Define* Source::define(std::string_view name) const {
  const auto found = by_name_.find(name);
  return found == by_name_.end() ? nullptr : found->second;
}

std::optional<std::int64_t> Source::value(std::string_view name) {
  const Define* found = define(name);
  return found ? value(found->body) : std::nullopt;
}

void Source::find_mention(std::string_view name, const std::function<bool(Tokens)>& visit) const {
  for (const File& file : files_) {
    for (std::size_t i = 1; i < file.code.size(); ++i) {
      // A type comes before what is being defined.
      const Token& before = file.code[i - 1];
      if (file.code[i] == name && (before.is_name() || before == "*") && before != "else" &&
          visit(Tokens(file.code).subspan(i)))
        return;
    }
  }
}

Tokens Source::initialiser(std::string_view name) const {
  Tokens found;
  find_mention(name, [&](Tokens rest) {
    take_group(rest);
    while (first_word(rest) == "[") take_group(rest);
    if (take(rest, "=")) found = first_word(rest) == "{" ? take_group(rest) : take_until(rest, ";");
    return !found.empty();
  });
  return found;
}

std::optional<Function> Source::function(std::string_view name) const {
  std::optional<Function> found;
  find_mention(name, [&](Tokens rest) {
    const Token start = take_group(rest)[0];
    const Tokens parameters = take_group(rest);
    if (first_word(parameters) == "(" && first_word(rest) == "{")
      found = {start, items(parameters), take_group(rest)};
    return found.has_value();
  });
  return found;
}

std::vector<Call> Source::calls(const std::function<bool(std::string_view)>& is_wanted) const {
  std::vector<Call> all;
  for (const File& file : files_) {
    for (std::size_t i = 0; i + 1 < file.code.size(); ++i) {
      if (file.code[i + 1] != "(" || !is_wanted(file.code[i].text)) continue;
      const bool is_declared = i > 0 && file.code[i - 1].is_name() && file.code[i - 1] != "else";
      Tokens rest = Tokens(file.code).subspan(i + 1);
      const Tokens arguments = take_group(rest);
      if (!is_declared && first_word(rest) == ";") all.push_back({file.code[i], items(arguments)});
    }
  }
  return all;
}

SourceLocation Source::location_of(const Token& token) const {
  return {files_[token.file].name, token.line};
}

}  // namespace mudlark::c
