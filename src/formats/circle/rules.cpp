#include "formats/circle/rules.hpp"

#include <type_traits>

namespace mudlark::circle {
namespace {

template <auto Rule>
void set_rule(Rules& rules, int value) {
  rules.*Rule = static_cast<std::remove_reference_t<decltype(rules.*Rule)>>(value);
}

template <auto Rule>
int get_rule(const Rules& rules) {
  return static_cast<int>(rules.*Rule);
}

template <int Rules::* Rule>
constexpr RuleSetting number_rule(std::string_view key, std::string_view config_key, int min,
                                  int max) {
  return {.key = key,
          .config_key = config_key,
          .set = set_rule<Rule>,
          .get = get_rule<Rule>,
          .min = min,
          .max = max};
}

template <bool Rules::* Rule>
constexpr RuleSetting boolean_rule(std::string_view key, std::string_view config_key) {
  return {.key = key,
          .config_key = config_key,
          .set = set_rule<Rule>,
          .get = get_rule<Rule>,
          .kind = RuleSetting::Kind::boolean};
}

template <auto Rule>
constexpr RuleSetting choice_rule(std::string_view key, std::string_view config_key,
                                  std::span<const std::string_view> choices) {
  constexpr bool is_permission = std::is_same_v<decltype(Rule), Permission Rules::*>;
  return {.key = key,
          .config_key = config_key,
          .set = set_rule<Rule>,
          .get = get_rule<Rule>,
          .kind = is_permission ? RuleSetting::Kind::permission : RuleSetting::Kind::choice,
          .max = static_cast<int>(choices.size()) - 1,
          .choices = choices};
}

constexpr RuleSetting negated(RuleSetting setting) {
  setting.is_negated_in_config = true;
  return setting;
}

constexpr Names<3> permission_names{"never", "marked", "free"};
constexpr Names<2> rent_names{"free", "paid"};
constexpr Names<3> map_reader_names{"nobody", "everyone", "staff"};
constexpr int max_rule_amount = 1'000'000'000;
constexpr int max_rule_count = 1'000'000;

// clang-format off
constexpr std::array rule_table{
    choice_rule<&Rules::player_killing>("player_killing", "pk_setting", permission_names),
    choice_rule<&Rules::player_theft>("player_theft", "pt_setting", permission_names),
    negated(choice_rule<&Rules::paid_rent>("rent", "free_rent", rent_names)),
    number_rule<&Rules::rent_base>("rent_base", "min_rent_cost", 0, max_rule_amount),
    number_rule<&Rules::rent_max_items>("rent_max_items", "max_obj_save", 0, max_rule_count),
    number_rule<&Rules::max_experience_gain>("max_experience_gain", "max_exp_gain", 1, INT32_MAX),
    number_rule<&Rules::max_experience_loss>("max_experience_loss", "max_exp_loss", 0, INT32_MAX),
    negated(boolean_rule<&Rules::immortal_by_experience>("immortal_by_experience", "no_mort_to_immort")),
    number_rule<&Rules::mob_corpse_hours>("mob_corpse_hours", "max_npc_corpse_time", 0, max_rule_count),
    number_rule<&Rules::player_corpse_hours>("player_corpse_hours", "max_pc_corpse_time", 0, max_rule_count),
    boolean_rule<&Rules::death_rooms_are_dumps>("death_rooms_are_dumps", "dts_are_dumps"),
    number_rule<&Rules::idle_void_hours>("idle_void_hours", "idle_void", 0, max_rule_count),
    number_rule<&Rules::idle_logout_hours>("idle_logout_hours", "idle_rent_time", 0, max_rule_count),
    number_rule<&Rules::idle_exempt_level>("idle_exempt_level", "idle_max_level", 0, max_rule_count),
    number_rule<&Rules::channel_level>("channel_level", "level_can_shout", 0, max_rule_count),
    number_rule<&Rules::holler_moves>("holler_moves", "holler_move_cost", 0, max_rule_count),
    boolean_rule<&Rules::colour_in_speech>("colour_in_speech", "special_in_comm"),
    number_rule<&Rules::tunnel_size>("tunnel_size", "tunnel_size", 1, max_rule_count),
    boolean_rule<&Rules::diagonal_exits>("diagonal_exits", "diagonal_dirs"),
    boolean_rule<&Rules::show_closed_doors>("show_closed_doors", "display_closed_doors"),
    boolean_rule<&Rules::track_through_doors>("track_through_doors", "track_through_doors"),
    choice_rule<&Rules::map>("map", "map_option", map_reader_names),
    number_rule<&Rules::map_size>("map_size", "default_map_size", 1, 12),
    number_rule<&Rules::minimap_size>("minimap_size", "default_minimap_size", 1, 12),
    boolean_rule<&Rules::load_into_inventory>("load_into_inventory", "load_into_inventory"),
    boolean_rule<&Rules::player_triggers>("player_triggers", "script_players"),
};
// clang-format on

}  // namespace

std::span<const RuleSetting> rule_settings() { return rule_table; }

void apply_choices(Rules& rules, const RuleChoices& chosen) {
  for (const RuleSetting& setting : rule_table) {
    if (const auto found = chosen.find(setting.key); found != chosen.end())
      setting.set(rules, found->second);
  }
}

}  // namespace mudlark::circle
