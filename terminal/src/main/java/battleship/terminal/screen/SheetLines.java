package battleship.terminal.screen;

import static java.util.stream.Collectors.joining;

import battleship.coach.proof.Position;
import battleship.coach.sheets.Miniatures;
import battleship.coach.sheets.Sea;
import battleship.coach.sheets.Sheet;
import battleship.coach.sheets.Words;
import battleship.console.draw.Faces;
import battleship.console.draw.Ink;
import battleship.console.draw.Layout;
import battleship.console.draw.Palette;
import battleship.console.draw.Style;
import battleship.console.draw.Symbol;
import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.CellNames;
import battleship.rules.Fleet;
import battleship.rules.placing.Dock;
import battleship.rules.placing.Waters;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Draws the coach's sheets as lines, for the full screen and the line game alike.
 *
 * @param palette whether there is colour
 * @param width the columns that there are
 */
public record SheetLines(Palette palette, int width) {
    private static final int NARROWEST_TEXT = 28;
    private static final int GAP = 3;
    private static final List<Ink> WARMTH = List.of(Ink.COLD, Ink.COLD, Ink.COOL, Ink.WARM, Ink.HOT, Ink.HOTTEST);

    /** One part under another, so that a screen reader meets no sentence in the middle of the board. */
    public List<String> stacked(Sheet sheet) {
        return stacked(sheet, Optional.empty());
    }

    private List<String> stacked(Sheet sheet, Optional<Cell> cursor) {
        List<String> lines = new ArrayList<>();
        sheet.sea.ifPresent(sea -> lines.addAll(board(sea, cursor)));
        lines.addAll(words(sheet, width));
        lines.addAll(table(sheet));
        return lines.stream().map(String::stripTrailing).toList();
    }

    /** With the words beside the board, where there is room. */
    List<String> wide(Sheet sheet, Optional<Cell> cursor) {
        List<String> board = sheet.sea.map(sea -> board(sea, cursor)).orElse(List.of());
        int left = Layout.width(board) + GAP;
        if (board.isEmpty() || width - left < NARROWEST_TEXT) {
            return stacked(sheet, cursor);
        }
        return Stream.concat(Viewport.beside(board, left, words(sheet, width - left)).stream(), table(sheet).stream())
                .toList();
    }

    /** The layouts that were left, side by side. */
    public List<String> layouts(Sheet sheet) {
        if (sheet.layouts.isEmpty()) {
            return List.of();
        }
        Miniatures small = sheet.layouts.get();
        List<String> lines = new ArrayList<>(List.of(
                "", palette.paint(Ink.HEADING, Message.of("coach.layouts").text())));
        List<String> row = List.of();
        for (Miniatures.Miniature one : small.all()) {
            List<String> picture = miniature(one, small, sheet.sea.orElseThrow());
            if (Layout.width(row) + 2 + Layout.width(picture) > width) {
                lines.addAll(row);
                lines.add("");
                row = List.of();
            }
            row = Viewport.beside(row, row.isEmpty() ? 0 : Layout.width(row) + 2, picture);
        }
        lines.addAll(row);
        lines.add("");
        return lines;
    }

    /** Each with the number that chooses it. */
    public static List<String> choices(Sheet sheet) {
        return IntStream.range(0, sheet.actions.size())
                .mapToObj(at -> (at + 1) + " " + sheet.actions.get(at).label().text())
                .toList();
    }

    public List<String> table(Sheet sheet) {
        if (sheet.table.isEmpty()) {
            return List.of();
        }
        List<String> lines = Collections.nCopies(sheet.table.size(), "");
        for (int at = 0; at < sheet.table.get(0).size(); at++) {
            List<String> column = new ArrayList<>();
            for (List<Message> row : sheet.table) {
                column.add(palette.paint(
                        column.isEmpty() ? Ink.HEADING : Ink.TEXT, row.get(at).text()));
            }
            lines = Viewport.beside(lines, at == 0 ? 0 : Layout.width(lines) + GAP, column);
        }
        return Stream.concat(Stream.of(""), lines.stream()).toList();
    }

    private List<String> words(Sheet sheet, int columns) {
        List<String> lines = new ArrayList<>();
        Ink mood = switch (sheet.mood) {
            case PLAIN -> Ink.HEADING;
            case RIGHT -> Ink.VICTORY;
            case WRONG -> Ink.DEFEAT;
        };
        sheet.headline.ifPresent(headline -> lines.addAll(painted(mood, headline, columns)));
        sheet.text.forEach(paragraph -> lines.addAll(painted(Ink.TEXT, paragraph, columns)));
        sheet.notes.forEach(paragraph -> lines.addAll(painted(Ink.ASIDE, paragraph, columns)));
        if (sheet.sea.flatMap(sea -> sea.chosen).isPresent()) {
            lines.addAll(painted(Ink.ASIDE, Message.of("coach.legend"), columns));
        }
        return lines;
    }

    private List<String> painted(Ink ink, Message paragraph, int columns) {
        return Layout.wrap(paragraph, columns).stream()
                .map(line -> palette.paint(ink, line))
                .toList();
    }

    /** A figure has a column before it, for the bracket that says it is the best or the player's. */
    static int cellWidth(Sea sea) {
        return Math.max(
                Viewport.CELL_WIDTH,
                1
                        + Layout.width(sea.figures.values().stream()
                                .map(figure -> figure.text().text())
                                .toList()));
    }

    private List<String> board(Sea sea, Optional<Cell> cursor) {
        int cell = cellWidth(sea);
        CellNames names = Position.RULES.cellNames();
        Waters waters = Waters.at(Cell.TOP_LEFT, new Board(sea.size, sea.size));
        Faces hulls = Faces.of(new Dock(Position.RULES, waters, new Fleet(sea.ships)), Style.SCREEN, palette);
        List<String> lines = new ArrayList<>();
        lines.add(" ".repeat(Viewport.MARGIN)
                + waters.rows().get(0).stream()
                        .map(at -> Layout.padLeft(names.column(at) + " ", cell))
                        .collect(joining()));
        for (List<Cell> row : waters.rows()) {
            StringBuilder line = new StringBuilder(Layout.padLeft(names.row(row.get(0)) + " ", Viewport.MARGIN));
            String closing = "";
            for (Cell at : row) {
                boolean isPointed = cursor.equals(Optional.of(at));
                line.append(after(closing, face(sea, hulls, at, isPointed, cell)));
                closing = fillsItsCell(sea, at) && !isPointed
                        ? brackets(sea, at).substring(1).strip()
                        : "";
            }
            lines.add(line + closing);
        }
        return lines;
    }

    /** A figure's closing bracket stands in the next cell's first column, which an opening one may need too. */
    private static String after(String closing, String face) {
        if (closing.isEmpty() || " [(".indexOf(face.charAt(0)) < 0) {
            return face;
        }
        return (face.startsWith(" ") ? closing : "|") + face.substring(1);
    }

    private static String brackets(Sea sea, Cell cell) {
        return sea.advised.contains(cell) ? "[]" : sea.chosen.equals(Optional.of(cell)) ? "()" : "  ";
    }

    private static boolean fillsItsCell(Sea sea, Cell cell) {
        Sea.Figure figure = sea.figures.get(cell);
        return figure != null && figure.text().text().length() > 1;
    }

    private String face(Sea sea, Faces hulls, Cell cell, boolean isPointed, int columns) {
        String brackets = brackets(sea, cell);
        Sea.Figure figure = sea.figures.get(cell);
        String text = figure == null ? mark(sea, hulls, cell) : figure.text().text();
        String face;
        if (isPointed) {
            face = palette.paint(Ink.HEADING, "[") + text + palette.paint(Ink.HEADING, "]");
        } else if (sea.latest.equals(Optional.of(cell))) {
            face = "(" + text + ")";
        } else if (figure != null) {
            String padded = Layout.padLeft(
                    brackets.charAt(0) + text + (fillsItsCell(sea, cell) ? "" : brackets.charAt(1)), columns);
            face = padded.charAt(0) + palette.paint(WARMTH.get(figure.warmth()), padded.substring(1));
        } else if (sea.light.contains(cell)) {
            face = "░" + text + "░";
        } else {
            face = brackets.isBlank()
                    ? hulls.before(cell) + text + hulls.after(cell)
                    : brackets.charAt(0) + text + brackets.charAt(1);
        }
        return Layout.padLeft(face, columns);
    }

    private String mark(Sea sea, Faces hulls, Cell cell) {
        return Optional.ofNullable(sea.marks.get(cell))
                .map(mark -> Symbol.of(mark).painted(palette))
                .orElseGet(() -> hulls.at(cell));
    }

    private List<String> miniature(Miniatures.Miniature one, Miniatures small, Sea sea) {
        Cell span = small.farCorner().minus(small.corner());
        Waters part = Waters.at(small.corner(), new Board(span.column() + 1, span.row() + 1));
        Fleet fleet = new Fleet(one.ships());
        Faces hulls = Faces.of(new Dock(Position.RULES, part, fleet), Style.SCREEN, palette);
        List<String> lines = new ArrayList<>();
        one.ships().forEach(ship -> lines.add(Words.ends(ship)));
        if (one.layouts() > 1) {
            lines.set(0, lines.get(0) + " ×" + one.layouts());
        }
        for (List<Cell> row : part.rows()) {
            lines.add(row.stream()
                    .map(cell ->
                            sea.advised.contains(cell) && fleet.shipAt(cell).isEmpty() ? "*" : hulls.at(cell))
                    .collect(joining()));
        }
        return lines;
    }
}
