// The exceptions of the library. Each message is one line that names the cause.
#pragma once

#include <stdexcept>

namespace cgtseq {

class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Malformed text, or an argument outside the domain.
class InputError : public Error {
 public:
  using Error::Error;
};

/// A well-formed request that is past a limit of docs/limits.md.
class LimitError : public Error {
 public:
  using Error::Error;
};

/// A failed read or write.
class IoError : public Error {
 public:
  using Error::Error;
};

}  // namespace cgtseq
