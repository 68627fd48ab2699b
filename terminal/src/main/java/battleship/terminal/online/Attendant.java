package battleship.terminal.online;

import battleship.rules.words.Message;
import java.util.Optional;

/** What a server's {@link Api} turns to when it is refused. */
interface Attendant {
    Attendant NOBODY = new Attendant() {
        @Override
        public Optional<String> askForPassword(Message why) {
            return Optional.empty();
        }

        @Override
        public void runOnTheScreensThread(Runnable task) {
            task.run();
        }
    };

    /** Nothing, if there is nobody to ask or they give up. */
    Optional<String> askForPassword(Message why);

    /** Only that thread may ask a question, or end the program. */
    void runOnTheScreensThread(Runnable task);
}
