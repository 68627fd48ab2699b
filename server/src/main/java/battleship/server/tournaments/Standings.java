package battleship.server.tournaments;

import static java.util.Comparator.comparingDouble;

import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.formats.json.MessageJson;
import battleship.formats.json.RulesJson;
import battleship.formats.json.SetupJson;
import battleship.rules.game.Attribution;
import battleship.rules.game.Setup;
import battleship.rules.notation.RuleBook;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A tournament as clients are told of it. The JSON is made once for each revision. */
public final class Standings {
    /** How many leaders a game's own players are told of. */
    private static final int LEADERS = 3;

    private static final Comparator<Line> BY_MERIT = comparingDouble((Line line) -> line.entrant.points())
            .thenComparingDouble(line -> line.tieBreaks.buchholz())
            .thenComparingDouble(line -> line.tieBreaks.sonnebornBerger())
            .reversed();

    private final Tournament tournament;
    private final Setup setup;
    private final Map<Entrant, ObjectNode> lines = new LinkedHashMap<>();
    private final String whole;

    private record Line(Entrant entrant, TieBreaks tieBreaks) {}

    Standings(Tournament tournament) {
        this.tournament = tournament;
        setup = SetupJson.read(new Fields(Json.readObject(tournament.format().setup())));
        List<Line> ranked = tournament.entrants().stream()
                .filter(entrant -> entrant.isPlaying() || !entrant.rounds().isEmpty())
                .map(entrant -> new Line(entrant, TieBreaks.of(entrant, tournament)))
                .sorted(BY_MERIT)
                .toList();
        int rank = 1;
        for (int at = 0; at < ranked.size(); at++) {
            rank = at > 0 && BY_MERIT.compare(ranked.get(at - 1), ranked.get(at)) != 0 ? at + 1 : rank;
            lines.put(ranked.get(at).entrant, json(ranked.get(at), rank));
        }
        ObjectNode json = head().put("anonymousHits", setup.attribution() == Attribution.ANONYMOUS)
                .put("seas", Json.word(setup.seas()));
        MessageJson.put(json, "headline", RuleBook.headline(setup)).set("rules", RulesJson.write(setup.rules()));
        json.putArray("entrants").addAll(lines.values());
        whole = Json.write(json);
    }

    public int revision() {
        return tournament.revision();
    }

    public String whole() {
        return whole;
    }

    /** Every game so far, round by round. */
    public ObjectNode games() {
        ObjectNode json = Json.object();
        ArrayNode games = json.putArray("games");
        for (int number = 1; number <= tournament.progress().round(); number++) {
            for (Entrant entrant : tournament.entrants()) {
                entrant.round(number).filter(Entrant.Round::starts).ifPresent(round -> {
                    ObjectNode game =
                            games.addObject().put("round", round.number()).put("id", round.game());
                    game.putArray("entrants").add(entrant.number()).add(round.opponent());
                    game.putArray("results")
                            .add(Json.word(round.result()))
                            .add(Json.word(tournament
                                    .entrant(round.opponent())
                                    .round(round.number())
                                    .orElseThrow()
                                    .result()));
                });
            }
        }
        return json;
    }

    Tournament tournament() {
        return tournament;
    }

    Setup setup() {
        return setup;
    }

    /** The same with only the leaders, and the two who play or played in a game. */
    String around(String game) {
        ObjectNode json = head();
        ArrayNode entrants = json.putArray("entrants");
        lines.forEach((entrant, line) -> {
            if (entrants.size() < LEADERS
                    || entrant.rounds().stream().anyMatch(round -> round.game().equals(game))) {
                entrants.add(line);
            }
        });
        return Json.write(json);
    }

    private ObjectNode head() {
        Tournament.Format format = tournament.format();
        Tournament.Progress progress = tournament.progress();
        return Json.object()
                .put("type", "standings")
                .put("id", tournament.id())
                .put("revision", tournament.revision())
                .put("name", format.name())
                .put("organiser", tournament.organiser())
                .put("state", Json.word(progress.state()))
                .put("round", progress.round())
                .put("rounds", progress.rounds())
                .put("betweenRounds", progress.pausedAt().isPresent())
                .put("clock", format.clockSeconds())
                .put("pause", format.pauseSeconds())
                .put("rated", format.rated());
    }

    private ObjectNode json(Line line, int rank) {
        Entrant entrant = line.entrant;
        ObjectNode json = Json.object().put("number", entrant.number()).put("rank", rank);
        entrant.player().ifPresent(player -> json.put("id", player.id()).put("name", player.nameInAGame()));
        json.put("points", entrant.points())
                .put("buchholz", line.tieBreaks.buchholz())
                .put("sonnebornBerger", line.tieBreaks.sonnebornBerger())
                .put("withdrawn", !entrant.isPlaying())
                .put("removed", entrant.state() == Entrant.State.REMOVED);
        ArrayNode results = json.putArray("results");
        for (int round = 1; round <= tournament.progress().round(); round++) {
            results.add(entrant.round(round)
                    .map(played -> Json.word(played.result()))
                    .orElse("missed"));
        }
        entrant.round(tournament.progress().round())
                .filter(round -> round.opponent() != Entrant.Round.NOBODY)
                .ifPresent(round -> json.put("game", round.game()).put("opponent", round.opponent()));
        return json;
    }
}
