#include "dungeon/town/bank.hpp"

#include "dungeon/effects/random_events.hpp"
#include "dungeon/town/payment.hpp"

namespace mudlark::dungeon {
namespace {

constexpr int deposit_fee_percent = 8;
constexpr Money credit_per_level = 1000;
constexpr int savings_rate = 6;
constexpr int penalty_loan_rate = 20;
constexpr int usual_loan_rate = 10;
/// Rates are percentages for a week, and are applied each night.
constexpr int rate_divisor = 7 * 100;

constexpr int marks_for_thugs = 10;
constexpr int marks_for_a_ban = 11;
constexpr int marks_for_seizure = 16;
constexpr Money max_balance = 1'000'000'000'000;

int loan_rate(const Bank& bank) {
  return is_banned_from_the_bus(bank) ? penalty_loan_rate : usual_loan_rate;
}

void deposit(Run& run, Money sum) {
  // Rounded up, or a fortune could go in free, $12 at a time.
  const Money fee = (sum * deposit_fee_percent + 99) / 100;
  run.hero.cash -= sum;
  run.bank.savings += sum - fee;
  run.say("The bank keeps {} for the trouble of keeping the rest.", dollars(fee));
}

void withdraw(Run& run, Money sum) {
  run.bank.savings -= sum;
  run.hero.cash += sum;
  run.say("The teller counts out {}, and looks hurt.", dollars(sum));
}

void borrow(Run& run, Money sum) {
  run.bank.debt += sum;
  run.hero.cash += sum;
  run.say("You sign for {}, and they measure your kneecaps.", dollars(sum));
}

void repay(Run& run, Money sum) {
  Bank& bank = run.bank;
  // A token payment does not excuse the visit.
  if (20 * sum >= bank.debt) bank.marks = std::max(bank.marks - 1, 0);
  bank.debt -= sum;
  run.hero.cash -= sum;
  if (bank.debt == 0) bank.marks = 0;
  run.say("You owe {}.", bank.debt == 0 ? "nothing" : dollars(bank.debt));
}

Dialogue bank_menu(const Run& run) {
  const Bank& bank = run.bank;
  Dialogue menu = shop_menu(run, "The bank");
  menu.body.line(fmt::format("Savings {}, at 6% a week. Debt {}, at {}%.", dollars(bank.savings),
                             dollars(bank.debt), loan_rate(bank)));
  if (bank.marks > 0)
    menu.body.line(style::harm, fmt::format("Visits without paying: {}. At {} they send someone.",
                                            bank.marks, marks_for_thugs));
  const auto offer = [&](const std::string& label, std::string detail, Money max,
                         void (*deal)(Run&, Money)) {
    menu.offer(label, std::move(detail),
               [=](Run& chosen) { ask_for_sum(chosen, label + " how much?", max, deal); });
  };
  offer("Deposit", "8% fee", run.hero.cash, deposit);
  offer("Withdraw", "", bank.savings, withdraw);
  offer("Borrow", "", credit_per_level * run.hero.level - bank.debt, borrow);
  offer("Repay", "", std::min(bank.debt, run.hero.cash), repay);
  return menu;
}

}  // namespace

void charge_interest(Bank& bank) {
  bank.savings = std::min(bank.savings + bank.savings * savings_rate / rate_divisor, max_balance);
  bank.debt = std::min(bank.debt + (bank.debt * loan_rate(bank) + rate_divisor - 1) / rate_divisor,
                       max_balance);
}

bool is_banned_from_the_bus(const Bank& bank) { return bank.marks >= marks_for_a_ban; }

void visit_bank(Run& run) {
  Bank& bank = run.bank;
  if (bank.debt > 0) ++bank.marks;
  if (bank.marks >= marks_for_seizure && bank.savings > 0)
    run.say_bad("The bank has helped itself to your {}.", dollars(std::exchange(bank.savings, 0)));
  if (bank.marks != marks_for_thugs) return run.open(bank_menu);
  run.dialogues.clear();
  send_collectors(run);
}

}  // namespace mudlark::dungeon
