#include "play/readers.hpp"

namespace mudlark::fuzz {

std::vector<Target> play_targets() {
  return {{"play-worlds", {world_player()}},     {"play-triggers", {trigger_player()}},
          {"play-programs", {program_player()}}, {"play-clients", {client_player()}},
          {"play-dungeon", {dungeon_player()}},  {"play-players", {player_importer()}},
          {"load-layouts", {layout_loader()}},   {"load-drafts", {draft_loader()}}};
}

}  // namespace mudlark::fuzz
