#pragma once

#include <functional>
#include <string>
#include <utility>

#include "session/session.hpp"

// A mode that asks one question.
namespace mudlark {

/// Asks one question, leaves the stack, and hands over the answer.
class Question : public Mode {
 public:
  using Answer = std::function<void(std::string_view)>;

  Question(Session& session, std::string_view question, Answer answer)
      : session_(session), question_(question), answer_(std::move(answer)) {}

  void on_line(std::string_view line) override {
    session_.pop();
    answer_(line);
  }
  Prompt prompt() const override { return {{style::notice, question_}}; }

 private:
  Session& session_;
  std::string question_;
  Answer answer_;
};

}  // namespace mudlark
