#include <set>

#include "cgtseq/bfile.hpp"
#include "cgtseq/bfile/read/chunks.hpp"
#include "cgtseq/text/text.hpp"

namespace cgtseq {

std::map<std::uint64_t, std::string> quote_lines(const Input& input,
                                                 std::span<const Finding> findings) {
  std::set<std::uint64_t> wanted;
  for (const Finding& finding : findings) {
    wanted.insert(finding.line);
  }
  wanted.erase(0);
  std::map<std::uint64_t, std::string> lines;
  const std::unique_ptr<Source> source = open(input);
  ChunkReader reader(*source);
  std::vector<char> buffer;
  std::string_view text;
  try {
    for (std::uint64_t number = 1; lines.size() < wanted.size(); ++number) {
      text = text.empty() ? reader.next(buffer) : text;
      if (text.empty()) {
        break;
      }
      if (const std::string_view line = take_line(text); wanted.contains(number)) {
        lines[number] = excerpt(line);
      }
    }
  } catch (const InputError&) {
    // The reading stops where the file is no longer text, and a finding has said so already.
    return lines;
  } catch (const LimitError&) {
    return lines;
  }
  return lines;
}

}  // namespace cgtseq
