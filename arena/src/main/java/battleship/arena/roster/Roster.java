package battleship.arena.roster;

import battleship.formats.input.BadInput;
import battleship.formats.input.TextFile;
import battleship.rules.text.Text;
import battleship.table.Lineup;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/** The entrants of a contest: a folder of submissions, or a file with a line of NAME = COMMAND for each. */
public final class Roster {
    private static final Pattern NOTHING = Pattern.compile("(?s)[ ,;\"=-]*+|```\\w*|(?:#|//).*");
    private static final Pattern HEADER = Pattern.compile("NAME ?= ?COMMAND");

    private Roster() {}

    public static List<Entry> read(Path source) {
        List<Entry> entries = Files.isDirectory(source) ? Submissions.in(source) : TextFile.read(source, Roster::parse);
        if (entries.isEmpty()) {
            throw new BadInput("The roster has no entrants.").in(source);
        }
        return entries;
    }

    static List<Entry> parse(String text) {
        List<Entry> entries = new ArrayList<>();
        Map<String, Integer> lineOfName = new HashMap<>();
        int number = 0;
        for (String typed : text.lines().toList()) {
            number++;
            String line = plain(typed);
            if (NOTHING.matcher(line).matches()
                    || HEADER.matcher(Text.key(line)).matches()) {
                continue;
            }
            Entry entry = entry(line, number);
            Integer earlier = lineOfName.putIfAbsent(Text.appearance(entry.label()), number);
            if (earlier != null) {
                throw BadInput.atLine(
                        number,
                        Text.quote(entry.label()) + " is on line " + earlier + " too. Give each their own name.");
            }
            entries.add(entry);
        }
        return entries;
    }

    private static Entry entry(String line, int number) {
        String[] parts = line.split("[=＝]", 2);
        if (parts.length < 2) {
            // Taken for a title, a line with a slip in it would drop an entrant unnoticed.
            throw BadInput.atLine(number, Text.quote(line) + " is not NAME = COMMAND. Start a title or a note with #.");
        }
        String name = Lineup.newName(parts[0]).match(fit -> fit, refusal -> {
            throw BadInput.atLine(number, refusal.sentence());
        });
        Entry entry = Entry.named(name, parts[1].strip());
        return entry.command().isEmpty() ? entry.setAside("It has no command.") : entry;
    }

    /** Undoes what word processors do to spaces and quotation marks, and what a spreadsheet puts round a cell. */
    private static String plain(String typed) {
        String line = typed.replaceAll("[\\t\\p{Z}]", " ")
                .replaceAll("[\\u200B\\uFEFF]", "")
                .replaceAll("[“”]", "\"")
                .replaceAll("‘([^’]*+)’", "'$1'")
                .strip();
        return line.matches("\"(?:[^\"]++|\"\")*+\"") ? StringEscapeUtils.unescapeCsv(line) : line;
    }
}
