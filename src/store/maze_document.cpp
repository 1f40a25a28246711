#include "store/maze_document.hpp"

#include "core/fields.hpp"
#include "maze/formats/formats.hpp"

namespace wakka {

bool MazeDocument::KnownFile::was_changed() const { return file_exists(path) && hash_of(read_file(path)) != hash; }

void MazeDocument::KnownFile::write(const Path& usual_name, const std::string& text) {
  Path target = path.empty() ? usual_name : path;
  if (path.empty() || was_changed()) target = unused_path(target);
  save_file(target, text);
  *this = {target, hash_of(text)};
}

MazeDocument::MazeDocument(Folders folders, Path file) : folders_(std::move(folders)), own_{std::move(file)} {
  if (file_exists(own_.path)) own_.hash = hash_of(read_file(own_.path));
}

MazeDocument::MazeDocument(Folders folders, const Entry& unsaved)
    : folders_(std::move(folders)),
      own_{unsaved.label.original, unsaved.label.original_hash},
      copy_{unsaved.file, hash_of(unsaved.read())} {}

bool MazeDocument::save(const MazePlan& plan) {
  const bool was_ours = !own_.was_changed();
  own_.write(folders_.mazes() / (file_name_from(plan.name) + ".maze"), write_commented_maze(plan));
  drop_unsaved();
  return was_ours;
}

void MazeDocument::keep_unsaved(const MazePlan& plan) {
  const std::string text = write_commented_maze(plan);
  if (copy_.hash != hash_of(text) || !file_exists(copy_.path) || copy_.was_changed())
    copy_.write(folders_.mazes() / (file_name_from(plan.name) + "-unsaved.maze"), text);
  const Label label{.unfinished = true,
                    .rescued = true,
                    .original = own_.path.empty() ? "" : text_of(absolute_path(own_.path)),
                    .original_hash = own_.path.empty() ? 0 : own_.hash.value_or(0)};
  if (read_label(folders_, copy_.path) != label) write_label(folders_, copy_.path, label);
}

void MazeDocument::drop_unsaved() {
  if (!copy_.path.empty() && !copy_.was_changed()) remove_with_label(folders_, copy_.path);
  copy_ = {};
}

}  // namespace wakka
