#include "cgtseq/journal.hpp"

#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <map>
#include <thread>

#include "cgtseq/context.hpp"
#include "cgtseq/sums.hpp"
#include "formatted.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"
#include "support/random.hpp"

namespace cgtseq::test {
namespace {

const std::string own_clobber =
    R"(hit(p,c,d) = [L(replace(replace(p,i,"."),j,c)) | i <- [1..#p], p[i] == c;
                     j <- [i-2,i+2,if(i%2,i+1,i-1)], j >= 1 && j <= #p && p[j] == d];
       L(p) = {hit(p,"x","o") | hit(p,"o","x")}; )";

class Saved : public ::testing::Test {
 protected:
  struct Killed {};
  struct Ending {
    std::string answer;
    std::uint64_t steps = 0;
  };

  void TearDown() override { start_afresh(); }
  void start_afresh() const {
    std::filesystem::remove(path);
    std::filesystem::remove(cache_path);
  }

  static std::string answer_to(const std::string& game) {
    Games games;
    const GameSum sum(games, game);
    const bool is_valued = game.starts_with("cram") || game.starts_with("nodekayles");
    return is_valued ? games.to_string(sum.value())
                     : std::string(1, static_cast<char>(sum.outcome()));
  }

  // The answer is empty if the search is killed.
  [[nodiscard]] Ending search(const std::string& game,
                              std::uint64_t most_steps = UINT64_MAX) const {
    StateFile state(path);
    Ending ending;
    const Request request({.budget = no_step_limit,
                           .threads = 1,
                           .on_progress =
                               [&](const Progress& progress) {
                                 if (ending.steps = progress.done; ending.steps > most_steps) {
                                   throw Killed();
                                 }
                               },
                           .journal = &state});
    try {
      ending.answer = answer_to(game);
      ending.steps = request.steps();
    } catch (const Killed&) {  // NOLINT(bugprone-empty-catch): the steps are known
    }
    return ending;
  }

  [[nodiscard]] std::vector<std::string> statements() const {
    std::vector<std::string> all;
    StateFile(path).read(
        [&](std::string_view text, std::uint64_t /*steps*/) { all.emplace_back(text); });
    return all;
  }

  const std::string path =
      std::filesystem::temp_directory_path() / formatted("cgtseq-state-{}", ::getpid());
  const std::string cache_path = path + ".cgtseq-cache";
  Random random;
};

TEST_F(Saved, AFinishedSearchIsNotRepeated) {
  for (const std::string& game : std::vector<std::string>{
           "cram(4,8) + cram(5,6)", "nodekayles(grid(5,8))", "nodekayles(grid(3,34))",
           "domineering(6,8)", "clobber(xoxox/oxoxo/xoxox/oxoxo)", "col(grid(5,5))",
           "toads(ttttt......fffff) + 1/2", "chomp([11,11,10,10,9,9,8,8,7])",
           "-domineering(5,5) + clobber(xoxoxo/oxoxox/xoxoxo)"}) {
    start_afresh();
    const Ending first = search(game);
    const Ending second = search(game);
    EXPECT_EQ(first.answer, answer_to(game)) << game;
    EXPECT_EQ(second.answer, first.answer) << game;
    EXPECT_LT(2 * second.steps, first.steps) << game;
    EXPECT_FALSE(std::filesystem::exists(cache_path)) << game;
  }
}

TEST_F(Saved, AKilledSearchLosesAtMostATenthOfItsWork) {
  for (const std::string game : {"cram(5,7)", "nodekayles(grid(3,38))"}) {
    start_afresh();
    const Ending whole = search(game);
    start_afresh();
    const Ending killed = search(game, whole.steps * 2 / 3);
    const Ending resumed = search(game);
    EXPECT_EQ(killed.answer, "");
    EXPECT_EQ(resumed.answer, whole.answer);
    EXPECT_LT(killed.steps + resumed.steps, whole.steps * 11 / 10) << game;
  }
}

// A statement about a board is in the notation of games, so a search with no state can check it.
TEST_F(Saved, EachStatementIsTrue) {
  for (const std::string game :
       {"cram(5,6)", "domineering(6,8)", "clobber(xoxox/oxoxo/xoxox/oxoxo)",
        "toads(ttttt......fffff) + ^"}) {
    start_afresh();
    static_cast<void>(search(game));
    const std::vector<std::string> all = statements();
    ASSERT_GT(all.size(), 20) << game;
    for (int round = rounds(40); round > 0; --round) {
      const std::string& text = random.pick(all);
      const std::string claim = text.substr(text.find(" is ") + 4) + ' ';
      const std::string found = answer_to(text.substr(0, text.find(" is ")));
      if (claim.starts_with("won by ")) {
        const char winner = claim[7];
        EXPECT_TRUE(found[0] == winner || found == (claim.ends_with("first ") ? "N" : "P")) << text;
      } else {
        const std::map<std::string, std::string> in_full{{"0", "*0"}, {"*", "*1"}};
        const std::string nimber = in_full.contains(found) ? in_full.at(found) : found;
        EXPECT_NE(claim.find(nimber + ' ') != std::string::npos, claim.starts_with("not")) << text;
      }
    }
  }
}

TEST_F(Saved, ADefinitionIsKnownByItsRules) {
  const std::string position = R"(L("xooxxooxxooxxoox"))";
  const Ending first = search(own_clobber + position);
  EXPECT_EQ(first.answer, answer_to("clobber(xoxoxoxo/oxoxoxox)"));
  const Ending respaced =
      search("unused(n) = n; \\\\ Clobber's \"ladder\n" + own_clobber + "\n" + position);
  EXPECT_EQ(respaced.answer, first.answer);
  EXPECT_LT(4 * respaced.steps, first.steps);

  // In these rules, only the helper differs: a stone cannot move back along the ladder.
  std::string other = own_clobber;
  other.replace(other.find("i-2,"), 4, "i+2,");
  const Ending beside = search(other + position);
  start_afresh();
  const Ending alone = search(other + position);
  EXPECT_EQ(beside.answer, alone.answer);
  EXPECT_GE(beside.steps, alone.steps * 9 / 10);
}

TEST_F(Saved, DamageNeverChangesAnAnswer) {
  for (int round = rounds(4); round > 0; --round) {
    start_afresh();
    static_cast<void>(search("cram(4,9)", 12'000'000));
    for (const std::string& damaged : {path, cache_path}) {
      std::string bytes = read_file(damaged);
      ASSERT_GT(bytes.size(), 10'000);
      for (std::size_t at = 30; (at += 1 + random.below(100)) < bytes.size();) {
        const char other = bytes[at] == '.' ? '#' : static_cast<char>(bytes[at] ^ 1);
        bytes[at] = damaged == path || at > bytes.size() / 2 ? other : bytes[at];
      }
      std::ofstream(damaged, std::ios::binary) << bytes.substr(0, bytes.size() - random.below(50));
    }
    EXPECT_EQ(search("cram(4,9)").answer, "*");
  }
}

// Each of these questions would take far more than the steps that it is allowed.
TEST_F(Saved, AFileOfVersion1Opens) {
  std::filesystem::copy_file(project_path("tests/search/version1.state"), path);
  StateFile state(path);
  for (const auto& [game, left_wins] : std::vector<std::pair<std::string, bool>>{
           {"cram(5,8) + *", false},
           {"nodekayles(grid(6,7)) + *3", false},
           {"nodekayles(grid(3,40)) + *2", false},
           {"domineering(8,8)", true},
           {"domineering(8,8) + {1/2+v|-1*}", true},
           {"clobber(oxoxoxoxoxoxoxoxox/xoxoxoxoxoxoxoxoxo)", false},
           {"col(grid(5,5))", false},
           {"nogo(..../..../....)", false},
           {own_clobber + R"(L("xooxxooxxooxxooxxo"))", false}}) {
    const Request request({.budget = 1, .journal = &state});
    Games games;
    EXPECT_EQ(GameSum(games, game).wins(Side::left), left_wins) << game;
    EXPECT_LT(request.steps(), 300'000) << game;
  }
}

/// Stands for the processes of one job, and loses some of their messages.
class Office {
 public:
  class Desk final : public Peers {
   public:
    Desk(Office& office, std::size_t number) : office_(office), number_(number) {}

    [[nodiscard]] unsigned count() const override { return desks; }
    [[nodiscard]] unsigned rank() const override { return static_cast<unsigned>(number_); }
    void send(std::span<const TableRecord> records) override {
      const std::lock_guard lock(office_.mutex_);
      for (std::size_t other = 0; other < desks; ++other) {
        if (other != number_ && !office_.random_.one_in(10)) {
          office_.trays_.at(other).emplace_back(records.begin(), records.end());
        }
      }
    }
    bool receive(std::vector<TableRecord>& records) override {
      const std::lock_guard lock(office_.mutex_);
      auto& tray = office_.trays_.at(number_);
      if (tray.empty()) {
        return false;
      }
      records = std::move(tray.front());
      tray.pop_front();
      office_.delivered += records.size();
      return true;
    }

   private:
    Office& office_;
    std::size_t number_;
  };

  static constexpr unsigned desks = 4;
  std::size_t delivered = 0;

 private:
  std::mutex mutex_;
  Random random_;
  std::array<std::deque<std::vector<TableRecord>>, desks> trays_;
};

// Each desk takes the games in another order, so that it also hears of questions that it is not at.
TEST(Threads, ThatStandForProcessesShareASearchAndAgree) {
  const std::vector<std::string> games{"cram(5,6) + *2",
                                       "cram(4,7) + *3",
                                       "domineering(6,8)",
                                       "domineering(8,6)",
                                       "clobber(xoxoxo/oxoxox/xoxoxo)",
                                       "snort(grid(3,8))"};
  const auto outcome_of = [](const std::string& game) {
    Games values;
    return GameSum(values, game).outcome();
  };
  std::vector<Outcome> wanted(games.size());
  std::ranges::transform(games, wanted.begin(), outcome_of);
  Office office;
  {
    std::vector<std::jthread> processes;
    processes.reserve(Office::desks);
    for (unsigned number = 0; number < Office::desks; ++number) {
      processes.emplace_back([&, number] {
        Office::Desk desk(office, number);
        const Request request({.threads = 1 + (number % 2), .peers = &desk});
        for (std::size_t i = 0; i < games.size(); ++i) {
          const std::size_t which = number == 2 ? i ^ 1 : i;
          EXPECT_EQ(outcome_of(games[which]), wanted[which]) << games[which];
        }
      });
    }
  }
  EXPECT_GT(office.delivered, 1000);
}

}  // namespace
}  // namespace cgtseq::test
