package battleship.dojo.solo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import battleship.formats.ClassPath;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A student's game that runs in the test's own process and takes no time, with any of the usual habits and bugs. */
final class StudentGame implements Terminal {
    enum Quirk {
        // These are allowed.
        NUMBERED_LIST,
        BLANK_LINES_FOR_A_CLEAR,
        PAUSES_BEFORE_CLEARING,
        ASKS_A_NAME,
        COUNTS_GUESSES_IN_THE_PROMPT,
        OTHER_PROMPT_AFTER_A_REFUSAL,
        SEEDS_FROM_THE_CLOCK,
        // These are bugs.
        NO_EMOJI,
        ALWAYS_4X4,
        COLUMNS_FROM_1,
        DEBUG_LEFT_ON,
        LETTERS_FOR_MARKS,
        COLOURS_SWAPPED,
        ROW_AND_COLUMN_SWAPPED,
        MISSES_UNMARKED,
        CRASHES_ON_A_BAD_SIZE,
        TAKES_ANY_SIZE,
        CRASHES_OFF_THE_BOARD,
        READS_ONE_DIGIT,
        SILENT_REFUSAL,
        REFUSAL_CLEARED,
        REPEATS_COUNT,
        SAME_FLEET_FOR_EACH_SIZE,
        OVERLAP,
        SHIPS_CUT_OFF,
        SHIPS_WRAP,
        CRASHES_WHILE_PLACING,
        DIAGONAL_SHIPS,
        FIXED_SHIPS,
        ONLY_ACROSS,
        NEVER_THE_LAST_ROW,
        NO_CLEAR,
        WINS_ONE_HIT_EARLY,
        NEVER_WINS,
        NO_FINAL_BOARD,
        NO_BANNER,
        BACKSLASHES_LOST,
        NO_EXIT,
        PLAYS_AGAIN
    }

    private static final String BANNER = new String(ClassPath.read(Ending.class, "you-win.txt"), UTF_8);

    private final Set<Quirk> quirks;
    private final Random random;
    private final StringBuilder output = new StringBuilder();
    private final StringBuilder line = new StringBuilder();
    private final Set<Integer> tried = new HashSet<>();
    private Consumer<String> next;
    private OptionalInt status = OptionalInt.empty();
    private int size;
    private int[] ships = new int[0];
    private int hitsLeft;

    private StudentGame(Set<Quirk> quirks, Random random) {
        this.quirks = quirks;
        this.random = random;
        say(has(Quirk.NO_EMOJI) ? "Welcome to Battleship" : "Welcome to Battleship 🚢");
        next = name -> askForASize();
        if (has(Quirk.ASKS_A_NAME)) {
            output.append("What is your name? ");
        } else {
            askForASize();
        }
    }

    static Program with(Quirk... quirks) {
        return new Program() {
            private final Set<Quirk> all = Set.of(quirks);
            private final Random seeds = new Random(1);
            private long second = seeds.nextLong();

            @Override
            public Terminal start() {
                boolean repeats = all.contains(Quirk.SEEDS_FROM_THE_CLOCK) || all.contains(Quirk.FIXED_SHIPS);
                return new StudentGame(all, new Random(repeats ? second : seeds.nextLong()));
            }

            @Override
            public void awaitTheNextSecond() {
                second = all.contains(Quirk.FIXED_SHIPS) ? second : seeds.nextLong();
            }
        };
    }

    @Override
    public void type(String keys) {
        for (char key : keys.toCharArray()) {
            if (key != '\r') {
                line.append(key);
                output.append(key);
            } else if (status.isEmpty()) {
                String typed = line.toString();
                line.setLength(0);
                say("");
                next.accept(typed);
            }
        }
    }

    @Override
    public String read(Duration idle) {
        String text = output.toString().replace("\n", "\r\n");
        output.setLength(0);
        return text;
    }

    @Override
    public OptionalInt exitStatus() {
        return output.isEmpty() ? status : OptionalInt.empty();
    }

    @Override
    public void close() {}

    private void askForASize() {
        say("choose a Board Size");
        output.append(has(Quirk.NUMBERED_LIST) ? "1) 4x4\n2) 5x5\n3) 6x6\n> " : "4, 5 or 6: ");
        next = this::takeASize;
    }

    private void takeASize(String typed) {
        if (has(Quirk.CRASHES_ON_A_BAD_SIZE) && !typed.matches("-?\\d+")) {
            crash("ValueError: invalid literal for int()");
        } else if (typed.matches(has(Quirk.NUMBERED_LIST) ? "[123]" : has(Quirk.TAKES_ANY_SIZE) ? "[4-7]" : "[456]")) {
            size = has(Quirk.ALWAYS_4X4) ? 4 : Integer.parseInt(typed) + (has(Quirk.NUMBERED_LIST) ? 3 : 0);
            ships = new int[size * size];
            List<Integer> lengths =
                    List.of(3, 2, 2, 3).subList(0, has(Quirk.SAME_FLEET_FOR_EACH_SIZE) ? 2 : Math.min(size - 2, 4));
            hitsLeft = lengths.stream().mapToInt(length -> length).sum() - (has(Quirk.WINS_ONE_HIT_EARLY) ? 1 : 0);
            lengths.forEach(this::place);
            if (status.isEmpty()) {
                turn("");
            }
        } else {
            say("Sorry but that is not a valid input");
            askForASize();
        }
    }

    private void place(int length) {
        boolean unchecked = has(Quirk.SHIPS_CUT_OFF) || has(Quirk.SHIPS_WRAP) || has(Quirk.CRASHES_WHILE_PLACING);
        int across = has(Quirk.ONLY_ACROSS) || random.nextBoolean() ? 1 : 0;
        int down = has(Quirk.DIAGONAL_SHIPS) ? 1 : 1 - across;
        int reach = unchecked ? 0 : length - 1;
        int column = random.nextInt(size - across * reach);
        int row = random.nextInt(size - down * reach - (has(Quirk.NEVER_THE_LAST_ROW) ? 1 : 0));
        List<Integer> cells = new ArrayList<>();
        for (int along = 0; along < length; along++) {
            int x = column + across * along;
            int y = row + down * along;
            if (has(Quirk.CRASHES_WHILE_PLACING) && y >= size) {
                crash("IndexError: list index out of range");
                return;
            }
            if (has(Quirk.SHIPS_WRAP) || (x < size && y < size)) {
                cells.add(y % size * size + x % size);
            }
        }
        boolean tooShort = has(Quirk.CRASHES_WHILE_PLACING) && cells.size() < length;
        if (tooShort || (!has(Quirk.OVERLAP) && cells.stream().anyMatch(cell -> ships[cell] > 0))) {
            place(length);
        } else {
            cells.forEach(cell -> ships[cell] = length);
        }
    }

    private void turn(String message) {
        draw();
        say(message);
        output.append(
                has(Quirk.COUNTS_GUESSES_IN_THE_PROMPT)
                        ? "Guess " + (tried.size() + 1) + ": "
                        : "Make a guess eg.. A1, B2, etc...\n");
        next = this::takeAGuess;
    }

    private void takeAGuess(String typed) {
        boolean readable = typed.matches(has(Quirk.READS_ONE_DIGIT) ? "[A-Z]\\d.*" : "[A-Z]\\d");
        int row = readable ? typed.charAt(0) - 'A' : -1;
        int column = readable ? typed.charAt(1) - (has(Quirk.COLUMNS_FROM_1) ? '1' : '0') : -1;
        if (has(Quirk.CRASHES_OFF_THE_BOARD) && row == size) {
            crash("TypeError: Cannot read properties of undefined");
        } else if (column < 0 || row >= size || column >= size) {
            refuse();
        } else {
            fire(has(Quirk.ROW_AND_COLUMN_SWAPPED) ? column * size + row : row * size + column);
        }
    }

    private void refuse() {
        if (has(Quirk.OTHER_PROMPT_AFTER_A_REFUSAL)) {
            output.append("That is no cell. Try again: ");
        } else if (has(Quirk.PAUSES_BEFORE_CLEARING)) {
            output.append("No such cell.\nPress Enter to continue...");
            next = any -> turn("");
        } else if (has(Quirk.REFUSAL_CLEARED)) {
            say("Sorry but that is not a valid input");
            turn("");
        } else {
            turn(has(Quirk.SILENT_REFUSAL) ? "" : "Sorry but that is not a valid input");
        }
    }

    private void fire(int cell) {
        hitsLeft -= (tried.add(cell) || has(Quirk.REPEATS_COUNT)) && ships[cell] > 0 ? 1 : 0;
        if (hitsLeft > 0 || has(Quirk.NEVER_WINS)) {
            turn(ships[cell] > 0 ? "Hit!" : "Miss!");
            return;
        }
        if (!has(Quirk.NO_FINAL_BOARD)) {
            draw();
        }
        say(has(Quirk.NO_BANNER) ? "You win!" : has(Quirk.BACKSLASHES_LOST) ? BANNER.replace("\\", "") : BANNER);
        output.append(has(Quirk.PLAYS_AGAIN) ? "Play again? " : "");
        next = ignored -> {};
        status = has(Quirk.NO_EXIT) || has(Quirk.PLAYS_AGAIN) ? status : OptionalInt.of(0);
    }

    private void draw() {
        output.append(
                has(Quirk.NO_CLEAR) ? "" : has(Quirk.BLANK_LINES_FOR_A_CLEAR) ? "\n".repeat(50) : "\033[H\033[2J");
        int first = has(Quirk.COLUMNS_FROM_1) ? 1 : 0;
        say(IntStream.range(first, first + size)
                .mapToObj(column -> " " + column)
                .collect(joining("", " ", "")));
        for (int row = 0; row < size; row++) {
            say(IntStream.range(row * size, (row + 1) * size)
                    .mapToObj(this::mark)
                    .collect(joining(" ", (char) ('A' + row) + " ", "")));
        }
    }

    private String mark(int cell) {
        if (ships[cell] == 0) {
            return !tried.contains(cell) || has(Quirk.MISSES_UNMARKED) ? "-" : has(Quirk.LETTERS_FOR_MARKS) ? "O" : "❗";
        }
        if (!tried.contains(cell) && !has(Quirk.DEBUG_LEFT_ON)) {
            return "-";
        }
        return has(Quirk.LETTERS_FOR_MARKS) ? "X" : (ships[cell] == 3) != has(Quirk.COLOURS_SWAPPED) ? "🔵" : "🟠";
    }

    private void crash(String error) {
        say(error);
        status = OptionalInt.of(1);
    }

    private void say(String text) {
        output.append(text).append('\n');
    }

    private boolean has(Quirk quirk) {
        return quirks.contains(quirk);
    }
}
