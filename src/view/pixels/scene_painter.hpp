#pragma once

#include <functional>

#include "view/camera.hpp"
#include "view/theme/theme.hpp"

namespace wakka {

/// The size of the screen that shows a scene.
Size screen_size(const Scene& scene);

/// The same, except that a show has the size of its own stage.
inline Size picture_size(const Scene& scene) {
  return scene.show.empty() ? screen_size(scene) : Theme::of(scene).stage_of(scene.show);
}

/// Where its maze lies on that screen.
Camera camera_for(const Scene& scene);
Camera camera_for(const Scene& scene, const Theme& theme, Size screen);

/// Draws scenes in software. It keeps the latest maze's backdrop, so use one painter for many frames.
class ScenePainter {
 public:
  /// Covers the whole canvas, whose coordinates must start at 0.
  Camera paint(Canvas canvas, const Scene& scene, Accessibility accessibility = {});

  /// The same into an image, which is given the scene's own size.
  Camera paint(Image& image, const Scene& scene, Accessibility accessibility = {});

  /// Paints the parts that differ from `before`, each as large as `widened` makes it, and leaves the rest undefined.
  /// The parts that it returns are good until the thread's next call.
  std::span<const Rect> paint_changes(Canvas canvas, const Scene& before, const Scene& scene,
                                      const std::function<Rect(Rect)>& widened = std::identity());

  /// `Theme::of`, without a search if it is the latest one.
  const Theme& use_theme_of(const Scene& scene);

  /// The bare maze of the scene that was painted last. Null if it has none.
  const Image* walls(const Scene& scene) { return scene.maze ? &backdrop(scene, false) : nullptr; }

 private:
  void paint_parts(Canvas canvas, const Scene& scene, std::span<const Rect> parts);
  const Image& backdrop(const Scene& scene, bool lit);

  std::string_view theme_name_;
  std::string_view variant_;
  const Theme* theme_ = nullptr;
  MazePtr maze_;
  std::array<std::shared_ptr<const Image>, 2> backdrops_;  ///< Plain and lit. Copies of a painter share them.
};

}  // namespace wakka
