#include "net/ssh/ssh_connection.hpp"

#include <boost/asio/steady_timer.hpp>
#include <fcntl.h>
#include <libssh/server.h>

#include "base/file_descriptor.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "net/ssh/requests.hpp"
#include "net/ssh/shell.hpp"

namespace mudlark::net::ssh {
namespace {

/// How long a peer has to read the last of its output.
constexpr Duration time_to_close = 2s;
// What one pass may do, before other connections have their turn.
constexpr int requests_per_pass = 16;
constexpr std::size_t input_per_pass = 64;
constexpr std::size_t output_per_pass = std::size_t{32} * 1024;
// For pacing, beyond the bytes on the wire. An editing key may redo the whole of a long line.
constexpr std::size_t request_charge = 256;
constexpr std::size_t editing_key_charge = 256;
constexpr std::size_t character_charge = 4;
/// libssh keeps taking input that we have not asked for, so the peer is cut off beyond this.
constexpr int max_unread_input = 1024 * 1024;

/// libssh reads and writes the socket itself, without blocking, in whichever of its functions is
/// called. So it is called only from `pass`, outside any turn, and that is repeated until nothing
/// more has come.
class SshConnection : public Transport, public std::enable_shared_from_this<SshConnection> {
 public:
  SshConnection(const Socket& socket, const ConnectionContext& context, Pace& pace)
      : socket_(socket),
        hub_(context.hub),
        pace_(pace),
        deadline_(socket.get_executor(), asio::steady_timer::time_point::max()),
        shell_(*this, context) {}

  void start(const HostKey& key) {
    // libssh closes its descriptor when it likes, so it is given its own.
    const int descriptor = session_ ? fcntl(socket_.descriptor(), F_DUPFD_CLOEXEC, 0) : -1;
    if (descriptor < 0 || !key.accept(session_.get(), descriptor)) return end();
    ssh_set_blocking(session_.get(), 0);
    ssh_set_counters(session_.get(), &traffic_, nullptr);
    ssh_set_auth_methods(session_.get(), SSH_AUTH_METHOD_PUBLICKEY | SSH_AUTH_METHOD_PASSWORD);
    await_deadline();
    hub_.catch_up(pace_.now());
    shell_.start();
    schedule();
  }

  const std::string& address() const override { return socket_.address(); }
  std::size_t unsent() const override { return output_.size(); }

  void send(std::string_view bytes) override {
    if (is_closing_ || bytes.empty()) return;
    output_ += bytes;
    schedule();
  }

  void close() override {
    if (std::exchange(is_closing_, true)) return;
    deadline_.expires_after(time_to_close);
    schedule();
  }

  void abort() override {
    is_closing_ = true;
    output_.clear();
    deadline_.expires_after(0s);
  }

 private:
  /// This wait is what keeps the connection alive. Moving the deadline wakes it too.
  void await_deadline() {
    deadline_.async_wait([self = shared_from_this()](error_code) {
      if (!self->session_) return;
      self->deadline_.expiry() <= std::chrono::steady_clock::now() ? self->end()
                                                                   : self->await_deadline();
    });
  }

  void schedule() {
    if (!session_ || std::exchange(is_scheduled_, true)) return;
    socket_.when_within_rate([self = shared_from_this()] {
      self->is_scheduled_ = false;
      if (self->session_) self->pass();
    });
  }

  void await(asio::socket_base::wait_type readiness, bool& is_waiting) {
    if (std::exchange(is_waiting, true)) return;
    socket_.wait(readiness, [self = shared_from_this(), &is_waiting] {
      is_waiting = false;
      self->may_have_input_ = true;
      self->schedule();
    });
  }

  void pass() {
    // Nothing more is read from a client until its attempt to log in has been answered.
    if (login_request_ && !verdict_ && !is_closing_) return;
    hub_.catch_up(pace_.now());
    traffic_.in_bytes = 0;
    has_more_to_do_ = false;
    // Each look for input is a system call, which output to a bystander can do without.
    const bool only_writes = !may_have_input_ && shell_.is_open() && !is_closing_;
    const bool goes_on = only_writes ? write_output() : exchange();
    socket_.charge(traffic_.in_bytes);
    may_have_input_ = has_more_to_do_ || traffic_.in_bytes > 0;

    const int status = ssh_get_status(session_.get());
    if (!goes_on || (status & (SSH_CLOSED | SSH_CLOSED_ERROR)) != 0) return end();
    if ((status & SSH_WRITE_PENDING) != 0)
      return await(asio::socket_base::wait_write, is_waiting_to_write_);
    if (may_have_input_) return schedule();
    await(asio::socket_base::wait_read, is_waiting_to_read_);
  }

  /// Returns whether the connection goes on.
  bool exchange() {
    if (!has_keys_) {
      const int result = ssh_handle_key_exchange(session_.get());
      has_keys_ = result == SSH_OK;
      if (!has_keys_) return result == SSH_AGAIN && !is_closing_;
    }
    if (verdict_ && !verdict_->farewell.empty()) return turn_away(verdict_->farewell);
    if (is_closing_ && !shell_.is_open()) return turn_away("Please connect again.");
    if (verdict_) answer_login();
    read_requests();
    if (channel_ && has_sent_too_much()) return false;
    return !shell_.is_open() || (read_input() && write_output());
  }

  bool turn_away(const std::string& farewell) {
    ssh_session_set_disconnect_message(session_.get(), farewell.c_str());
    ssh_set_fd_towrite(session_.get());  // Or libssh would only queue it.
    ssh_disconnect(session_.get());
    return false;
  }

  void read_requests() {
    for (int count = 0; count < requests_per_pass; ++count) {
      if (login_request_ || (is_closing_ && !shell_.is_open())) return;
      MessageHandle request(ssh_message_get(session_.get()));
      if (!request) return;
      has_more_to_do_ = true;
      socket_.charge(request_charge);
      if (!is_admitted_ && ssh_message_type(request.get()) == SSH_REQUEST_AUTH) {
        begin_login(std::move(request));
      } else if (!is_admitted_ || !serve_request(request.get())) {
        // That is a refusal, of all but the request to begin logging in.
        ssh_message_reply_default(request.get());
      }
    }
  }

  void begin_login(MessageHandle request) {
    const std::optional<SignIn::Attempt> attempt = attempt_in(request.get());
    if (!attempt) return void(ssh_message_reply_default(request.get()));
    login_request_ = std::move(request);
    is_key_offer_ = attempt->kind == SignIn::Attempt::Kind::key_offer;
    shell_.attempt(*attempt, [weak = weak_from_this()](const SignIn::Verdict& verdict) {
      if (const auto self = weak.lock()) {
        self->verdict_ = verdict;
        self->schedule();
      }
    });
  }

  void answer_login() {
    const MessageHandle request = std::move(login_request_);
    if (!std::exchange(verdict_, std::nullopt)->is_accepted) {
      ssh_message_reply_default(request.get());
    } else if (is_key_offer_) {
      ssh_message_auth_reply_pk_ok_simple(request.get());
    } else {
      is_admitted_ = ssh_message_auth_reply_success(request.get(), 0) == SSH_OK;
    }
  }

  /// Returns false for all that is not a part of opening and sizing the one shell.
  bool serve_request(ssh_message request) {
    const int type = ssh_message_type(request);
    const int kind = ssh_message_subtype(request);
    if (type == SSH_REQUEST_CHANNEL_OPEN && kind == SSH_CHANNEL_SESSION && !channel_) {
      channel_ = ssh_message_channel_request_open_reply_accept(request);
      if (channel_ && has_unusable_packet_size(channel_)) close();
      return true;
    }
    if (type != SSH_REQUEST_CHANNEL || !channel_) return false;

    const bool is_terminal = kind == SSH_CHANNEL_REQUEST_PTY && !shell_.is_open();
    const bool is_shell = kind == SSH_CHANNEL_REQUEST_SHELL && !shell_.is_open();
    if (!is_terminal && !is_shell && kind != SSH_CHANNEL_REQUEST_WINDOW_CHANGE) return false;
    ssh_message_channel_request_reply_success(request);
    if (is_shell) {
      shell_.open();
    } else {
      const Window window = window_in(request);
      if (is_terminal) shell_.use_terminal(window.terminal);
      shell_.set_window(window.columns, window.rows);
    }
    return true;
  }

  /// No client has any use for the stream of errors.
  bool has_sent_too_much() const {
    return ssh_channel_poll(channel_, 1) > 0 || ssh_channel_poll(channel_, 0) > max_unread_input;
  }

  void take_input(std::string_view bytes) {
    has_more_to_do_ = true;
    for (const char byte : bytes)
      socket_.charge(is_ascii(byte) && !is_plain(byte) ? editing_key_charge : character_charge);
    if (!is_closing_) shell_.receive(bytes);
  }

  // These two return whether the channel is still of use.

  bool read_input() {
    std::array<char, input_per_pass> bytes{};
    const int length = ssh_channel_read_nonblocking(channel_, bytes.data(), bytes.size(), 0);
    if (length > 0) take_input({bytes.data(), static_cast<std::size_t>(length)});
    if (length == SSH_EOF) close();
    return has_said_goodbye_ || (length != SSH_ERROR && ssh_channel_is_open(channel_) != 0);
  }

  bool write_output() {
    // What the peer is slow to take stays here, where it is counted against the limit.
    if ((ssh_get_status(session_.get()) & SSH_WRITE_PENDING) != 0) return true;
    const auto length = static_cast<std::uint32_t>(std::min(
        {output_.size(), output_per_pass, std::size_t{ssh_channel_window_size(channel_)}}));
    const int written = length > 0 ? ssh_channel_write(channel_, output_.data(), length) : 0;
    if (written < 0) return false;
    output_.erase(0, static_cast<std::size_t>(written));
    if (output_.empty()) output_.shrink_to_fit();
    has_more_to_do_ = has_more_to_do_ || (written > 0 && !output_.empty());

    if (is_closing_ && output_.empty() && !std::exchange(has_said_goodbye_, true)) {
      ssh_channel_request_send_exit_status(channel_, 0);
      ssh_channel_close(channel_);
    }
    return true;
  }

  void end() {
    is_closing_ = true;
    output_.clear();
    login_request_.reset();
    session_.reset();
    deadline_.cancel();
    const FileDescriptor closed(socket_.release());
    hub_.catch_up(pace_.now());
    shell_.hang_up();
  }

  Socket socket_;
  Hub& hub_;
  Pace& pace_;
  asio::steady_timer deadline_;
  ssh_counter_struct traffic_{};
  SessionHandle session_{ssh_new()};  ///< Null once the connection has ended.
  ssh_channel channel_ = nullptr;     ///< The session owns it.
  Shell shell_;
  std::string output_;

  MessageHandle login_request_;  ///< It waits for a verdict.
  std::optional<SignIn::Verdict> verdict_;
  bool is_key_offer_ = false;

  bool has_keys_ = false;
  bool is_admitted_ = false;
  bool is_closing_ = false;
  bool has_said_goodbye_ = false;

  bool is_scheduled_ = false;
  bool is_waiting_to_read_ = false;
  bool is_waiting_to_write_ = false;
  bool has_more_to_do_ = false;
  bool may_have_input_ = true;
};

}  // namespace

void serve(const Socket& socket, const HostKey& key, const ConnectionContext& context, Pace& pace) {
  std::make_shared<SshConnection>(socket, context, pace)->start(key);
}

}  // namespace mudlark::net::ssh
