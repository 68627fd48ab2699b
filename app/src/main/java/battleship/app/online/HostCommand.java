package battleship.app.online;

import battleship.app.options.CommonOptions;
import battleship.formats.fairplay.Terms;
import battleship.formats.input.BadInput;
import battleship.formats.json.Json;
import battleship.formats.json.RulesJson;
import battleship.rules.game.Attribution;
import battleship.rules.game.Seas;
import battleship.rules.words.Message;
import battleship.terminal.Io;
import battleship.terminal.online.Api;
import battleship.terminal.online.RemoteTournament;
import battleship.terminal.online.TournamentScreen;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Start a game or a tournament on a server, and get a link to share.")
public final class HostCommand implements Callable<Integer> {
    private final Io io;

    @Parameters(paramLabel = "SERVER-URL", description = "Where battleship serve is running.")
    private String server = "";

    @Option(names = "--rules", paramLabel = "R", description = CommonOptions.RULES_HELP)
    private String rules = "classic";

    @Option(
            names = "--players",
            paramLabel = "P",
            split = ",",
            description = "Up to eight of human or a level. You are the first. Default: human,human.")
    private List<String> players = new ArrayList<>();

    @Option(names = "--seas", paramLabel = "S", description = CommonOptions.SEAS_HELP)
    private Seas seas = Seas.SEPARATE;

    @Option(names = "--anonymous-hits", description = CommonOptions.ANONYMOUS_HELP)
    private boolean anonymous;

    @Option(names = "--teams", paramLabel = "N", description = CommonOptions.TEAMS_HELP)
    private @Nullable Integer teams;

    @Option(names = "--clock", paramLabel = "SECONDS", description = "The time for each turn. Default: no clock.")
    private int clock;

    @Option(names = "--public", description = "Put the game on the server's list of open games.")
    private boolean listed;

    @Option(names = "--rated", description = "The game counts for both players' ratings.")
    private boolean rated;

    @Option(
            names = "--tournament",
            paramLabel = "NAME",
            description = "Make a Swiss tournament instead. Its clock is 30 seconds unless you set one.")
    private @Nullable String tournament;

    @Option(
            names = "--rounds",
            paramLabel = "N",
            description = "A tournament's rounds, up to 12. Default: by the number of entrants.")
    private @Nullable Integer rounds;

    @Mixin
    private OnlineOptions online = new OnlineOptions();

    public HostCommand(Io io) {
        this.io = io;
    }

    @Override
    public Integer call() throws IOException {
        ObjectNode request = online.request()
                .put("seas", Json.word(seas))
                .put("anonymousHits", anonymous)
                .put("clock", clock)
                .put("public", listed);
        Terms terms = new Terms(
                CommonOptions.rules(rules),
                seas,
                anonymous ? Attribution.ANONYMOUS : Attribution.NAMED,
                teams == null ? 0 : teams,
                clock);
        if (teams != null) {
            request.put("teams", teams);
        }
        request.set("rules", RulesJson.write(terms.rules()));
        if (!players.isEmpty()) {
            players.forEach(request.putArray("players")::add);
            if (!request.hasNonNull("name") && players.get(0).contains(":")) {
                request.put("name", players.get(0).split(":", 2)[1]);
            }
        }
        Api api = new Api(server);
        if (rated) {
            request.put("rated", true);
        }
        if (tournament == null ? rounds != null : listed || !players.isEmpty()) {
            throw new BadInput(Message.of("flag.tournament-options"));
        }
        if (tournament != null) {
            request.put("name", tournament)
                    .put("rounds", rounds)
                    .put("clock", clock == 0 ? null : Integer.valueOf(clock));
            return online.play(io, session -> {
                String id = RemoteTournament.create(session.accounts().on(api), online.request(), request);
                return new TournamentScreen(session, session.follow(api, id), online.request()).now();
            });
        }
        return online.play(io, session -> session.screenFor(session.seats().host(api, request, terms)));
    }
}
