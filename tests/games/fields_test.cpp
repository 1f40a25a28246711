// Saving, hashing and comparing states all go by their `fields`, and so does the test of the fast path.

#include <set>
#include <typeinfo>

#include "support/support.hpp"

namespace wakka {
namespace {

struct Anything {
  template <class Member>
  operator Member() const;
};

/// An aggregate takes at most as many initialisers as it has members.
template <class Aggregate, class... Taken>
constexpr std::size_t member_count() {
  constexpr std::size_t count = requires { Aggregate{Taken{}...}; } ? sizeof...(Taken) : 0;
  if constexpr (sizeof...(Taken) < 40) return std::max(count, member_count<Aggregate, Taken..., Anything>());
  return count;
}

/// The types, in a value and all that it holds, whose `fields` leave a member out.
template <class Value>
std::set<std::string> incomplete_in(Value& value) {
  std::set<std::string> names;
  if constexpr (std::ranges::range<Value>) {
    for (auto& element : value) names.merge(incomplete_in(element));
  } else if constexpr (std::is_class_v<Value>) {
    std::set<const void*> members;
    std::size_t bytes = 0;
    auto visit = [&](auto&&... listed) {
      ((members.insert(&listed), bytes += sizeof(listed), names.merge(incomplete_in(listed))), ...);
    };
    value.fields(visit);
    bool is_complete = true;  // A class that owns memory lists what that holds, and the tests of saving cover it.
    if constexpr (std::is_aggregate_v<Value>) {
      is_complete = members.size() == member_count<Value>();
    } else if constexpr (std::is_trivially_copyable_v<Value>) {
      is_complete = bytes == sizeof(Value);
    }
    if (!is_complete) names.insert(typeid(Value).name());
  }
  return names;
}

struct Forgetful {
  int listed = 0;
  bool forgotten = false;

  template <class Visit>
  void fields(Visit& visit) {
    visit(listed, listed);
  }
};

}  // namespace

TEST(Fields, ListEveryMemberOfEveryState) {
  for (const GameInfo* info : all_games()) {
    Game({.game = std::string(info->name)}).visit([](auto match) {
      EXPECT_THAT(incomplete_in(match.state), IsEmpty());
      EXPECT_THAT(incomplete_in(match.counters), IsEmpty());
    });
  }
  // With the fast path the arcade game's state is wrapped in a class, which adds only a forecast.
  arcade::State plain;
  Contest contest;
  EXPECT_THAT(incomplete_in(plain), IsEmpty());
  EXPECT_THAT(incomplete_in(contest), IsEmpty());
}

TEST(Fields, ThatLeaveAMemberOutAreFoundHoweverDeep) {
  std::array<std::array<Forgetful, 1>, 2> nested;
  EXPECT_THAT(incomplete_in(nested), ElementsAre(HasSubstr("Forgetful")));
}

}  // namespace wakka
