// A command, described once. The argument parser, the help, the man page and the bash completion
// are all made from these descriptions.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cgtseq::cli {

/// The exit codes have the same meanings as those of cmp. `no_result` exits as `trouble` does, but
/// it leaves the file of --output as it was.
enum class Exit : std::uint8_t { done = 0, difference = 1, trouble = 2, no_result };

/// What an option's value or an operand is, for checking and completion.
enum class Holds : std::uint8_t { nothing, text, count, budget, file, sequence, game };

struct Flag {
  std::string_view name;  // "--output"
  std::string_view value_name;
  Holds holds = Holds::nothing;
  std::string_view help;
  std::vector<std::string> choices = {};  // the first is the default
  std::string_view letter = {};           // "-o"
  bool repeats = false;
};

struct Operand {
  static constexpr int many = -1;

  std::string_view name;
  Holds holds = Holds::text;
  std::string_view help;
  int least = 1;
  int most = 1;
};

class Arguments {
 public:
  /// The values that were given, under the name of their flag or operand.
  std::map<std::string, std::vector<std::string>, std::less<>> values;
  std::map<std::string, std::string, std::less<>> defaults;

  [[nodiscard]] bool has(std::string_view name) const { return !all(name).empty(); }
  [[nodiscard]] const std::vector<std::string>& all(std::string_view name) const;
  /// The value that was given. Otherwise it is the default, or empty if there is none.
  [[nodiscard]] std::string text(std::string_view name) const;
  [[nodiscard]] std::optional<unsigned> count(std::string_view name) const;
};

struct Command {
  std::string_view name;
  std::string_view summary;
  std::vector<Operand> operands;
  std::vector<Flag> flags;
  std::vector<std::string_view> examples;  // each without "cgtseq "
  Exit (*run)(const Arguments&);
  std::string_view details = {};  // lines for the help and the man page
  /// The file of --output usually gets whatever the command prints. If this is set, it is a b-file,
  /// and the command writes it.
  bool writes_bfile = false;

  /// The usage line, such as "bfile [OPTIONS] SEQ [RANGE]".
  [[nodiscard]] std::string synopsis() const;
};

[[nodiscard]] std::span<const Command> commands();

Command list_command();
Command terms_command();
Command eval_command();
Command bfile_command();
Command verify_command();
Command lint_command();
Command diff_command();
Command check_command();
Command identify_command();
Command decode_command();
Command encode_command();
Command value_command();
Command compare_command();
Command thermograph_command();
Command hackenbush_command();
Command play_command();
Command heap_command();
Command table_command();
Command period_command();
Command plot_command();
Command manual_command();
Command completion_command();

/// Every command accepts these. Each lists in its own flags those that make a difference to it.
[[nodiscard]] std::span<const Flag> shared_flags();

// These operands and flags are used by several commands.
Operand sequence_operand();
Operand range_operand();
Flag format_flag(std::vector<std::string> choices);
Flag output_flag();
Flag threads_flag();
Flag time_flag();
Flag form_flag();
Flag budget_flag();
Flag memory_flag();
Flag state_flag();
Flag keep_going_flag();
Flag offset_flag();
Flag rules_flag();
Flag cgsuite_flag();
Flag outcome_flag();
Flag misere_flag();

}  // namespace cgtseq::cli
