package battleship.terminal.online;

import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A game on a server.
 *
 * @param api the server
 * @param game the game's id
 */
public record Link(Api api, String game) {
    private static final Pattern LOOPBACK = Pattern.compile("(?i)https?://(localhost|127\\.[\\d.]+|\\[::1])(:\\d+)?");

    /** Others cannot open this machine's name for itself, so they are given the server's address on the network. */
    static List<Message> invitation(Api api, String page) {
        Optional<String> shared = addressForOthers(api);
        Message invitation = Message.of("link.invite").with("link", shared.orElse(api.address("")) + page);
        return shared.isPresent() ? List.of(invitation) : List.of(invitation, Message.of("link.only-here"));
    }

    static Optional<String> addressForOthers(Api api) {
        if (!LOOPBACK.matcher(api.address("")).matches()) {
            return Optional.of(api.address(""));
        }
        return Optional.ofNullable(api.get("/api/server").path("networkAddress").textValue())
                .map(Text::visible);
    }

    String path(String route) {
        return "/api/games/" + game + route;
    }

    @Override
    public String toString() {
        return api.address("/g/" + game);
    }
}
