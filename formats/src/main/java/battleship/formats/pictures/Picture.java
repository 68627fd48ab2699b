package battleship.formats.pictures;

import static java.util.stream.Collectors.joining;

import battleship.formats.input.BadInput;
import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Rules;
import battleship.rules.placing.Dock;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A board drawn in a file: a mark for each cell, with or without labels, spaces, commas or ruled lines. */
public final class Picture {
    /** The mark for an empty field, and for every sign that can only mean water. */
    public static final String WATER = ".";

    private static final int LONGEST_ROW = 400;
    private static final Pattern WATER_SIGN = Pattern.compile("[·•~□⬜🌊-]|^$");
    private static final Pattern SPACING = Pattern.compile("[ ,;|│║\"'\\[\\]]");
    private static final Pattern DELIMITER = Pattern.compile("[,;\t|│║]");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,2}[:)]?");
    private static final Pattern RULED = Pattern.compile("[-=+:\\u2500-\\u257F]*+");
    private static final Pattern MARKS_ONLY = Pattern.compile("(\\d{1,2}|\\p{L})?[XO01.·■~-]{4,}");

    private final Board board;
    private final List<String> letters;
    private final List<Row> rows = new ArrayList<>();
    private final List<String> otherLines = new ArrayList<>();
    private boolean letteredColumns;
    private boolean mirrored;
    private int mislabelled;

    /** A row's line in the file, its label if it has one, and its marks: none if there were too many or too few. */
    private record Row(int line, String label, List<String> marks) {}

    private Picture(Rules rules) {
        board = rules.board();
        letters = rules.letters().each();
    }

    /** The picture in a file, if enough of its lines look like rows. */
    public static Optional<Picture> find(List<String> lines, Rules rules) {
        Board board = rules.board();
        Picture picture = new Picture(rules);
        int number = 0;
        for (String line : BlankWater.dotted(lines, rules)) {
            number++;
            boolean drawn = !line.isBlank() && line.length() <= LONGEST_ROW && picture.take(number, line);
            picture.otherLines.add(drawn ? "" : lines.get(number - 1));
        }
        long marked = picture.rows.stream()
                .filter(row -> row.marks().isEmpty() || !row.marks().stream().allMatch(WATER::equals))
                .count();
        return marked > 0 && picture.rows.size() > board.rows() / 2 ? Optional.of(picture) : Optional.empty();
    }

    /** The file with the picture's lines left blank. */
    public List<String> otherLines() {
        return otherLines;
    }

    /** The mark on each cell of the dock's waters. */
    public Map<Cell, String> marks(Dock dock) {
        for (Row row : rows) {
            if (row.marks().isEmpty()) {
                throw BadInput.atLine(
                        row.line(), Message.of("picture.row-length").with("count", board.columns()));
            }
        }
        if (rows.size() != board.rows()) {
            throw new BadInput(
                    Message.of("picture.row-count").with("count", rows.size()).with("rows", board.rows()));
        }
        checkLabels(dock);
        Map<Cell, String> marks = new TreeMap<>();
        dock.waters().cells().stream().forEach(cell -> {
            Cell place = cell.minus(dock.waters().corner());
            marks.put(
                    cell,
                    rows.get(place.row())
                            .marks()
                            .get(mirrored ? board.columns() - 1 - place.column() : place.column()));
        });
        joinEnds(marks, "<>", new Cell(mirrored ? -1 : 1, 0));
        joinEnds(marks, "^V", new Cell(0, 1));
        return marks;
    }

    /** Gives all the cells of a ship that is drawn as {@code <MM>} one mark, which no other ship has. */
    private static void joinEnds(Map<Cell, String> marks, String ends, Cell step) {
        for (Cell bow : marks.keySet()) {
            if (!ends.substring(0, 1).equals(marks.get(bow))) {
                continue;
            }
            String middle = marks.getOrDefault(bow.plus(step), WATER);
            List<Cell> ship = new ArrayList<>(List.of(bow));
            Cell next = bow.plus(step);
            while (middle.equals(marks.get(next)) && !middle.equals(WATER) && !ends.contains(middle)) {
                ship.add(next);
                next = next.plus(step);
            }
            if (ends.substring(1).equals(marks.get(next))) {
                ship.add(next);
                ship.forEach(cell -> marks.put(cell, middle + bow));
            }
        }
    }

    private boolean take(int number, String line) {
        String compact = SPACING.matcher(plain(line)).replaceAll("");
        boolean backwards = namesTheColumns(compact, true);
        if (backwards || namesTheColumns(compact, false)) {
            mirrored = backwards;
            letteredColumns = Character.isLetter(compact.charAt(compact.length() - 1));
            return true;
        }
        // An empty field is water, unless it only follows the last comma of a full row.
        boolean full = compact.length() == board.columns() && compact.matches("[XO]+|[01]+");
        Optional<Row> row = byFields(number, line).filter(fields -> !full).or(() -> bySigns(number, compact));
        if (row.isPresent() && !isWords(row.get())) {
            return rows.add(row.get());
        }
        if (isLabels(plain(line))) {
            mislabelled = number;
            return true;
        }
        return RULED.matcher(compact).matches()
                || (MARKS_ONLY.matcher(compact).matches() && rows.add(new Row(number, "", List.of())));
    }

    /** Nothing but letters or numbers, each by itself, and about one for each column. */
    private boolean isLabels(String line) {
        List<String> labels = Arrays.stream(SPACING.split(line))
                .filter(label -> !label.isEmpty())
                .toList();
        return labels.size() >= Math.max(3, board.columns() - 1)
                && (labels.stream().allMatch(label -> label.matches("\\p{L}"))
                        || labels.stream().allMatch(NUMBER.asMatchPredicate()));
    }

    private boolean namesTheColumns(String compact, boolean backwards) {
        return IntStream.range(0, 26).anyMatch(first -> {
            List<Integer> run = IntStream.range(0, board.columns())
                    .mapToObj(at -> first + (backwards ? board.columns() - 1 - at : at))
                    .toList();
            return compact.equals(run.stream()
                            .map(at -> at < letters.size() ? letters.get(at) : "?")
                            .collect(joining()))
                    || (board.columns() > 2
                            && compact.equals(run.stream().map(String::valueOf).collect(joining())));
        });
    }

    private Optional<Row> bySigns(int number, String compact) {
        List<String> signs = compact.codePoints().mapToObj(Character::toString).toList();
        return labelled(number, signs);
    }

    /** A spreadsheet or a ruled table may leave its water empty. */
    private Optional<Row> byFields(int number, String line) {
        List<String> fields = Arrays.stream(DELIMITER.split(line.replaceAll("^ *[|│║]|[|│║] *$", ""), -1))
                .map(field -> SPACING.matcher(plain(field)).replaceAll(""))
                .toList();
        int widest = board.columns() + 1;
        boolean tooWide = fields.stream().skip(widest).anyMatch(field -> !field.isEmpty());
        return tooWide ? Optional.empty() : labelled(number, fields.subList(0, Math.min(widest, fields.size())));
    }

    private Optional<Row> labelled(int number, List<String> signs) {
        int first = signs.size() - board.columns();
        if (first < 0) {
            return Optional.empty();
        }
        String label = String.join("", signs.subList(0, first));
        List<String> marks = signs.subList(first, signs.size());
        boolean fits =
                (first == 0 || NUMBER.matcher(label).matches() || letters.contains(label.replaceFirst("[:)]$", "")))
                        && marks.stream().allMatch(mark -> mark.codePoints().count() <= 1)
                        && !marks.stream().allMatch(mark -> mark.matches("[=+\\u2500-\\u257F]"));
        return fits
                ? Optional.of(new Row(
                        number,
                        label.replaceAll("[:)]", ""),
                        marks.stream()
                                .map(mark -> WATER_SIGN.matcher(mark).replaceAll(WATER))
                                .toList()))
                : Optional.empty();
    }

    /** A title or a ship's line can be as long as a row, but has more different signs. */
    private boolean isWords(Row row) {
        return row.marks().stream()
                        .filter(mark -> !"<>^V".contains(mark))
                        .distinct()
                        .count()
                > board.columns() / 2 + 1;
    }

    private void checkLabels(Dock dock) {
        if (mislabelled > 0) {
            throw BadInput.atLine(mislabelled, Message.of("picture.column-labels"));
        }
        boolean letteredRows = letters.contains(rows.get(0).label());
        boolean rulesLetterRows = dock.rules().cellNames().row(Cell.TOP_LEFT).equals(letters.get(0));
        for (int at = 1; at < rows.size(); at++) {
            if (!follows(rows.get(at).label(), rows.get(at - 1).label())) {
                throw BadInput.atLine(rows.get(at).line(), Message.of("picture.row-labels"));
            }
        }
        // Either the cells would keep their places and change their names, or the other way round.
        if (letteredRows && !rulesLetterRows) {
            throw new BadInput(Message.of("picture.lettered-rows"));
        }
        if (letteredColumns && rulesLetterRows) {
            throw new BadInput(Message.of("picture.lettered-columns"));
        }
    }

    private boolean follows(String label, String above) {
        if (label.matches("\\d+") && above.matches("\\d+")) {
            return Integer.parseInt(label) == Integer.parseInt(above) + 1;
        }
        return (label + above).isEmpty()
                || (letters.contains(above) && letters.indexOf(label) > letters.indexOf(above));
    }

    /** A key would take an underscore for a space. */
    private static String plain(String text) {
        return Text.key(text.replace('_', '.').replace("\uFE0F", ""));
    }
}
