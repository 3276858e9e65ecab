#include "net/connection.hpp"

#include <boost/asio/post.hpp>

namespace mudlark::net {
namespace {

/// How long a peer has to read the last of its output.
constexpr Duration closing_time = 2s;

}  // namespace

void Connection::send(std::string_view bytes) {
  if (closing_ || aborted_ || bytes.empty()) return;

  if (waiting_.empty() && writing_.empty())
    asio::post(socket_.get_executor(), [self = shared_from_this()] { self->start_writing(); });
  waiting_ += bytes;
}

// Under load, the commands that are ready all run first: a burst of writes costs less than each
// alone.
void Connection::answer() {
  if (pace_.count_input(hub_.timers.now())) start_writing();
}

void Connection::start_writing() {
  if (aborted_ || waiting_.empty() || !writing_.empty()) return;

  const std::string bytes = std::exchange(waiting_, {});
  waiting_.append(bytes, write_at_once(bytes));
  write_more();
}

void Connection::write_more() {
  if (written_ == writing_.size()) {
    // A swap, since an assignment may keep the old buffer, however large it grew.
    std::exchange(waiting_, {}).swap(writing_);
    written_ = 0;
  }
  if (writing_.empty()) {
    if (closing_) finish();
    return;
  }
  write(asio::buffer(writing_) + written_,
        [self = shared_from_this()](error_code error, std::size_t length) {
          self->written_ += length;
          error ? self->abort() : self->write_more();
        });
}

// Closing with input unread would reset the stream, and the peer could lose its last output. So we
// only stop sending, and read on until the peer closes or its time is up.
void Connection::close() {
  if (std::exchange(closing_, true) || aborted_) return;
  socket_.expire_after(closing_time);
  if (writing_.empty() && waiting_.empty()) finish();
}

void Connection::abort() {
  aborted_ = true;
  waiting_.clear();
  socket_.close();
}

}  // namespace mudlark::net
