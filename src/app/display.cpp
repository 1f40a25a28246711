#include "app/display.hpp"

namespace wakka {
namespace {

/// How far something that spans `start` to `end` must move to lie between `from` and `to`.
int shift_into(int start, int end, int from, int to) { return std::max(std::min(to - end, 0), from - start); }

}  // namespace

void Display::advance(Micros elapsed) {
  gestures_.advance(std::min(elapsed, App::longest_frame), surface());
  app_.advance(elapsed);
}

void Display::lay_out_page() {
  page_ = app_.page();
  const Page& page = page_;  // Through this, no block is added by looking for it.
  viewport_.scaling = static_cast<Scaling>(app_.context().settings()[Setting::scaling]);
  std::erase_if(memories_, [&](const auto& entry) { return entry.first > page.id; });  // Those have closed.
  Memory& memory = memories_[page.id];
  const Memory before = memory;
  memory.view.zoom *= std::pow(1.5, page[block::board].zoom_steps - before.zoom_steps);
  const auto lay_out_again = [&] {
    layout_ = lay_out_(page, viewport_, memory.view, painter_.measure());
    memory = {layout_.view, page.selected(), page.has(block::board) ? page.scene()->cursor : std::nullopt,
              page[block::board].zoom_steps};
  };
  lay_out_again();
  if (memory.selected == before.selected && memory.cursor == before.cursor && memory.zoom_steps == before.zoom_steps)
    return;
  reveal_what_keys_chose(before);
  lay_out_again();
}

/// What a pointer chose is in view already, and must not move from under it.
void Display::reveal_what_keys_chose(const Memory& before) {
  if (before.selected >= 0 || before.cursor) {
    if (app_.was_last_pointed()) return;
  }
  const Rect list = layout_.scrolling;
  const Rect row = layout_.selected;
  ViewState& view = memories_[page_.id].view;
  if (page_.selected() == 0) {
    view.scroll = 0;
  } else if (list.height > 0 && page_.has_menu()) {
    const int margin = std::clamp((list.height - row.height) / 2, 0, row.height / 2);
    view.scroll -= shift_into(row.y - margin, row.bottom() + margin, list.y, list.bottom());
  }
  if (!page_.has(block::board) || !page_.scene()->cursor) return;
  const Hotspots& spots = layout_.hotspots;
  const Rect cell = spots.camera.rect_of(*page_.scene()->cursor).grown(spots.camera.cell.width);
  const auto x_of = [&](int x) { return static_cast<int>(spots.left + x * spots.scale); };
  const auto y_of = [&](int y) { return static_cast<int>(spots.top + y * spots.scale); };
  surface().pan(shift_into(x_of(cell.x), x_of(cell.right()), spots.board.x, spots.board.right()),
                shift_into(y_of(cell.y), y_of(cell.bottom()), spots.board.y, spots.board.bottom()));
}

Frame Display::frame() {
  lay_out_page();
  return paint();
}

/// Two events can come between frames, and the first may have opened another screen.
void Display::keep_up() {
  if (page_.id != app_.navigator().top_id()) lay_out_page();
}

void Display::point(const PointerEvent& event) {
  keep_up();
  if (app_.has_one_switch() && event.kind == PointerEvent::Kind::down) {
    app_.press_the_switch();
  } else if (!app_.has_one_switch() || event.kind != PointerEvent::Kind::move) {
    gestures_.handle(event, surface());
  }
}

void Display::scroll(Pixel at, double across, double down, bool zooms) {
  keep_up();
  if (page()[block::board].drag == Drag::steers) {
    if (!zooms) surface().view.scroll += static_cast<int>(down);
  } else if (zooms) {
    surface().zoom(std::exp(-std::clamp(down / viewport_.density, -40.0, 40.0) / 120), at);
  } else {
    surface().pan(-across, -down);
  }
}

}  // namespace wakka
