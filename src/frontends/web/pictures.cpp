#include "frontends/web/pictures.hpp"

#include <utility>

namespace wakka {
namespace {

using emscripten::val;

val area_for_script(Rect area) { return val::array(std::vector{area.x, area.y, area.width, area.height}); }

val patch_for_script(const Patch& patch) {
  const Grid<Sprite::Rgba>& pixels = patch.sprite->pixels;
  val object = val::object();
  object.set("area", area_for_script(patch.area));
  object.set("width", pixels.width());
  object.set("height", pixels.height());
  object.set("enlargement", patch.enlargement());
  object.set("address", reinterpret_cast<std::uintptr_t>(pixels[{}].data()));
  return object;
}

}  // namespace

std::optional<Frame> Pictures::frame_for(int slot, const Viewport& viewport, bool is_new) {
  const Page& page = display_.page();
  if (slot == stage) {
    display_.resize(viewport.size, viewport.density);
    return is_new ? display_.frame() : display_.paint();
  }
  if (slot == wallpaper) return stills_.paint(lay_out_wallpaper(page, viewport, stills_.measure()), {});
  const std::vector<Row>& rows = page[block::rows].all;
  if (slot >= std::ssize(rows)) return std::nullopt;
  const Row& row = rows[static_cast<std::size_t>(slot)];
  if (!row.picture || (std::exchange(painted_[slot].row_picture, row.picture) == row.picture && !is_new))
    return std::nullopt;
  PagePainter& painter = page.kind == PageKind::home ? demos_[slot] : stills_;
  return painter.paint(lay_out_row_picture(page, viewport, row, painter.measure()), page.accessibility);
}

val Pictures::paint(int slot, const Viewport& viewport, bool is_new) {
  if (std::exchange(screen_, display_.page().id) != display_.page().id) painted_.clear();
  std::optional<Frame> frame = frame_for(slot, viewport, is_new);
  if (!frame) return val::null();
  std::vector<int> versions;
  for (const Patch& patch : *frame) versions.push_back(patch.sprite ? patch.sprite->version : 0);
  const Rect prompt = slot == stage ? display_.layout().prompt : Rect{};
  const Rect pad = slot == stage ? display_.layout().pad : Rect{};
  Painted& last = painted_[slot];
  // A still screen costs no battery.
  if (!is_new && *frame == last.frame && versions == last.versions && prompt == last.prompt && pad == last.pad)
    return val::null();
  last = {last.row_picture, std::move(*frame), std::move(versions), prompt, pad};
  val picture = val::object();
  picture.set("patches", val::array());
  picture.set("border", std::string());
  picture.set("promptY", prompt.middle().y);
  picture.set("pad", val::array(std::vector{pad.width, pad.height}));
  for (const Patch& patch : last.frame) {
    if (patch.sprite) picture["patches"].call<void>("push", patch_for_script(patch));
    if (!patch.sprite) picture.set("border", to_text(patch.colour));
  }
  return picture;
}

}  // namespace wakka
