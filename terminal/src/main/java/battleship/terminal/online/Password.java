package battleship.terminal.online;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.rules.words.Message;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** A server's password. One that is refused is not sent again, since each wrong one counts against the whole address. */
final class Password {
    private final String server;
    private final Consumer<String> trial;
    private Consumer<String> keeper = taken -> {};
    private Function<Message, Optional<String>> asking = why -> Optional.empty();
    private volatile Map<String, String> header = Map.of();

    /** The trial throws the server's no. */
    Password(String server, Consumer<String> trial) {
        this.server = server;
        this.trial = trial;
    }

    Map<String, String> header() {
        return header;
    }

    /** Starts with the one that was kept. Any other goes to the keeper once the server has taken it. */
    void start(Optional<String> kept, Consumer<String> keeping, Function<Message, Optional<String>> prompt) {
        kept.ifPresent(this::use);
        keeper = keeping;
        asking = prompt;
    }

    void offer(String text) {
        trial.accept(text);
        use(text);
        keeper.accept(text);
    }

    /** Why a request that needs the password was refused. */
    Message whyRefused() {
        return header.isEmpty()
                ? Message.of("connection.password-needed").with("server", server)
                : Message.of("connection.password-changed").with("server", server);
    }

    /** Returns once the server has taken one. */
    void askFor(Message why) {
        header = Map.of();
        Message reason = why;
        while (true) {
            Optional<String> typed = asking.apply(reason).filter(text -> !text.isBlank());
            if (typed.isEmpty()) {
                Message advice = Message.of("connection.password-how").with("server", server);
                throw new ShutOut(Message.sentences(List.of(reason, advice)));
            }
            try {
                offer(typed.get());
                return;
            } catch (Api.Declined declined) {
                reason = declined.sentence();
            }
        }
    }

    private void use(String text) {
        header = Map.of("Server-Password", URLEncoder.encode(text, UTF_8).replace("+", "%20"));
    }
}
