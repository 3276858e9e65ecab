#include "asylum/files/locks.hpp"

#include <cerrno>
#include <thread>

#include <fcntl.h>

#include "base/failure.hpp"
#include "base/time.hpp"

namespace mudlark::asylum {
namespace {

constexpr Duration between_tries = 2ms;
constexpr Duration wait_for_lock = 30s;
constexpr Duration wait_for_player = 1s;

struct flock range(int byte, short kind) {
  return {.l_type = kind, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
}

}  // namespace

Locks::Guard::Guard(Locks& locks) : locks_(locks) {
  if (locks.ours_.contains(0)) throw std::logic_error("one transaction was begun within another");
  if (!locks.take(0, wait_for_lock / between_tries))
    throw Failure("another program has kept ASYLUM.LCK locked for " + describe(wait_for_lock));
}

Locks::Locks(const Path& master)
    : file_(FileDescriptor::open(master / "ASYLUM.LCK", O_RDWR | O_CREAT)) {}

bool Locks::claim(int player) { return take(player, wait_for_player / between_tries); }

bool Locks::take(int byte, int tries) {
  struct flock lock = range(byte, F_WRLCK);
  while (fcntl(file_.number(), F_OFD_SETLK, &lock) != 0) {
    if (errno != EAGAIN && errno != EACCES) throw_errno("lock ASYLUM.LCK");
    if (--tries == 0) return false;
    std::this_thread::sleep_for(between_tries);
  }
  ours_.insert(byte);
  return true;
}

void Locks::release(int player) {
  struct flock lock = range(player, F_UNLCK);
  fcntl(file_.number(), F_OFD_SETLK, &lock);
  ours_.erase(player);
}

bool Locks::is_claimed(int player) const {
  struct flock lock = range(player, F_WRLCK);
  if (fcntl(file_.number(), F_OFD_GETLK, &lock) != 0) throw_errno("examine ASYLUM.LCK");
  return lock.l_type != F_UNLCK || ours_.contains(player);
}

}  // namespace mudlark::asylum
