#include "realm/mobs/services.hpp"

#include <array>
#include <climits>

#include "formats/settings/toml_table.hpp"
#include "realm/world/scene.hpp"
#include "session/game_keys.hpp"

namespace mudlark::realm {
namespace {

using settings::TomlTable;
using Made = std::shared_ptr<Behaviour>;

template <class Kind>
Made make_plain(TomlTable&) {
  return std::make_shared<Kind>();
}

Made make_guild(TomlTable& parameters) {
  auto guild = std::make_shared<Guild>();
  for (const std::size_t character_class : parameters.choices("classes", class_names)) {
    guild->classes.set(static_cast<Class>(character_class));
  }
  return guild;
}

Made make_inn(TomlTable& parameters) {
  auto inn = std::make_shared<Inn>();
  inn->once = parameters.boolean("once").value_or(false);
  return inn;
}

Made make_board(TomlTable& parameters) {
  auto board = std::make_shared<Board>();
  for (const auto& [key, min] : {std::pair{"read_level", &board->read_level},
                                 {"write_level", &board->write_level},
                                 {"remove_level", &board->remove_level}}) {
    *min = parameters.number(key, 0, level::implementor).value_or(*min);
  }
  return board;
}

Made make_pet_shop(TomlTable& parameters) {
  auto shop = std::make_shared<PetShop>();
  parameters.require("stock_room");
  shop->stock_room = parameters.number("stock_room", 0, INT_MAX).value_or(no_vnum);
  return shop;
}

Made make_portal(TomlTable& parameters) {
  auto portal = std::make_shared<Portal>();
  // A world may have a way into any game. It is shut on a server that does not offer that one.
  const auto game =
      parameters.require("game") ? parameters.choice("game", game_keys) : std::nullopt;
  if (game) portal->game = game_keys.at(*game);
  return portal;
}

constexpr auto kinds = std::to_array<BehaviourKind>({
    {"guild", {Bearer::mob}, make_guild},
    {"inn", {Bearer::mob}, make_inn},
    {"post", {Bearer::mob}, make_plain<PostOffice>},
    {"bank", {Bearer::mob, Bearer::object, Bearer::room}, make_plain<Bank>},
    {"board", {Bearer::object}, make_board},
    {"dump", {Bearer::room}, make_plain<Dump>},
    {"portal", {Bearer::room}, make_portal},
    {"pet-shop", {Bearer::room}, make_pet_shop},
});

}  // namespace

std::span<const BehaviourKind> service_kinds() { return kinds; }

bool is_dump(const Realm& realm, const Room& room) {
  return room.has(RoomFlag::death) || Behaviours::among<Dump>(realm.setting->behaviours.of(
                                          Bearer::room, room.vnum())) != nullptr;
}

void clear_dump(Realm& realm, Room& room) {
  if (room.objects.empty() || !is_dump(realm, room)) return;
  for (Object& item : room.objects.snapshot()) {
    if (!item.is_player_corpse()) realm.world.destroy(item);
  }
}

void confide(const Character& mob, const Character& listener, std::string_view words) {
  Scene(mob).styled(style::whisper).saying(words).to(listener, "$n tells you, '$T'");
}

}  // namespace mudlark::realm
