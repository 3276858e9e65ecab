#pragma once

#include <functional>
#include <optional>

#include "net/ansi.hpp"
#include "net/key_reader.hpp"
#include "net/transport.hpp"
#include "session/document.hpp"
#include "session/game.hpp"
#include "session/hub.hpp"

// What telnet, SSH, browser and terminal clients have in common: rendering and buffering output.
namespace mudlark::net {

/// What every connection needs of the server.
struct ConnectionContext {
  Hub& hub;
  std::function<void(Session&)> greet;
  std::function<MsspVariables()> listing;
  /// In place of `greet`, for someone who had logged in before a restart.
  std::function<void(Session&, const std::string& account)> resume_login;
  /// In place of `greet`, for the studio's page.
  std::function<void(Session&)> greet_studio;
  /// If set, it hears how long each player waited from a line to the next output.
  std::function<void(std::chrono::nanoseconds)> on_reply;
  /// In place of `greet`, for SSH. Unless it closes the session, it pushes a SignIn.
  std::function<void(Session&)> greet_ssh;
};

/// A session's client, reached through a Transport. All output passes through here, where it is
/// held until it is released, and is limited in size. A subclass adds its protocol's framing.
class Console : public Client {
 public:
  Console(Transport& transport, const ConnectionContext& context)
      : transport_(transport), context_(context) {}

  /// The stream has ended.
  void hang_up();
  /// The coming `close` is for a restart, which the client may outlast.
  void expect_restart() { restarting_ = true; }
  Transport& transport() const { return transport_; }

  const std::string& address() const final { return transport_.address(); }
  void write(const Text& text) final;
  void prompt(const Prompt& prompt) final;
  void show(const Screen& screen) final;

  Mark mark() const final { return released_ + held_.size(); }
  void release(Mark mark) final;
  void retract(Mark mark) final;
  void discard() final;
  void close() final;

  // In passthrough, the console is joined to a door program, which draws the window itself.

  /// Each byte typed goes to `on_key`, if the client can send keys. Lines go to the session still.
  void start_passthrough(std::function<void(char)> on_key);
  /// `ansi` must be valid UTF-8.
  void pass_through(std::string_view ansi);
  void end_passthrough();

 protected:
  // Each of these adds the protocol's form of something to what is held.
  virtual void hold_text(std::string_view ansi) = 0;
  virtual void hold_rendered(const Text& text) { hold_text(render(text, palette())); }
  virtual void hold_prompt(std::string_view ansi, bool secret) = 0;
  virtual void hold_key_mode(bool on) = 0;
  /// The last step before the transport, for every byte.
  virtual void transmit(std::string_view bytes) { transport_.send(bytes); }
  /// The server is closing the connection on purpose.
  virtual void on_close() = 0;

  void connect(const std::function<void(Session&)>& greet);
  void reconnect(const std::string& account);
  bool is_restarting() const { return restarting_; }
  /// What has been learnt of the client, for the next process.
  document::object pack_display() const;
  void unpack_display(const document::object& packed);
  /// Null before `connect`, and once the session has ended.
  Session* session() const { return session_.get(); }
  const ConnectionContext& context() const { return context_; }
  void hold(std::string_view bytes);
  void hold(const Text& text);
  /// Sends at once, ahead of the held output. Only for protocol replies that reveal nothing of the
  /// game.
  void send(std::string_view bytes);
  /// Cuts off a client that has too much unsent. `added` is how much has just been held.
  void enforce_backlog(std::size_t added = 0);
  /// Has the session draw again, and report all of its state as if it were new.
  void resend_state();

  bool takes_keys() const { return shown_ || passthrough_; }
  bool shows_screen() const { return shown_.has_value(); }
  void type_key(char next);
  /// There must be a session.
  void type_line(std::string_view line, const LineOptions& options = {});

  Palette palette() const { return colour() ? palette_ : Palette::none; }
  void set_palette(Palette best) { palette_ = best; }
  /// Guesses its colours, and returns whether it is likely to have a cursor.
  bool believe_terminal_name(std::string_view name);
  /// From UTF-8 to the client's encoding.
  std::string encoded(std::string_view text) const;
  /// A typed byte in UTF-8, or as it is if it is part of a character of that.
  std::string decoded(char byte) const;
  void set_window(int columns, int rows);

 private:
  void end_screen();
  void type_utf8_key(char next);

  Transport& transport_;
  const ConnectionContext& context_;
  Id<Session> session_;
  std::string held_;
  Mark released_ = 0;
  Mark screen_ended_ = 0;      ///< The bytes that leave a full screen are never taken back.
  std::size_t long_text_ = 0;  ///< The size of an oversized text that is still unsent.
  Palette palette_ = Palette::sixteen;
  std::optional<Screen> shown_;
  KeyReader keys_;
  std::function<void(char)> passthrough_;
  Instant escape_settles_;
  bool restarting_ = false;
  /// The oldest line with no output since: when it came, and what had been written by then.
  std::optional<std::pair<std::chrono::steady_clock::time_point, Mark>> unanswered_;
};

}  // namespace mudlark::net
