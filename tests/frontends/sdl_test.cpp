#include "frontends/sdl/controls.hpp"
#include "frontends/sdl/system_font.hpp"
#include "support/app_driver.hpp"

// Fontconfig keeps its configuration until the program ends, behind offsets that the leak checker cannot follow.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" [[gnu::visibility("default")]] const char* __lsan_default_suppressions() { return "leak:libfontconfig.so"; }

namespace wakka {

using SdlControls = AppDriver;

TEST_F(SdlControls, APadPluggedInLaterStartsAndSteersAndItsLossPauses) {
  SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  ASSERT_EQ(SDL_Init(SDL_INIT_VIDEO), 0);
  {
    open_game(context(), {});
    Window window(app());
    Controls controls(app(), window);
    const auto pump = [&] { controls.read(); };
    pump();
    const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 2, 15, 0);
    SDL_Joystick* pad = SDL_JoystickOpen(device);
    pump();
    for (const int state : {SDL_PRESSED, SDL_RELEASED, SDL_PRESSED}) {
      SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, static_cast<Uint8>(state));
      pump();
    }
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 30'000);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -12'000);
    pump();
    wait_ms(200);
    EXPECT_EQ(scene().cast.player().heading, Direction::right);
    SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(device);
    pump();
    EXPECT_EQ(page().title, "PAUSED");
  }
  SDL_Quit();
}

TEST_F(SdlControls, EachPadIsASeatAndLosingOnePauses) {
  SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  ASSERT_EQ(SDL_Init(SDL_INIT_VIDEO), 0);
  {
    open_game(context(), {.setup = {.versus = Versus{}}});
    Window window(app());
    Controls controls(app(), window);
    std::array<SDL_Joystick*, 2> pads{};
    for (SDL_Joystick*& pad : pads)
      pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 2, 15, 0));
    controls.read();
    const auto press = [&](std::size_t pad, SDL_GameControllerButton button) {
      for (const int state : {SDL_PRESSED, SDL_RELEASED}) {
        SDL_JoystickSetVirtualButton(pads[pad], button, static_cast<Uint8>(state));
        controls.read();
      }
    };
    for (const std::size_t pad : {0U, 1U, 0U}) press(pad, SDL_CONTROLLER_BUTTON_A);
    SDL_JoystickSetVirtualAxis(pads[0], SDL_CONTROLLER_AXIS_LEFTX, 30'000);
    press(1, SDL_CONTROLLER_BUTTON_DPAD_UP);
    wait_ms(2900);
    EXPECT_EQ(scene().cast.player().heading, Direction::right);
    EXPECT_EQ(scene().cast.ghosts()[0].heading, Direction::up);
    for (SDL_Joystick* pad : pads) SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(1);
    controls.read();
    EXPECT_EQ(page().title, "PAUSED");
    EXPECT_THAT(page().toast, HasSubstr("Player 2's pad"));
  }
  SDL_Quit();
}

TEST_F(SdlControls, TextInputAndTheScreenSaversBlockAreOnOnlyWhileTheyAreNeeded) {
  SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
  ASSERT_EQ(SDL_Init(SDL_INIT_VIDEO), 0);
  {
    Window window(app());
    Controls controls(app(), window);
    const auto state = [&] {
      window.show();
      controls.read();
      return concat(SDL_IsTextInputActive() == SDL_TRUE ? "text" : "keys",
                    SDL_IsScreenSaverEnabled() == SDL_TRUE ? "" : ", awake");
    };
    open_game(context(), {});
    EXPECT_EQ(state(), "keys");
    type("o");
    choose("Seed");
    EXPECT_EQ(state(), "text");
    type("escape escape enter");
    EXPECT_EQ(state(), "keys, awake");
    type("escape");
    EXPECT_EQ(state(), "keys");
    EXPECT_STREQ(SDL_GetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR), "0");
  }
  SDL_Quit();
}

TEST_F(SdlControls, AStillScreenIsDrawnAgainWhenTheSystemHasLostItsTextures) {
  SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
  ASSERT_EQ(SDL_Init(SDL_INIT_VIDEO), 0);
  {
    screens().open(route::Settings{});
    Window window(app());
    Controls controls(app(), window);
    for (int frame = 0; frame < 2; ++frame) {  // Showing a new window brings events of its own.
      controls.read();
      window.show();
    }
    SDL_Window* shown = nullptr;
    for (Uint32 id = 1; shown == nullptr && id < 100; ++id) shown = SDL_GetWindowFromID(id);
    SDL_Surface* screen = SDL_GetWindowSurface(shown);
    const std::span pixels(static_cast<Uint32*>(screen->pixels), static_cast<std::size_t>(screen->w * screen->h));
    for (const Uint32 type : {SDL_USEREVENT, SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET}) {
      std::ranges::fill(pixels, 0);
      SDL_Event event{.type = type};
      SDL_PushEvent(&event);
      controls.read();
      window.show();
      EXPECT_EQ(std::ranges::max(pixels) > 0, type != SDL_USEREVENT);
    }
  }
  SDL_Quit();
}

TEST(SystemFont, HasLettersOfOtherScripts) {
  const auto drawn = [](const char* text) { return draw_in_system_font(text, {16, 16, 22}); };
  // The box for a missing letter would hold its number, and be wider or narrower than a square.
  EXPECT_NEAR(drawn("迷").width(), 16, 1);
  EXPECT_NE(drawn("迷"), drawn("宫"));
  EXPECT_NE(drawn("â"), drawn("a"));
  EXPECT_GT(std::ranges::max(drawn("迷")), 128);
}

}  // namespace wakka
