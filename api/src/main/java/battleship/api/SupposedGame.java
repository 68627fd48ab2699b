package battleship.api;

import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Disclosure;
import battleship.rules.Fleet;
import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.Result;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Clue;
import battleship.rules.game.Ending;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Scan;
import battleship.rules.game.View;
import battleship.rules.placing.Dock;
import battleship.rules.words.Message;
import battleship.table.HostedGame;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A view made into a whole game, with supposed fleets in place of those that it cannot see. */
final class SupposedGame {
    private SupposedGame() {}

    static Verdict<HostedGame> of(View view, Map<Seat, Fleet> hidden) {
        for (Seat owner : hidden.keySet()) {
            if (!view.placed().contains(owner)) {
                throw new IllegalArgumentException(owner + " has placed no fleet in this game.");
            }
        }
        Map<Seat, Fleet> fleets = new EnumMap<>(Seat.class);
        for (Seat owner : view.placed()) {
            Verdict<Fleet> fleet = hidden.containsKey(owner)
                    ? view.setup()
                            .dock(owner)
                            .placeAll(hidden.get(owner).ships())
                            .then(Dock::launch)
                            .check(legal -> disagreements(legal, view.cluesAbout(owner), view.rules()))
                    : Verdict.found(
                            view.fleet(owner),
                            () -> Reason.MISSING_SHIP.because(
                                    Message.of("suppose.no-fleet").with("seat", owner.name())));
            if (fleet.refusal().isPresent()) {
                return Verdict.refuse(fleet.refusal().get());
            }
            fleets.put(owner, fleet.orElseThrow());
        }
        View knowing = view.knowing(Optional.of(new Ending(Optional.empty(), fleets)));
        List<Move> moves = view.events().stream()
                .flatMap(event -> event.cause(knowing).stream())
                .toList();
        return Verdict.accept(HostedGame.untimed(view.setup(), moves, Game.supposing(view, fleets)));
    }

    private static Stream<Refusal> disagreements(Fleet fleet, List<Clue> clues, Rules rules) {
        // A shot log may name a ship where the rules would not, or leave a name out.
        Disclosure fullest = rules.disclosure() == Disclosure.UNTOLD ? Disclosure.UNTOLD : Disclosure.EVERY_HIT;
        Cells ships = fleet.cells();
        Cells tried = Cells.NONE;
        for (Clue clue : clues) {
            Cells intact = ships.without(tried);
            List<Answer> hits = new ArrayList<>();
            for (Cell cell : clue.cells()) {
                if (ships.contains(cell)) {
                    hits.add(fleet.answer(cell, tried, fullest));
                }
                tried = tried.with(cell);
            }
            boolean echoes = clue.scan().stream()
                    .allMatch(scan -> (scan.cells().within(intact).size() > 0) == (scan.echo() == Scan.Echo.CONTACT));
            if (!echoes || !agree(hits, clue.hits())) {
                return Stream.of(Reason.MEANINGLESS.because(
                        Message.of("suppose.other-answer").with("shot", clue.said(rules.cellNames()))));
            }
        }
        return Stream.empty();
    }

    private static boolean agree(List<Answer> given, List<Answer> heard) {
        List<Answer> unclaimed = new ArrayList<>(given);
        return results(given).equals(results(heard))
                && heard.stream().filter(hit -> hit.ship().isPresent()).allMatch(unclaimed::remove);
    }

    private static List<Result> results(List<Answer> answers) {
        return answers.stream().map(Answer::result).sorted().toList();
    }
}
