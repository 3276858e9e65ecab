#include "bundle.hpp"

#include <algorithm>
#include <filesystem>

#include "base/strings.hpp"

namespace mudlark::fuzz {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view divider = "\n@@@ ";

std::string_view take_part(std::string_view& input) {
  const std::string_view part = input.substr(0, input.find(divider));
  input.remove_prefix(std::min(part.size() + divider.size(), input.size()));
  return part;
}

bool is_plain(std::string_view name) {
  const auto fits = [](char c) {
    return is_letter(c) || is_digit(c) || c == '.' || c == '-' || c == '/';
  };
  const std::string path = "/" + std::string(name) + "/";
  return name.size() < 60 && std::ranges::all_of(name, fits) &&
         path.find("/.") == std::string::npos && path.find("//") == std::string::npos;
}

}  // namespace

Bundle Bundle::read(std::string_view input) {
  Bundle bundle{std::string(take_part(input))};
  while (!input.empty()) {
    std::string_view part = take_part(input);
    const std::string name(take_line(part));
    const bool clashes = std::ranges::any_of(bundle.files, [&](const auto& file) {
      return name.starts_with(file.first + "/") || file.first.starts_with(name + "/");
    });
    if (is_plain(name) && !clashes) bundle.files[name] = part;
  }
  return bundle;
}

Bundle Bundle::of(const std::string& folder) {
  Bundle bundle;
  for (const std::string& file : files_under(folder))
    bundle.files[fs::path(file).lexically_relative(folder)] = test::read_file(file);
  return bundle;
}

std::string Bundle::bytes() const {
  std::string all = heading;
  for (const auto& [name, text] : files) all.append(divider).append(name).append("\n").append(text);
  return all;
}

void Bundle::write_to(const test::TempFolder& folder) const {
  for (const auto& [name, text] : files) folder.write(name, text);
}

std::vector<std::string> files_under(const std::string& folder) {
  std::vector<std::string> files;
  std::error_code absent;
  for (const auto& entry : fs::recursive_directory_iterator(folder, absent)) {
    if (entry.is_regular_file()) files.push_back(entry.path());
  }
  std::ranges::sort(files);
  return files;
}

std::string text_prefix(std::string_view text, std::size_t bytes, std::string_view separator) {
  return std::string(text.substr(0, text.find(separator, bytes)));
}

}  // namespace mudlark::fuzz
