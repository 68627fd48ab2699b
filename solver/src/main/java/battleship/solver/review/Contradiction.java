package battleship.solver.review;

import battleship.rules.Answer;
import battleship.rules.Disclosure;
import battleship.rules.Result;
import battleship.rules.Spacing;
import battleship.rules.game.Clue;
import battleship.rules.game.Scan;
import battleship.rules.words.Message;
import battleship.solver.geometry.Geometry;
import battleship.solver.geometry.Slots;
import battleship.solver.odds.Evidence;
import battleship.solver.odds.Odds;
import battleship.solver.odds.Oddsmaker;
import battleship.solver.work.Checkpoint;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds a reason that a player can check on the board, for why the last of some answers cannot be true. */
final class Contradiction {
    private final Geometry geometry;
    private final List<Clue> clues;
    private final Clue last;

    /** By cell: its answer, where that is known. */
    private final Map<Integer, Answer> said = new HashMap<>();

    /** The answers, with no thought for how close ships may lie. */
    private final Evidence evidence;

    /** Whether the answers on a ship's cells are too few to judge it by. */
    private final boolean isLeftToEvidence;

    Contradiction(Geometry geometry, List<Clue> clues) {
        this.geometry = geometry;
        this.clues = clues;
        last = clues.get(clues.size() - 1);
        clues.stream()
                .filter(clue -> clue.cells().size() == 1 || clue.hits().isEmpty())
                .forEach(clue -> clue.cells().forEach(cell -> said.put(geometry.index(cell), clue.answer())));
        evidence = Evidence.of(Geometry.of(geometry.cost.with(Spacing.MAY_TOUCH)), clues);
        isLeftToEvidence = evidence.hasTotals()
                || geometry.rules.disclosure() == Disclosure.UNTOLD
                || clues.stream().anyMatch(clue -> clue.scan().isPresent());
    }

    Message why() {
        return sunkAlready()
                .or(this::scannedClear)
                .or(this::falseContact)
                .or(this::noShipThere)
                .or(this::noRoom)
                .or(this::strayHit)
                .or(this::touching)
                .orElse(Message.of("odds.why.no-layout"));
    }

    private Optional<Message> sunkAlready() {
        List<Clue> before = clues.subList(0, clues.size() - 1);
        if (before.stream().mapToInt(clue -> clue.sinkings().size()).sum()
                >= geometry.rules.fleet().size()) {
            return Optional.of(Message.of("odds.why.fleet-sunk"));
        }
        return last.hits().stream()
                .flatMap(hit -> hit.ship().stream())
                .filter(ship -> isSunk(geometry.typeNamed(ship), before))
                .findFirst()
                .map(ship -> Message.of("odds.why.ship-sunk").with("ship", ship));
    }

    private Optional<Message> scannedClear() {
        return clues.stream()
                .flatMap(clue -> clue.scan().stream())
                .filter(scan -> scan.echo() == Scan.Echo.CLEAR
                        && !last.hits().isEmpty()
                        && last.cells().stream().allMatch(scan.cells()::contains))
                .findAny()
                .map(scan -> Message.of("odds.why.scanned-clear"));
    }

    private Optional<Message> falseContact() {
        return evidence.contacts().stream()
                .filter(contact ->
                        types().allMatch(type -> evidence.slots.countBoth(evidence.possible, contact, type) == 0))
                .findAny()
                .map(contact -> Message.of("odds.why.no-contact"));
    }

    private Optional<Message> noShipThere() {
        return last.hits().stream()
                .filter(hit -> isStray(last, hit))
                .flatMap(hit -> whyNot(hit).stream())
                .findFirst();
    }

    private Optional<Message> whyNot(Answer hit) {
        if (hit.result() == Result.SUNK) {
            return hit.ship()
                    .map(ship -> Message.of("odds.why.too-few-hits")
                            .with("ship", ship)
                            .with("count", geometry.sizes[geometry.typeNamed(ship)]));
        }
        return Optional.of(hit.ship()
                .map(ship -> Message.of("odds.why.not-that-ship").with("ship", ship))
                .orElse(Message.of("odds.why.no-ship-afloat")));
    }

    private Optional<Message> noRoom() {
        return types().filter(type -> IntStream.range(geometry.firstPlacement[type], geometry.firstPlacement[type + 1])
                        .noneMatch(this::agrees))
                .mapToObj(type -> Message.of("odds.why.no-room").with("ship", name(type)))
                .findFirst();
    }

    private Optional<Message> strayHit() {
        return clues.stream()
                .filter(clue -> clue.cells().size() == 1 && isStray(clue, clue.answer()))
                .map(clue -> Message.of("odds.why.stray-hit")
                        .with("cell", geometry.rules.cellNames().name(clue.cell())))
                .findFirst();
    }

    private Optional<Message> touching() {
        if (!geometry.apart) {
            return Optional.empty();
        }
        return Oddsmaker.odds(evidence.slots.geometry, clues, Oddsmaker.Patience.BRIEF)
                .value()
                .filter(Odds::isPossible)
                .map(odds -> Message.of("odds.why.touching"));
    }

    /** Whether no ship on any of a clue's cells could have given this one of its answers. */
    private boolean isStray(Clue clue, Answer hit) {
        int type = geometry.typeNamedIn(hit);
        return hit.result() != Result.MISS
                && clue.cells().stream()
                        .flatMapToInt(cell -> Arrays.stream(geometry.over[geometry.index(cell)]))
                        .noneMatch(placement -> (type < 0 || geometry.typeOf[placement] == type) && agrees(placement));
    }

    /** Whether a ship there agrees with the answers about it, whatever the other ships do. */
    private boolean agrees(int placement) {
        Checkpoint.passNowAndThen(placement);
        if (isLeftToEvidence) {
            int slot = evidence.slots.slot(placement);
            return Slots.holds(evidence.possible, slot);
        }
        int type = geometry.typeOf[placement];
        List<Answer> answers = Arrays.stream(geometry.cellsOf[placement])
                .filter(said::containsKey)
                .mapToObj(said::get)
                .toList();
        long sinkings = answers.stream()
                .filter(answer -> answer.result() == Result.SUNK)
                .count();
        if (!answers.stream()
                .allMatch(answer -> answer.result() != Result.MISS
                        && (answer.ship().isEmpty() || geometry.typeNamedIn(answer) == type))) {
            return false;
        }
        boolean hasEveryNamedHit = geometry.counts[type] > 1
                || clues.stream()
                        .filter(clue -> clue.answer().ship().equals(Optional.of(name(type))))
                        .allMatch(clue -> geometry.covers(placement, geometry.index(clue.cell())));
        return hasEveryNamedHit
                && (answers.size() == geometry.sizes[type] ? sinkings == 1 : sinkings == 0 && !isSunk(type, clues));
    }

    private boolean isSunk(int type, List<Clue> heard) {
        return heard.stream()
                        .flatMap(clue -> clue.hits().stream())
                        .filter(hit -> hit.result() == Result.SUNK && geometry.typeNamedIn(hit) == type)
                        .count()
                >= geometry.counts[type];
    }

    private IntStream types() {
        return IntStream.range(0, geometry.types.size());
    }

    private String name(int type) {
        return geometry.types.get(type).name();
    }
}
