#include "formats/circle/tba_config.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "formats/circle/codes.hpp"

namespace mudlark::circle {
namespace {

/// In the order of `Landmark`.
constexpr Names<landmark_names.size()> config_room_keys{"mortal_start_room",
                                                        "",
                                                        "immort_start_room",
                                                        "frozen_start_room",
                                                        "",
                                                        "donation_room_1",
                                                        "donation_room_2",
                                                        "donation_room_3"};

/// Their values are the lines that follow, up to a tilde.
constexpr Names<3> config_text_keys{"menu", "welc_messg", "start_messg"};

struct UnusedKeys {
  std::string_view keys;
  std::string_view reason;
};

constexpr auto unused_config_keys = std::to_array<UnusedKeys>({
    {"dflt_port dflt_ip", "a world never chooses the server's port or address"},
    {"dflt_dir logname max_playing max_filesize max_bad_pws siteok_everyone nameserver_is_slow "
     "protocol_negotiation debug_mode",
     "the server has settings of its own"},
    {"auto_save autosave_time ibt_autosave auto_save_olc", "every change is saved at once"},
    {"crash_file_timeout rent_file_timeout", "belongings are never deleted for being old"},
    {"ok huh noperson noeffect menu welc_messg start_messg", "Mudlark has its own wording"},
    {"use_autowiz min_wizlist_lev", "the list of staff is always up to date"},
    {"use_new_socials", "socials.new is read if it exists"},
    {"medit_advanced_stats", "medit always has every figure"},
});

std::string_view why_unused(std::string_view key) {
  for (const auto& [keys, reason] : unused_config_keys) {
    if (position_of(key, split_words(keys))) return reason;
  }
  return "tbaMUD has no such key";
}

struct ConfigEntry {
  std::string key;
  std::string_view value;
  int line = 0;
};

/// Older versions had these keys, each of which is yes or no.
void modernise(ConfigEntry& entry) {
  const bool is_on = entry.value != "0";
  if (entry.key == "immort_level_ok") entry.key = "no_mort_to_immort";
  if (entry.key != "pk_allowed" && entry.key != "pt_allowed") return;
  entry.key = entry.key.substr(0, 2) + "_setting";
  if (parse_int(entry.value)) entry.value = is_on ? "2" : "0";
}

std::vector<ConfigEntry> config_entries(std::string_view text) {
  std::vector<ConfigEntry> entries;
  bool is_in_text = false;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = trim(take_line(text));
    if (is_in_text) {
      is_in_text = !line.ends_with('~');
    } else if (!line.empty() && line[0] != '*') {
      const std::size_t key_end = std::min(line.find_first_of("= \t"), line.size());
      std::string_view value =
          line.substr(std::min(line.find_first_not_of("= \t", key_end), line.size()));
      entries.push_back({lowered(line.substr(0, key_end)), take_word(value), number});
      modernise(entries.back());
      is_in_text = position_of(entries.back().key, config_text_keys) && !line.ends_with('~');
    }
  }
  return entries;
}

/// Takes one file's entries into a world's settings. Of two with one key, the later wins.
class ConfigReader {
 public:
  ConfigReader(WorldSettings& settings, Diagnostics& diagnostics)
      : settings_(settings), from_toml_(settings), diagnostics_(diagnostics) {}

  void read(const ConfigEntry& entry) {
    const auto rule = std::ranges::find(rule_settings(), entry.key, &RuleSetting::config_key);
    const auto landmark =
        entry.key.empty() ? std::nullopt : position_of(entry.key, config_room_keys);
    if (rule != rule_settings().end()) {
      read_rule(entry, *rule);
    } else if (landmark) {
      read_landmark(entry, *landmark);
    } else {
      report_unused(entry, why_unused(entry.key));
    }
  }

 private:
  void read_rule(const ConfigEntry& entry, const RuleSetting& rule) {
    if (from_toml_.chosen_rules.contains(rule.key)) return report_overridden(entry, rule.key);
    if (const auto value = number(entry, rule.min, rule.max))
      settings_.chosen_rules[rule.key] = rule.is_negated_in_config ? 1 - *value : *value;
  }

  void read_landmark(const ConfigEntry& entry, std::size_t which) {
    constexpr Vnum unsigned_none = 65535;
    const std::string_view name = landmark_names.at(which);
    if (from_toml_.landmarks.at(which)) return report_overridden(entry, name);
    const bool may_be_none = which >= ordinal(Landmark::donation);
    const auto vnum = number(entry, may_be_none ? no_vnum : 0, INT32_MAX);
    if (!vnum) return;
    settings_.landmarks.at(which) = may_be_none && vnum == unsigned_none ? no_vnum : *vnum;
    settings_.origins[name] = {config_room_keys.at(which), settings_.config_file, entry.line};
  }

  std::optional<int> number(const ConfigEntry& entry, int min, int max) {
    const auto value = parse_int(entry.value);
    if (value >= min && value <= max) return value;
    diagnostics_.report(codes::odd_value, {settings_.config_file, entry.line},
                        fmt::format("`{}` must be a number from {} to {}, so this line is not used",
                                    entry.key, min, max));
    return std::nullopt;
  }

  void report_overridden(const ConfigEntry& entry, std::string_view key) {
    report_unused(entry, fmt::format("world.toml sets `{}`", key));
  }

  void report_unused(const ConfigEntry& entry, std::string_view reason) {
    diagnostics_.report(codes::unused_setting, {settings_.config_file, entry.line},
                        fmt::format("`{}` is not used, because {}", entry.key, reason));
  }

  WorldSettings& settings_;
  const WorldSettings from_toml_;
  Diagnostics& diagnostics_;
};

}  // namespace

void read_tba_config(const std::string& path, const std::string& encoding, WorldSettings& settings,
                     Diagnostics& diagnostics) {
  settings.config_file = path;
  const auto text = formats::read_spaced_text(path, encoding, diagnostics);
  if (!text) return;
  ConfigReader reader(settings, diagnostics);
  for (const ConfigEntry& entry : config_entries(*text)) reader.read(entry);
}

}  // namespace mudlark::circle
