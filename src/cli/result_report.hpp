#pragma once

#include <string>

#include "replay/recording/result.hpp"

namespace wakka {

/// Words the results of games that differ only in their seeds.
class ResultReport {
 public:
  ResultReport(const Setup& setup, bool json);

  std::string line_for(const Result& result) const { return json_ ? json_line(result) : sentence(result); }

 private:
  std::string json_line(const Result& result) const;
  std::string sentence(const Result& result) const;

  bool json_;
  std::string setup_;  ///< As JSON or in words.
};

}  // namespace wakka
