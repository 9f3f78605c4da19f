// A tree is a weighing, a brace, and a row for each outcome.
#include "tools/formats/render/latex.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "tools/formats/render/handout.hpp"
#include "tools/formats/render/outline.hpp"
#include "tools/formats/render/presentation.hpp"
#include "tools/formats/strings/escape.hpp"

namespace assay::formats {
namespace {

constexpr std::size_t kMostLatexSituations = 300;

std::string latex_tree(const Outline& outline, const Stage& stage) {
  const auto boxed = [&](std::string_view words) {
    return fmt::format(R"(\mbox{{{}}})", stage.name ? latex_verbatim(words) : latex_escaped(words));
  };
  std::string text = boxed(picture_label(stage));
  if (branches_of(stage).empty()) return text;
  text += "\\;\\left\\{\\begin{array}{@{}c@{\\;\\;}l@{}}\n";
  const std::string indent(2 * static_cast<std::size_t>(stage.depth), ' ');
  for (const int next : branches_of(stage)) {
    const std::string_view gap =
        outline[next].asks && !outline[next].folded ? "\\noalign{\\vskip.4ex}" : "";
    text += fmt::format("{}  {} & {} \\\\{}\n", indent,
                        stage.name ? boxed(outline[next].sign) : std::string(outline[next].sign),
                        latex_tree(outline, outline[next]), gap);
  }
  return text + indent + "\\end{array}\\right.";
}

// A list, which may run over many pages.
void write_recipe_latex(std::ostream& out, const ToldRecipe& recipe) {
  out << "\\noindent " << latex_escaped(recipe.key + '\n' + recipe.start)
      << "\n\\begin{description}\\raggedright\n";
  for (const auto& [name, what, cases, outcomes] : recipe.situations) {
    out << "\\item[" << name << "] " << latex_escaped(what);
    if (!cases.empty()) out << " \\emph{(" << latex_escaped(cases) << ")}";
    for (const std::string& outcome : outcomes) out << "\\\\*\n  " << latex_escaped(outcome);
    out << '\n';
  }
  out << "\\end{description}\n";
}

// So that the rows fit the height of a page.
std::string_view size_for(const Outline& outline) {
  const auto rows = std::ranges::count_if(
      outline, [](const Stage& stage) { return !stage.asks || stage.folded; });
  return rows <= 36   ? ""
         : rows <= 50 ? "\\footnotesize"
                      : "\\tiny\\renewcommand{\\arraystretch}{.9}";
}

}  // namespace

void write_latex_comment(std::ostream& out, std::string_view text) {
  for (const std::string& line : wrapped(text, 98)) out << "% " << line << '\n';
}

void write_latex_box(std::ostream& out, std::string_view contents) {
  out << "{\\setbox0\\hbox{%\n"
      << contents << "}%\n"
      << R"(\ifdim\wd0>\linewidth\ifdefined\resizebox\setbox0\hbox{\resizebox{\linewidth}{!}{\box0}}\fi\fi)"
      << "\n\\noindent\\box0}\n";
}

void write_latex(std::ostream& out, const Presentation& presentation) {
  const std::optional<Handout> handout = handout_of(presentation, kMostHandoutRows);
  std::variant<Outline, ToldRecipe> shown;
  if (!handout)
    shown = outline_or_recipe(presentation, kPictureLimits, kPictureLimits.stages,
                              kMostLatexSituations);
  const auto* recipe = std::get_if<ToldRecipe>(&shown);
  const Outline outline = recipe ? Outline{} : std::get<Outline>(std::move(shown));
  for (const std::string& text : {presentation.puzzle, presentation.verdict, presentation.notes,
                                  picture_key(presentation, outline)}) {
    write_latex_comment(out, text);
  }
  if (handout) {
    write_handout_latex(out, presentation, *handout);
  } else if (recipe) {
    write_recipe_latex(out, *recipe);
  } else if (outline.empty()) {
    out << (presentation.idiom ? latex_verbatim : latex_escaped)(presentation.verdict) << '\n';
  } else {
    write_latex_box(out,
                    fmt::format("{}${}$", size_for(outline), latex_tree(outline, outline.front())));
  }
}

}  // namespace assay::formats
