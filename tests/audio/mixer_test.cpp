#include "audio/mixer.hpp"

#include <thread>

#include "agents/bots/bot.hpp"
#include "play/seats.hpp"
#include "support/app_driver.hpp"

namespace wakka {
namespace {

Clip rendered(Mixer& mixer, int millis) {
  Clip clip(static_cast<std::size_t>(sample_rate * millis / 1000));
  mixer.render(clip);
  return clip;
}

int peak_of(const Clip& clip) { return std::ranges::max(clip); }

int cycles_in(const Clip& clip) {
  int cycles = 0;
  for (std::size_t at = 1; at < clip.size(); ++at) cycles += clip[at - 1] < 0 && clip[at] >= 0 ? 1 : 0;
  return cycles;
}

}  // namespace

TEST(Synth, PlaysThePitchAndLengthThatItIsGiven) {
  for (const auto& [score, hertz] :
       {std::pair{"square 50 A4/1000", 440}, {"sine 50 s12/1000", 523}, {"triangle 50 100>300/1000", 200}}) {
    Clip clip;
    add_voice(clip, score, false);
    EXPECT_EQ(clip.size(), 44'100U);
    EXPECT_NEAR(cycles_in(clip), hertz, 1) << score;
  }
}

TEST(Sound, EachGhostOfAnEnergizerSoundsHigherUnlessThatIsTurnedOff) {
  for (const char* theme : {"arcade", "trail", "pocket"}) {
    Mixer mixer;
    const auto pitch_of = [&](Event event) {
      mixer.hush();
      mixer.play(SoundBank::named(theme), Events(event));
      return cycles_in(rendered(mixer, 100));
    };
    const int first = pitch_of(Event::ghost_eaten);
    for (int last = first, ghost = 1; ghost < 4; ++ghost) {
      const int pitch = pitch_of(Event::ghost_eaten);
      EXPECT_GT(pitch, last) << theme << ghost;
      last = pitch;
    }
    pitch_of(Event::energizer_eaten);
    EXPECT_EQ(pitch_of(Event::ghost_eaten), first) << theme;
    mixer.let_ghosts_rise(false);
    EXPECT_EQ(pitch_of(Event::ghost_eaten), first) << theme;
  }
}

TEST(Sound, TheSirenRisesAsTheDotsGo) {
  int last = 0;
  for (const int eaten : {0, 60, 120, 180, 243}) {
    Mixer mixer;
    mixer.set_ambience(SoundBank::named("arcade"), siren_for(eaten, 244));
    const int pitch = cycles_in(rendered(mixer, 2000));
    EXPECT_GT(pitch, last + 50);
    last = pitch;
  }
}

TEST(Sound, EveryGameSoundsItsMainEventsWithoutClipping) {
  for (const GameInfo* game : all_games()) {
    for (const Event event : {Event::game_started, Event::dot_eaten, Event::energizer_eaten, Event::ghost_eaten,
                              Event::caught, Event::level_cleared}) {
      Mixer mixer;
      mixer.play(SoundBank::named(game->name), Events(event));
      EXPECT_THAT(peak_of(rendered(mixer, 1000)), testing::AllOf(testing::Gt(1500), testing::Lt(30'000))) << game->name;
    }
  }
}

/// The level is the mean square of four minutes of play, against full scale.
TEST(Sound, TheFourGamesAreWithinThreeDecibels) {
  constexpr std::uint64_t minutes = 4;
  std::vector<double> levels;
  for (const GameInfo* game : all_games()) {
    double energy = 0;
    for (std::uint64_t seed = 1; seed <= minutes; ++seed) {
      Mixer mixer;
      const Plan plan{.setup = {.game = std::string(game->name), .endless_lives = true, .seed = seed},
                      .lineup = {BotOptions{"greedy"}}};
      SeatedRun seated(plan, Timeline(Game(plan.setup)));
      for (int slice = 0; slice < 3000; ++slice) {
        advance_aloud(seated.run, mixer, Micros{20'000}, 100);
        const Clip clip = rendered(mixer, 20);
        for (std::size_t at = 0; at < clip.size(); at += 7) {  // Every seventh sample is enough, and quicker.
          ASSERT_LT(clip[at], 32'767) << game->name;
          energy += 7.0 * clip[at] * clip[at];
        }
      }
    }
    levels.push_back(10 * std::log10(energy / (60.0 * minutes * sample_rate) / 32768 / 32768));
  }
  RecordProperty("decibels", testing::PrintToString(levels));
  EXPECT_LT(std::ranges::max(levels) - std::ranges::min(levels), 3) << testing::PrintToString(levels);
}

using MenuSounds = AppDriver;

TEST_F(MenuSounds, AreHeardAndQuiet) {
  screens().open(route::Home{});
  wait_ms(500);
  EXPECT_EQ(peak_of(rendered(context().mixer, 200)), 0);
  for (const char* key : {"down", "enter", "escape"}) {
    type(key);
    wait_ms(10);
    EXPECT_THAT(peak_of(rendered(context().mixer, 200)), testing::AllOf(testing::Gt(500), testing::Lt(3000))) << key;
  }
}

TEST(Sound, HushAndVolumeZeroAreSilent) {
  Mixer mixer;
  mixer.play(SoundBank::named("arcade"), Events(Event::game_started));
  mixer.set_volume(0);
  EXPECT_EQ(peak_of(rendered(mixer, 100)), 0);
  mixer.set_volume(100);
  mixer.hush();
  EXPECT_EQ(peak_of(rendered(mixer, 100)), 0);
}

TEST(Sound, CrossesThreadsWithoutEitherWaiting) {
  Mixer mixer;
  const SoundBank& bank = SoundBank::named("arcade");
  for (int unheard = 0; unheard < 1000; ++unheard) mixer.play(bank, Events(Event::dot_eaten));  // Nobody listens yet.
  std::atomic<int> blocks_heard = 0;
  std::thread speaker([&] {
    while (blocks_heard < 200) blocks_heard += peak_of(rendered(mixer, 5)) > 0 ? 1 : 0;
  });
  for (int turn = 0; blocks_heard < 200; ++turn) {
    mixer.play(bank, Events(Event::dot_eaten));
    mixer.set_ambience(bank, turn % 2 == 0 ? Ambience::eyes : Ambience::fright);
  }
  speaker.join();
  EXPECT_EQ(blocks_heard, 200);
}

}  // namespace wakka
