package battleship.solver.review;

import battleship.rules.Answer;
import battleship.rules.Result;
import battleship.rules.Spacing;
import battleship.rules.game.Call;
import battleship.rules.words.Message;
import battleship.solver.geometry.Geometry;
import battleship.solver.odds.Odds;
import battleship.solver.odds.Oddsmaker;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds a reason that a player can check on the board, for why the last of some answers cannot be true. */
final class Contradiction {
    private final Geometry geometry;
    private final List<Call> calls;
    private final Call last;
    private final Map<Integer, Answer> said = new HashMap<>();

    Contradiction(Geometry geometry, List<Call> calls) {
        this.geometry = geometry;
        this.calls = calls;
        last = calls.get(calls.size() - 1);
        calls.forEach(call -> said.put(geometry.index(call.cell()), call.answer()));
    }

    Message why() {
        return sunkAlready()
                .or(this::noShipThere)
                .or(this::noRoom)
                .or(this::strayHit)
                .or(this::touching)
                .orElse(Message.of("odds.why.no-layout"));
    }

    private Optional<Message> sunkAlready() {
        List<Call> before = calls.subList(0, calls.size() - 1);
        if (types().allMatch(type -> isSunk(type, before))) {
            return Optional.of(Message.of("odds.why.fleet-sunk"));
        }
        return last.answer()
                .ship()
                .filter(ship -> isSunk(geometry.typeNamed(ship), before))
                .map(ship -> Message.of("odds.why.ship-sunk").with("ship", ship));
    }

    private Optional<Message> noShipThere() {
        if (!isStray(last)) {
            return Optional.empty();
        }
        if (last.answer().result() == Result.SUNK) {
            return last.answer()
                    .ship()
                    .map(ship -> Message.of("odds.why.too-few-hits")
                            .with("ship", ship)
                            .with("count", geometry.sizes[geometry.typeNamed(ship)]));
        }
        return Optional.of(last.answer()
                .ship()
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
        return calls.stream()
                .filter(this::isStray)
                .map(call -> Message.of("odds.why.stray-hit")
                        .with("cell", geometry.rules.cellNames().name(call.cell())))
                .findFirst();
    }

    private Optional<Message> touching() {
        if (!geometry.apart) {
            return Optional.empty();
        }
        return Oddsmaker.odds(Geometry.of(geometry.rules.with(Spacing.MAY_TOUCH)), calls, Oddsmaker.Patience.BRIEF)
                .value()
                .filter(Odds::isPossible)
                .map(odds -> Message.of("odds.why.touching"));
    }

    private boolean isStray(Call call) {
        return call.answer().result() != Result.MISS
                && Arrays.stream(geometry.over[geometry.index(call.cell())]).noneMatch(this::agrees);
    }

    /** Whether a ship there agrees with the answers about it, whatever the other ships do. */
    private boolean agrees(int placement) {
        int type = geometry.typeOf[placement];
        List<Answer> answers = Arrays.stream(geometry.cellsOf[placement])
                .filter(said::containsKey)
                .mapToObj(said::get)
                .toList();
        long sinkings = answers.stream()
                .filter(answer -> answer.result() == Result.SUNK)
                .count();
        boolean isOwn = answers.stream()
                .allMatch(answer -> answer.result() != Result.MISS
                        && answer.ship().map(name(type)::equals).orElse(true));
        boolean hasEveryNamedHit = geometry.counts[type] > 1
                || calls.stream()
                        .filter(call -> call.answer().ship().equals(Optional.of(name(type))))
                        .allMatch(call -> geometry.covers(placement, geometry.index(call.cell())));
        return isOwn
                && hasEveryNamedHit
                && (answers.size() == geometry.sizes[type] ? sinkings == 1 : sinkings == 0 && !isSunk(type, calls));
    }

    private boolean isSunk(int type, List<Call> heard) {
        return heard.stream()
                        .filter(call -> call.answer().sunkShip().equals(Optional.of(name(type))))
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
