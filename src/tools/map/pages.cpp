#include "tools/map/pages.hpp"

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/unicode.hpp"
#include "formats/text_file.hpp"
#include "tools/map/atlas_json.hpp"
#include "tools/map/drawing.hpp"
#include "tools/map/labels.hpp"

namespace mudlark::tools::map {
namespace {

constexpr Point legend_size{940, 84};

std::string read_part(const std::string& parts, std::string_view name) {
  const std::string path = fmt::format("{}/{}", parts, name);
  Diagnostics ignored;
  auto text = formats::read_text(path, "UTF-8", ignored);
  if (!text) throw Failure(fmt::format("cannot read {}, which is a part of Mudlark", path));
  return std::move(*text);
}

/// Fills each `<!--@name-->`, in one pass, so that nothing put in is ever searched.
std::string filled(std::string_view page, const std::map<std::string_view, std::string>& values) {
  constexpr std::string_view open = "<!--@";
  constexpr std::string_view close = "-->";
  std::string text;
  for (std::size_t at = page.find(open); at != std::string_view::npos; at = page.find(open)) {
    text += page.substr(0, at);
    page.remove_prefix(at + open.size());
    const std::size_t length = page.find(close);
    text += values.at(page.substr(0, length));
    page.remove_prefix(length + close.size());
  }
  return text.append(page);
}

/// With no `<` in it, nothing can end the script element that holds it.
std::string embeddable(std::string_view json) {
  std::string text;
  for (std::size_t at = json.find('<'); at != std::string_view::npos; at = json.find('<')) {
    text.append(json.substr(0, at)).append("\\u003c");
    json.remove_prefix(at + 1);
  }
  return text.append(json);
}

}  // namespace

std::string zone_sheet(const MapData& data, std::size_t zone, const std::string& parts) {
  constexpr int heading = 64;
  const Drawing drawing = draw_zone(data, zone, lay_out(data.rooms_in(zone)));
  const std::string name = uncoloured(data.lib().zones[zone].name, data.lib());
  const int width = std::max({drawing.size.x, legend_size.x, 40 + 18 * display_width(name)});
  return fmt::format(
      "<svg xmlns='http://www.w3.org/2000/svg' class='map' width='{0}' height='{1}' viewBox='0 0 "
      "{0} {1}'>\n"
      "<title>{2}</title>\n<style>\n{3}</style>\n"
      "<rect class='paper' width='{0}' height='{1}'/>\n"
      "<text class='heading' x='22' y='44'>{2}</text><text class='subheading' x='22' "
      "y='66'>{4}</text>\n"
      "<g transform='translate(0 {5})'>\n{6}</g>\n"
      "<g transform='translate(0 {7})'>\n{8}</g>\n</svg>\n",
      width, heading + drawing.size.y + legend_size.y, escaped(name), read_part(parts, "map.css"),
      zone_summary(data, zone), heading, drawing.elements, heading + drawing.size.y,
      read_part(parts, "legend.svg"));
}

std::string atlas_page(const MapData& data, std::string_view title, const std::string& parts) {
  const std::string styles = read_part(parts, "map.css") + read_part(parts, "atlas.css");
  return filled(read_part(parts, "atlas.html"),
                {{"title", escaped(title)},
                 {"style", fmt::format("<style>\n{}</style>", styles)},
                 {"legend", read_part(parts, "legend.svg")},
                 {"world", fmt::format(R"(<script type="application/json" id="world">{}</script>)",
                                       embeddable(atlas_json(data)))},
                 {"script", fmt::format("<script type=\"module\">\n{}</script>",
                                        read_part(parts, "atlas.js"))}});
}

}  // namespace mudlark::tools::map
