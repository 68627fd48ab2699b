package battleship.terminal.online;

import battleship.rules.words.Message;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A user's account on each server that they meet. Any way in goes through here, so that the password goes with it. */
public final class Accounts {
    private final SecretFiles files;
    private final Records records;
    private final Map<Api, Account> opened = new HashMap<>();
    private Optional<String> password;
    private Optional<Account.Bot> bot = Optional.empty();
    private volatile Function<Message, Optional<String>> prompt;

    /** The password is for the first server. */
    Accounts(
            SecretFiles files, Records records, Optional<String> password, Function<Message, Optional<String>> prompt) {
        this.files = files;
        this.records = records;
        this.password = password;
        this.prompt = prompt;
    }

    public Account on(Api api) {
        return opened.computeIfAbsent(api, first -> {
            Account account = new Account(files, records, api, bot);
            account.unlock(why -> prompt.apply(why), password);
            password = Optional.empty();
            return account;
        });
    }

    /** It is given the reason why a server's password is wanted. If it gives none, the user is {@link ShutOut}. */
    public void usePasswordPrompt(Function<Message, Optional<String>> asking) {
        prompt = asking;
    }

    public void playAs(Account.Bot player) {
        bot = Optional.of(player);
        opened.clear();
    }
}
