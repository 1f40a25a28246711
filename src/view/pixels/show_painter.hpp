#pragma once

#include "view/theme/theme.hpp"

namespace wakka {

/// Covers the canvas with the scene's show.
void paint_show(Canvas canvas, const Scene& scene, const Theme& theme, Accessibility accessibility);

/// A show's band in the middle of an image of this size, with dimmed `walls` above and below it if there are any.
Image with_scenery(const Image& show, Show::Band band, Size size, const Image* walls);

/// A prop's text, with the scene's caption in place of `{caption}`.
std::string text_of(const Prop& prop, const Scene& scene);

}  // namespace wakka
