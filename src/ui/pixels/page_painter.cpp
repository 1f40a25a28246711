#include "ui/pixels/page_painter.hpp"

#include <atomic>
#include <cstring>

#include "view/pixels/resample.hpp"
#include "view/pixels/show_painter.hpp"

namespace wakka {
namespace {

/// Its corners are cut in two steps, as befits pixel art.
void paint_box(Frame& frame, const Layout::Element& element, const Layout::Box& box) {
  const Rect area = element.area;
  const auto fill = [&](int across, int down) {
    const Rect part{area.x + across, area.y + down, area.width - 2 * across, area.height - 2 * down};
    frame.push_back({part.clipped_to(element.clip), element.clip, box.colour, box.opacity});
  };
  fill(box.corner, 0);
  if (box.corner > 0) fill(0, box.corner);
  if (box.corner > 1) fill(box.corner / 2, box.corner / 2);
}

/// Part of an image, shrunk if `room` is smaller.
Grid<Sprite::Rgba> pixels_of(const Image& image, Rect part, Size room) {
  Grid<Sprite::Rgba> pixels;
  if (room.width >= part.width) {
    pixels.reset(part.width, part.height);
    for (int y = 0; y < part.height; ++y) {
      const Colour* row = &image[{part.x, part.y + y}];
      std::transform(row, row + part.width, &pixels[{0, y}], [](Colour colour) {
        return Sprite::Rgba{colour.red, colour.green, colour.blue, 255};
      });
    }
    return pixels;
  }
  const int samples = std::min(part.width / room.width + 1, 6);
  Grid<std::array<int, 3>> sums(room.width, room.height);
  for_each_sample({part.width, part.height}, room, samples, [&](Tile pixel, Tile source) {
    const Colour colour = image[source + Tile{part.x, part.y}];
    auto& sum = sums[pixel];
    sum = {sum[0] + colour.red * colour.red, sum[1] + colour.green * colour.green, sum[2] + colour.blue * colour.blue};
  });
  pixels.reset(room.width, room.height);
  // The mean of the squares keeps thin bright lines from fading.
  const auto mean = [samples](int sum) { return static_cast<std::uint8_t>(std::sqrt(1.0 * sum) / samples); };
  std::ranges::transform(sums, pixels.begin(), [&](const auto& sum) {
    return Sprite::Rgba{mean(sum[0]), mean(sum[1]), mean(sum[2]), 255};
  });
  return pixels;
}

bool same_pixels(const Grid<Sprite::Rgba>& one, const Grid<Sprite::Rgba>& other) {
  return one.width() == other.width() && one.height() == other.height() &&
         std::memcmp(&one[{}], &other[{}], sizeof(Sprite::Rgba) * static_cast<std::size_t>(one.end() - one.begin())) ==
             0;
}

/// Leaves out what the clip hides of an enlarged board, which when zoomed in is most of it.
void drop_the_hidden(Rect& area, Rect& part, Rect clip) {
  const auto drop = [](int& start, int& length, int& first, int& count, int from, int to) {
    const double scale = 1.0 * length / count;
    const int before = std::clamp(static_cast<int>((from - start) / scale), 0, count - 1);
    const int until = std::clamp(static_cast<int>(std::ceil((to - start) / scale)), before + 1, count);
    const int skipped = static_cast<int>(std::lround(before * scale));
    start += skipped;
    length = static_cast<int>(std::lround(until * scale)) - skipped;
    first += before;
    count = until - before;
  };
  if (area.width <= part.width) return;
  drop(area.x, area.width, part.x, part.width, clip.x, clip.right());
  drop(area.y, area.height, part.y, part.height, clip.y, clip.bottom());
}

}  // namespace

Sprite::Sprite() {
  static std::atomic<int> made = 0;
  id = ++made;
}

Patch PagePainter::paint_board(const Layout::Element& element, const Layout::Picture& board,
                               Accessibility accessibility) {
  Rect area = element.area;
  Rect part = board.part;
  const Size size{area.width, area.height};
  if (board.unchanging) {
    const auto is_it = [&](const StillBoard& still) { return still.scene == board.unchanging && still.size == size; };
    auto still = std::ranges::find_if(still_boards_, is_it);
    if (still == still_boards_.end()) {
      still = still_boards_.insert(still, {board.unchanging, size, std::make_shared<Sprite>()});
      Scene scene = *board.scene;
      if (size.width < part.width && scene.theme == "arcade" && scene.variant.empty()) scene.variant = "thumbnail";
      ScenePainter().paint(image_, scene);
      still->sprite->pixels = pixels_of(image_, part, size);
    }
    return {.area = area, .clip = element.clip, .sprite = still->sprite};
  }
  if (live_boards_used_ == live_boards_.size()) live_boards_.emplace_back();
  LiveBoard& live = live_boards_[live_boards_used_++];
  const Size whole = picture_size(*board.scene);
  if (size_of(image_) != whole) image_.reset(whole.width, whole.height);
  live.painter.paint(canvas_of(image_).with(captions_), *board.scene, accessibility);
  if (const Show* show = Theme::of(*board.scene).show_of(*board.scene); show != nullptr && show->band()) {
    image_ = with_scenery(image_, *show->band(), {part.width, part.height}, live.painter.walls(*board.scene));
    part = {0, 0, part.width, part.height};
  }
  drop_the_hidden(area, part, element.clip);
  // A front end need not draw a frame that is like the last.
  if (Grid<Sprite::Rgba> pixels = pixels_of(image_, part, {area.width, area.height});
      !same_pixels(pixels, live.sprite->pixels)) {
    live.sprite->pixels = std::move(pixels);
    ++live.sprite->version;
  }
  return {.area = area, .clip = element.clip, .sprite = live.sprite};
}

Patch PagePainter::paint_caption(const Layout::Element& element, Rect part, const Caption& caption) {
  constexpr int middle_row = 4;
  const double scale = 1.0 * element.area.width / part.width;
  const Lettering lettering{scale * (caption.is_large ? 1.1 : 1), caption.is_large};
  const int width = typesetter_.width_of(caption.text, lettering);
  // These letters are taller than the picture's own, which may stand at its very top.
  const Rect room = element.area.grown(lettering.height() / 4).clipped_to(element.clip);
  const int middle = element.area.y + static_cast<int>((caption.top.y + middle_row - part.y) * scale);
  const int top = middle - lettering.height() / 2;
  return {.area = {element.area.x + static_cast<int>((caption.top.x - part.x) * scale) - overhang(caption.align, width),
                   middle > room.y ? std::max(top, room.y) : top, width, lettering.height()},
          .clip = room,
          .sprite = typesetter_.line(caption.text, lettering, caption.colour)};
}

Frame PagePainter::paint(const Layout& layout, Accessibility accessibility) {
  constexpr std::size_t most_stills_kept = 100;
  if (still_boards_.size() > most_stills_kept)
    std::erase_if(still_boards_, [](const StillBoard& still) { return still.sprite.use_count() == 1; });
  live_boards_used_ = 0;
  Frame frame;
  for (const Layout::Element& element : layout.elements) {
    const auto& [area, clip, what] = element;
    if (area.clipped_to(clip).width == 0) continue;
    if (const auto* box = std::get_if<Layout::Box>(&what)) paint_box(frame, element, *box);
    if (const auto* board = std::get_if<Layout::Picture>(&what)) {
      frame.push_back(paint_board(element, *board, accessibility));
      for (const Caption& caption : std::exchange(captions_, {})) {
        if (typesetter_.can_set(caption.text)) frame.push_back(paint_caption(element, board->part, caption));
      }
    }
    if (const auto* text = std::get_if<Layout::Text>(&what))
      frame.push_back(
          {.area = area, .clip = clip, .sprite = typesetter_.line(text->text, text->lettering, text->colour)});
    if (const auto* icon = std::get_if<Layout::Icon>(&what))
      frame.push_back({.area = area, .clip = clip, .sprite = typesetter_.icon(icon->name, area.width, icon->colour)});
  }
  std::erase_if(frame, [](const Patch& patch) {
    return patch.area.width <= 0 || (patch.sprite && patch.sprite->pixels.width() * patch.sprite->pixels.height() == 0);
  });
  return frame;
}

}  // namespace wakka
