package battleship.terminal.online;

import battleship.formats.input.BadInput;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a pasted address leads to.
 *
 * @param api its server
 * @param kind what it is there
 * @param id a game's or a tournament's id, or a player's key
 */
public record Destination(Api api, Kind kind, String id) {
    private static final Pattern PAGE = Pattern.compile("(https?://\\S+?)/(g|api/games|t)/(\\w+)/?(?:[?#].*)?");
    private static final Pattern PRIVATE = Pattern.compile("(https?://\\S+?)/me/?#(\\w+)");
    private static final Pattern SERVER = Pattern.compile("https?://(localhost|[^/\\s]*[.:][^/\\s]*)/?");

    /** What an address can lead to. */
    public enum Kind {
        SERVER,
        GAME,
        TOURNAMENT,
        PRIVATE_LINK
    }

    public static Destination parse(String text) {
        String address = Api.withScheme(text.strip());
        Matcher page = PAGE.matcher(address);
        Matcher secret = PRIVATE.matcher(address);
        if (page.matches()) {
            return new Destination(
                    new Api(page.group(1)), page.group(2).equals("t") ? Kind.TOURNAMENT : Kind.GAME, page.group(3));
        }
        if (secret.matches()) {
            return new Destination(new Api(secret.group(1)), Kind.PRIVATE_LINK, secret.group(2));
        }
        if (SERVER.matcher(address).matches() || text.strip().matches("https?://[\\w-]+/?")) {
            return new Destination(new Api(address), Kind.SERVER, "");
        }
        throw new BadInput(
                Message.of("link.malformed").with("text", Text.shortened(text.replaceFirst("(?s)#.*", "#…"))));
    }

    public Link game() {
        return new Link(api, id);
    }

    @Override
    public String toString() {
        return api.address("");
    }
}
