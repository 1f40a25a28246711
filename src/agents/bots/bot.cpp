#include "agents/bots/bot.hpp"

#include "agents/bots/greedy.hpp"
#include "agents/bots/search_policy.hpp"
#include "agents/bots/simple_policies.hpp"
#include "core/fields.hpp"
#include "core/message.hpp"
#include "core/named.hpp"

namespace wakka {
namespace {

/// A memory begins with a hash of this and the rest. Change it whenever a policy's `fields` change.
constexpr int memory_format = 1;

/// Makes a bot of a policy: a class that is built from a seed and the options, and maps a `Match` to an `Input`.
template <class Policy, class SomeMatch>
class PolicyBot final : public Bot {
 public:
  PolicyBot(std::uint64_t seed, const BotOptions& options) : policy_(seed, options) {}

  Input choose(const Game& game) override { return policy_(game.match<SomeMatch>()); }

  void play(Game& game, std::int64_t last_tick, std::vector<Input>* record) override {
    auto& match = game.match<SomeMatch>();
    while (match.counters.ticks < last_tick && !match.status().over) {
      const auto [input, ticks] = next_inputs(match, last_tick - match.counters.ticks);
      const int played = match.hold_for(input, ticks).ticks;
      if (record != nullptr) record->insert(record->end(), static_cast<std::size_t>(played), input);
    }
  }

  std::string memory() const override {
    ByteWriter fields;
    fields(policy_);
    ByteWriter whole;
    whole(hash_of(memory_format, fields.bytes()), fields.bytes());
    return whole.bytes();
  }

  void recall(std::string_view memory) override {
    ByteReader reader(memory);
    const auto hash = reader.read<std::uint64_t>();
    if (hash == hash_of(memory_format, memory.substr(sizeof(hash)))) reader(policy_);
  }

 private:
  InputRun next_inputs(const SomeMatch& match, std::int64_t most_ticks) {
    if constexpr (requires { policy_.next_run(most_ticks); }) return policy_.next_run(most_ticks);
    return {policy_(match), 1};
  }

  Policy policy_;
};

template <template <class> class Policy>
std::unique_ptr<Bot> make(const Game& game, const BotOptions& options) {
  BotOptions fitted = options;
  fitted.sees_luck = options.sees_luck || !game.has_luck();
  return game.visit([&]<class SomeMatch>(const SomeMatch&) -> std::unique_ptr<Bot> {
    return std::make_unique<PolicyBot<Policy<SomeMatch>, SomeMatch>>(game.seed(), fitted);
  });
}

constexpr std::array bots{
    BotInfo{"idle", msgid("never touches the stick"), make<IdlePolicy>},
    BotInfo{"random", msgid("holds a random direction for 1 to 30 ticks"), make<RandomPolicy>},
    BotInfo{"greedy", msgid("goes for the nearest food that it can reach before a ghost"), make<GreedyPolicy>},
    BotInfo{"search", msgid("looks ahead on copies of the game"), make<SearchPolicy>},
};

}  // namespace

std::span<const BotInfo> all_bots() { return bots; }

const BotInfo& bot_named(std::string_view name) { return named(all_bots(), name, "bot"); }

}  // namespace wakka
