package battleship.formats.shots;

import battleship.formats.input.BadInput;
import battleship.formats.lines.Edition;
import battleship.formats.lines.LineFault;
import battleship.formats.lines.Listing;
import battleship.formats.pictures.Picture;
import battleship.rules.Reason;
import battleship.rules.Rules;
import battleship.rules.Verdict;
import battleship.rules.game.Clue;
import battleship.rules.notation.ShotLog;
import battleship.rules.placing.Dock;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Shots and their answers, one to a line: {@code E5 miss}, {@code F7 sunk Destroyer}. */
public final class ShotLogFile {
    private ShotLogFile() {}

    public static ShotLog parse(String text, Rules rules) {
        return read(text.lines().toList(), rules).match(log -> log, refusal -> {
            throw new BadInput(refusal.sentence());
        });
    }

    /** A file's lines, which may also draw the shots on a grid. */
    public static Verdict<ShotLog> read(List<String> lines, Rules rules) {
        Verdict<ShotLog> listed = list(lines, rules);
        // A grid's rows have no cell, and pass for titles.
        return listed.value().filter(log -> log.skipped().isEmpty()).isPresent()
                ? listed
                : Picture.find(lines, rules)
                        .map(grid -> ShotGrid.read(grid, rules))
                        .orElse(listed);
    }

    /** A list of shots, among titles and comments. A refusal names its line. */
    public static Verdict<ShotLog> list(List<String> lines, Rules rules) {
        Dock dock = Dock.empty(rules);
        return log(() -> Listing.of(lines, dock), dock);
    }

    /** All that has been typed at a prompt. A later line may tell which ship an earlier one named. */
    public static Verdict<ShotLog> typed(List<String> lines, Rules rules) {
        Dock dock = Dock.empty(rules);
        return log(() -> Listing.typed(lines, dock), dock);
    }

    /** One shot or volley, as the bot protocol has it. */
    public static Clue clue(String line, Rules rules) {
        return typed(List.of(line), rules).orElseThrow().clues().get(0);
    }

    private static Verdict<ShotLog> log(Supplier<Listing> lines, Dock dock) {
        try {
            Listing listing = lines.get();
            if (listing.lines.isEmpty() && listing.title != null) {
                return Verdict.refuse(Reason.UNREADABLE.because(listing.withTitle(Message.of("log.empty"))));
            }
            List<WrittenShot> shots = ShotList.read(listing, dock);
            ShotLog log = Edition.settle(
                    listing,
                    Set.of(),
                    edition -> LoggedShips.log(shots, dock.rules(), edition),
                    LoggedShips::isPossible);
            return Verdict.accept(new ShotLog(log.rules(), log.clues(), listing.skipped()));
        } catch (LineFault fault) {
            return Verdict.refuse(fault.refusal());
        }
    }
}
