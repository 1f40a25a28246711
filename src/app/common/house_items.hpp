#pragma once

// The rows that choose house rules and minds.

#include "app/screen/context.hpp"

namespace wakka {

/// Steps through the presets, and gives `choose` the set-up with the next one. Rules that are no preset's are kept in
/// `custom`, and are one of the steps.
Item preset_item(const Setup& setup, std::optional<Setup>& custom, std::function<void(const Setup&)> choose);

/// Takes the house options of `chosen`. They are saved for the plan's game, unless the plan is exact.
void choose_house_rules(Context& context, Plan& plan, const Setup& chosen);
/// Opens a menu with a row for each house option. The plan must outlive that.
Item house_rules_item(Context& context, Plan& plan);

/// Names its preset, unless it has no house rules.
Facts house_facts(const Setup& setup);
/// What differs from the help's account of the game, if anything does.
std::optional<Row> house_help(const Setup& setup);
/// A line for each badge that its ghosts wear.
Prose key_to_badges(const Setup& setup);

}  // namespace wakka
