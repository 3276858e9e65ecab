#include "app/admin_staff.hpp"
#include "app/commands/commands.hpp"

// The commands of `mudlark admin` that ask for a staff action.
namespace mudlark::app {
namespace {

/// What a staff command is told.
struct StaffOptions {
  cli::Argument target(const std::string& name, std::string help) {
    return cli::text(name, name, request.target, std::move(help));
  }
  cli::Argument player() {
    return required(target("NAME", "An account, or one of its characters"));
  }
  cli::Argument value(const std::string& name, std::string help) {
    return cli::text(name, name, request.value, std::move(help));
  }
  cli::Argument reason() {
    return cli::text("--reason", "TEXT", request.reason, "For the log, and for the player");
  }
  cli::Argument length() {
    cli::Argument argument =
        cli::duration("--for", given_length, "How long, as in 30m or 7d (until it is lifted)");
    argument.set = [this, read = argument.set](const std::string& given) {
      read(given);
      request.duration = given_length;
    };
    return argument;
  }
  /// A flag that puts a word in one of the request's fields.
  cli::Argument sets(std::string name, std::string lobby::StaffRequest::* field, std::string word,
                     std::string help) {
    return {std::move(name), "", std::move(help),
            [this, field, word = std::move(word)](const std::string&) { request.*field = word; }};
  }

  /// Completes a command that asks for the action of its own name, unless a flag says otherwise.
  static cli::Command declare(const std::shared_ptr<StaffOptions>& own, cli::Command command) {
    command.arguments.push_back(cli::text("--data", "DIR", *own->data, "The data folder (./data)"));
    command.arguments.push_back(format_option(own->format));
    command.run = [own, name = command.name] {
      lobby::StaffRequest& wanted = own->request;
      if (wanted.action.empty()) wanted.action = name;
      if (wanted.action == "password") wanted.password_hash = read_new_password(wanted.target);
      if (wanted.action == "grant" && wanted.value.empty()) wanted.value = "owner";
      if (wanted.action == "ban" && wanted.target.empty()) wanted.action = "bans";
      if (wanted.action == "undelete" && wanted.target.empty()) wanted.action = "deleted";
      return request_staff_action(*own->data, wanted, own->format);
    };
    return command;
  }

  std::shared_ptr<std::string> data;
  lobby::StaffRequest request;
  Duration given_length{};
  tools::OutputFormat format = tools::OutputFormat::text;
};

using lobby::StaffRequest;

std::vector<cli::Command> commands_on_accounts(StaffOptions& own) {
  return {
      {.name = "password",
       .summary = "Set an account's password, or issue a code for it",
       .details = "It reads the password from standard input, and closes the account's connection. "
                  "At a terminal, the password is not shown.",
       .arguments = {own.player(),
                     own.sets(
                         "--code", &StaffRequest::action, "reset-code",
                         "Print a one-time code instead, with which the player chooses their own")},
       .examples = {{"mudlark admin password Wren", "Asks for Wren's new password."}}},
      {.name = "grant",
       .summary = "Give an account a role on the staff",
       .arguments = {own.player(), own.value("ROLE", "owner, admin, moderator or builder (owner)")},
       .examples = {{"mudlark admin grant Wren moderator",
                     "Lets Wren mute, freeze, kick and ban."}}},
      {.name = "revoke",
       .summary = "Take away a role, and make mortals of its characters",
       .arguments = {own.player(), own.reason()},
       .examples = {{"mudlark admin revoke Wren", "Makes Wren a player like any other."}}},
      {.name = "rename",
       .summary = "Rename an account, a character or a gladiator",
       .details = "All of those of the player's that have the name are renamed.",
       .arguments = {own.player(), required(own.value("NEW", "The new name")), own.reason()},
       .examples = {{"mudlark admin rename Wern Wren", "Corrects a name."}}},
      {.name = "delete",
       .summary = "Delete an account, with all that it has",
       .details = "Its realm characters can be brought back for 30 days. The rest is gone at once.",
       .arguments = {own.player(),
                     own.sets("--character", &StaffRequest::action, "delete-character",
                              "Delete only the realm character of that name"),
                     own.reason()},
       .examples = {{"mudlark admin delete Wren", "Deletes the account Wren."}}},
      {.name = "undelete",
       .summary = "Bring back a deleted realm character, or list them",
       .arguments = {own.target("NAME", "The character")},
       .examples = {{"mudlark admin undelete Wren", "Brings Wren back, with her things."}}},
      {.name = "list",
       .summary = "List accounts, up to a thousand at a time",
       .arguments = {own.target("START",
                                "The start of their names; or an address that they last came from"),
                     own.sets("--staff", &StaffRequest::value, "staff", "Only the staff"),
                     own.sets("--online", &StaffRequest::value, "online",
                              "Only those who are connected")},
       .rivals = {{"--staff", "--online"}},
       .examples = {{"mudlark admin list --online --format json",
                     "Says who is playing, for a script."}}},
      {.name = "show",
       .summary = "Show an account's rank, sanctions, characters and logins",
       .arguments = {own.player()},
       .examples = {{"mudlark admin show Wren", "Says where Wren last logged in from."}}}};
}

std::vector<cli::Command> commands_for_order(StaffOptions& own) {
  return {
      {.name = "mute",
       .summary = "Stop a player reaching others, in every game",
       .arguments = {own.player(), own.length(), own.reason()},
       .examples = {{"mudlark admin mute Wren --for 2h", "Mutes Wren for two hours."}}},
      {.name = "unmute",
       .summary = "Lift a mute",
       .arguments = {own.player()},
       .examples = {{"mudlark admin unmute Wren", "Lets Wren talk again."}}},
      {.name = "freeze",
       .summary = "Stop a player doing anything at all",
       .arguments = {own.player(), own.length(), own.reason()},
       .examples = {{"mudlark admin freeze Wren", "Freezes Wren until she is thawed."}}},
      {.name = "thaw",
       .summary = "Lift a freeze",
       .arguments = {own.player()},
       .examples = {{"mudlark admin thaw Wren", "Lets Wren play again."}}},
      {.name = "kick",
       .summary = "Close a player's connection",
       .arguments = {own.player(), own.length(), own.reason()},
       .examples = {{"mudlark admin kick Wren --for 10m", "Also keeps Wren out for ten minutes."}}},
      {.name = "ban",
       .summary = "Ban a name or an address, or list the bans",
       .details = "It closes the connections that it covers.",
       .arguments = {own.target("WHO", "A name or an IP address; a final * matches any ending"),
                     own.sets("--new", &StaffRequest::value, "new", "Bar only new accounts"),
                     own.length(), own.reason()},
       .examples = {{"mudlark admin ban 203.0.113.9 --for 7d --reason spam",
                     "Bans an address for a week."}}},
      {.name = "unban",
       .summary = "Lift a ban",
       .arguments = {required(own.target("WHO", "What was banned"))},
       .examples = {{"mudlark admin unban 203.0.113.9", "Lets that address in again."}}},
      {.name = "complaints",
       .summary = "List players' reports of one another, or show one",
       .arguments = {own.target("NUMBER", "The one to show; or `closed`, to list those"),
                     own.sets("--done", &StaffRequest::action, "close-complaint", "Close it")},
       .examples = {{"mudlark admin complaints 1", "Shows the first, with its lines of talk."}}},
      {.name = "log",
       .summary = "Show the latest things that staff did",
       .arguments = {own.target("WORDS", "Only entries that have all of these")},
       .examples = {{"mudlark admin log Wren", "Shows what was done by or to Wren."}}},
      {.name = "announce",
       .summary = "Show a message to everyone who is playing",
       .arguments = {required(own.value("TEXT", "The message"))},
       .examples = {{"mudlark admin announce 'Restarting at noon.'",
                     "Reaches every game, and the menu."}}},
      {.name = "reload",
       .summary = "Apply the world's files to the running game",
       .examples = {{"mudlark admin reload", "Waits for the result, and prints any new errors."}},
       .faulty = "the world was not reloaded"}};
}

}  // namespace

std::vector<cli::Command> staff_commands(const std::shared_ptr<std::string>& data) {
  const auto own = std::make_shared<StaffOptions>(StaffOptions{.data = data});
  std::vector<cli::Command> all;
  for (const auto group : {commands_on_accounts, commands_for_order}) {
    for (cli::Command& command : group(*own))
      all.push_back(StaffOptions::declare(own, std::move(command)));
  }
  return all;
}

}  // namespace mudlark::app
