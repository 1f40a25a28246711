#pragma once

#include <string>

#include "ui/page/page.hpp"

namespace wakka {

/// A page for the script that makes a document of it. page.d.ts gives its types.
std::string page_json(const Page& page);

}  // namespace wakka
