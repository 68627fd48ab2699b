package battleship.arena.report;

import battleship.formats.json.Json;
import org.apache.commons.text.StringEscapeUtils;

/** The report's markup. All text that goes in here is escaped. */
final class Html {
    private Html() {}

    static String text(String text) {
        return StringEscapeUtils.escapeXml11(text);
    }

    static String element(String tag, String text) {
        return "<" + tag + ">" + text(text) + "</" + tag + ">\n";
    }

    static String figure(String caption, String picture) {
        return "<figure>" + element("figcaption", caption) + picture + "</figure>\n";
    }

    static String idOf(int bot) {
        return "bot-" + (bot + 1);
    }

    /** Each name links to its bot's page. */
    static String table(Figures table) {
        StringBuilder html = new StringBuilder("<p class='note'>" + text(table.caption()) + "</p>");
        html.append("<div class='wide' tabindex='0'><table><tr>");
        table.columns().forEach(column -> html.append(cell("th", column, text(column.heading()))));
        for (int bot : table.bots()) {
            html.append("\n<tr>");
            for (Figures.Column column : table.columns()) {
                String content = text(column.cell().apply(bot));
                html.append(cell(
                        "td",
                        column,
                        column.role() == Figures.Role.NAME
                                ? "<a href='#" + idOf(bot) + "'>" + content + "</a>"
                                : content));
            }
        }
        return html.append("</table></div>\n").toString();
    }

    private static String cell(String tag, Figures.Column column, String content) {
        String look = column.role() == Figures.Role.FIGURE ? "" : " class='" + Json.word(column.role()) + "'";
        return "<" + tag + look + ">" + content + "</" + tag + ">";
    }
}
