#include "frontends/sdl/controls.hpp"
#include "support/app_driver.hpp"

namespace wakka {

using SdlControls = AppDriver;

TEST_F(SdlControls, APadPluggedInLaterStartsAndSteersAndItsLossPauses) {
  SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  ASSERT_EQ(SDL_Init(SDL_INIT_VIDEO), 0);
  {
    open_game(shell(), {});
    const Window window;
    Controls controls(app());
    const auto pump = [&] {
      for (SDL_Event event; SDL_PollEvent(&event) != 0;) controls.handle(event, window);
    };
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

}  // namespace wakka
