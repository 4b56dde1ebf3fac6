#include "cgtseq/error.hpp"

#include <cerrno>
#include <system_error>

#include "formatted.hpp"

namespace cgtseq {

Error::Error(Kind kind, Finding finding)
    : std::runtime_error(finding.text),
      kind_(kind),
      finding_(std::make_shared<const Finding>(std::move(finding))) {}

void Error::rethrow(std::string message) const {
  Finding reworded = finding();
  reworded.text = std::move(message);
  rethrow_as(std::move(reworded));
}

void Error::rethrow_as(Finding reworded) const {
  switch (kind_) {
    case Kind::input:
      throw InputError(std::move(reworded));
    case Kind::limit:
      throw LimitError(std::move(reworded));
    case Kind::budget:
      throw BudgetError(std::move(reworded));
    case Kind::io:
      throw IoError(std::move(reworded));
    case Kind::cancelled:
      throw Cancelled(std::move(reworded));
    case Kind::other:
      break;
  }
  throw Error(kind_, std::move(reworded));
}

void Error::rethrow_after(const std::string& done, const std::string& n) const {
  Finding longer = finding();
  if (kind_ != Kind::cancelled) {
    longer.text += "; " + done;
  } else if (!n.empty()) {
    longer.values["n"] = n;
  }
  std::string& all = longer.values["done"];
  all += all.empty() ? done : "; " + done;
  rethrow_as(std::move(longer));
}

// These are not inline because hundreds of places throw, and each would compile its own copy.
InputError::InputError(const std::string& message) : Error(Kind::input, {.text = message}) {}
InputError::InputError(Finding finding) : Error(Kind::input, std::move(finding)) {}
LimitError::LimitError(const std::string& message) : Error(Kind::limit, {.text = message}) {}
LimitError::LimitError(Finding finding) : Error(Kind::limit, std::move(finding)) {}
LimitError::LimitError(Kind kind, Finding finding) : Error(kind, std::move(finding)) {}
BudgetError::BudgetError(Finding finding) : LimitError(Kind::budget, std::move(finding)) {}
IoError::IoError(const std::string& message) : Error(Kind::io, {.text = message}) {}
IoError::IoError(Finding finding) : Error(Kind::io, std::move(finding)) {}
Cancelled::Cancelled(Finding finding) : Error(Kind::cancelled, std::move(finding)) {}

IoError IoError::from_errno(std::string_view action) {
  const int reason = errno;
  return IoError({.cause = Cause::system,
                  .text = formatted("{}: {}", action, std::generic_category().message(reason)),
                  .values = {{"errno", std::to_string(reason)}}});
}

}  // namespace cgtseq
