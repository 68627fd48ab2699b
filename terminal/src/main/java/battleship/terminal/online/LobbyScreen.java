package battleship.terminal.online;

import battleship.console.draw.Layout;
import battleship.console.screen.Choice;
import battleship.console.screen.Screen;
import battleship.console.screen.Screens;
import battleship.formats.fairplay.Terms;
import battleship.rules.Limit;
import battleship.rules.Rules;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import battleship.terminal.Attempt;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** What a server offers, as menus. The function leads into a game or a tournament. */
public record LobbyScreen(Session session, Api api, ObjectNode naming, Function<Destination, Screen> opening) {
    /** As many as fit a small terminal. */
    private static final int MOST_LISTED = 12;

    public Screen now() {
        Account account = session.accounts().on(api);
        JsonNode club = api.get("/api/server").path("club");
        if (club.path("needsPassword").asBoolean()) {
            api.askForPassword();
            return now();
        }
        List<Choice> choices = new ArrayList<>();
        choices.add(byRules(Message.of("club.invite"), Message.of("club.invite.about"), this::invite));
        if (club.path("lobby").asBoolean()) {
            choices.add(byRules(
                    Message.of("club.pair"),
                    Message.of("club.pair.about"),
                    rules -> SearchScreen.start(session, api, naming, rules)));
            choices.add(choice(
                    Message.of("club.open"),
                    Message.of("start.open-games"),
                    () -> games(Message.of("start.open-games"), api.get("/api/games"))));
            choices.add(choice(
                    Message.of("menu.watch"),
                    Message.of("club.battles"),
                    () -> games(Message.of("club.battles"), api.get("/api/battles"))));
        }
        if (account.id().isPresent()) {
            choices.add(choice(
                    Message.of("club.mine"),
                    Message.of("games.title"),
                    () -> games(Message.of("games.title"), account.page("/games"))));
            choices.add(choice(Message.of("club.tournaments"), Message.of("tournament.yours"), this::tournaments));
        }
        choices.add(byRules(Message.of("club.leaders"), Message.of("leaders.title"), this::leaders));
        List<String> facts = new ArrayList<>();
        account.takeRemarks().forEach(remark -> facts.addAll(Layout.wrap(remark)));
        if (!club.path("contact").asText().isEmpty()) {
            facts.addAll(Layout.wrap(Message.of("club.contact")
                    .with("contact", Text.visible(club.path("contact").asText()))));
        }
        if (!club.path("privacy").asText().isEmpty()) {
            facts.addAll(Layout.wrap(Message.of("club.privacy-at").with("link", api.address("/about"))));
        }
        String name = club.path("name").asText();
        return Screens.choices(
                name.isEmpty() ? Message.of("address.heading") : Message.verbatim(Text.shortened(name)),
                choices,
                facts,
                Optional::empty);
    }

    private Screen invite(Rules rules) {
        return session.screenFor(
                session.seats().host(api, naming.deepCopy().put("rules", rules.name()), new Terms(rules)));
    }

    private Screen games(Message title, JsonNode list) {
        return list(title, list.path("games").valueStream().map(this::game).toList(), List.of());
    }

    private Choice game(JsonNode game) {
        List<String> names = game.path("players")
                .valueStream()
                .filter(player -> player.hasNonNull("name"))
                .map(player -> Text.shortened(player.path("name").asText()))
                .toList();
        Message about = Message.of("games.game")
                .withTexts("players", names)
                .with("rules", Text.shortened(game.path("rules").asText()));
        return leadingTo(Destination.Kind.GAME, game, state(game), about);
    }

    private Screen tournaments() {
        return list(
                Message.of("tournament.yours"),
                session.accounts()
                        .on(api)
                        .page("/history")
                        .path("tournaments")
                        .valueStream()
                        .map(one -> leadingTo(
                                Destination.Kind.TOURNAMENT,
                                one,
                                Message.verbatim(Text.shortened(one.path("name").asText())),
                                one.path("state").asText().equals("over")
                                        ? Message.of("games.result.over")
                                        : Message.of("games.going")))
                        .toList(),
                Layout.wrap(Message.of("tournament.how")));
    }

    private Screen leaders(Rules preset) {
        JsonNode board = api.get("/api/leaderboards/" + preset.name());
        List<String> lines = new ArrayList<>(ranking(Message.of("leaders.people"), board.path("people")));
        lines.addAll(ranking(Message.of("leaders.bots"), board.path("bots")));
        return list(Message.of("leaders.title"), List.of(), lines);
    }

    private static List<String> ranking(Message heading, JsonNode leaders) {
        List<String> lines = new ArrayList<>(List.of(heading.text()));
        for (JsonNode leader : leaders.valueStream().limit(MOST_LISTED / 2).toList()) {
            lines.add(Layout.padLeft("" + lines.size(), 3) + "  "
                    + Layout.padRight(Text.shortened(leader.path("name").asText()), Limit.NAME_LENGTH) + "  "
                    + Math.round(leader.path("rating").asDouble()));
        }
        return leaders.isEmpty()
                ? List.of(heading.text(), "     " + Message.of("games.none").text())
                : lines;
    }

    private static Message state(JsonNode game) {
        return switch (game.path("outcome").asText(game.path("phase").asText())) {
            case "win" -> Message.of("games.result.won");
            case "loss" -> Message.of("games.result.lost");
            case "draw" -> Message.of("games.result.drawn");
            case "over" -> Message.of("games.result.over");
            case "waiting" -> Message.of("games.waiting");
            default -> game.path("yourMove").asBoolean() ? Message.of("games.your-move") : Message.of("games.going");
        };
    }

    private Choice leadingTo(Destination.Kind kind, JsonNode entry, Message word, Message description) {
        return choice(
                word,
                description,
                () -> opening.apply(
                        new Destination(api, kind, entry.path("id").asText().replaceAll("\\W", ""))));
    }

    private Screen list(Message title, List<Choice> entries, List<String> facts) {
        List<Choice> choices = new ArrayList<>(entries.subList(0, Math.min(MOST_LISTED, entries.size())));
        choices.add(choice(
                Message.of("club.back"),
                entries.isEmpty() && facts.isEmpty() ? Message.of("games.none") : Message.verbatim(""),
                this::now));
        return Screens.choices(title, choices, facts);
    }

    private static Choice choice(Message word, Message description, Supplier<Screen> next) {
        return new Choice(word, description, () -> Attempt.of(next));
    }

    /** A choice that first asks which rules. */
    private static Choice byRules(Message word, Message description, Function<Rules, Screen> next) {
        return new Choice(word, description, () -> Screens.whichRules(rules -> Attempt.of(() -> next.apply(rules))));
    }
}
