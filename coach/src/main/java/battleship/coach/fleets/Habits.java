package battleship.coach.fleets;

import battleship.coach.mistakes.OwnGame;
import battleship.coach.mistakes.OwnGames;
import battleship.coach.proof.Position;
import battleship.coach.sheets.Sea;
import battleship.coach.sheets.Sheet;
import battleship.coach.sheets.Words;
import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Fleet;
import battleship.rules.Ship;
import battleship.rules.game.Attribution;
import battleship.rules.placing.Dock;
import battleship.rules.words.Message;
import battleship.solver.aim.Targeting;
import battleship.solver.geometry.Geometry;
import battleship.solver.play.Level;
import battleship.solver.play.Strategy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;

/** Where a player tends to hide and to fire, and what the expert makes of it after watching the same games. */
public final class Habits {
    /** Of a random fleet's ships: the share with a cell on the rim. */
    static final double SHIPS_ON_RIM = 0.44;

    private static final double CELLS_ON_RIM = 0.36;
    private static final int FIRST_SHOTS = 15;
    private static final int EXPERTS_SHOTS = 5;
    private static final Geometry GEOMETRY = Geometry.of(Position.RULES);

    /** The earliest first, as an opponent would have met them. */
    private final List<OwnGame> games = new ArrayList<>();

    private Habits() {}

    public static Sheet of(OwnGames own) {
        return sheet().readingGames(() -> new Habits().reading(own, own.names()));
    }

    private Sheet reading(OwnGames own, List<String> unread) {
        if (!unread.isEmpty()) {
            return sheet().headline(Sheet.Mood.PLAIN, Message.of("coach.reading"))
                    .working(() -> {
                        own.read(unread.get(0)).ifPresent(game -> games.add(0, game));
                        return reading(own, unread.subList(1, unread.size()));
                    });
        }
        if (games.isEmpty()) {
            return sheet().say(Message.of("coach.habits.none"));
        }
        return fleets().isEmpty() ? firing() : hiding();
    }

    private List<Fleet> fleets() {
        return games.stream().flatMap(game -> game.hidden().stream()).toList();
    }

    private Sheet hiding() {
        List<Fleet> fleets = fleets();
        Strategy expert = expert();
        fleets.forEach(fleet -> expert.sawFleet(GEOMETRY, fleet, Cell.TOP_LEFT));
        Sea sea = counted(fleets.stream().map(Fleet::cells).toList());
        Targeting search = expert.targeting(GEOMETRY, Attribution.NAMED);
        while (sea.advised.size() < EXPERTS_SHOTS) {
            int shot = search.aim();
            search.told(shot, Answer.MISS);
            sea.advised.add(GEOMETRY.cell(shot));
        }
        List<Ship> ships =
                fleets.stream().flatMap(fleet -> fleet.ships().stream()).toList();
        double onRim = (double) ships.stream()
                        .filter(ship -> ship.cells().stream().anyMatch(Position::isOnRim))
                        .count()
                / ships.size();
        // A fleet that is used again brings no new evidence about the rim, but is a habit in itself.
        boolean repeats = fleets.stream().map(Fleet::cells).distinct().count() < fleets.size();
        Message verdict = repeats ? Message.of("coach.habits.repeats") : verdict(onRim, SHIPS_ON_RIM, ships.size());
        return sheet().show(sea)
                .headline(Sheet.Mood.PLAIN, Message.of("coach.habits.hiding"))
                .say(Message.sentences(List.of(
                        Message.of("coach.habits.ships")
                                .with("share", Words.percent(onRim))
                                .with("usual", Words.percent(SHIPS_ON_RIM)),
                        verdict)))
                .say(Message.of("coach.habits.opening")
                        .withTexts(
                                "cells",
                                sea.advised.stream().map(Position::name).toList()))
                .note(Message.of("coach.habits.hiding.numbers").with("games", fleets.size()))
                .offer(Message.of("coach.habits.firing"), this::firing);
    }

    private Sheet firing() {
        Strategy expert = expert();
        games.forEach(game -> expert.sawShots(GEOMETRY, game.hunt().clues()));
        List<Cells> openings = games.stream()
                .map(OwnGame::hunt)
                .map(hunt ->
                        hunt.first(Math.min(FIRST_SHOTS, hunt.clues().size())).tried())
                .toList();
        Sea sea = counted(openings);
        Fleet hidden = expert.place(Dock.empty(Position.RULES)).orElseThrow();
        sea.with(hidden);
        List<Cell> shots = openings.stream().flatMap(Cells::stream).toList();
        double onRim = (double) shots.stream().filter(Position::isOnRim).count() / shots.size();
        Sheet sheet = sheet().show(sea)
                .headline(Sheet.Mood.PLAIN, Message.of("coach.habits.firing"))
                .say(Message.of("coach.habits.shots")
                        .with("share", Words.percent(onRim))
                        .with("usual", Words.percent(CELLS_ON_RIM)))
                .say(Message.of("coach.habits.hideout")
                        .withTexts(
                                "ships",
                                hidden.ships().stream().map(Words::ends).toList()))
                .note(Message.of("coach.habits.firing.numbers")
                        .with("games", games.size())
                        .with("shots", FIRST_SHOTS));
        return fleets().isEmpty() ? sheet : sheet.offer(Message.of("coach.habits.hiding"), this::hiding);
    }

    /** A habit is a share that is more than two standard errors from chance. */
    private static Message verdict(double share, double usual, int trials) {
        return Math.abs(share - usual) > 2 * Math.sqrt(usual * (1 - usual) / trials)
                ? Message.of("coach.habits.tell")
                : Message.of("coach.habits.chance");
    }

    private static Sea counted(List<Cells> byGame) {
        Map<Cell, Integer> counts = new TreeMap<>();
        byGame.stream().flatMap(Cells::stream).forEach(cell -> counts.merge(cell, 1, Integer::sum));
        double most = Math.max(2, Collections.max(counts.values()));
        Sea sea = new Sea(Position.SIZE);
        counts.forEach((cell, count) -> sea.write(
                cell,
                Words.number(count),
                count / most,
                Message.of("coach.habits.games").with("some", count).with("all", byGame.size())));
        return sea;
    }

    private static Strategy expert() {
        return new Strategy(Level.EXPERT, new SplittableRandom(1));
    }

    private static Sheet sheet() {
        return new Sheet("habits", Message.of("coach.habits"));
    }
}
